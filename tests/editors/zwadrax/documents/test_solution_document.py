import pytest

from studio.editors.zwadrax.documents.solution import SolutionDocument
from studio.engines.zwadrax import Key, read_solution, write_solution

pytestmark = pytest.mark.usefixtures("qapp")


def test_replacing_the_content_is_undone_to_the_byte():
    original = b"a remark\r\nleft\nright\r\n"
    document = SolutionDocument(read_solution(original))
    document.record(2, [Key.UP], "Record")
    document.replace_content(read_solution(b"down\n"), "Reload")
    assert document.keys == (Key.DOWN,)
    document.undo_stack.undo()
    assert document.keys == (Key.LEFT, Key.RIGHT, Key.UP)
    document.undo_stack.undo()
    assert write_solution(document.solution) == original


@pytest.mark.parametrize(
    ("data", "is_damaged"),
    [(b"", True), (b"left\nrig", True), (b"left\nright", False), (b"left\nthe end", False)],
)
def test_a_file_cut_inside_a_key_is_damaged(data, is_damaged):
    assert SolutionDocument.is_damaged(read_solution(data)) is is_damaged

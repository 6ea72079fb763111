import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.core.problems import ProblemError
from studio.core.progress import no_progress
from studio.editors.zwadrax.documents.level import LevelDocument
from studio.engines.zwadrax import Cell, Tile, check_level, fix_level, level_text
from studio.engines.zwadrax.editing import Axis, Clip, Margins, mirror, move, paint, paste, resize
from studio.engines.zwadrax.formats import Origin
from tests.support.zwadrax_drawing import areas_of, cells_of, wired_levels

pytestmark = pytest.mark.usefixtures("qapp")

BY_HAND = "автор: я\u00a0сам\r\narea-width=4\r\narea-height=1\r\nline-00=ab.x\r\nnote=keep"


def edits_of(level):
    return st.one_of(
        st.builds(paint, st.just(level), areas_of(level), st.sampled_from(Tile)),
        st.builds(move, st.just(level), areas_of(level), cells_of(level)),
        st.builds(mirror, st.just(level), areas_of(level), st.sampled_from(Axis)),
        st.builds(
            paste, st.just(level), st.builds(Clip, st.just(level), areas_of(level)), cells_of(level)
        ),
        st.builds(resize, st.just(level), st.builds(Margins, *[st.integers(0, 2)] * 4)),
    )


@given(wired_levels(), st.data())
def test_random_edits_are_undone_to_the_byte_and_redone(level, data):
    original = f"a remark\n{level_text(level)}".replace("\n", "\r\n").encode()
    document = LevelDocument(Origin.of(original))
    for _ in range(5):
        edited = data.draw(edits_of(document.level))
        document.edit("Edit", edited)
        assert document.level == edited
    stack = document.undo_stack
    stack.setIndex(0)
    assert (document.to_bytes(), document.level) == (original, level)
    stack.setIndex(stack.count())
    assert document.level == edited


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_an_edit_changes_its_own_line_and_nothing_else(encoding):
    document = LevelDocument(Origin.of(BY_HAND.encode(encoding)))
    assert document.to_bytes() == BY_HAND.encode(encoding)
    document.edit("Paint", paint(document.level, [Cell(0, 3)], Tile.WALL))
    assert document.to_bytes() == BY_HAND.replace("ab.x", "ab.#").encode(encoding)


def test_removing_a_byte_order_mark_is_an_edit_that_can_be_undone():
    marked = BY_HAND.encode("utf-8-sig")
    document = LevelDocument(Origin.of(marked))
    (problem,) = (each for each in check_level(document.level) if each.code == "byte-order-mark")
    document.edit("Fix", fix_level(document.level, problem.fixes[0]))
    assert document.is_modified
    assert document.to_bytes() == marked.removeprefix(codecs.BOM_UTF8)
    document.undo_stack.undo()
    assert document.to_bytes() == marked


def test_text_without_a_size_keeps_the_last_level_and_is_saved_as_typed():
    document = LevelDocument(Origin.of(BY_HAND.encode()))
    level = document.level
    document.buffer.replace_text("area-width=", "Typing")
    document.edit("Paint", paint(level, [Cell(0, 2)], Tile.WALL))
    assert (document.level, document.parse_error.code) == (level, "size-missing")
    assert document.to_bytes() == b"area-width="


def test_a_long_text_is_refused_only_if_it_is_no_level(tmp_path):
    path = tmp_path / "long.zwl"
    path.write_text("x" * 300_000)
    with pytest.raises(ProblemError) as refusal:
        LevelDocument.read(path)
    assert (refusal.value.problem.code, refusal.value.problem.path) == ("size-missing", path)
    path.write_text("area-height=1\narea-width=1\n" + "x" * 300_000)
    assert LevelDocument(LevelDocument.read(path)).level.width == 1


def test_replacing_the_content_is_undone_to_the_byte():
    mixed = b"area-height=1\r\narea-width=4\nline-00=ab x\r\n"
    document = LevelDocument(Origin.of(mixed))
    document.edit("Paint", paint(document.level, [Cell(0, 2)], Tile.WALL))
    painted, other = document.to_bytes(), BY_HAND.encode("utf-16")
    document.replace_content(Origin.of(other), "Reload")
    for index, data in [(2, other), (1, painted), (0, mixed), (2, other)]:
        document.undo_stack.setIndex(index)
        assert document.to_bytes() == data


@pytest.mark.parametrize(
    ("length", "is_damaged"), [(0, True), (20, True), (38, True), (None, False)]
)
def test_a_file_cut_before_its_last_row_is_damaged(length, is_damaged):
    whole = b"area-height=2\narea-width=3\nline-00=abx\nline-01=###\n"
    assert LevelDocument.is_damaged(Origin.of(whole[:length])) is is_damaged


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("x\n" * 150_000, "size-missing"),
        ("area-height=1\narea-width=1\n" + ("x" * 4095 + "\n") * 1025, "file-too-large"),
    ],
    ids=["no size", "too large"],
)
def test_a_text_that_could_not_be_opened_is_recovered_but_not_saved(tmp_path, text, code):
    document, target = LevelDocument(Origin(text)), tmp_path / "level.zwl"
    with pytest.raises(ProblemError) as refusal:
        document.writer(target)(no_progress)
    assert (refusal.value.problem.code, target.exists()) == (code, False)
    document.recovery_writer(tmp_path)(no_progress)
    assert LevelDocument.read_recovery(tmp_path, None).text == text


@given(
    st.text(st.characters() | st.sampled_from("\0\r\ufeff\u2029Рђя"), max_size=20),
    st.sampled_from(["utf-8", "utf-16", "cp1251"]),
)
def test_whatever_is_saved_opens_again(tmp_path_factory, typed, encoding):
    document = LevelDocument(Origin.of(BY_HAND.encode(encoding)))
    document.buffer.cursor_over(0).insertText(typed)
    target = tmp_path_factory.mktemp("typed") / "level.zwl"
    try:
        document.writer(target)(no_progress)
    except ProblemError:
        assert not target.exists()
    else:
        assert LevelDocument(LevelDocument.read(target)).level == document.level

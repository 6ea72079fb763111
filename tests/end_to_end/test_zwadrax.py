"""The level editor from end to end, with real clicks and keys."""

from PySide6.QtCore import QSettings

from studio.core.files import Fingerprint
from studio.engines.zwadrax import Status, Tile, load_level, write_level
from tests.support.window import choose
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_tab import GATE, GATE_KEYS, SOLVER_MS, Author, keys_of


def test_a_level_is_opened_edited_previewed_undone_saved_and_reopened(open_window, tmp_path):
    path = tmp_path / "мой уровень.ZWL"
    original = b"by=Triptych\r\narea-height=2\r\narea-width=5\r\nline-00=ab  x\r\nline-01=#####\r\n"
    path.write_bytes(original)
    workspace = open_window("zwadrax").workspace
    author = Author(workspace.open(path))
    author.play("rrrr")
    assert author.board.play.alice == (0, 4)

    author.pick(Tile.VALVE_LEFT)
    author.click((0, 3))
    assert author.board.play.alice == (0, 2)
    author.press("Ctrl+Z")
    assert (author.board.play.alice, author.tab.document.is_modified) == ((0, 4), False)
    author.press("Ctrl+Shift+Z")
    assert author.board.play.alice == (0, 2)

    author.press("Ctrl+S")
    assert path.read_bytes() == original.replace(b"ab  x", b"ab <x")
    assert workspace.close_page(author.tab)
    assert Author(workspace.open(path)).level.rows == ("ab <x", "#####")


def test_the_manuals_example_is_drawn_wired_solved_and_won(open_window, user, qtbot, tmp_path):
    def ask_for_an_empty_level(dialog):
        dialog.rows.setValue(2)
        dialog.columns.setValue(8)
        dialog.with_heroes.click()
        dialog.accept()

    window = open_window("zwadrax")
    user.will(ask_for_an_empty_level)
    choose(window, "New zwadrax level…")
    author = Author(window.workspace.pages[-1])
    qtbot.waitUntil(author.canvas.hasFocus)

    author.drag((1, 0), (1, 2))
    author.drag((1, 4), (1, 7))
    top_row = "a\\/$ x>b"
    for column, character in enumerate(top_row):
        author.pick(Tile(character))
        author.click((0, column))
    author.press("W")
    author.drag((0, 1), (0, 6))
    author.drag((0, 2), (0, 3))
    author.click((1, 3))
    example = drawn(top_row, "### ####", wires=[((0, 1), (0, 6)), ((0, 2), (0, 3), (1, 3))])
    # A hero who rides that lift back up leaves the map.
    codes = [problem.code for problem in author.tab.problems]
    assert (author.level, codes) == (example, ["lift-through-top"])

    bar = author.tab.playing.verdict_bar
    qtbot.waitUntil(lambda: bar.summary.title.startswith("Solvable"), timeout=SOLVER_MS)
    author.play("rararrrsl")
    assert author.board.play.status is Status.WON
    assert author.tab.playing.status.text.startswith("Won")

    user.will_choose_file(tmp_path / "example")
    author.press("Ctrl+S")
    assert load_level(tmp_path / "example.zwl") == example


def test_a_solution_is_branched_and_returned_to_and_its_file_is_untouched(open_window, tmp_path):
    QSettings().setValue("zwadrax/solve", False)
    (tmp_path / "gate.zwl").write_bytes(write_level(GATE))
    path, original = tmp_path / "gate.tester.zws", "\r\n".join(keys_of(GATE_KEYS)).encode()
    path.write_bytes(original)
    fingerprint, window = Fingerprint.of(path), open_window("zwadrax")
    author = Author(window.workspace.open(path))
    assert author.board.play.status is Status.WON
    author.press("Ctrl+F7", "F8", "F8", "F8")
    author.play("ll")
    assert author.branches == {GATE_KEYS, "rrall"}

    author.click((0, 7))
    author.press("Ctrl+S")
    assert load_level(tmp_path / "gate.zwl").rows[0] == "ab/ = x#"
    author.choose_solution("tester")
    author.press("Ctrl+F8", "Ctrl+S")
    assert author.board.play.status is Status.WON
    assert window.close()

    later = open_window("zwadrax")
    later.resume()
    author = Author(later.workspace.pages[-1])
    assert (author.branches, author.tab.plays.path) == ({GATE_KEYS, "rrall"}, path)
    author.choose_solution("Free play")
    assert author.board.play.alice == (0, 0)
    assert (path.read_bytes(), Fingerprint.of(path)) == (original, fingerprint)

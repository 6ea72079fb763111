import gc
import json
import random
import weakref

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest

from studio.core.problems import TextPlace
from studio.editors.zwadrax.display.screens import SCREENS
from studio.engines.zwadrax import Cell, Tile, write_level
from studio.engines.zwadrax.animation import AnimationFrame
from studio.engines.zwadrax.formats import level_reader
from studio.shell.tab_layout import TabLayout
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_tab import GATE, LEFT, keys_of


def test_the_text_and_the_grid_keep_in_step_with_one_history(open_level):
    author = open_level(GATE)
    author.click((0, 7))
    author.press("Ctrl+T")
    editor = author.tab.drawing.text.editor
    assert "line-00=ab/ = x#" in editor.toPlainText()
    editor.go_to(TextPlace(3, 12))
    author.press("Del")
    author.type("*")
    assert author.level.rows[0] == "ab/*= x#"
    author.press(*["Ctrl+Z"] * 3)
    assert author.level == GATE


def test_a_brush_click_parses_the_level_once(open_level, monkeypatch):
    author, scanned, scan = open_level(GATE), [], level_reader.scan_entries
    monkeypatch.setattr(
        level_reader, "scan_entries", lambda text: scanned.append(text) or scan(text)
    )
    author.click((0, 7))
    assert scanned == [author.tab.document.buffer.text()]


def test_tool_letters_type_in_the_text(open_level):
    author = open_level(GATE)
    author.press("Ctrl+T", "Ctrl+End")
    QTest.keyClicks(author.tab.drawing.text.editor, "wire Rows")
    assert author.tab.document.to_bytes() == write_level(GATE) + b"wire Rows"


def test_moving_a_selection_on_keeps_what_was_typed_in_the_text_meanwhile(open_level):
    author = open_level(GATE)
    author.click((0, 7))
    author.press("Ctrl+Left", "Ctrl+T", "Ctrl+End")
    author.type("note")
    author.press("Ctrl+T", "Ctrl+Left")
    assert author.level.rows[0] == "ab/ =#x "
    assert author.tab.document.to_bytes().endswith(b"note")


def test_text_that_a_problem_opens_is_not_forced_on_later_tabs(open_level):
    assert open_level(b"area-height=1\n").tab.drawing.text.editor.isVisible()
    assert not open_level(GATE, "later").tab.drawing.text.isVisible()


def test_a_level_without_a_size_opens_as_text_to_be_fixed(open_level):
    author = open_level(b"area-height=1\narea-width=\nline-00=abx\n")
    tab = author.tab
    (problem,) = tab.problems
    assert (problem.code, author.canvas.isEnabled()) == ("size-unreadable", False)
    tab.reveal(problem)
    author.press("End")
    author.type("3")
    assert (author.level.rows, tab.problems) == (("abx",), ())
    assert author.canvas.isEnabled()
    assert author.board.play.bob == Cell(0, 1)


def test_a_problem_is_marked_on_its_cell_and_fixed_from_there(open_level):
    author = open_level(drawn("ab /x"))
    (problem,) = author.scene.problems[Cell(0, 3)]
    author.tab.reveal(problem)
    assert author.scene.cursor == Cell(0, 3)
    menu = author.context_menu((0, 3))
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[0]).center())
    assert (author.level.rows, author.scene.problems) == (("ab  x",), {})


def test_fix_all_changes_the_encoding_and_the_text_in_one_step(open_level, qtbot):
    original = "Area-height=1\narea-width=4\nline-0=аb/x\n".encode("utf-16")
    author = open_level(original)
    author.tab.fixer.fix_all()
    qtbot.waitUntil(lambda: author.undo_steps == 1)
    assert author.tab.document.to_bytes() == b"area-height=1\narea-width=4\nline-00=ab x\n"
    assert author.tab.problems == ()
    author.press("Ctrl+Z")
    assert (author.tab.document.to_bytes(), author.level.rows) == (original, ("ab/x",))


def test_a_dismissed_warning_follows_its_line(open_level):
    tab = open_level(b"Area-height=1\narea-width=3\nline-00=abx\n").tab
    tab.problem_list.dismiss(tab.problems[0])
    tab.document.buffer.cursor_over(0).insertText("a remark\n")
    assert tab.problems == ()


def test_a_file_changed_outside_reloads_into_the_grid_and_the_preview(open_level, qtbot):
    author = open_level(GATE)
    author.press("Ctrl+A")
    author.tab.document.path.write_bytes(write_level(drawn("xba", "###", "###", "###")))
    qtbot.waitUntil(lambda: author.scene.level.rows[0] == "xba")
    assert (author.board.play.alice, author.scene.selection.width) == (Cell(0, 2), 3)


def test_free_play_and_the_screen_frame_come_back_at_the_next_start(open_level):
    author = open_level(GATE)
    author.tab.drawing.options.set_screen(SCREENS[1].area)
    author.play("rra")
    author.press("Backspace")
    later = open_level(GATE, "later")
    later.tab.restore_view_state(json.loads(json.dumps(author.tab.view_state())))
    assert (later.tab.plays.keys, later.board.play) == (keys_of("rra"), author.board.play)
    assert later.tab.drawing.options.screen == SCREENS[1].area


def test_the_view_that_the_first_release_stored_comes_back(open_level):
    author = open_level(GATE)
    author.tab.restore_view({"screen": None, "keys": ["right", "right", "activate"], "step": 2})
    assert (author.tab.plays.keys, author.board.play.alice) == (keys_of("rra"), Cell(0, 2))


def test_the_players_layout_shows_only_the_game(open_level):
    author = open_level(GATE)
    author.tab.set_tab_layout(TabLayout.PLAYER)
    playing = author.tab.playing
    assert not any(each.isVisible() for each in (author.canvas, playing.verdict_bar, playing.strip))
    author.press("Right")
    assert author.board.play.alice == Cell(0, 1)


def test_the_players_window_takes_the_keys_and_shows_no_wire(open_level, qtbot):
    def picture_at_the_switch(level, name):
        author = open_level(level, name)
        author.tab.playing.player_view.open_window()
        qtbot.waitUntil(author.board.hasFocus)
        author.press("Right", "Right")
        assert author.board.play.alice == Cell(0, 2)
        qtbot.waitUntil(lambda: author.board.frame == AnimationFrame.of(author.board.play))
        picture = author.board.grab().toImage()
        author.tab.playing.player_view.bring_back()
        return picture

    assert picture_at_the_switch(GATE, "wired") == picture_at_the_switch(drawn(*GATE.rows), "bare")


SHORTCUTS = [
    *"PELRFISWHM",
    *(f"Shift+{letter}" for letter in "HVRTDCNK"),
    *(f"Ctrl+{key}" for key in ("A", "C", "X", "V", "Z", "Shift+Z", "Left", "Down", "Shift+K")),
    *("Esc", "Return", "Del", "Backspace", "Up", "Down", "Left", "Right", "Shift+Up", "F7", "F8"),
]


@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_gestures_is_undone_to_the_byte(open_level, qapp, seed):
    chance = random.Random(seed)
    wires = [((0, 2), (0, 4)), ((0, 3), (2, 5), (1, 5)), ((1, 0), (1, 2), (1, 4)), ((9, 9), (0, 0))]
    author = open_level(drawn("ab//= x", "/ !* > ", "##|##$#", wires=wires))
    document, original = author.tab.document, author.tab.document.to_bytes()

    def anywhere():
        return chance.randint(-1, author.level.height), chance.randint(-1, author.level.width)

    gestures = [
        lambda: author.press(chance.choice(SHORTCUTS)),
        lambda: author.press(chance.choice(SHORTCUTS)),
        lambda: author.type(chance.choice(list(Tile))),
        lambda: author.drag(anywhere(), anywhere()),
        lambda: (
            author.hold(anywhere()),
            author.press(chance.choice(SHORTCUTS)),
            author.let_go(anywhere()),
        ),
        lambda: (author.play(chance.choice("lrudsa")), author.canvas.setFocus()),
    ]
    for _ in range(200):
        chance.choice(gestures)()
        qapp.processEvents()
    author.press("Esc")
    assert author.scene.level == author.level
    assert not author.tab.preview.fault_banner.isVisible()
    document.undo_stack.setIndex(0)
    assert document.to_bytes() == original


def test_a_closed_tab_is_freed(open_level, studio, qapp):
    author = open_level(GATE)
    author.play("rra")
    author.press("Ctrl+T", "Ctrl+Shift+K")
    parts = [author.tab, author.tab.document, author.canvas, author.tab.plays, author.tab.wires]
    watched = [weakref.ref(part) for part in parts]
    studio.workspace.close_page(author.tab)
    del author, parts
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert [part() for part in watched] == [None] * len(watched)


def test_fixing_all_changes_the_text_and_the_encoding_in_one_step(open_level, qtbot):
    clean = write_level(drawn("ab x"))
    data = clean.decode().replace("ab x", "ab/х").encode("utf-16")
    author = open_level(data)
    document = author.tab.document
    author.tab.fixer.fix_all()
    qtbot.waitUntil(lambda: not author.tab.problems)
    assert document.to_bytes() == clean
    document.undo_stack.undo()
    assert (document.to_bytes(), document.is_modified) == (data, False)

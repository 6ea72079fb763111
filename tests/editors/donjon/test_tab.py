import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from studio.editors.donjon.file_types import ACTIONS_PREFERENCE
from tests.support.donjon_cellar import CELLAR, WINNING, write_save, write_story
from tests.support.donjon_debugger import Author, crash_and_recover, rows_of
from tests.support.window import choose, click_button

OWN_ACTIONS = 'action regarder:\n  dire "Il fait noir.".\nfin action\n'


@pytest.fixture
def window(open_window):
    return open_window("donjon")


def test_a_new_story_plays_at_once(qtbot, window):
    choose(window, "New Donjon story")
    tab = window.workspace.pages[-1]
    qtbot.waitUntil(lambda: not tab.is_busy)
    assert "Un petit jardin" in tab.debugger.play.transcript.toPlainText()
    assert not tab.problems


def test_a_chapter_is_played_through_its_root_with_unsaved_text(qtbot, window, tmp_path, user):
    root = write_story(tmp_path, 'inclure "cave.djn".\n', "racine.djn")
    chapter = write_story(tmp_path)
    author = Author(qtbot, window, chapter)
    assert [document.path for document in author.tab.documents] == [root, chapter]
    assert window.workspace.open(root) is window.workspace.open(chapter) is author.tab
    author.edit("tonneaux", "rats")
    assert "dorment des rats" in author.transcript
    assert author.tab.current_document.path == chapter
    user.will_choose_file(tmp_path / "tout.djn")
    choose(window, "Export for the official player…")
    assert (tmp_path / "tout.djn").read_text("utf-8") == CELLAR.replace("tonneaux", "rats")
    author.edit("fin routine", "fin")
    assert {problem.path for problem in author.tab.problems} == {chapter}


def test_a_save_with_only_its_own_scenario_can_be_fixed(qtbot, window, tmp_path):
    write_story(tmp_path, "La cour est un lieu.", "autre.djn")
    author = Author(qtbot, window, write_save(tmp_path, name="partie.sav", scenario=CELLAR))
    assert author.tab.windowTitle() == "partie.sav"
    author.press("Ctrl+F8")
    author.edit("saute", "tombe")
    assert "malle tombe" in author.transcript
    assert author.tab.current_document.suggested_path == tmp_path / "partie.djn"


def test_a_save_from_elsewhere_asks_for_its_story(open_cellar, user, tmp_path):
    author = open_cellar()
    (tmp_path / "courrier").mkdir()
    save = write_save(tmp_path / "courrier", name="testeuse.sol")
    user.will_click("Cancel")
    assert author.window.workspace.open(save) is None
    user.will_click("cave.djn")
    assert author.window.workspace.open(save) is author.tab
    assert author.steps == WINNING


def test_the_stories_beside_a_save_are_offered_for_it(qtbot, window, user, tmp_path):
    write_story(tmp_path)
    write_story(tmp_path, "La cour est un lieu.", "cour.djn")
    user.will_click("cour.djn")
    author = Author(qtbot, window, write_save(tmp_path, name="testeuse.sol"))
    assert (author.tab.live.root.title, author.steps) == ("cour.djn", WINNING)


@pytest.mark.parametrize("remarks", [0, 2000])
def test_a_story_opens_with_the_unsaved_text_of_a_chapter_in_another_tab(
    qtbot, window, tmp_path, remarks
):
    first = Author(qtbot, window, write_story(tmp_path))
    first.edit("tonneaux", "rats")
    root = 'inclure "cave.djn".\n' + "-- Une remarque.\n" * remarks
    second = Author(qtbot, window, write_story(tmp_path, root, "racine.djn"))
    assert second.tab is not first.tab
    assert "dorment des rats" in second.transcript


def test_a_hidden_view_is_made_when_shown_and_starts_at_the_cursor(open_cellar):
    author = open_cellar(WINNING)
    debugger, inspector = author.debugger, author.tab.inspector
    author.click_step(2)
    pages = (debugger.changes, debugger.watches, debugger.about, inspector.map, inspector.search)
    assert not any(page.is_made for page in pages)
    assert "0 → 5" in [change for _, change, _ in rows_of(author.show(debugger.changes).rows)]
    author.press("Ctrl+3")
    assert len(inspector.map.content.canvas.rooms) == 1
    assert inspector.map.content.canvas.hasFocus()


def test_a_seed_is_named_in_the_list_but_edited_bare(open_cellar):
    author = open_cellar(WINNING)
    assert author.debugger.steps.model().index(1, 1).data() == "Random seed"
    author.click_step(1)
    author.press("F2", "End")
    author.enter("7")
    assert author.steps[0] == "g:0.57"


def test_the_standard_actions_can_be_replaced(open_cellar, tmp_path, tmp_path_factory):
    author = open_cellar()
    preferred = write_story(tmp_path_factory.mktemp("ailleurs"), OWN_ACTIONS, "actions.djn")
    author.window.workspace.preferences.set_file(ACTIONS_PREFERENCE, preferred)
    author.settle()
    assert author.transcript == "Il fait noir."
    beside = write_story(tmp_path, OWN_ACTIONS.replace("noir", "jour"), "actions.djn")
    assert author.window.workspace.open(beside) is author.tab
    author.settle()
    assert author.transcript == "Il fait jour."
    author.edit("jour", "beau")
    assert author.transcript == "Il fait beau."


def test_the_standard_actions_can_be_closed_and_come_back_read_only(open_cellar):
    author = open_cellar()
    for _ in range(2):
        author.select_source("prendre")
        author.press("F12", "F9")
        assert author.sources.editor.isReadOnly()
        assert author.debugger.breakpoints.lines
        click_button(author.sources.files, "Close this file")
        author.settle()
        assert author.sources.current_document is author.tab.live.root
        assert (author.sources.files.count(), author.debugger.breakpoints.lines) == (1, set())


def test_a_recording_shows_no_counts_before_it_is_compared(open_cellar, user, tmp_path):
    author = open_cellar(WINNING)
    user.will_choose_file(tmp_path / "cave.rec")
    choose(author.window, "Save as a recording…")
    author.press("Ctrl+R")
    author.window.workspace.open(tmp_path / "cave.rec")
    assert author.debugger.recording.summary.text() == "Comparing…"
    author.settle()
    assert author.debugger.recording.summary.text() == "4 same, 0 unconfirmed, 0 different"


@pytest.mark.parametrize(
    ("button", "entry"), [("Save and steps", "New game"), ("Story clock", "Advance a day")]
)
def test_a_menu_button_opens_straight_on_its_commands(open_cellar, button, entry):
    author, shown = open_cellar(), []

    def look():
        menu = QApplication.activePopupWidget()
        shown.extend(action.text() for action in menu.actions())
        menu.close()

    QTimer.singleShot(0, look)
    click_button(author.debugger, button)
    author.qtbot.waitUntil(lambda: bool(shown))
    assert entry in shown


def test_a_story_in_a_legacy_encoding_is_offered_utf8(qtbot, window, tmp_path):
    path = tmp_path / "cave.djn"
    path.write_bytes(CELLAR.encode("windows-1252"))
    author = Author(qtbot, window, path)
    [problem] = author.tab.problems
    author.tab.fixer.apply(problem, *problem.fixes)
    author.press("Ctrl+S")
    assert (path.read_text("utf-8"), author.tab.problems) == (CELLAR, ())


def test_the_game_watches_and_breakpoints_come_back(open_cellar):
    first = open_cellar()
    first.type("tirer le levier", "regarder")
    first.select_source("se referme")
    first.press("F9", "F7")
    choose(first.window, "Add a watch")
    first.enter("le score")
    state, lines = first.tab.view_state(), first.debugger.breakpoints.lines

    second = open_cellar()
    second.tab.restore_view_state(state)
    assert (second.steps, second.step) == (first.steps, 2)
    assert second.debugger.breakpoints.lines == lines
    assert rows_of(second.show(second.debugger.watches).rows) == [["le score", "5 (was 0)"]]


def test_a_long_story_opens_and_follows_its_latest_edit(open_cellar):
    author = open_cellar(story=CELLAR + "-- Une longue remarque de l'auteur.\n" * 1000)
    author.edit("tonneaux", "rats")
    assert "dorment des rats" in author.transcript


@pytest.mark.parametrize("kind", ["beside", "embedded", "scratch"])
def test_edited_steps_and_story_come_back_after_a_crash(
    kind, qtbot, window, open_window, studio_home, tmp_path
):
    path = write_save(tmp_path, scenario=CELLAR) if kind == "embedded" else write_story(tmp_path)
    author = Author(qtbot, window, write_save(tmp_path) if kind == "beside" else path)
    if kind == "scratch":
        author.type(*(step[2:] for step in WINNING[1:]))
    author.edit("saute", "tombe")
    author.click_step(2)
    author.press("Alt+Down")
    steps = author.steps

    restarted = crash_and_recover(window, open_window, studio_home)
    author = Author(qtbot, restarted, path)
    assert (author.steps, steps[1:]) == (steps, [WINNING[2], WINNING[1], WINNING[3]])
    assert author.branches.count([step[2:] for step in steps[1:]]) == 1
    assert "malle tombe" in author.session.story.files[0].span.text
    assert [document.is_modified for document in author.tab.documents] == [True, True]

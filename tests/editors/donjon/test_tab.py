import shutil

import pytest

from studio.editors.donjon.file_types import ACTIONS_PREFERENCE
from tests.support.donjon_cellar import CELLAR, WINNING, write_save, write_story
from tests.support.donjon_debugger import Author, rows_of
from tests.support.window import choose, click_button

OWN_ACTIONS = 'action regarder:\n  dire "Il fait noir.".\nfin action\n'


@pytest.fixture
def window(open_window):
    return open_window("donjon")


def test_a_new_story_plays_at_once(window):
    choose(window, "New Donjon story")
    tab = window.workspace.pages[-1]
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


def test_a_save_with_only_its_own_scenario_can_be_mended(qtbot, window, tmp_path):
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


def test_another_save_never_drops_unsaved_steps(open_cellar, tmp_path):
    author = open_cellar(WINNING)
    author.type("sonner")
    for name in ("deux.sol", "trois.sol"):
        author.window.workspace.open(write_save(tmp_path, name=name))
    assert [each.title for each in author.tab.documents] == ["cave.djn", "cave.sol", "trois.sol"]
    author.window.workspace.open(tmp_path / "cave.sol")
    assert author.steps == ["g:0.5", "c:sonner"]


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


def test_a_story_in_a_legacy_encoding_is_offered_utf8(qtbot, window, tmp_path):
    path = tmp_path / "cave.djn"
    path.write_bytes(CELLAR.encode("windows-1252"))
    author = Author(qtbot, window, path)
    [problem] = author.tab.problems
    author.tab.apply_fix(problem, *problem.fixes)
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
    author.type("tirer le levier", "parier")
    author.edit("saute", "tombe")
    author.click_step(2)
    author.press("Alt+Down")
    steps = author.steps
    assert window.recovery.write_now()
    [folder] = (studio_home / "recovery").iterdir()
    shutil.copytree(folder, folder.with_name("left"), ignore=lambda *_: ["lock"])
    window.discard()

    restarted = open_window("donjon")
    restarted.resume()
    click_button(restarted.recovery_banner, "Recover")
    author = Author(qtbot, restarted, path)
    assert (author.steps, steps[1:]) == (steps, ["c:parier", "c:tirer le levier"])
    assert "malle tombe" in author.session.story.files[0].span.text
    assert [document.is_modified for document in author.tab.documents] == [True, True]

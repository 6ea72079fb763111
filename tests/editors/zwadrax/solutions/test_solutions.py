import pytest
from PySide6.QtCore import QFile

from studio.engines.zwadrax import Solution, Status, load_solution, write_level, write_solution
from tests.support.window import choose
from tests.support.zwadrax_tab import GATE, GATE_KEYS, Author, keys_of


def naming(name):
    def answer(dialog):
        dialog.field.setText(name)
        dialog.ok.click()

    return answer


@pytest.fixture
def best(tmp_path):
    path = tmp_path / "level.best.zws"
    path.write_bytes(write_solution(Solution(keys_of(GATE_KEYS))))
    return path


@pytest.fixture
def author(best, open_level, qtbot):
    author = open_level(GATE)
    qtbot.waitUntil(lambda: "wins" in author.tab.playing.chooser.box.itemText(1))
    return author


def test_a_solution_opens_with_its_level_and_steps_both_ways(studio, best, tmp_path):
    (tmp_path / "level.zwl").write_bytes(write_level(GATE))
    author = Author(studio.workspace.open(best))
    author.press("Ctrl+F8")
    assert author.board.play.status is Status.WON
    author.press("F7", "F7", "F8")
    assert author.board.play.bob.column == 5


def test_the_grid_can_be_reached_by_key_from_a_solution_that_was_opened(author, studio, best, qapp):
    studio.workspace.open(best)
    qapp.processEvents()
    assert author.board.hasFocus()
    author.press("Alt+0")
    assert author.canvas.hasFocus()


def test_a_solution_joins_its_levels_open_tab(author, studio, best):
    assert studio.workspace.open(best) is author.tab
    assert author.tab.plays.keys == keys_of(GATE_KEYS)


def test_a_solution_without_its_level_opens_nothing(studio, best):
    assert studio.workspace.open(best) is None


def test_a_run_plays_a_solution_to_its_end(author, qtbot):
    author.choose_solution("best")
    author.press("F5")
    assert author.tab.plays.playback.is_running
    qtbot.waitUntil(lambda: author.board.play.status is Status.WON, timeout=30_000)


def test_free_play_is_saved_under_a_name_that_a_reader_can_hold(author, studio, user, tmp_path):
    author.play("rra")

    def answer(dialog):
        dialog.field.setText("a/b")
        assert not dialog.ok.isEnabled()
        assert "cannot be a name" in dialog.note.text()
        naming("начало")(dialog)

    user.will(answer)
    choose(studio, "Save solution…")
    assert load_solution(tmp_path / "level.начало.zws").keys == keys_of("rra")
    assert author.tab.playing.chooser.box.currentText().startswith("начало")


def test_going_on_differently_branches_off_and_leaves_the_file_alone(author, best):
    author.choose_solution("best")
    author.play("rrl")
    author.press("Ctrl+S")
    assert author.tab.playing.chooser.box.currentText() == "Free play"
    assert author.tab.plays.keys == keys_of("rrl")
    assert load_solution(best).keys == keys_of(GATE_KEYS)


def test_a_branch_replaces_a_solution_only_after_asking(author, studio, user, best):
    author.choose_solution("best")
    author.play("rrl")
    user.will(naming("best"))
    user.will_click("Replace")
    choose(studio, "Save solution…")
    assert load_solution(best).keys == keys_of("rrl")
    assert (author.tab.plays.path, author.branches) == (best, {"rrl", GATE_KEYS})


def test_free_play_stays_free_while_it_repeats_a_solution(author):
    author.play("rra")
    assert (author.tab.plays.keys, author.tab.plays.path) == (keys_of("rra"), None)


def test_recording_in_the_middle_keeps_the_old_ending_as_a_branch(author):
    author.choose_solution("best")
    author.press("Ctrl+R")
    author.play("rrl")
    assert author.branches == {"rrl", GATE_KEYS}
    author.press("Ctrl+Z")
    assert len(author.tab.plays.playback.tree.branches) == 1


def test_a_solution_that_another_program_removes_stays_as_a_branch(author, best, qtbot):
    best.unlink()
    qtbot.waitUntil(lambda: author.tab.playing.chooser.box.count() == 1)
    assert GATE_KEYS in author.branches


def test_another_levels_solution_is_replaced_only_after_asking(author, studio, user, tmp_path):
    (tmp_path / "level.two.zwl").write_bytes(write_level(GATE))
    other = tmp_path / "level.two.best.zws"
    other.write_text("left\n")
    author.play("r")
    user.will(naming("two.best"))
    user.will_click("Cancel")
    user.will_click("Cancel")
    choose(studio, "Save solution…")
    assert other.read_text() == "left\n"


def test_a_solution_renamed_over_another_leaves_its_moves(author, studio, user, best):
    author.play("rl")
    user.will(naming("mine"))
    choose(studio, "Save solution…")
    user.will(naming("best"))
    user.will_click("Replace")
    choose(studio, "Rename solution…")
    assert list(best.parent.glob("*.zws")) == [best]
    assert (load_solution(best).keys, author.tab.plays.path) == (keys_of("rl"), best)
    assert author.branches == {"rl", GATE_KEYS}


def test_recording_edits_the_solution_and_undo_follows_the_focus(author, best):
    author.click((1, 7))
    author.type(" ")
    author.choose_solution("best")
    author.press("Ctrl+R")
    author.play("rrll")
    author.press("Ctrl+Z", "Ctrl+S")
    assert load_solution(best).keys == keys_of("rrl")
    assert author.level.rows[1] == "####### "
    author.press("Alt+0", "Ctrl+Z")
    assert (author.level, author.tab.plays.keys) == (GATE, keys_of("rrl"))


def test_a_new_recording_is_unsaved_work_until_it_is_named(author, studio, user, tmp_path):
    author.play("r")
    author.press("Ctrl+R")
    author.play("ra")
    author.choose_solution("best")
    user.will_click("Cancel")
    assert not studio.workspace.close_page(author.tab)
    author.choose_solution("New recording")
    user.will(naming("mine"))
    choose(studio, "Save solution…")
    assert load_solution(tmp_path / "level.mine.zws").keys == keys_of("rra")
    assert studio.workspace.close_page(author.tab)


def test_a_recording_saved_where_the_game_will_not_look_is_flagged(author, user, tmp_path):
    author.press("Ctrl+R")
    author.play("rr")
    user.will_choose_file(tmp_path / "mine.zws")
    author.press("Ctrl+S")
    assert [problem.code for problem in author.tab.problems] == ["solution-astray"]
    user.will(naming("mine"))
    author.tab.playing.chooser.rename.trigger()
    assert (author.tab.problems, (tmp_path / "level.mine.zws").exists()) == ((), True)


def test_a_solution_is_renamed_and_deleted(author, studio, user, tmp_path, monkeypatch):
    monkeypatch.setattr(QFile, "moveToTrash", lambda _file: False)
    author.choose_solution("best")
    user.will(naming("better"))
    choose(studio, "Rename solution…")
    assert [path.name for path in tmp_path.glob("*.zws")] == ["level.better.zws"]
    user.will_click("Delete")
    choose(studio, "Delete solution…")
    assert list(tmp_path.glob("*.zws")) == []
    assert author.tab.plays.keys == keys_of(GATE_KEYS)


def test_an_edit_that_breaks_a_solution_is_flagged_at_the_key(author, qtbot):
    tab = author.tab
    author.click((0, 5))
    qtbot.waitUntil(lambda: bool(tab.problems))
    author.click((0, 7))
    qtbot.waitUntil(lambda: not tab.is_busy)
    (problem,) = tab.problems
    assert (problem.code, problem.place.key) == ("solution-broken", 6)
    tab.reveal(problem)
    assert (tab.plays.document.path, tab.plays.playback.cursor.step) == (problem.path, 6)
    author.press("Ctrl+Z", "Ctrl+Z")
    qtbot.waitUntil(lambda: not tab.problems)


def test_a_solution_that_never_won_is_not_flagged(author, tmp_path, qtbot):
    (tmp_path / "level._auto_save_.zws").write_text("right\nright\n")
    box = author.tab.playing.chooser.box
    qtbot.waitUntil(lambda: "does not win" in box.itemText(1))
    author.click((0, 2))
    qtbot.waitUntil(lambda: not author.tab.is_busy)
    assert [problem.path.name for problem in author.tab.problems] == ["level.best.zws"]


def test_a_misspelt_key_is_fixed_in_the_solution(author, studio, tmp_path):
    path = tmp_path / "level.typed.zws"
    path.write_text("Right\nright\n")
    studio.workspace.open(path)
    (problem,) = author.tab.problems
    author.tab.fixer.apply(problem, problem.fixes[0])
    author.press("Ctrl+S")
    assert (path.read_text(), author.tab.problems) == ("right\nright\n", ())

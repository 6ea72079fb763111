import pytest
from PySide6.QtCore import QSettings, Qt
from PySide6.QtTest import QTest

from studio.core.data import data_path
from studio.engines.zwadrax import Cell, Status, Tile, load_level, load_solution, wins
from tests.support.window import choose, click_button
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_tab import LEFT, SOLVER_MS, keys_of

HALL = drawn("        ", "        ", "ab/ = x ", "########", wires=[((2, 2), (2, 4))])
PIT = drawn("         ", "ab *    x", "###### ##", "###### ##", "#########")


@pytest.fixture
def until(qtbot, studio):
    QSettings().setValue("zwadrax/solve", True)
    return lambda condition: qtbot.waitUntil(condition, timeout=SOLVER_MS)


def save_solution(path, initials):
    path.write_text("".join(f"{key}\n" for key in keys_of(initials)))


def open_details(author, studio, until):
    until(author.tab.playing.verdict_bar.details_action.isEnabled)
    choose(studio, "Show the details")
    until(lambda: not author.tab.study.is_running and not author.tab.verdict.search.is_running)
    return author.tab.details


def texts(details):
    return [finding.text for finding in details.tree.findings]


def click_finding(details, text):
    flags = Qt.MatchFlag.MatchStartsWith | Qt.MatchFlag.MatchRecursive
    item = details.tree.findItems(text, flags)[0]
    details.tree.scrollToItem(item)
    QTest.mouseClick(details.tree.viewport(), LEFT, pos=details.tree.visualItemRect(item).center())


def test_a_broken_level_is_explained_and_mended_and_its_solution_repaired(
    open_level, studio, until, tmp_path
):
    solution = tmp_path / "level.mine.zws"
    save_solution(solution, "rrarrrrsrrrrr")
    author = open_level(HALL)
    until(lambda: author.tab.store.winner == "mine")
    author.drag((0, 5), (2, 5))
    details = open_details(author, studio, until)
    assert "Neither hero can reach an exit." in texts(details)
    assert Cell(2, 4) in author.scene.walkable[Tile.BOB]
    assert Cell(1, 5) in author.scene.remedies

    proposals = details.proposals
    item = proposals.findItems("Clear 01-05", Qt.MatchFlag.MatchStartsWith)[0]
    proposals.scrollToItem(item)
    point = proposals.visualItemRect(item).center()
    QTest.mouseMove(proposals.viewport(), point)
    until(lambda: author.scene.level.tile_at(Cell(1, 5)) is Tile.EMPTY)
    assert author.level.tile_at(Cell(1, 5)) is Tile.WALL
    QTest.mouseClick(proposals.viewport(), LEFT, pos=point)
    assert (author.level.tile_at(Cell(1, 5)), author.scene.remedies) == (Tile.EMPTY, set())

    until(lambda: any(problem.fixes for problem in author.tab.problems))
    (problem,) = author.tab.problems
    author.tab.fixer.apply(problem, problem.fixes[0])
    assert not author.tab.problems
    choose(studio, "Save all")
    assert wins(load_level(tmp_path / "level.zwl"), load_solution(solution).keys)


def test_the_first_answer_is_the_saved_solution(open_level, until, tmp_path):
    save_solution(tmp_path / "level.mine.zws", "rrarrrrsrrrrr")
    author = open_level(HALL)
    until(lambda: author.tab.verdict.search.answer is not None)
    assert 0 < len(author.tab.verdict.keys) <= 13


def test_the_short_cut_without_a_piece_is_watched(open_level, studio, until):
    author = open_level(HALL)
    details = open_details(author, studio, until)
    assert "The switch at 02-02 is not needed." in texts(details)
    assert author.scene.unused == {Cell(2, 2)}
    click_finding(details, "Watch the short cut")
    until(lambda: author.board.play.status is Status.WON)


def test_a_testers_game_shows_its_point_of_no_return(open_level, studio, until, tmp_path):
    save_solution(tmp_path / "level.tester.zws", "rrurrrrlsr")
    author = open_level(PIT)
    author.choose_solution("tester")
    details = open_details(author, studio, until)
    click_finding(details, "This play can no longer be won after move 7")
    until(lambda: author.board.play.alice == Cell(3, 6))


def test_a_harder_variant_is_taken_and_undone(open_level, studio, until):
    level = load_level(data_path("samples", "zwadrax", "07-lifts.zwl"))
    author = open_level(level)
    details = open_details(author, studio, until)
    click_button(details, "Harder")
    until(lambda: details.proposals.count() > 0)
    details.proposals.setFocus()
    details.proposals.setCurrentRow(0)
    author.press("Return")
    assert author.level != level
    author.press("Ctrl+Z")
    assert (author.level, details.proposals.count()) == (level, 0)

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest

from studio.editors.sigame.preview.plays import PlayerSetup
from studio.editors.sigame.preview.preview import Scope
from studio.engines.sigame import (
    Content,
    Info,
    Item,
    NumberSet,
    Player,
    Round,
    Theme,
    replace_at,
    write_package,
)
from studio.engines.sigame.play.game import GameStage
from studio.engines.sigame.scripts import builtin_types
from studio.shell.tab_layout import TabLayout
from tests.support.sigame_media import clip, png
from tests.support.sigame_packages import options, package_of, question, step
from tests.support.window import click_button, press, type_text

LEFT = Qt.MouseButton.LeftButton


class Host:
    """Acts for the players and the showman in a tab's preview."""

    def __init__(self, author):
        self.author, self.preview = author, author.tab.game
        self.game_screen, self.panel = self.preview.game_screen, self.preview.panel

    @property
    def offered(self):
        return [button.accessibleName() for button in self.panel.buttons.values()]

    @property
    def screen(self):
        return [view.text_view.text for view in self.game_screen.question.views if view.isVisible()]

    def clicks(self, *names):
        for name in names:
            QTest.mouseClick(list(self.panel.buttons.values())[self.offered.index(name)], LEFT)

    def enters(self, player, text):
        field = self.panel.fields[player]
        field.setFocus()
        field.selectAll()
        type_text(field, text)
        QTest.keyClick(field, Qt.Key.Key_Return)

    def clicks_tile(self, row, column):
        board = self.game_screen.board
        middle = board.visualRect(board.model().index(row, column)).center()
        QTest.mouseClick(board.viewport(), LEFT, pos=middle)


@pytest.fixture
def host(open_package):
    return lambda *questions, **fields: Host(open_package(package_of(*questions, **fields)))


def test_a_question_is_played_then_tried_another_way(host):
    show = host(question(300))
    assert show.screen == ["Which gas fills a party balloon?"]
    show.clicks("Player 2: Press")
    assert show.offered == ["Player 2: Right", "Player 2: Wrong"]
    assert show.game_screen.sets.text.split("     ") == ["P: 1, 2, 3", "A: 2", "S+: 300", "S−: 300"]
    show.clicks("Player 2: Right")
    assert (show.screen, show.offered) == (["Helium"], [])
    assert "Player 2: 1100 ★" in show.game_screen.scoreboard.accessibleDescription()
    press("F7")
    show.clicks("Player 2: Wrong")
    assert show.preview.state.sums == (1000, 500, 600)
    assert "Player 2: Press" not in show.offered
    assert not show.author.tab.document.is_modified


def test_the_showman_sees_the_answers_and_his_note_only_while_judging(host):
    noted = question(info=Info(showman_comments="Ask for the symbol"))
    show = host(replace(noted, right=("Helium", "He"), wrong=("Air", "Neon")))
    assert not show.panel.notes.isVisible()
    show.clicks("Player 2: Press")
    assert show.panel.notes.isVisible()
    assert show.panel.notes.text().splitlines() == [
        "Expected: Helium / He",
        "Wrong: Air / Neon",
        "For the host: Ask for the symbol",
    ]
    show.clicks("Player 2: Wrong")
    assert not show.panel.notes.isVisible()


@pytest.mark.parametrize("own", [{"right": "He"}, {}], ids=["its own", "shown next"])
def test_the_showman_sees_the_right_answer_of_every_ask(host, own):
    script = (
        *builtin_types()["simple"],
        step("showContent", content=Content((Item("Its symbol?"),))),
        step("askAnswer", mode="direct", **own),
        step("showContent", content=Content((Item("He"),))),
    )
    show = host(replace(question(script=script), wrong=("Air",)))
    show.clicks("Player 2: Press", "Player 2: Right", "Next")
    assert show.panel.notes.text() == "Expected: He"


def test_a_number_s_answer_is_kept_from_players_who_type_theirs(host):
    show = host(question(answer="74", script=(step("askNearest"),)))
    assert show.panel.notes.text() == "Expected: 74"
    show.author.tab.set_tab_layout(TabLayout.PLAYER)
    assert not show.panel.notes.isVisible()


def test_a_player_chooses_and_walks_away(host):
    choice = step("offerChoice", first="Rest", second="Go", onFirst="end")
    show = host(question(script=(step("setAnswerer", mode="current"), choice, step("walkAway"))))
    assert show.offered == ["Player 1: Rest", "Player 1: Go"]
    show.clicks("Player 1: Go", "Player 1: Walk away")
    assert show.game_screen.commentary.text == "Player 1 walks away with 0."


def test_an_edit_replays_the_decisions(host):
    show = host(question(300))
    asked = show.author.question
    show.clicks("Player 3: Press", "Player 3: Right")
    edited = replace(asked, price=50, right=("<b>He</b>",))
    show.author.session.edit(replace_at(show.author.package, (0, 0, 0), edited), "Edit")
    assert (show.screen, show.preview.state.sums) == (["<b>He</b>"], (1000, 800, 650))
    show.author.session.edit(
        replace_at(show.author.package, (0, 0, 0), replace(asked, type="stake")), "Edit"
    )
    assert "no longer legal" in show.game_screen.commentary.text


def test_the_keyboard_alone_plays_a_question(host):
    show = host(question())
    show.preview.setFocus()
    press("3")
    press("Return")
    assert show.preview.state.sums == (1000, 800, 700)


def test_bids_snap_to_legal_amounts(host):
    show = host(question(200, type="stake"))
    assert show.offered == ["Player 1: Bid", "Player 1: All in"]
    assert "party balloon" in show.game_screen.question.speech.text
    show.enters(0, "640")
    assert "Player 1 bids 600. Player 3 cannot beat that." in show.game_screen.commentary.text
    QTest.keyClick(show.panel.fields[1], Qt.Key.Key_Up)
    show.clicks("Player 2: Bid", "Player 1: Pass", "Player 2: Wrong")
    assert show.preview.state.sums == (1000, 0, 600)


def test_a_secret_is_given_away_and_announced(host):
    show = host(question(type="secret", theme="Gases").with_param("price", NumberSet(50, 50)))
    assert show.offered == ["Player 1: Player 2", "Player 1: Player 3"]
    show.clicks("Player 1: Player 3")
    assert show.screen == ["With a secret\nTheme: Gases\nPrice: 50"]
    show.clicks("Next", "Player 3: Right")
    assert show.preview.state.sums == (1000, 800, 650)


def test_options_are_marked_as_tried_and_as_right(host):
    show = host(question(answer="B", answerType="select", answerOptions=options("x", "y", "z")))
    show.clicks("Player 1: Press", "Player 1: C", "Player 2: Press")
    assert show.offered == ["Player 2: A", "Player 2: B"]
    show.clicks("Player 2: B")
    assert [tile.label.text for tile in show.game_screen.question.options] == ["A", "B✓", "C✗"]


def test_a_point_is_answered_by_clicking_the_picture(host, qtbot):
    asked = question(answer="0.5,0.5", type="noRisk", answerType="point", answerDeviation="0.1")
    show = host(
        asked.with_items("question", (Item.of_media("image", "a.png"),)),
        files={"Images/a.png": png()},
    )
    image = show.game_screen.question.views[0].image
    qtbot.waitUntil(lambda: not image.image.isNull())
    QTest.mouseClick(image, LEFT)
    assert show.preview.state.sums == (1200, 800, 600)


def test_sound_waits_when_selected_and_plays_when_the_game_comes_to_it(host, qtbot):
    items = (Item.of_media("audio", "a.mp3"), Item.of_media("audio", "b.mp3"))
    sound = clip("mp3", audio="mp3", seconds=30)
    show = host(
        question().with_items("question", items), files={"Audio/a.mp3": sound, "Audio/b.mp3": sound}
    )
    playback = show.game_screen.question.sounds[0].player.playback
    qtbot.waitUntil(lambda: playback.clip is not None)
    assert not playback.is_playing
    show.clicks("Next")
    qtbot.waitUntil(lambda: playback.is_playing)
    show.clicks("Nobody")
    assert not playback.is_playing


def test_what_cannot_or_must_not_play_gives_a_message_and_the_game_goes_on(
    host, qtbot, monkeypatch
):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()))
    items = (
        Item("page.html", "html", True, wait=False),
        Item("https://example.org/a.png", "image", wait=False),
        Item("file:///a.png", "image", wait=False),
        Item("gone.png", "image", True, wait=False),
        Item("junk.mp4", "video", True),
    )
    show = host(
        question().with_items("question", items),
        files={"Html/page.html": b"<p>", "Video/junk.mp4": b"?"},
    )
    views = show.game_screen.question.views
    assert ["does not run" in show.screen[0], "does not fetch" in show.screen[1]] == [True, True]
    assert "no file gone.png" in show.screen[3]
    qtbot.waitUntil(lambda: bool(views[4].player.message))
    assert (opened, views[2].open_link.isVisible()) == ([], False)
    QTest.mouseClick(views[1].open_link, LEFT)
    assert opened == ["https://example.org/a.png"]
    show.clicks("Nobody")
    assert show.screen == ["Helium"]


def test_the_author_seats_the_players(host, user):
    def seat(dialog):
        dialog.count.setValue(12)
        dialog.seats[0].out.click()
        dialog.seats[11].sum.setValue(-40)
        dialog.seats[11].turn.click()
        click_button(dialog, "OK")

    show = host(question(type="noRisk"))
    user.will(seat)
    click_button(show.preview, "Players")
    show.clicks("Player 12: Right")
    assert show.preview.state.players[::11] == (Player(1000, out=True), Player(160))
    assert show.game_screen.grab().width() == show.game_screen.width()


def test_a_package_is_played_from_the_board_to_the_final(open_package, qtmodeltester):
    package = package_of(question(100), picked := question(200, "Second?"))
    final = Round("Final", tuple(Theme(name, (question(0, f"{name}?"),)) for name in "AB"), "final")
    show = Host(open_package(replace(package, rounds=(*package.rounds, final))))
    show.preview.set_players(PlayerSetup((Player(10), Player(20))))
    show.preview.set_scope(Scope.PACKAGE)
    qtmodeltester.check(show.game_screen.board.model())
    show.clicks_tile(0, 2)
    assert (show.screen, show.author.question.text) == (["Second?"], picked.text)
    show.clicks("Player 1: Press", "Player 1: Right", "Next")
    show.clicks_tile(0, 2)
    assert show.preview.state.stage is GameStage.BOARD
    press("Left")
    press("Space")
    show.clicks("Nobody", "Next")
    show.clicks_tile(0, 0)
    show.enters(1, "20")
    show.enters(0, "200")
    assert show.screen == ["B?"]
    show.clicks("Player 1: Wrong", "Player 2: Right", "Next")
    assert (show.preview.state.sums, show.game_screen.card.text) == (
        (10, 40),
        "The end\nPlayer 2 wins",
    )


def test_bots_play_through_and_lead_to_a_question_that_fails(host, qtbot):
    show = host(question(), question(200, "Broken", type="unheardOf"))
    show.preview.bots_action.trigger()
    faults = show.preview.bots.faults
    qtbot.waitUntil(faults.isVisible)
    qtbot.waitUntil(lambda: show.preview.state.stage is GameStage.OVER)
    assert faults.count() == 1
    QTest.mouseClick(faults.viewport(), LEFT, pos=faults.visualItemRect(faults.item(0)).center())
    assert show.author.question.text == "Broken"


def test_a_fault_of_the_preview_is_reported_in_its_pane(host, monkeypatch):
    show = host(question())
    monkeypatch.setattr(show.game_screen, "show_state", lambda *_, **__: 1 / 0)
    show.clicks("Nobody")
    assert "ZeroDivisionError" in show.author.tab.preview.fault_banner.text
    monkeypatch.undo()


def test_removing_what_is_played_leaves_a_hint(host):
    show = host(question())
    show.clicks("Player 1: Press")
    show.author.session.edit(replace(show.author.package, rounds=()), "Remove")
    assert (show.preview.state, show.game_screen.card.text) == (
        None,
        "Select a question to play it",
    )


def test_the_stakes_of_three_players_need_no_scrolling(host):
    show = host(question(type="stakeAll"))
    assert len(show.panel.fields) == 3
    assert show.panel.widget().sizeHint().height() <= show.panel.sizeHint().height()


def test_the_bots_play_again_after_an_edit_and_their_game_can_be_watched(host, qtbot):
    show = host(question(), question(200, "Broken", type="unheardOf"))
    show.clicks("Player 1: Press")
    bots, author = show.preview.bots, show.author
    show.preview.bots_action.trigger()
    qtbot.waitUntil(lambda: bots.bar.summary.tone == "error")
    author.session.edit(replace_at(author.package, (0, 0, 1), question(200)), "Fix")
    qtbot.waitUntil(lambda: bots.bar.summary.tone == "success")
    assert not bots.faults.isVisible()
    bots.bar.watch_action.trigger()
    assert show.preview.playback.is_running
    assert show.preview.playback.branch.inputs == bots.search.answer.decisions
    show.preview.set_scope(Scope.QUESTION)
    author.click_cell((0, 0, 0))
    assert show.offered == ["Player 1: Right", "Player 1: Wrong"]


def test_each_branch_keeps_its_own_players(host):
    show = host(question())
    show.clicks("Player 3: Press", "Player 3: Right")
    first = show.preview.playback.branch
    show.preview.set_players(PlayerSetup((Player(5),)))
    assert show.preview.state.sums == (5,)
    show.preview.playback.switch_to(first)
    assert show.preview.state.sums == (1000, 800, 700)


def test_a_play_survives_a_reload(host, qtbot):
    show = host(question())
    show.preview.set_scope(Scope.ROUND)
    show.clicks_tile(0, 1)
    show.clicks("Player 3: Press", "Player 3: Right")
    write_package(package_of(question(50)), show.author.tab.document.path)
    qtbot.waitUntil(lambda: show.preview.state.sums == (1000, 800, 650))


def test_players_do_not_see_what_only_helps_the_author(host):
    show = host(question(type="stake"))
    screen, tab = show.game_screen, show.author.tab
    assert (screen.sets.isVisible(), screen.question.speech.isVisible()) == (True, True)
    tab.set_tab_layout(TabLayout.PLAYER)
    assert (screen.sets.isVisible(), screen.question.speech.isVisible()) == (False, False)
    tab.set_tab_layout(TabLayout.SPLIT)
    show.preview.player_view.open_window()
    assert (screen.isVisible(), screen.question.speech.isVisible()) == (True, False)


@pytest.mark.parametrize(
    "state",
    ["odd", {"scope": 9, "players": {"players": [], "chooser": 0}, "trees": {"7.7": {}, "": 1}}],
)
def test_stored_plays_that_are_damaged_are_left_out(host, state):
    show = host(question())
    show.author.tab.restore_view_state({"game": state})
    assert show.preview.state.sums == (1000, 800, 600)


def test_decisions_stay_together_in_the_players_layout(host, qtbot):
    show = host(question())
    show.author.tab.window().resize(1366, 697)
    show.author.tab.set_tab_layout(TabLayout.PLAYER)
    qtbot.waitUntil(lambda: show.panel.width() > 1300)
    assert show.panel.widget().width() < 800
    assert show.panel.widget().x() > 200

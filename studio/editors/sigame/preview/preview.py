"""Binds the package, the players and the trees of plays to the game screen."""

from collections.abc import Mapping
from enum import IntEnum
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QMenu, QToolButton, QWidget

from studio.editors.sigame.media.player import MediaPlayer
from studio.editors.sigame.preview import wording
from studio.editors.sigame.preview.bots import BotRequest, BotsPanel
from studio.editors.sigame.preview.decision_panel import DecisionPanel
from studio.editors.sigame.preview.game_screen import GameScreen
from studio.editors.sigame.preview.looking_ahead import shows, state_showing, unanswered
from studio.editors.sigame.preview.players_dialog import PlayersDialog
from studio.editors.sigame.preview.plays import ON_THE_BOARD, WHOLE_PACKAGE, PlayerSetup, PlayTrees
from studio.engines.sigame import Address, Decision, Do, Game, Item, Package, locate, node_at
from studio.engines.sigame.official import Halted, OfficialGame
from studio.engines.sigame.play import (
    Event,
    GameState,
    Offer,
    ScenarioBreakpoint,
    choose,
    state_at,
    trace_of,
)
from studio.shell.actions import drop_down, fill, make_action, tool_button
from studio.shell.icons import icon
from studio.shell.playback import BranchHooks, Playback
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.player_view import PlayerView

_BOTS_BRANCH = "bots"
_PACE_MS = 900


class Scope(IntEnum):
    """How much is played."""

    QUESTION = 0
    ROUND = 1
    PACKAGE = 2


class PackagePreview(QWidget):
    """Plays the selected question, its round or the package. Playing changes no document."""

    step_changed = Signal(int, int)
    """The `uid` of the question in play and the index of its step; -1 if there is none."""
    question_activated = Signal(int)
    """The play has come to another question, or one was chosen in the bots' report."""
    bots_started = Signal()
    breakpoints_changed = Signal(list)
    """All the `ScenarioBreakpoint`s."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.playback: Playback[GameState, Decision, Event] = Playback(
            self, pace_ms=_PACE_MS, count_instructions=lambda frame: len(trace_of(frame))
        )
        self.playback.hooks = BranchHooks(self._describe)
        self._package, self._trees = Package(), PlayTrees()
        self._setup = PlayerSetup()
        """The players of the current branch."""
        self._chosen_setup = self._setup
        """The players that the author last set, with whom a new tree starts."""
        self._current: int | None = None
        self._played: int | None = None
        """The `uid` of the question or round that is being played, or `WHOLE_PACKAGE`."""
        self._game = Game(self._package)
        self._offers: tuple[Offer, ...] = ()
        self._shown_step = 0
        self._edited: Item | None = None
        self._awaits_bots = self._is_for_players = False
        self.game_screen, self.panel, self.bots = GameScreen(), DecisionPanel(), BotsPanel()
        self.player_view, self.author_tools = PlayerView(self.game_screen), QWidget()
        column(self.author_tools, self.bots)
        layout = column(self, self._make_bar(), self.author_tools, self.player_view, self.panel)
        layout.setStretchFactor(self.player_view, 1)
        layout.addStretch()  # takes the room while the game screen is in its own window
        self.playback.moved.connect(self._follow_playback)
        self.playback.branch_changed.connect(self._follow_branch)
        self.playback.breakpoints_changed.connect(self._announce_breakpoints)
        self.panel.decided.connect(self._decide)
        self.game_screen.board.chosen.connect(self._choose)
        self.game_screen.question.point_picked.connect(self._answer_point)
        self.bots.question_activated.connect(self.question_activated)
        self.bots.watch_requested.connect(self._watch_bots)
        self.bots.search.finished.connect(self._follow_bots)
        self._show_frame()

    @property
    def state(self) -> GameState | None:
        frame = self.playback.frame
        return state_at(frame, self.playback.cursor) if frame else None

    def set_package(self, package: Package) -> None:
        """After an edit: the same decisions are replayed on the new package."""
        if package is not self._package:
            before, self._package = self._package, package
            if _is_reloaded(before, package):  # every `uid` is new, so plays go by their places
                self._trees.restore(self._trees.to_json(before), package)
                self._played = None
            self._carry_breakpoints(before)
            if request := self.bots.search.question:
                self._awaits_bots = False
                self.bots.run(self._bot_request(request.setup))
            self._rebuild()

    def set_current(self, uid: int | None) -> None:
        if uid != self._current:
            self._current = uid
            if self._target()[0] != self._played:
                self._rebuild()

    def set_edited_item(self, item: Item | None) -> None:
        """Show this item in place of the play's screen, until the play moves. It is no step."""
        # Authors type an answer while they listen to its question.
        players = self.game_screen.findChildren(MediaPlayer) if item != self._edited else ()
        if item != self._edited and not any(each.playback.is_playing for each in players):
            self._edited = item
            self._follow_playback()

    def set_scope(self, scope: Scope) -> None:
        self.scope.setCurrentIndex(scope)

    def set_players(self, setup: PlayerSetup) -> None:
        """Start a branch with other players. The plays so far keep theirs."""
        self._chosen_setup = setup
        if setup.to_json() != self.playback.branch.data:
            self.playback.start_branch(data=setup.to_json())

    def set_for_players(self, is_for_players: bool) -> None:
        self._is_for_players = is_for_players
        self.game_screen.set_for_players(is_for_players)
        self._follow_playback()

    def stored_state(self) -> dict[str, object]:
        return {
            "scope": self.scope.currentIndex(),
            "as_sigame": self.official_action.isChecked(),
            "players": self._chosen_setup.to_json(),
            "trees": self._trees.to_json(self._package),
        }

    def restore_state(self, state: object) -> None:
        if not isinstance(state, Mapping):
            return
        if (scope := state.get("scope")) in list(Scope):
            self.set_scope(Scope(scope))
        self.official_action.setChecked(state.get("as_sigame") is True)
        self._chosen_setup = self._chosen_setup.with_json(state.get("players"))
        self._trees.restore(state.get("trees"), self._package)
        self._played = None
        self._rebuild()

    def shutdown(self) -> None:
        self.bots.dismiss()
        self.playback.unload()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._focus_decision()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_digit = Qt.Key.Key_1 <= event.key() <= Qt.Key.Key_9
        if is_digit and (button := self.panel.first_button_of(event.key() - Qt.Key.Key_1)):
            button.click()
        else:
            super().keyPressEvent(event)

    def _make_bar(self) -> QWidget:
        self.scope = QComboBox()
        self.scope.addItems([self.tr("Question"), self.tr("Round"), self.tr("Package")])
        self.scope.setAccessibleName(self.tr("What to play"))
        self.scope.setToolTip(self.tr("Play the selected question, its round or the whole package"))
        self.scope.currentIndexChanged.connect(self._rebuild)
        tip = self.tr("Set the players, their sums and who is out")
        self.players_action = make_action(
            self, self.tr("Players…"), self._ask_players, icon="person", tip=tip
        )
        self.bots_action = make_action(self, self.tr("Have bots play the package"), self._run_bots)
        self.reseed_action = make_action(
            self, self.tr("Have bots play with another seed"), self._reseed
        )
        self.bot_move_action = make_action(self, self.tr("Let a bot decide"), self._let_bot_decide)
        self.official_action = make_action(
            self,
            self.tr("As SIGame will"),
            icon="sigame",
            tip=self.tr("Play as the official game will, and not as the scenarios say"),
            checkable=True,
        )
        self.official_action.toggled.connect(self._rebuild)
        self.walk_action = make_action(
            self, self.tr("Walk through the questions"), self._walk, shortcut="F4"
        )
        self.commands = [
            self.official_action,
            self.walk_action,
            self.players_action,
            self.bots_action,
            self.reseed_action,
            self.bot_move_action,
        ]
        bots = QToolButton(autoRaise=True)
        bots.setText(self.tr("Bots"))
        bots.setIcon(icon("run"))
        bots.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        menu = QMenu(bots)
        fill(menu, self.commands[3:])
        drop_down(bots, menu)
        bar = QWidget()
        players = tool_button(self.players_action, with_text=True)
        row(
            bar, self.scope, tool_button(self.official_action), players, bots, margin=3, spacing=2
        ).insertStretch(2)
        return bar

    def _target(self) -> tuple[int | None, Address]:
        """The `uid` and address of what is to be played. A selected theme plays its round."""
        scope = self.scope.currentIndex()
        if scope == Scope.PACKAGE:
            return WHOLE_PACKAGE, ()
        address = None if self._current is None else locate(self._package, self._current)
        if address is None:
            return None, ()
        address = address if scope == Scope.QUESTION and len(address) == 3 else address[:1]
        return node_at(self._package, address).uid, address

    def _rebuild(self) -> None:
        played, address = self._target()
        is_same, self._played = played == self._played, played
        if played is None:
            self._shown_step = 0
            self.playback.unload()
        elif is_same:
            self.playback.set_engine(self._new_game(address, self.playback.branch.data))
        else:
            tree = self._trees.take(played, self._chosen_setup)
            self._shown_step = tree.step  # coming back to a play is not a move in it
            self.playback.load_tree(tree, self._new_game(address, tree.current.data))

    @property
    def _rules(self) -> type[Game]:
        return OfficialGame if self.official_action.isChecked() else Game

    def _new_game(self, scope: Address, players: object) -> Game:
        self._setup = self._chosen_setup.with_json(players)
        self._game = self._rules(self._package, self._setup.players, scope, self._setup.chooser)
        return self._game

    def _follow_branch(self) -> None:
        data = self.playback.branch.data
        if self._played is not None and self._setup.with_json(data) != self._setup:
            self.playback.set_engine(self._new_game(self._game.scope, data))

    def _describe(self, decision: Decision) -> str:
        return wording.describe_decision(decision, self._package)

    def _follow_playback(self) -> None:
        with self.playback.guard():
            self._show_frame()

    def _show_frame(self) -> None:
        frame, had_focus = self.playback.frame, self._has_focus_in_play()
        state, is_inside = self.state, self.playback.cursor.instruction is not None
        offers_before, self._offers = self._offers, self._game.offers(state) if state else ()
        self.bot_move_action.setEnabled(bool(self._offers))
        self.panel.setVisible(frame is not None)
        if frame is None or state is None:
            self.game_screen.show_idle(self._chosen_setup.players)
            self.step_changed.emit(0, -1)
            return
        play, has_moved = state.play, frame.step != self._shown_step
        # Sound starts by itself only as the game goes on, never because of a selection or an edit.
        self._edited = None if has_moved else self._edited
        ahead = self._state_of_edited_item(state)
        autoplay = frame.step == self._shown_step + 1
        self.game_screen.show_state(self._game, ahead or state, autoplay=autoplay)
        self._shown_step = frame.step
        events = play.events if play and is_inside else frame.events
        self.game_screen.commentary.show_text(
            self.tr("This is the item being edited.")
            if ahead
            else wording.commentary(frame.input, events)
        )
        wants_point = play is not None and play.answer_type.name == "point"
        self.game_screen.question.set_pickable(wants_point and self._offer(Do.ANSWER) is not None)
        hint = self.tr("x,y or click the picture") if wants_point else self.tr("A whole number")
        self.panel.show_offers(self._offers, hint)
        if play and is_inside:
            self.panel.prompt.setText(wording.paused_before(play))
        elif play and isinstance(play.phase, Halted):
            self.panel.prompt.setText(wording.halted())
        # Players may be typing their own answers into this panel.
        judged = (Do.RIGHT,) if self._is_for_players else (Do.RIGHT, Do.ANSWER)
        self.panel.show_notes(wording.showman_notes(play) if play and self._offer(*judged) else "")
        if had_focus and self._offers != offers_before:
            self._focus_decision()
        if play is not None and has_moved and play.question.uid != self._current:
            self.question_activated.emit(play.question.uid)
        step = None if play is None else play.step
        self.step_changed.emit(play.question.uid if play else 0, -1 if step is None else step)

    def _state_of_edited_item(self, state: GameState) -> GameState | None:
        item = self._edited
        if item is None or not item.value or self._is_for_players or len(self._game.scope) < 3:
            return None
        return None if shows(state, item) else state_showing(self._game, item)

    def _has_focus_in_play(self) -> bool:
        focused = QApplication.focusWidget()
        return focused is not None and any(
            w.isAncestorOf(focused) for w in (self.game_screen, self.panel)
        )

    def _focus_decision(self) -> None:
        control = (
            self.game_screen.board if self._offer(*ON_THE_BOARD) else self.panel.first_control()
        )
        (control or self.game_screen).setFocus()

    def _offer(self, *kinds: Do) -> Offer | None:
        return next((offer for offer in self._offers if offer.do in kinds), None)

    def _decide(self, decision: Decision) -> None:
        """Plays up to a breakpoint in the scenario, or on from one."""
        playback, cursor = self.playback, self.playback.cursor
        if cursor.instruction is None:
            playback.play(decision)
        if (frame := playback.frame) and frame.step == playback.cursor.step:
            stops = [stop for each in self._breakpoints() for stop in each.stops(frame)]
            if stop := min((stop for stop in stops if stop > cursor), default=None):
                playback.seek(stop)
            elif cursor.instruction is not None:
                playback.step_forward()

    def _breakpoints(self) -> list[ScenarioBreakpoint]:
        return [each for each in self.playback.breakpoints if isinstance(each, ScenarioBreakpoint)]

    def _announce_breakpoints(self) -> None:
        self.breakpoints_changed.emit(self._breakpoints())

    def _carry_breakpoints(self, before: Package) -> None:
        if old := self._breakpoints():
            new = filter(None, (each.after_edit(before, self._package) for each in old))
            self.playback.set_breakpoints([*self.playback.breakpoints.difference(old), *new])

    def _choose(self, uid: int) -> None:
        if offer := self._offer(*ON_THE_BOARD):
            self._decide(Decision(offer.do, offer.player, target=uid))

    def _answer_point(self, text: str) -> None:
        if offer := self._offer(Do.ANSWER):
            self._decide(Decision(offer.do, offer.player, text=text))

    def _ask_players(self) -> None:
        dialog = PlayersDialog(self._setup._replace(seed=self._chosen_setup.seed), self)
        if dialog.exec():
            self.set_players(dialog.setup())
        dialog.deleteLater()

    def _let_bot_decide(self) -> None:
        if (state := self.state) and self._offers:
            random = Random(f"{self._chosen_setup.seed} {self.playback.cursor.step}")
            self._decide(choose(self._offers, state.play, random))

    def _walk(self) -> None:
        """Show the question's next screen, as if nobody answered, or else the next question."""
        self.set_scope(Scope.QUESTION)
        state = self.state
        if state is None or state.play is None or not self._offers:
            uids = [each.uid for each in self._package.questions() if not each.is_empty_cell]
            later = uids[uids.index(self._current) + 1 :] if self._current in uids else uids
            for uid in later[:1]:
                self.question_activated.emit(uid)
                self.playback.restart()
            return
        decisions: list[Decision] = []
        play = state.play
        for decision, after in unanswered(self._game, state):
            decisions.append(decision)
            if after.play is None or after.play.batch is not play.batch:
                break
        self.playback.play_all(decisions)

    def _reseed(self) -> None:
        self._chosen_setup = self._chosen_setup._replace(seed=self._chosen_setup.seed + 1)
        self._run_bots()

    def _bot_request(self, setup: PlayerSetup) -> BotRequest:
        return BotRequest(self._rules(self._package, setup.players, (), setup.chooser), setup)

    def _run_bots(self) -> None:
        self._awaits_bots = True
        self.bots.run(self._bot_request(self._chosen_setup))
        self.bots_started.emit()

    def _follow_bots(self) -> None:
        """Show the game that the author asked for. One that follows an edit moves nothing."""
        if self._awaits_bots:
            self._awaits_bots = False
            self._show_bots_game(None)

    def _watch_bots(self) -> None:
        self._show_bots_game(0)
        self.playback.run()

    def _show_bots_game(self, step: int | None) -> None:
        request, report = self.bots.search.question, self.bots.search.answer
        if request and report:
            self.set_scope(Scope.PACKAGE)
            branch = self.playback.add_branch(report.decisions, self.tr("Bots"), _BOTS_BRANCH)
            self.playback.set_data(branch, request.setup.to_json())
            self.playback.switch_to(branch, step)
            self._follow_branch()


def _is_reloaded(before: Package, after: Package) -> bool:
    uids = {round_.uid for round_ in before.rounds}
    return bool(uids and after.rounds) and uids.isdisjoint(each.uid for each in after.rounds)

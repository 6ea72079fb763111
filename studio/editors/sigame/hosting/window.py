"""The window of a hosted game: the players' screen beside the showman's console."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QSplitter, QWidget

from studio.editors.sigame.hosting.console import Console
from studio.editors.sigame.hosting.record import GameRecord
from studio.editors.sigame.hosting.runner import GameRunner
from studio.editors.sigame.preview import wording
from studio.editors.sigame.preview.game_screen import GameScreen
from studio.engines.sigame import Decision, Do, Package
from studio.engines.sigame.hosting import HostEvent, HostEventKind, InputKind, Wait
from studio.engines.sigame.play import Event
from studio.shell.actions import make_action, tool_button
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.player_view import FULL_SCREEN_KEY, PlayerView

_SECRET = (Do.HIDDEN_STAKE, Do.ANSWER)
_SHARE_OF_SCREEN = 0.9


class HostWindow(QWidget):
    """It plays the package as it was when the game began."""

    closed = Signal()

    def __init__(self, package: Package, record: GameRecord, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(self.tr("Hosting “{name}”").format(name=package.name))
        self._seats = record.seats
        self._shown = 0
        self.runner = GameRunner(package, record, self)
        self.game_screen, self.console = GameScreen(self._name), Console(self.runner, self._name)
        self.game_screen.set_for_players(True)
        self.player_view = PlayerView(self.game_screen)
        side, splitter = QWidget(), QSplitter(childrenCollapsible=False)
        column(side, self._make_bar(), self.console).setStretch(1, 1)
        splitter.addWidget(self.player_view)
        splitter.addWidget(side)
        splitter.setSizes([5500, 4500])
        column(self, splitter)
        self.resize(self.screen().availableSize() * _SHARE_OF_SCREEN)
        self.game_screen.board.chosen.connect(self.console.choose)
        self.game_screen.question.point_picked.connect(self._answer_point)
        self.runner.changed.connect(self._refresh)
        if application := QApplication.instance():
            application.installEventFilter(self)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The players' buttons and the showman's keys work whatever has the focus."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        windows = (self, self.game_screen.window())
        if not isinstance(watched, QWidget) or watched.window() not in windows:
            return False
        is_typing = isinstance(watched, QLineEdit | QAbstractSpinBox)
        return not is_typing and self._take_key(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.runner.set_paused(True)
        self.player_view.bring_back()
        self.game_screen.question.clear()
        self.closed.emit()

    def _name(self, player: int) -> str:
        return self._seats[player].name

    def _make_bar(self) -> QWidget:
        action, runner = partial(make_action, self), self.runner
        self.pause_action = action(
            self.tr("Pause"), icon="pause", shortcut="Ctrl+P", checkable=True
        )
        self.pause_action.triggered.connect(runner.set_paused)
        self.undo_action = action(self.tr("Take back"), runner.undo, icon="undo", shortcut="Ctrl+Z")
        end_round = partial(runner.act, InputKind.END_ROUND)
        actions = [
            self.pause_action,
            self.undo_action,
            action(self.tr("End the round"), end_round, icon="end", shortcut="Ctrl+End"),
            action(
                self.tr("Full screen"),
                self.player_view.toggle_full_screen,
                icon="full-screen",
                shortcut=FULL_SCREEN_KEY,
                tip=self.tr("Put the players' screen on the other display, if there is one"),
            ),
        ]
        self.player_view.add_window_actions(actions[:3])
        bar = QWidget()
        row(bar, *(tool_button(each, with_text=True) for each in actions), margin=3).addStretch()
        return bar

    def _take_key(self, event: QKeyEvent) -> bool:
        key = QKeySequence(event.key()).toString()
        player = next((i for i, seat in enumerate(self._seats) if seat.key == key), None)
        is_judging = self.runner.state.wait is Wait.ANSWER
        if player is not None:
            command = partial(self.runner.decide, Decision(Do.PRESS, player))
        elif key in ("+", "-") and is_judging:
            command = partial(self.console.judge, Do.RIGHT if key == "+" else Do.WRONG)
        elif key == "Space" and self.runner.state.wait is not Wait.CHOICE:
            command = partial(self.runner.decide, Decision(Do.NEXT))
        else:
            return False
        if not event.isAutoRepeat() and not (player is not None and self.runner.is_paused):
            command()
        return True

    def _answer_point(self, text: str) -> None:
        offers = self.runner.game.offers(self.runner.state)
        if offers and offers[0].do is Do.ANSWER:
            self.runner.decide(Decision(Do.ANSWER, offers[0].player, text=text))

    def _refresh(self) -> None:
        runner, state = self.runner, self.runner.state
        has_gone_on, self._shown = len(runner.moments) == self._shown + 1, len(runner.moments)
        self.game_screen.show_state(runner.game.rules, state.game, autoplay=has_gone_on)
        play = state.game.play
        wants_point = play is not None and play.answer_type.name == "point"
        self.game_screen.question.set_pickable(wants_point and state.wait is Wait.ANSWER)
        self.game_screen.set_buttons_open(state.wait is Wait.PRESS)
        self.game_screen.commentary.show_text(self._commentary())
        self.pause_action.setChecked(runner.is_paused)
        self.undo_action.setEnabled(len(runner.moments) > 1)
        self.console.refresh()
        self.console.setFocus()

    def _commentary(self) -> str:
        given, _, events = self.runner.moments[-1]
        texts = {
            HostEventKind.FALSE_START: self.tr("{player} presses too early."),
            HostEventKind.TIME_UP: self.tr("Time is up."),
            HostEventKind.APPEAL_OPENED: self.tr("The players vote: was {player} right?"),
            HostEventKind.APPEAL_UPHELD: self.tr("The verdict on {player} is overturned."),
            HostEventKind.APPEAL_REJECTED: self.tr("The verdict on {player} stands."),
        }
        own = [
            texts[e.kind].format(player=self._name(e.player))
            for e in events
            if isinstance(e, HostEvent)
        ]
        decision = given.decision if given and not own else None
        told = None if decision is None or decision.do in _SECRET else decision
        of_rules = [each for each in events if isinstance(each, Event)]
        return " ".join([*own, wording.commentary(told, of_rules, self._name)]).strip()

"""Runs a hosted game in real time, and keeps every state so that a slip can be taken back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from studio.editors.sigame.hosting.record import GameRecord
from studio.engines.sigame import Decision, Package
from studio.engines.sigame.hosting import HostedGame, HostEvent, HostState, Input, InputKind, Wait
from studio.engines.sigame.play import Event, Kind


class Moment(NamedTuple):
    given: Input | None
    state: HostState
    events: Sequence[Event | HostEvent]


class GameRunner(QObject):
    """A game that is taken up again starts paused, and goes as far as its inputs still fit."""

    changed = Signal()

    def __init__(self, package: Package, record: GameRecord, parent: QObject) -> None:
        super().__init__(parent)
        self.package, self._record = package, record
        self.game = HostedGame(package, len(record.seats), record.settings)
        self.moments = [Moment(None, *self.game.start())]
        self._stopwatch = QElapsedTimer()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._expire)
        for given in record.inputs:
            if not self._take(given):
                break
        self._time = self.state.now
        self.set_paused(bool(record.inputs))

    @property
    def state(self) -> HostState:
        return self.moments[-1].state

    @property
    def record(self) -> GameRecord:
        return self._record._replace(inputs=tuple(m.given for m in self.moments if m.given))

    @property
    def is_paused(self) -> bool:
        return not self._stopwatch.isValid()

    @property
    def now(self) -> int:
        return self._time + (0 if self.is_paused else self._stopwatch.elapsed())

    def set_paused(self, is_paused: bool) -> None:
        self._time = self.now
        if is_paused:
            self._stopwatch.invalidate()
        else:
            self._stopwatch.start()
        self._announce()

    def decide(self, decision: Decision, factor: float = 1) -> None:
        self._give(Input(self.now, InputKind.DECIDE, decision, factor=factor))

    def act(self, kind: InputKind, player: int = 0) -> None:
        self._give(Input(self.now, kind, player=player))

    def undo(self) -> None:
        """Go back to the last decision, past any screens that followed it, and pause there."""
        while len(self.moments) > 1:
            given = self.moments.pop().given
            if given is not None and (given.kind is not InputKind.EXPIRE or not self._was_shown()):
                break
        self._stopwatch.invalidate()
        self._time = self.state.now
        self._announce()

    def _was_shown(self) -> bool:
        """Whether the last state only shows something, so that nothing is decided there."""
        return self.state.wait in (Wait.CONTENT, Wait.READING)

    def _give(self, given: Input) -> None:
        """Going on ends a pause."""
        if self._take(given):
            self.set_paused(False)

    def _take(self, given: Input) -> bool:
        state, events = self.game.step(self.state, given)
        if is_taken := Event(Kind.REFUSED) not in events:
            self.moments.append(Moment(given, state, events))
        return is_taken

    def _expire(self) -> None:
        if (deadline := self.state.deadline) is not None:
            self._give(Input(max(deadline, self.state.now), InputKind.EXPIRE))

    def _announce(self) -> None:
        self._timer.stop()
        if not self.is_paused and (deadline := self.state.deadline) is not None:
            self._timer.start(max(deadline - self.now, 0))
        self.changed.emit()

"""Holds text back at each wait, and hides what a cleared screen wipes, as a player sees it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from studio.editors.donjon.session import DebugSession
from studio.engines.donjon import Step, StepKind
from studio.engines.donjon.runtime.events import Event, ScreenCleared, Waited

_LONGEST_WAIT_MS = 3_600_000


class ShownStep(NamedTuple):
    number: int
    given: Step | None
    events: Sequence[Event]


class Pacing(QObject):
    """While it is not enabled, everything is shown at once."""

    changed = Signal()

    def __init__(self, session: DebugSession) -> None:
        super().__init__(session)
        self._session = session
        self._is_enabled = False
        self._waits: list[Waited] = []
        """Those of the latest step that have not passed yet."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        session.moved.connect(self._forget)

    @property
    def is_waiting(self) -> bool:
        return bool(self._waits)

    def set_enabled(self, enabled: bool) -> None:
        if enabled != self._is_enabled:
            self._is_enabled = enabled
            self._forget()
            if self._is_at_opening:
                self.begin()
            self.changed.emit()

    def begin(self) -> None:
        """Show the step at the cursor from its start."""
        timeline, current = self._session.playback.timeline, self._session.current
        if self._is_enabled and timeline is not None and current is not None:
            events = timeline.events(0) if self._is_at_opening else current.events
            self._waits = [each for each in events if isinstance(each, Waited)]
            self._wait()

    def take_key(self) -> bool:
        """Say whether the game is waiting, and go on if it was for a key."""
        was_waiting = self.is_waiting
        if was_waiting and self._waits[0].seconds is None:
            self._go_on()
        return was_waiting

    def shown(self, steps: list[ShownStep]) -> list[ShownStep]:
        if not self._is_enabled:
            return steps
        kept: list[ShownStep] = []
        for number, given, happened in steps:
            events: list[Event] = []
            kept.append(ShownStep(number, given, events))
            for event in happened:
                if self._waits and event is self._waits[0]:
                    events += [event] * (self._waits[0].seconds is None)
                    return kept
                if isinstance(event, ScreenCleared):
                    events.clear()
                    kept = [ShownStep(number, None, events)]
                elif not isinstance(event, Waited):
                    events.append(event)
        return kept

    @property
    def _is_at_opening(self) -> bool:
        playback = self._session.playback
        return all(each.kind is StepKind.SEED for each in playback.inputs[: playback.cursor.step])

    def _forget(self) -> None:
        self._waits = []
        self._timer.stop()

    def _go_on(self) -> None:
        del self._waits[:1]
        self._wait()

    def _wait(self) -> None:
        if self._waits and (seconds := self._waits[0].seconds) is not None:
            self._timer.start(min(round(seconds * 1000), _LONGEST_WAIT_MS))
        self.changed.emit()

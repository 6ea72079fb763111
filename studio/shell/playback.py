"""The timeline as the window sees it: with signals, a pace, and no long stalls."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic, TypeAlias

from PySide6.QtCore import QObject, QTimer, Signal

from studio.core.timeline import (
    CHECKPOINT_SPACING,
    Breakpoint,
    Cursor,
    Engine,
    Event,
    Frame,
    Input,
    State,
    StepBreakpoint,
    Timeline,
)
from studio.shell.jobs import SlicedJob, Slices

log = logging.getLogger(__name__)


class Playback(QObject, Generic[State, Input, Event]):
    """Views show `frame` when `moved` is emitted. A short replay emits it before returning."""

    moved = Signal()
    """The cursor has moved, or what is at the cursor has changed."""
    inputs_changed = Signal()
    engine_changed = Signal()
    replayed = Signal()
    """Every step has been replayed, so the timeline's `divergence` is final."""
    breakpoints_changed = Signal()
    running_changed = Signal(bool)
    stopped_at_breakpoint = Signal()
    faulted = Signal(Exception)

    def __init__(
        self,
        parent: QObject | None = None,
        *,
        pace_ms: int = 0,
        spacing: int = CHECKPOINT_SPACING,
        count_instructions: Callable[[Frame[State, Input, Event]], int] | None = None,
    ) -> None:
        """A run takes a step every `pace_ms`, or with 0 goes straight to where it stops.

        An engine that can pause inside a step gives `count_instructions`. For `spacing`, see
        `Timeline`.
        """
        super().__init__(parent)
        self.pace_ms = pace_ms
        self._spacing = spacing
        self.count_instructions = count_instructions
        self._timeline: Timeline[State, Input, Event] | None = None
        self._frame: Frame[State, Input, Event] | None = None
        self._breakpoints: set[Breakpoint[State, Input, Event]] = set()
        self._is_running = False
        self._is_backward = False
        self._job = SlicedJob(self)
        self._job.failed.connect(self._recover)
        self._pacer = QTimer(self, singleShot=True)
        self._pacer.timeout.connect(self._continue_run)

    @property
    def timeline(self) -> Timeline[State, Input, Event] | None:
        """For reading; change it through this object."""
        return self._timeline

    @property
    def frame(self) -> Frame[State, Input, Event] | None:
        """The step to show. During a long replay it is still the one shown before."""
        return self._frame

    @property
    def cursor(self) -> Cursor:
        return self._timeline.cursor if self._timeline else Cursor(0)

    @property
    def inputs(self) -> Sequence[Input]:
        return self._timeline.inputs if self._timeline else ()

    @property
    def is_running(self) -> bool:
        return self._is_running

    @property
    def breakpoints(self) -> frozenset[Breakpoint[State, Input, Event]]:
        return frozenset(self._breakpoints)

    def load(
        self, engine: Engine[State, Input, Event], inputs: Iterable[Input] = (), step: int = 0
    ) -> None:
        """Start another play."""
        self._timeline = Timeline(engine, inputs, spacing=self._spacing)
        self._timeline.breakpoints = self._breakpoints
        self.engine_changed.emit()
        self._timeline.seek(step)
        self.inputs_changed.emit()
        self._show()

    def unload(self) -> None:
        """There is nothing to play."""
        self._timeline = self._frame = None
        self._job.cancel()
        self._set_running(False)
        self.inputs_changed.emit()
        self.moved.emit()

    def set_engine(self, engine: Engine[State, Input, Event]) -> None:
        """After an edit: replay the same inputs on the new build, and keep the place."""
        if self._timeline is None:
            self.load(engine)
        else:
            self._timeline.set_engine(engine)
            self.engine_changed.emit()
            self._show()

    def set_inputs(self, inputs: Iterable[Input], step: int | None = None) -> None:
        if self._timeline is not None:
            self._timeline.set_inputs(inputs)
            self._timeline.seek(self.cursor if step is None else step)
            self.inputs_changed.emit()
            self._show()

    def play(self, given: Input) -> None:
        """Give an input at the cursor, going on differently if another came next."""
        if self._timeline is not None:
            self._timeline.play(given)
            self.inputs_changed.emit()
            self._show()

    def seek(self, cursor: Cursor | int) -> None:
        if self._timeline is not None:
            self._timeline.seek(cursor)
            self._show()

    def restart(self) -> None:
        self.seek(0)

    def go_to_end(self) -> None:
        self.seek(len(self.inputs))

    def step_forward(self) -> None:
        """Take the next step, or finish the one that the cursor is inside."""
        self.seek(self.cursor.step + (self.cursor.instruction is None))

    def step_back(self) -> None:
        self.seek(self.cursor.step - 1)

    def next_instruction(self) -> None:
        step, instruction = self.cursor.step, self.cursor.instruction
        step, instruction = (step + 1, 0) if instruction is None else (step, instruction + 1)
        if step <= len(self.inputs):
            self.seek(Cursor(step, instruction if instruction < self._size_of(step) else None))

    def previous_instruction(self) -> None:
        step, instruction = self.cursor.step, self.cursor.instruction
        instruction = self._size_of(step) if instruction is None else instruction
        if instruction > 0:
            self.seek(Cursor(step, instruction - 1))
        elif step > 0:
            self.seek(step - 1)

    def run(self, *, backward: bool = False) -> None:
        """Go on to the next breakpoint, or to the end."""
        if self._timeline is not None:
            self._is_backward = backward
            self._set_running(True)
            self._continue_run()

    def pause(self) -> None:
        if self._is_running:
            self._show()

    def set_breakpoints(self, breakpoints: Iterable[Breakpoint[State, Input, Event]]) -> None:
        wanted = set(breakpoints)
        self._breakpoints.clear()
        self._breakpoints.update(wanted)
        self.breakpoints_changed.emit()

    def toggle_breakpoint(self, breakpoint: Breakpoint[State, Input, Event]) -> None:
        self.set_breakpoints(self._breakpoints ^ {breakpoint})

    def toggle_step_breakpoint(self, step: int) -> None:
        self.toggle_breakpoint(StepBreakpoint(step))

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Log whatever goes wrong inside, report it as `faulted`, and go on."""
        try:
            yield
        except Exception as error:
            log.exception("The preview failed")
            self.faulted.emit(error)

    def _size_of(self, step: int) -> int:
        if self._timeline is None or self.count_instructions is None:
            return 0
        return self.count_instructions(self._timeline.frame(step))

    def _show(self) -> None:
        self._set_running(False)
        if self._timeline is not None:
            self._job.start_now(self._catch_up(self._timeline))

    def _catch_up(self, timeline: Timeline[State, Input, Event]) -> Slices:
        while timeline.replayed <= timeline.cursor.step:
            timeline.replay_next()
            if timeline.replayed <= timeline.cursor.step:
                yield timeline.replayed / (timeline.last_step + 1)
        self._present(timeline)
        while timeline is self._timeline and timeline.replayed <= timeline.last_step:
            yield timeline.replayed / (timeline.last_step + 1)
            timeline.replay_next()
        self.replayed.emit()

    def _present(self, timeline: Timeline[State, Input, Event]) -> None:
        self._frame = timeline.current
        self.moved.emit()

    def _continue_run(self) -> None:
        if self._timeline is not None:
            self._job.start_now(self._run(self._timeline))

    def _run(self, timeline: Timeline[State, Input, Event]) -> Slices:
        while timeline.replayed <= timeline.cursor.step:
            timeline.replay_next()
            yield None
        end = 0 if self._is_backward else timeline.last_step
        held = False
        for held in timeline.run(backward=self._is_backward):
            if held or timeline.cursor.step == end:
                break
            if self.pace_ms:
                self._present(timeline)  # a view may set the pace to suit this step's animation
                if self._is_running:
                    self._pacer.start(self.pace_ms)
                return
            yield None
        self._show()
        if held:
            self.stopped_at_breakpoint.emit()

    def _set_running(self, running: bool) -> None:
        self._pacer.stop()
        if running != self._is_running:
            self._is_running = running
            self.running_changed.emit(running)

    def _recover(self, error: Exception) -> None:
        """Stay on the last step that could be replayed."""
        self._set_running(False)
        timeline = self._timeline
        if timeline is not None and timeline.replayed:
            timeline.seek(min(timeline.cursor.step, timeline.replayed - 1))
            self._present(timeline)
        self.faulted.emit(error)


AnyPlayback: TypeAlias = Playback[Any, Any, Any]

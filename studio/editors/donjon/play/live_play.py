"""Plays on from the cursor: typed lines, and timers on a clock that the author controls."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from PySide6.QtCore import QDateTime, QElapsedTimer, QObject, QTimer, Signal

from studio.core.play_tree import Branch, common_length
from studio.core.problems import Problem
from studio.editors.donjon.documents.step_edits import append_played
from studio.editors.donjon.session import CursorState, DebugSession
from studio.engines.donjon import Step
from studio.engines.donjon.replay import (
    Intervention,
    LiveMove,
    Timer,
    Timers,
    timer_move,
    typed_move,
)
from studio.engines.donjon.runtime.events import RoutineScheduled
from studio.engines.donjon.saves import PendingRoutine

_TICK_MS = 100
_MAX_FIRED_AT_ONCE = 200


class LivePlay(QObject):
    """A replay starts no timer: only the steps that were played here, whose times it notes, do.

    The timers are worked out again from those steps, so they follow an edit and a step back.
    Each branch has its own clock, which stands still while another branch is current.
    """

    clock_changed = Signal()
    problems_changed = Signal()
    played = Signal(LiveMove)

    def __init__(self, session: DebugSession) -> None:
        super().__init__(session)
        self.timers = Timers()
        """Those that are running at the cursor."""
        self.problems: list[Problem] = []
        """Why the timers had to be stopped, on the way to the cursor."""
        self._session = session
        self._played_at: dict[int, int] = {}
        self._time = QDateTime.currentMSecsSinceEpoch()
        self._branch = session.playback.branch
        self._other_clocks: WeakKeyDictionary[Branch[Step], tuple[dict[int, int], int]] = (
            WeakKeyDictionary()
        )
        self._resumed: tuple[tuple[Step, ...], tuple[RoutineScheduled, ...]] = (), ()
        self._has_started = self._is_playing = False
        self._stopwatch = QElapsedTimer()
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)
        session.document_changed.connect(self._follow_branch)
        session.spliced.connect(self._forget_from)
        session.moved.connect(self._follow_cursor)
        self._start_clock_of_branch()

    @property
    def is_running(self) -> bool:
        return self._ticker.isActive()

    @property
    def now(self) -> int:
        """The story's time at the cursor, in epoch milliseconds."""
        if self._is_at_end:
            return self._time
        step = self._session.playback.cursor.step
        return max((at for each, at in self._played_at.items() if each <= step), default=self._time)

    def type(self, text: str) -> None:
        """Play a line at the cursor. The first one starts the clock."""
        current = self._session.current
        if current is None or (not text and current.turn.state.pending is None):
            return
        if not self._has_started:
            self.set_running(True)
        with self._session.playback.guard():
            self._make(typed_move(current.replayer, current.turn.state, text, self.now), self.now)

    def intervene(self, intervention: Intervention) -> None:
        """Change the world at the cursor, which leaves a branch that cannot be saved."""
        self._make(LiveMove((intervention.step,), ()), self.now)

    @property
    def can_resume(self) -> bool:
        """Whether the open save lists routines that were waiting, and they are not running."""
        origin = self._session.origin
        is_resumed = origin is not None and self._resumed[0] == tuple(origin.save.steps)
        return origin is not None and bool(origin.save.pending_routines) and not is_resumed

    def resume_pending(self) -> None:
        """Start those routines' timers at the end of the save. The official player does not."""
        if (origin := self._session.origin) is None:
            return
        save = origin.save
        self._session.open(origin)
        pending = (RoutineScheduled(None, e.routine, e.milliseconds) for e in save.pending_routines)
        self._resumed = tuple(save.steps), tuple(pending)
        self._played_at = {len(save.steps): self._time}
        self._follow_cursor()
        self.set_running(True)

    def set_running(self, running: bool) -> None:
        if running:
            if not self._has_started:
                self._sync_with_real_time()
            self._stopwatch.start()
            self._ticker.start()
        else:
            self._ticker.stop()
        self.clock_changed.emit()

    def advance(self, milliseconds: int) -> None:
        """Let time pass at the cursor, playing the routines that fall due."""
        self._has_started = True
        self._time = end = self.now + milliseconds
        fired = 0
        # The rest of a long advance is played at the next ticks, so that the window stays alive.
        while (
            (timer := self.timers.next) is not None
            and timer.due <= end
            and fired < _MAX_FIRED_AT_ONCE
        ):
            current = self._session.current
            if current is None or current.turn.step != self._session.playback.cursor.step:
                break
            self._fire(current, timer)
            fired += 1
        self._time = end
        self.clock_changed.emit()

    def advance_to_next(self) -> None:
        if (timer := self.timers.next) is not None:
            self.advance(self.timers.time_left(timer, self.now))

    @property
    def _is_at_end(self) -> bool:
        playback = self._session.playback
        return playback.cursor.instruction is None and playback.cursor.step == len(playback.inputs)

    def _fire(self, current: CursorState, timer: Timer) -> None:
        self.timers = Timers()  # so that one that fails is not tried for ever
        with self._session.playback.guard():
            self._make(timer_move(current.replayer, current.turn.state, timer), timer.due)

    def _make(self, move: LiveMove, now: int) -> None:
        session = self._session
        if move.steps:
            step = session.playing_step
            self._is_playing = True
            try:
                if (branch := session.branch_with_next(move.steps[0])) is not None:
                    session.playback.switch_to(branch, step + 1)
                else:
                    self._play(step, move.steps, now)
            finally:
                self._is_playing = False
        self.played.emit(move)

    def _play(self, after: int, steps: tuple[Step, ...], now: int) -> None:
        self._session.fork_if_needed()
        self._played_at = {step: at for step, at in self._played_at.items() if step <= after}
        self._played_at[after + 1] = self._time = now
        append_played(self._session.document, steps)

    def _follow_branch(self) -> None:
        """The game goes on across a fork, and into a save that has taken the same steps."""
        left, self._branch = self._branch, self._session.playback.branch
        played_at, time = self._other_clocks[left] = self._played_at, self._time
        self._start_clock_of_branch()
        if self._is_playing or left.inputs == self._branch.inputs:
            if self._branch not in self._other_clocks or not self._is_playing:
                shared = common_length(left.inputs, self._branch.inputs)
                self._played_at = {step: at for step, at in played_at.items() if step <= shared}
                self._time = time
        else:
            self._has_started = False
            self._ticker.stop()
        self._follow_cursor()

    def _start_clock_of_branch(self) -> None:
        now = QDateTime.currentMSecsSinceEpoch()
        is_fresh = self._session.is_scratch and len(self._session.save.entries) == 1
        fresh = {0: now} if is_fresh else {}
        self._played_at, self._time = self._other_clocks.get(self._branch, (fresh, now))

    def _sync_with_real_time(self) -> None:
        """The time spent writing before the first command counts for no timer."""
        self._has_started = True
        waited = max(QDateTime.currentMSecsSinceEpoch() - self._time, 0)
        self._time += waited
        self._played_at = {step: at + waited for step, at in self._played_at.items()}
        self._follow_cursor()

    def _forget_from(self, index: int) -> None:
        if not self._is_playing:
            self._played_at = {step: at for step, at in self._played_at.items() if step <= index}
            # Else the timer of a routine that was undone would run out again at once.
            self._time = max(self._played_at.values(), default=self._time)

    def _follow_cursor(self) -> None:
        session, timers = self._session, Timers()
        timeline, current = session.playback.timeline, session.current
        problems: list[Problem] = []
        if timeline is not None and current is not None:
            for step, at in self._played_at.items():
                if step <= current.turn.step:
                    given = timeline.inputs[step - 1] if step else None
                    steps, pending = self._resumed
                    if pending and step == len(steps) and self._branch.starts_with(steps):
                        timers = timers.after(None, pending, at)
                    else:
                        timers = timers.after(given, timeline.events(step), at)
                    problems += filter(None, [timers.problem])
        self.timers = timers
        if problems != self.problems:
            self.problems = problems
            self.problems_changed.emit()
        self._note_pending()
        self.clock_changed.emit()

    def _note_pending(self) -> None:
        if self._played_at and self._is_at_end:
            pending = tuple(
                PendingRoutine(
                    each.scheduled.routine.lower(), self.timers.time_left(each, self.now)
                )
                for each in self.timers.running
            )
            self._session.note_pending_routines(pending)

    def _tick(self) -> None:
        elapsed = self._stopwatch.restart()
        if self._is_at_end:  # time stands still while the author looks at the past
            self.advance(elapsed)
            self._note_pending()

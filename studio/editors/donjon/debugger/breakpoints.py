"""The author's breakpoints, bound again to each build."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QObject, Signal

from studio.core.problems import Problem, ProblemError
from studio.core.timeline import Breakpoint, StepBreakpoint
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon import State, Step
from studio.engines.donjon.replay import ConditionBreakpoint, LineBreakpoints, SourceLine, Watch
from studio.engines.donjon.runtime.events import Event


class Breakpoints(QObject):
    """Those on lines and on conditions are kept here. The playback keeps those on steps."""

    changed = Signal()

    def __init__(self, session: DebugSession) -> None:
        super().__init__(session)
        self.lines: frozenset[SourceLine] = frozenset()
        self.conditions: list[Watch] = []
        self.problems: dict[Watch, Problem] = {}
        """Why a condition means nothing in the present build."""
        self._session = session
        self._bound: dict[Watch, ConditionBreakpoint] = {}
        session.playback.engine_changed.connect(self._bind)
        session.playback.breakpoints_changed.connect(self.changed)
        session.game_changed.connect(self._drop_steps)
        session.spliced.connect(self._follow_steps)

    @property
    def steps(self) -> list[int]:
        breakpoints = self._session.playback.breakpoints
        return sorted(each.step for each in breakpoints if isinstance(each, StepBreakpoint))

    def set_lines(self, lines: Iterable[SourceLine]) -> None:
        wanted = frozenset(lines)
        if wanted != self.lines:
            self.lines = wanted
            self._bind()

    def add_condition(self, condition: Watch) -> None:
        if condition not in self.conditions:
            self.conditions.append(condition)
            self._bind()

    def remove_condition(self, condition: Watch) -> None:
        self.conditions.remove(condition)
        self._bind()

    def clear(self) -> None:
        self.lines, self.conditions = frozenset(), []
        self._drop_steps()

    def conditions_met(self) -> Iterator[tuple[Watch, ConditionBreakpoint]]:
        """Those that pause at the cursor."""
        current, cursor = self._session.current, self._session.playback.cursor
        for condition, bound in self._bound.items():
            if current is not None and cursor in bound.stops(current.turn):
                yield condition, bound

    def _bind(self) -> None:
        self._install(self.steps)

    def _drop_steps(self) -> None:
        self._install([])

    def _follow_steps(self, start: int, removed: int, added: int) -> None:
        kept = (step for step in self.steps if not start + added < step <= start + removed)
        self._install([step + (added - removed) * (step > start + removed) for step in kept])

    def _install(self, steps: Iterable[int]) -> None:
        replayer = self._session.replayer
        self._bound, self.problems = {}, {}
        installed: list[Breakpoint[State, Step, Event]] = [StepBreakpoint(step) for step in steps]
        if replayer is not None:
            installed += [LineBreakpoints(replayer, self.lines)] if self.lines else []
            for condition in self.conditions:
                try:
                    self._bound[condition] = ConditionBreakpoint(
                        replayer, condition.reader(replayer)
                    )
                except ProblemError as error:
                    self.problems[condition] = error.problem
        self._session.playback.set_breakpoints([*installed, *self._bound.values()])

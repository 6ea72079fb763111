"""Asks the solver the questions that follow a verdict."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from studio.editors.zwadrax.solutions.controller import PlayController
from studio.editors.zwadrax.solving.solver import Solver
from studio.editors.zwadrax.solving.verdict import LevelVerdict
from studio.engines.zwadrax import Budget, Cell, Key, Level, Solvability, analysis
from studio.engines.zwadrax.analysis import Explanation, Goal, Needs, Suggestions
from studio.engines.zwadrax.editing import Area
from studio.shell.search import SearchController

_BRIEF = Budget(seconds=6)
_LONG = Budget(seconds=15)


class Game(NamedTuple):
    level: Level
    keys: tuple[Key, ...]


class Wish(NamedTuple):
    level: Level
    goal: Goal
    area: Area | None


class LevelStudy(QObject):
    """An edit drops every answer, so each one is about `level`."""

    changed = Signal()

    def __init__(
        self, solver: Solver, verdict: LevelVerdict, plays: PlayController, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.level: Level | None = None
        """This is None until the level has its verdict."""
        self._verdict, self._plays = verdict, plays
        self._is_explained = self._marks_spare = False
        self.explanation: SearchController[Level, Explanation] = solver.new_task(
            lambda level: partial(analysis.explain, level, _LONG, [verdict.keys]), self
        )
        self.needs: SearchController[Level, Needs] = solver.new_task(
            lambda level: partial(analysis.find_needs, level, _BRIEF, [verdict.keys]), self
        )
        self.no_return: SearchController[Game, int] = solver.new_task(
            lambda game: partial(analysis.point_of_no_return, *game, _BRIEF), self
        )
        self.suggestions: SearchController[Wish, Suggestions] = solver.new_task(
            lambda wish: partial(analysis.suggest, *wish, _LONG), self
        )
        self.searches = (self.explanation, self.needs, self.no_return, self.suggestions)
        for search in self.searches:
            search.changed.connect(self.changed)
        verdict.search.changed.connect(self._ask)
        plays.playback.inputs_changed.connect(self._ask)

    @property
    def is_running(self) -> bool:
        return any(search.is_running for search in self.searches)

    @property
    def is_solvable(self) -> bool:
        return self._verdict.report.verdict is Solvability.SOLVED

    @property
    def spare(self) -> frozenset[Cell]:
        """The level can be won without any one of these stones and switches."""
        return frozenset(self.needs.answer.spare if self.needs.answer else ())

    def set_explained(self, wanted: bool) -> None:
        self._is_explained = wanted
        self._ask()

    def set_marks_spare(self, wanted: bool) -> None:
        self._marks_spare = wanted
        self._ask()

    def suggest(self, goal: Goal, area: Area | None) -> None:
        if self.level is not None:
            self.suggestions.ask(Wish(self.level, goal, area))

    def _ask(self) -> None:
        """The solver serves the newest question first, so the quickest are asked last."""
        question, plays = self._verdict.search.question, self._plays
        report = self._verdict.report
        # A search that is interrupted starts again, and keeps its verdict only if it has keys.
        is_over = report.verdict is not Solvability.UNKNOWN and not self._verdict.search.is_running
        is_decided = is_over or bool(report.keys)
        level = question if is_decided and isinstance(question, Level) else None
        is_new, self.level = level != self.level, level
        if is_new or not self._is_explained:
            self.suggestions.set_question(None)
        solvable = level if self.is_solvable else None
        self.explanation.set_question(level if self._is_explained else None)
        self.needs.set_question(solvable if self._is_explained or self._marks_spare else None)
        self.no_return.set_question(Game(solvable, plays.keys) if solvable and plays.path else None)
        if is_new:
            self.changed.emit()

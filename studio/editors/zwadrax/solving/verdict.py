"""Has each version of a level solved, and puts the result into words for the verdict bar."""

from PySide6.QtCore import QLocale, QObject

from studio.editors.zwadrax.solutions.store import SolutionStore
from studio.editors.zwadrax.solving.solver import Solver
from studio.engines.zwadrax import Budget, Key, Report, Solvability, SolverStage
from studio.shell.search import SearchState
from studio.shell.verdict_bar import Summary

_BUDGET = Budget()
_NO_REPORT = Report(SolverStage.SEARCHING)
_EXPECTED_SECONDS = 2


class LevelVerdict(QObject):
    """The question of `search` is the level, or None while the level has errors."""

    def __init__(self, solver: Solver, store: SolutionStore, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.search = solver.new_search(_BUDGET, self, self._saved_keys)

    @property
    def report(self) -> Report:
        return self.search.answer or _NO_REPORT

    @property
    def keys(self) -> tuple[Key, ...]:
        """The best solution found so far."""
        return self.report.keys

    @property
    def is_expected_soon(self) -> bool:
        report = self.report
        is_early = report.verdict is Solvability.UNKNOWN and report.seconds < _EXPECTED_SECONDS
        return self.search.is_running and is_early

    def summarize(self) -> Summary:
        report = self.report
        if self.search.question is None:
            return Summary("idle", self.tr("Not solved"), self.tr("Fix the errors first."))
        if self.search.state is SearchState.IDLE:
            return Summary("idle", self.tr("Not solved"), self.tr("Press F6 to start the solver."))
        if report.verdict is Solvability.SOLVED:
            title = self.tr("Solvable in %n move(s)", "", len(report.keys))
            return Summary(
                "success",
                title,
                self._describe_length(),
                has_play=bool(report.keys),
                has_details=True,
            )
        if report.verdict is Solvability.UNSOLVABLE:
            detail = self.tr("The details say why, and which edits would help.")
            return Summary("error", self.tr("Proved unsolvable"), detail, has_details=True)
        if self.search.is_running:
            return Summary("busy", self.tr("Solving…"), self._describe_progress())
        return Summary("warning", self.tr("Undecided"), self._describe_ending())

    def _saved_keys(self) -> list[tuple[Key, ...]]:
        return [each.keys for each in self._store.solutions.values()]

    def _describe_length(self) -> str:
        if self.report.shortest:
            return self.tr("This is the shortest solution.")
        if self.search.is_running:
            return self.tr("Looking for a shorter one…")
        return self.tr("There may be a shorter one.")

    def _describe_progress(self) -> str:
        if self.report.stage is SolverStage.LOADING:
            return self.tr("Starting. The very first start takes a while.")
        count = QLocale().toString(self.report.positions)
        return self.tr("Positions tried: {count}").format(count=count)

    def _describe_ending(self) -> str:
        if (winner := self._store.winner) is not None:
            return self.tr("But the saved solution “{name}” wins.").format(name=winner)
        if self.search.state is SearchState.STOPPED:
            return self.tr("The search was stopped.")
        if self.report.stage is SolverStage.OUT_OF_MEMORY:
            return self.tr("The search used all of its {size} MB.").format(size=_BUDGET.megabytes)
        return self.tr("The search ran out of time.")

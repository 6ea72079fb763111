"""Shares one solver process among all the tabs, since it is slow to start and large."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from studio.engines.zwadrax import Budget, Level, Play, Report, Solvability, SolverStage, solve
from studio.shell.jobs import ProcessJob

_PAUSE_MS = 60
"""A held key or a run of strokes makes many positions, of which only the last matters."""


class Inquiry(QObject):
    """A place for one question at a time. Asking another drops the older one's answer."""

    changed = Signal()
    failed = Signal(Exception)

    def __init__(self, solver: Solver, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._solver = solver
        self.question: tuple[Level | Play, Budget] | None = None
        self.report: Report | None = None
        """None until something is asked."""
        self.is_running = False

    def ask(self, position: Level | Play, budget: Budget) -> None:
        self.report = Report(SolverStage.SEARCHING)
        self.go_on(position, budget)

    def go_on(self, position: Level | Play, budget: Budget) -> None:
        """Search the same position again, keeping what is known until better is found."""
        self.question, self.is_running = (position, budget), True
        self._solver.take(self)
        self.changed.emit()

    def stop(self) -> None:
        """Stop searching, and keep what is known."""
        self.is_running = False
        self._solver.drop(self)
        self.changed.emit()

    def clear(self) -> None:
        self.question = self.report = None
        self.stop()

    def receive(self, report: Report) -> None:
        known = self.report
        if known is not None and known.verdict is Solvability.SOLVED and not _beats(report, known):
            report = replace(known, stage=report.stage, positions=report.positions)
        self.report = report
        if report.final:
            self.stop()
        else:
            self.changed.emit()


class Solver(QObject):
    """Works on the newest inquiry, then starts again on any that it interrupted."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: list[Inquiry] = []
        self._job = ProcessJob(self)
        self._job.produced.connect(self._deliver)
        self._job.failed.connect(self._fail)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._start)

    def take(self, inquiry: Inquiry) -> None:
        self._waiting = [*(other for other in self._waiting if other is not inquiry), inquiry]
        self._restart()

    def drop(self, inquiry: Inquiry) -> None:
        if inquiry in self._waiting:
            was_served = inquiry is self._waiting[-1]
            self._waiting.remove(inquiry)
            if was_served:
                self._restart()

    def _restart(self) -> None:
        self._job.cancel()
        self._pause.start()

    def _start(self) -> None:
        if self._waiting and (question := self._waiting[-1].question):
            self._job.start(solve, *question)

    def _deliver(self, report: Report) -> None:
        self._waiting[-1].receive(report)

    def _fail(self, error: Exception) -> None:
        inquiry = self._waiting[-1]
        inquiry.stop()
        inquiry.failed.emit(error)


def _beats(report: Report, known: Report) -> bool:
    return report.verdict is Solvability.SOLVED and len(report.keys) <= len(known.keys)

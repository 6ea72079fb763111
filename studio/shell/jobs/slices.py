"""Python work done in short slices between the window's events."""

from collections.abc import Generator
from math import inf
from time import perf_counter
from typing import Any, TypeAlias

from PySide6.QtCore import QObject

from studio.shell.jobs.job import Job

Slices: TypeAlias = Generator[object, None, Any]
"""Work that yields wherever it may be paused; a float that it yields is its progress."""

SLICE_SECONDS = 0.008


class SlicedJob(Job):
    """Runs a generator on the UI thread, and emits `finished` with what it returns."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._work: Slices | None = None

    def start(self, work: Slices, *, delay_ms: int = 0) -> None:
        """Begin after `delay_ms`. Starting again on each key thus waits for a pause in typing."""
        self._work = work
        self._begin(delay_ms)

    def start_now(self, work: Slices) -> None:
        """Run the first slice at once, so that short work is done when this returns."""
        self.start(work)
        self._advance()

    def finish_now(self) -> None:
        """Run what is left without pausing."""
        self._run_until(inf)

    def _advance(self) -> None:
        self._timer.setInterval(0)
        self._run_until(perf_counter() + SLICE_SECONDS)

    def _drop(self) -> None:
        self._work = None

    def _run_until(self, deadline: float) -> None:
        work = self._work
        if work is None or getattr(work, "gi_running", False):
            return
        try:
            # The work may emit signals whose slots cancel or replace it.
            while self._work is work:
                value = next(work)
                if perf_counter() >= deadline:
                    if isinstance(value, float):
                        self.progressed.emit(value)
                    return
        except StopIteration as end:
            if self._work is work:
                self._work = None
                self._finish(end.value)
        except Exception as error:
            if self._work is work:
                self._work = None
                self._fail(error)

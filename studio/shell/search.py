"""The policy that all background searches share: when to start, stop and go on."""

from __future__ import annotations

import logging
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Generic, TypeAlias, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from studio.shell.jobs import Job, ProcessJob

log = logging.getLogger(__name__)

Question = TypeVar("Question")
Answer = TypeVar("Answer")

EFFORT_GROWTH = 5
"""A search that ended undecided is continued with this many times its budget."""


class SearchState(Enum):
    IDLE = auto()
    SEARCHING = auto()
    STOPPED = auto()
    FINISHED = auto()
    FAILED = auto()


class SearchController(QObject, Generic[Question, Answer]):
    """Holds one question and the best answer to it. An older question's answer never arrives."""

    changed = Signal()
    finished = Signal()
    """The search ran to its end."""
    failed = Signal(Exception)

    def __init__(
        self,
        queue: SearchQueue,
        start: Callable[[Question, int], object],
        parent: QObject | None = None,
        *,
        pause_ms: int = 60,
        is_conclusive: Callable[[Answer], bool] = lambda answer: True,
        merge: Callable[[Answer, Answer], Answer] = lambda known, new: new,
    ) -> None:
        """`start(question, effort)` starts the queue's job, with `effort` times the usual budget.

        It is called once the question has stood for `pause_ms`. The values that the job produces
        and returns are the answers, and `merge` chooses between the known answer and a new one.
        """
        super().__init__(parent)
        self.pause_ms = pause_ms
        self.question: Question | None = None
        self.answer: Answer | None = None
        self.state = SearchState.IDLE
        self.effort = 1
        self.progress: float | None = None
        self.error: Exception | None = None
        self._queue, self._start = queue, start
        self._is_conclusive, self._merge = is_conclusive, merge
        self._is_automatic = self._is_active = True

    @property
    def is_running(self) -> bool:
        """This is also true while the search waits for a pause, for its turn or to be active."""
        return self.state is SearchState.SEARCHING

    @property
    def can_resume(self) -> bool:
        if self.question is None or self.is_running:
            return False
        is_finished = self.state is SearchState.FINISHED
        return not (is_finished and self.answer is not None and self._is_conclusive(self.answer))

    def set_question(self, question: Question | None) -> None:
        """Take the document after an edit. None stands for one that cannot be searched."""
        if question != self.question:
            self._reset(question, search=self._is_automatic)

    def ask(self, question: Question) -> None:
        """Search from the beginning, even if searches are not automatic."""
        self._reset(question, search=True)

    def clear(self) -> None:
        self._reset(None, search=False)

    def resume(self) -> None:
        """Search again and keep the answer. The budget grows if the last search used it up."""
        if self.can_resume:
            if self.state is SearchState.FINISHED:
                self.effort *= EFFORT_GROWTH
            self._set_state(SearchState.SEARCHING)

    def stop(self) -> None:
        """Stop searching, and keep the answer."""
        if self.is_running:
            self._set_state(SearchState.STOPPED)

    def set_automatic(self, automatic: bool) -> None:
        """Choose whether `set_question` starts a search."""
        was, self._is_automatic = self._is_automatic, automatic
        if was and not automatic:
            self.stop()
        elif automatic and not was and self.state is not SearchState.FINISHED:
            self.resume()

    def set_active(self, active: bool) -> None:
        """An inactive search, such as that of a hidden tab, waits and leaves the job to others."""
        if active != self._is_active:
            self._is_active = active
            self._update_queue()

    def report(self, answer: Answer) -> None:
        """Take an answer from the running search."""
        self._keep(answer)
        self.changed.emit()

    def _reset(self, question: Question | None, *, search: bool) -> None:
        self.question, self.answer, self.effort = question, None, 1
        is_wanted = search and question is not None
        self._set_state(SearchState.SEARCHING if is_wanted else SearchState.IDLE)

    def _set_state(self, state: SearchState, error: Exception | None = None) -> None:
        self.state, self.error, self.progress = state, error, None
        self._update_queue()
        self.changed.emit()

    def _update_queue(self) -> None:
        if self.is_running and self._is_active:
            self._queue.add(self)
        else:
            self._queue.discard(self)

    def _keep(self, answer: Answer) -> None:
        self.answer = answer if self.answer is None else self._merge(self.answer, answer)

    def _start_job(self) -> None:
        if self.question is not None:
            self._start(self.question, self.effort)

    def _set_progress(self, fraction: float) -> None:
        self.progress = fraction
        self.changed.emit()

    def _finish(self, result: Answer | None) -> None:
        if result is not None:
            self._keep(result)
        self._set_state(SearchState.FINISHED)
        self.finished.emit()

    def _fail(self, error: Exception) -> None:
        self._set_state(SearchState.FAILED, error)
        self.failed.emit(error)


AnySearch: TypeAlias = SearchController[Any, Any]


class SearchQueue(QObject):
    """Shares one job: it serves the newest search, then starts again any that it interrupted."""

    def __init__(self, job: Job, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._job = job
        self._waiting: list[AnySearch] = []
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._start)
        job.progressed.connect(self._deliver_progress)
        job.finished.connect(self._deliver_result)
        job.failed.connect(self._deliver_error)
        if isinstance(job, ProcessJob):
            job.produced.connect(self._deliver_answer)

    def add(self, search: AnySearch) -> None:
        self._waiting = [*(other for other in self._waiting if other is not search), search]
        self._restart()

    def discard(self, search: AnySearch) -> None:
        if search in self._waiting:
            was_served = search is self._waiting[-1]
            self._waiting.remove(search)
            if was_served:
                self._restart()

    def _restart(self) -> None:
        self._job.cancel()
        self._pause.stop()
        if self._waiting:
            self._pause.start(self._waiting[-1].pause_ms)

    def _start(self) -> None:
        try:
            self._waiting[-1]._start_job()
        except Exception as error:  # or the search would seem to run for ever
            log.exception("A search could not start")
            self._deliver_error(error)

    def _deliver_progress(self, fraction: float) -> None:
        if self._waiting:  # the last slice of sliced work may have stopped its own search
            self._waiting[-1]._set_progress(fraction)

    def _deliver_answer(self, answer: object) -> None:
        self._waiting[-1].report(answer)

    def _deliver_result(self, result: object) -> None:
        self._waiting[-1]._finish(result)

    def _deliver_error(self, error: Exception) -> None:
        self._waiting[-1]._fail(error)

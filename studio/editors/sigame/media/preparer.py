"""Runs preparation tasks in the worker process, with progress, as one undo step."""

from collections.abc import Callable, Sequence
from typing import cast

from PySide6.QtCore import QObject

from studio.core.problems import Problem
from studio.editors.sigame.common.units import size_text
from studio.editors.sigame.media.host import PackageHost
from studio.engines.sigame import Blob, Package
from studio.engines.sigame.media import Batch, BatchReport, Task, prepare_files, with_results
from studio.shell.i18n import translate
from studio.shell.jobs import ProcessJob, run_in_thread, wait_for

Put = Callable[[Package, Sequence[tuple[Task, Blob]]], Package]
"""It puts the results of tasks into a package."""


class Preparer(QObject):
    """The user can edit nothing while it runs, and cancelling leaves the package as it was."""

    def __init__(self, host: PackageHost) -> None:
        super().__init__(host)
        self._host = host
        self._job = ProcessJob(self)

    def run(
        self,
        tasks: Sequence[Task],
        title: str,
        base: Package | None = None,
        put: Put = with_results,
        improve: Callable[[Sequence[tuple[Task, Blob]]], Sequence[Task]] = lambda _results: (),
    ) -> bool:
        """Put the results in `base`, or else the current package. False if it did not finish.

        `improve` may answer the results with tasks whose own results replace them.
        """
        host, before = self._host, self._host.package
        with host.attempt(self.tr("The media could not be prepared.")):
            report = self._prepare(tasks, title) if tasks else BatchReport()
            if again := improve(report.results):
                better = {each[0].file: each for each in self._prepare(again, title).results}
                report.results = [better.get(each[0].file, each) for each in report.results]
            host.require_unchanged(before)
            host.propose(put(base or before, report.results), title)
            host.notified.emit(self._summary(report))
            line = self.tr("{name}: {cause}")
            host.show_failures(
                self.tr("%n file(s) could not be prepared.", "", len(report.failures)),
                [
                    line.format(name=task.file.name, cause=translate(problem.message))
                    for task, problem in report.failures
                ],
            )
            return True
        return False

    def _prepare(self, tasks: Sequence[Task], title: str) -> BatchReport:
        widget, batch = self._host.widget, Batch(tasks)
        file_tasks = run_in_thread(widget, title, batch.unpack)
        self._job.start(prepare_files, file_tasks, with_progress=True)
        outcomes = cast(list[bool | Problem], wait_for(self._job, widget, title))
        return run_in_thread(widget, title, lambda progress: batch.collect(outcomes, progress))

    def _summary(self, report: BatchReport) -> str:
        if not report.results:
            return "" if report.failures else self.tr("No file needed a change.")
        return self.tr(
            "Changed %n file(s): {before} became {after}.", "", len(report.results)
        ).format(
            before=size_text(sum(task.file.blob.size for task, _ in report.results)),
            after=size_text(sum(blob.size for _, blob in report.results)),
        )

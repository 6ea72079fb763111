"""Prepares many files in three stages, so that the heavy one can run in another process."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from studio.core.file_errors import INTERNAL_ERROR
from studio.core.problems import Problem, ProblemError
from studio.core.progress import Progress, no_progress
from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.media.errors import decoding
from studio.engines.sigame.media.preparation import Task, prepare
from studio.engines.sigame.media.recipe import Recipe
from studio.engines.sigame.media.temporary_files import TemporaryFiles


class FileTask(NamedTuple):
    """A task as another process can take it."""

    source: Path
    target: Path
    kind: str
    recipe: Recipe


@dataclass(slots=True)
class BatchReport:
    """What became of a batch. A file that needed no change is in neither list."""

    results: list[tuple[Task, Blob]] = field(default_factory=list)
    failures: list[tuple[Task, Problem]] = field(default_factory=list)


class Batch:
    """Call `unpack`, `prepare_files` and `collect` in turn. One bad file stops no other."""

    def __init__(self, tasks: Sequence[Task]) -> None:
        self._tasks = tasks
        self._temporary_files = TemporaryFiles()
        self._unpacked: list[tuple[Task, FileTask]] = []
        self._report = BatchReport()

    def unpack(self, progress: Progress = no_progress) -> list[FileTask]:
        for done, task in enumerate(self._tasks):
            progress(done / len(self._tasks))
            try:
                source = self._temporary_files.unpack(task.file.blob)
            except ProblemError as error:
                self._report.failures.append((task, error.problem))
            else:
                file_task = FileTask(
                    source, self._temporary_files.new_path(), task.kind, task.recipe
                )
                self._unpacked.append((task, file_task))
        return [file_task for _, file_task in self._unpacked]

    def collect(
        self, outcomes: Sequence[bool | Problem], progress: Progress = no_progress
    ) -> BatchReport:
        for done, ((task, file_task), outcome) in enumerate(
            zip(self._unpacked, outcomes, strict=True)
        ):
            progress(done / len(outcomes))
            if isinstance(outcome, Problem):
                self._report.failures.append((task, outcome))
            elif outcome:
                with decoding():
                    self._report.results.append((task, Blob.from_file(file_task.target)))
            elif task.is_misnamed:  # putting its own bytes back corrects the extension
                self._report.results.append((task, task.file.blob))
        return self._report


def prepare_files(
    file_tasks: Sequence[FileTask], progress: Progress = no_progress
) -> list[bool | Problem]:
    """For each file_task, whether its target was written, or why it could not be."""
    sizes = [file_task.source.stat().st_size + 1 for file_task in file_tasks]
    total, done = sum(sizes), 0
    outcomes: list[bool | Problem] = []
    for file_task, size in zip(file_tasks, sizes, strict=True):
        part = _part_of(progress, done / total, size / total)
        part(0)
        try:
            outcomes.append(prepare(*file_task, part))
        except ProblemError as error:
            if error.problem.code == INTERNAL_ERROR.code:  # only the window's process has a log
                raise error.__cause__ or error from None
            outcomes.append(error.problem)
        done += size
    return outcomes


def _part_of(progress: Progress, start: float, share: float) -> Progress:
    return lambda fraction: progress(start + share * fraction)

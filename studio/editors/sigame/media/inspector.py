"""Looks inside a package's files in the background, once each."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from studio.core.problems import Problem
from studio.core.progress import Progress
from studio.engines.sigame import MediaFile
from studio.engines.sigame.media import inspect_file
from studio.shell.jobs import ThreadJob


class FileInspector(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._files: Sequence[MediaFile] = ()
        self._found: dict[MediaFile, list[Problem]] = {}
        self._job = ThreadJob(self)
        self._job.finished.connect(self._take)

    @property
    def problems(self) -> list[Problem]:
        return [problem for file in self._files for problem in self._found.get(file, ())]

    def set_files(self, files: Sequence[MediaFile]) -> None:
        if files is not self._files:
            self._files = files
            self._found = {file: self._found[file] for file in files if file in self._found}
            if new := [file for file in files if file not in self._found]:
                self._job.start(partial(_inspect, new))

    def _take(self, found: list[tuple[MediaFile, list[Problem]]]) -> None:
        self._found.update(found)
        if any(problems for _, problems in found):
            self.changed.emit()


def _inspect(
    files: Sequence[MediaFile], progress: Progress
) -> list[tuple[MediaFile, list[Problem]]]:
    return [(file, inspect_file(file, progress)) for file in files]

"""Works out which rules and texts no save of the story reaches."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from studio.core.files import same_path
from studio.core.problems import ProblemError
from studio.editors.donjon.live_build import LiveBuild
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon import Build
from studio.engines.donjon.replay import Coverage, Replayer, saves_of
from studio.engines.donjon.saves import Save, read_save
from studio.shell.jobs import SlicedJob, Slices


class CoverageTracker(QObject):
    """It plays the open save, and those beside the story, again after every edit."""

    changed = Signal()

    def __init__(self, live: LiveBuild, session: DebugSession) -> None:
        super().__init__(session)
        self.coverage: Coverage | None = None
        self.save_count = 0
        self._live, self._session = live, session
        self._is_enabled = False
        self._job = SlicedJob(self)
        self._job.failed.connect(session.playback.faulted)
        for signal in (session.builds_changed, session.save_changed, session.document_changed):
            signal.connect(self._restart)

    def set_enabled(self, enabled: bool) -> None:
        self._is_enabled = enabled
        self._restart()
        if not enabled:
            self._job.cancel()
            self.coverage = None
            self.changed.emit()

    def _restart(self) -> None:
        if self._is_enabled and self._session.story is not None:
            self._job.start(self._measure(self._session.story))

    def _measure(self, build: Build) -> Slices:
        coverage, count = Coverage(build), 0
        for save in self._saves():
            count += len(save.entries) > 1
            yield from coverage.add(Replayer(build, save), save.steps)
        if build is self._live.build:  # else the lines have moved since
            self.coverage, self.save_count = coverage, count
            self.changed.emit()

    def _saves(self) -> Iterator[Save]:
        yield self._session.save
        root = self._live.root.path
        for path in saves_of(root) if root else ():
            if not same_path(path, self._session.document.path):
                with suppress(ProblemError):  # it says what is wrong when it is opened
                    yield read_save(path).save

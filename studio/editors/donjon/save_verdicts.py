"""Puts every save of the story in its tree of plays, and plays each again after an edit."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from studio.core.files import same_path
from studio.core.play_tree import Badge
from studio.core.problems import ProblemError
from studio.editors.donjon.live_build import LiveBuild
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon import Build
from studio.engines.donjon.replay import Replayer, StepVerdict, Verifier, saves_of, step_problems
from studio.engines.donjon.saves import Save, read_save
from studio.shell.jobs import SlicedJob, Slices

_KEY_PREFIX = "beside:"
_PAUSE_MS = 100


class SaveVerdicts(QObject):
    """A save that is not open has a branch too, and choosing that branch opens the file."""

    def __init__(
        self, live: LiveBuild, session: DebugSession, open_save: Callable[[Path], object]
    ) -> None:
        super().__init__(session)
        self._live, self._session, self._open_save = live, session, open_save
        self._job = SlicedJob(self)
        self._job.failed.connect(session.playback.faulted)
        for signal in (session.builds_changed, session.status_changed):
            signal.connect(self.restart)
        session.playback.branch_changed.connect(self._follow_branch)
        session.game_changed.connect(self._drop_opened)

    def restart(self) -> None:
        if self._session.story is not None:
            self._job.start(self._verify(self._session.story), delay_ms=_PAUSE_MS)

    def _drop_opened(self) -> None:
        """A save that has just been opened has a branch of its own."""
        if (origin := self._session.origin) is not None:
            self._session.playback.withdraw(f"{_KEY_PREFIX}{origin.path}")

    def _follow_branch(self) -> None:
        if (self._session.playback.branch.key or "").startswith(_KEY_PREFIX):
            QTimer.singleShot(0, self, self._open_current)  # not while the tree is changing

    def _open_current(self) -> None:
        playback = self._session.playback
        branch = playback.branch
        if branch.key is not None and branch.key.startswith(_KEY_PREFIX):
            step = playback.cursor.step
            self._open_save(Path(branch.key.removeprefix(_KEY_PREFIX)))
            if playback.branch is not branch:
                playback.seek(step)

    def _verify(self, build: Build) -> Slices:
        playback, branches = self._session.playback, self._session.branches
        documents = [each for each in branches.documents if branches.branch_of(each).is_file]
        closed = {f"{_KEY_PREFIX}{path}": path for path in self._beside()}
        closed = {
            key: path
            for key, path in closed.items()
            if not any(same_path(path, each.path) for each in documents)
        }
        for branch in playback.tree.branches:
            if branch.key and branch.key.startswith(_KEY_PREFIX) and branch.key not in closed:
                playback.withdraw(branch.key)
        for document in documents:
            badge = yield from self._badge(build, document.save)
            if document in branches.documents:
                playback.set_badge(branches.branch_of(document), badge)
        for key, path in closed.items():
            with suppress(ProblemError):  # it says what is wrong when it is opened
                save = read_save(path).save
                badge = yield from self._badge(build, save)
                playback.add_branch(save.steps, path.name, key, badge)

    def _beside(self) -> list[Path]:
        root = self._live.root.path
        with suppress(ProblemError):
            return list(saves_of(root)) if root else []
        return []

    def _badge(self, build: Build, save: Save) -> Generator[None, None, Badge]:
        replayer, faults = Replayer(build, save), 0
        if save.layout.holds_outputs:
            for comparison in Verifier(replayer).verify(save):
                faults += comparison.verdict is StepVerdict.DIFFERENT
                yield None
            if faults:
                return Badge(self.tr("%n step(s) differ from the recording", "", faults), "error")
            return Badge(self.tr("Plays as recorded"), "success")
        is_finished = False
        for turn in replayer.turns(save.steps):
            faults += bool(step_problems(turn.step, turn.events))
            is_finished = turn.state.finished
            yield None
        if faults:
            return Badge(self.tr("%n step(s) no longer fit", "", faults), "warning")
        if is_finished:
            return Badge(self.tr("Reaches an ending"), "success")
        return Badge(self.tr("Stops before an ending"))

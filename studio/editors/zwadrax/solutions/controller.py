"""Decides where the keys that are pressed in the preview go."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from studio.core.play_tree_json import InputCodec
from studio.editors.zwadrax.documents.level import LevelDocument
from studio.editors.zwadrax.documents.solution import SolutionDocument
from studio.editors.zwadrax.solutions.branches import LevelPlayback, SolutionBranches
from studio.editors.zwadrax.solutions.store import SolutionStore
from studio.engines.zwadrax import Key, Level, Refused, Rules, Status, step
from studio.shell.playback import Playback

_SOLVER_BRANCH = "solver"
_CODEC: InputCodec[Key] = InputCodec(str, Key)


class PlayController(QObject):
    """Keys go into the tree of plays. They go into a solution only while it is being recorded."""

    recording_changed = Signal()
    refused = Signal(Refused)
    """A key did nothing, so it was not kept."""

    def __init__(self, level: LevelDocument, store: SolutionStore, parent: QObject) -> None:
        super().__init__(parent)
        self.playback: LevelPlayback = Playback(self)
        self.branches = SolutionBranches(self.playback, level, store, self)
        self._level: Level | None = None
        self._recording: SolutionDocument | None = None
        self.playback.tree_changed.connect(self._stop_recording_elsewhere)

    @property
    def keys(self) -> tuple[Key, ...]:
        return self.playback.branch.inputs

    @property
    def path(self) -> Path | None:
        """The solution file that the current branch shows."""
        return self.branches.path_of(self.playback.branch)

    @property
    def document(self) -> SolutionDocument | None:
        """The solution that the current branch shows, if it is open as a document."""
        return self.branches.document_of(self.playback.branch)

    @property
    def recording(self) -> SolutionDocument | None:
        return self._recording

    def set_level(self, level: Level) -> None:
        """Take a version of the level that has no errors."""
        if level != self._level:
            if self._level is not None:
                self.playback.withdraw(_SOLVER_BRANCH)
            self._level = level
            self.playback.set_engine(Rules(level))

    def set_recording(self, document: SolutionDocument | None) -> None:
        self._recording = document
        self.recording_changed.emit()

    def resume_free_play(self) -> None:
        """Go to the unnamed branch that was used last, or start one."""
        unnamed = (branch for branch in self.playback.tree.branches if branch.is_unnamed)
        if (latest := max(unnamed, key=attrgetter("last_used"), default=None)) is None:
            self.playback.start_branch()
        else:
            self.playback.switch_to(latest)

    def watch(self, keys: Sequence[Key]) -> None:
        """Run the solver's solution, on a branch that replaces its last one."""
        branch = self.playback.add_branch(keys, self.tr("The solver’s solution"), _SOLVER_BRANCH)
        self.playback.switch_to(branch, 0)
        self.playback.run()

    def press(self, key: Key) -> None:
        frame = self.playback.frame
        if frame is None or frame.step != self.playback.cursor.step:
            return
        if self.keys[frame.step : frame.step + 1] == (key,):
            self.playback.seek(frame.step + 1)
            return
        after, events = step(frame.state, key)
        refusal = next((event for event in events if isinstance(event, Refused)), None)
        is_idle = after == frame.state or frame.state.status is not Status.PLAYING
        if refusal is not None and is_idle:
            self.refused.emit(refusal)
        else:
            self.play([key], frame.step + 1)

    def play(self, keys: Sequence[Key], step: int) -> None:
        """Play keys at the cursor, and go to `step`. The moves that came after it are kept."""
        playback = self.playback
        if self._recording is not None:
            self._record(self._recording, keys, self.tr("Record moves"))
            playback.seek(step)
        elif playback.branch.key is None and playback.cursor.step == len(self.keys):
            # Free play stays free, even while it makes the same moves as a saved solution.
            playback.set_inputs((*self.keys, *keys), step)
        else:
            playback.play_all(keys, step)

    def end_here(self) -> None:
        """End the play at the cursor. The later moves stay on another branch."""
        if self._recording is not None:
            self._record(self._recording, (), self.tr("Delete later moves"))
        else:
            self.playback.start_branch(self.keys[: self.playback.cursor.step])

    def view_state(self) -> dict[str, object]:
        return {"plays": self.playback.saved_state(_CODEC)}

    def restore_view_state(self, state: Mapping[str, object]) -> None:
        """The first release stored only the keys of free play and the step."""
        if self.playback.restore_state(state.get("plays"), _CODEC):
            self.branches.refresh()
            return
        if isinstance(keys := state.get("keys"), list) and keys:
            self.playback.start_branch(Key(key) for key in keys if key in list(Key))
        if isinstance(step := state.get("step"), int):
            self.playback.seek(step)

    def _record(self, document: SolutionDocument, keys: Sequence[Key], title: str) -> None:
        before = document.keys
        document.record(self.playback.cursor.step, keys, title)
        self.branches.keep(before)

    def _stop_recording_elsewhere(self) -> None:
        if self._recording not in (None, self.document):
            self.set_recording(None)

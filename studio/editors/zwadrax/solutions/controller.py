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
from studio.engines.zwadrax import Cell, Key, Level, Refused, Rules, Status, Tile, routes, step
from studio.engines.zwadrax.editing import paint
from studio.shell.playback import Playback

_SOLVER_BRANCH = "solver"
_CODEC: InputCodec[Key] = InputCodec(str, Key)


class PlayController(QObject):
    """Keys go into the tree of plays. They go into a solution only while it is being recorded."""

    recording_changed = Signal()
    trial_changed = Signal(bool)
    """A trial is a play in which a hero starts elsewhere than in the level."""
    refused = Signal(Refused)
    """A key did nothing, so it was not kept."""

    def __init__(self, level: LevelDocument, store: SolutionStore, parent: QObject) -> None:
        super().__init__(parent)
        self.playback: LevelPlayback = Playback(self)
        self.branches = SolutionBranches(self.playback, level, store, self)
        self._level: Level | None = None
        self._recording: SolutionDocument | None = None
        self._inserts = self._is_trial = False
        self.playback.tree_changed.connect(self._stop_recording_elsewhere)
        self.playback.tree_changed.connect(self._end_trial_elsewhere)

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
            self._set_trial(None)

    def play_from(self, cell: Cell) -> None:
        """Start a play with the active hero in an empty cell. An edit or a named branch ends it."""
        if self._level is not None and (frame := self.playback.frame) is not None:
            hero = frame.state.active
            self.playback.start_branch([Key.SWITCH] if hero is Tile.BOB else [])
            self._set_trial(paint(self._level, [cell], hero))

    def end_trial(self) -> None:
        if self._is_trial:
            self._set_trial(None)

    def walk_to(self, cell: Cell) -> None:
        """Walk the active hero to a cell, or take the other hero who stands there."""
        frame = self.playback.frame
        if frame is None or frame.state.status is not Status.PLAYING:
            return
        play = frame.state
        if play.heroes[play.active] != cell and cell in play.heroes.values():
            self.press(Key.SWITCH)
        elif route := routes(play, play.active).get(cell):
            # Changing hero twice ends a reach, which the route knows nothing of.
            keys = (Key.SWITCH,) * 2 * play.reaching + route
            self._enter(keys, frame.step)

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

    def watch(self, keys: Sequence[Key], move: int | None = None) -> None:
        """Run the solver's play or show it after a `move`, on a branch that replaces its last."""
        branch = self.playback.add_branch(keys, self.tr("The solver’s solution"), _SOLVER_BRANCH)
        self.playback.switch_to(branch, move or 0)
        if move is None:
            self.playback.run()

    def press(self, key: Key) -> None:
        frame = self.playback.frame
        if frame is None or frame.step != self.playback.cursor.step:
            return
        if not self._inserts and self.keys[frame.step : frame.step + 1] == (key,):
            self.playback.seek(frame.step + 1)
            return
        after, events = step(frame.state, key)
        refusal = next((event for event in events if isinstance(event, Refused)), None)
        is_idle = after == frame.state or frame.state.status is not Status.PLAYING
        if refusal is not None and is_idle:
            self.refused.emit(refusal)
        else:
            self._enter([key], frame.step)

    def set_inserting(self, inserts: bool) -> None:
        """Choose whether new moves go before the later ones, or take their place."""
        self._inserts = inserts

    def delete_move(self) -> None:
        """Take out the move before the cursor, and keep the later ones."""
        if step := self.playback.cursor.step:
            later = self.keys[step:]
            self.playback.seek(step - 1)
            if self._recording is not None:
                self._record(self._recording, later, self.tr("Delete a move"))
            else:
                self.playback.start_branch((*self.keys[: step - 1], *later))
            self.playback.seek(step - 1)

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

    def _enter(self, keys: Sequence[Key], step: int) -> None:
        later = self.keys[step:] if self._inserts else ()
        self.play([*keys, *later], step + len(keys))

    def _set_trial(self, moved: Level | None) -> None:
        self._is_trial = moved is not None
        if (level := moved or self._level) is not None:
            self.playback.set_engine(Rules(level))
        self.trial_changed.emit(self._is_trial)

    def _end_trial_elsewhere(self) -> None:
        if not self.playback.branch.is_unnamed:
            self.end_trial()

    def _record(self, document: SolutionDocument, keys: Sequence[Key], title: str) -> None:
        before = document.keys
        document.record(self.playback.cursor.step, keys, title)
        self.branches.keep(before)

    def _stop_recording_elsewhere(self) -> None:
        if self._recording not in (None, self.document):
            self.set_recording(None)

"""The game under the debugger: one save, replayed on one build."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QDateTime, QObject, Signal

from studio.core.progress import Progress
from studio.editors.donjon.documents.save import Finisher, SaveDocument
from studio.engines.donjon import Build, Executing, State, Step
from studio.engines.donjon.analysis import flatten
from studio.engines.donjon.replay import Replayer, Turn, new_game, prepare_for_file, undos_in
from studio.engines.donjon.runtime.events import Event
from studio.engines.donjon.saves import Layout, LoadedSave, PendingRoutine, Save, Undos, convert
from studio.shell.playback import Playback


@dataclass(frozen=True, slots=True)
class CursorState:
    """What is at the cursor. Inside a step, `events` end before the current instruction."""

    replayer: Replayer
    turn: Turn
    state: State
    events: Sequence[Event]
    instruction: int | None = None
    executing: Executing | None = None


class DebugSession(QObject):
    """The steps always live in a `SaveDocument`. That of a game just being tried is a scratch one,
    which nobody is asked to save until it is edited on purpose.
    """

    document_changed = Signal()
    """Another save is being played."""
    save_changed = Signal()
    status_changed = Signal()
    """The save's path or modified mark changed."""
    spliced = Signal(int, int, int)
    builds_changed = Signal()
    scratch_edited = Signal()
    moved = Signal()
    """The state at the cursor has changed."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        # States share nearly everything, so every one is kept.
        self.playback: Playback[State, Step, Event] = Playback(
            self, count_instructions=self._count_instructions, spacing=1
        )
        self.playback.moved.connect(self._update_current)
        self.document = self._scratch(None)
        self.is_scratch = True
        self.story: Build | None = None
        """The last build of the open story that had no errors."""
        self.embedded: Build | None = None
        """The build of the save's own scenario, if that is not the open story itself."""
        self.uses_embedded = False
        self.replayer: Replayer | None = None
        self.current: CursorState | None = None
        self.pending_routines: tuple[PendingRoutine, ...] | None = None
        """The timers that are running at the end of the game, if that end was played live."""
        self._wanted_step: int | None = 1
        self._connect()

    @property
    def save(self) -> Save:
        return self.document.save

    def set_story(self, build: Build) -> None:
        self.story = build
        if not self.uses_embedded:
            self._replay()
        self.builds_changed.emit()

    def set_embedded(self, build: Build | None) -> None:
        self.embedded = build
        self.use_embedded(self.uses_embedded)

    def use_embedded(self, wanted: bool) -> None:
        was, self.uses_embedded = self.uses_embedded, wanted and self.embedded is not None
        if was or self.uses_embedded:
            self._replay()
        self.builds_changed.emit()

    def open(self, document: SaveDocument, step: int | None = None) -> None:
        """Debug a save, from a step or else from its end."""
        self._switch(document, step, is_scratch=False)

    def new_game(self, save: Save | None = None) -> None:
        """Start a new game, or one from steps that no file holds."""
        self._switch(self._scratch(save), None, is_scratch=True)

    def seek(self, step: int) -> None:
        """Go to a step, as soon as there is a story to play."""
        if self.playback.timeline is None:
            self._wanted_step = step
        self.playback.seek(step)

    def edited_document(self) -> SaveDocument:
        """The document, for an edit that the author will want to undo and to keep."""
        if self.is_scratch:
            self.is_scratch = False
            self.scratch_edited.emit()
            self.status_changed.emit()
        return self.document

    def undos(self) -> Undos | None:
        """The steps that undo, if all have been replayed."""
        timeline = self.playback.timeline
        if timeline is None or timeline.replayed <= timeline.last_step:
            return None
        return undos_in(map(timeline.events, range(timeline.replayed)))

    def _scratch(self, save: Save | None) -> SaveDocument:
        save = save or new_game(QDateTime.currentMSecsSinceEpoch())
        document = SaveDocument(LoadedSave(save, ()))
        document.setParent(self)
        document.saved.connect(self.edited_document)
        return document

    def _switch(self, document: SaveDocument, step: int | None, *, is_scratch: bool) -> None:
        self.document.spliced.disconnect(self._follow_splice)
        self.document.changed.disconnect(self._follow_save)
        self.document.status_changed.disconnect(self.status_changed)
        if self.is_scratch:
            self.document.deleteLater()
        self.document, self.is_scratch = document, is_scratch
        self.embedded, self.uses_embedded, self.pending_routines = None, False, None
        self.replayer = None
        self._wanted_step = len(document.save.entries) if step is None else step
        self._connect()
        self.playback.unload()
        self.document_changed.emit()
        if self.replayer is None:
            self._replay()

    def _connect(self) -> None:
        self.document.make_finisher = self._finisher
        self.document.spliced.connect(self._follow_splice)
        self.document.changed.connect(self._follow_save)
        self.document.status_changed.connect(self.status_changed)

    def _replay(self) -> None:
        build = self.embedded if self.uses_embedded else self.story
        if build is None:
            self.replayer = None
            self._wanted_step = self.playback.cursor.step or self._wanted_step
            self.playback.unload()
            return
        self.replayer = Replayer(build, self.save)
        if self.playback.timeline is None:
            step, self._wanted_step = self._wanted_step or 0, None
            self.playback.load(self.replayer, self.save.steps, step)
        else:
            self.playback.set_engine(self.replayer)

    def _follow_splice(self, start: int, removed: int, added: int) -> None:
        self._wanted_step = start + added
        self.spliced.emit(start, removed, added)

    def _follow_save(self) -> None:
        self.save_changed.emit()
        if self.replayer is None:
            return
        step, self._wanted_step = self._wanted_step, None
        self.playback.set_inputs(self.save.steps, step)
        if not self.replayer.opens_like(self.save):
            self._replay()

    def _count_instructions(self, turn: Turn) -> int:
        return 0 if self.replayer is None else len(self.replayer.trace(turn).instructions)

    def _update_current(self) -> None:
        turn, replayer, index = self.playback.frame, self.replayer, self.playback.cursor.instruction
        if turn is None or replayer is None:
            self.current = None
        elif index is None or index >= self._count_instructions(turn):
            self.current = CursorState(replayer, turn, turn.state, turn.events)
        else:
            trace = replayer.trace(turn)
            at = trace.instructions[index]
            self.current = CursorState(
                replayer, turn, at.state, trace.events[: at.events], index, at
            )
        self.moved.emit()

    def _finisher(self) -> Finisher:
        is_own = self.embedded is None or self.uses_embedded
        return _Finisher(self.replayer, self.undos(), self.pending_routines, is_own)


@dataclass(frozen=True, slots=True)
class _Finisher:
    """What the session knows of a save, for the thread that writes it."""

    replayer: Replayer | None
    undos: Undos | None
    pending: tuple[PendingRoutine, ...] | None
    plays_own_scenario: bool

    def __call__(self, save: Save, layout: Layout, target: Path, progress: Progress) -> Save:
        if self.pending is not None:
            save = replace(save, pending_routines=self.pending)
        if self.replayer is None:
            return convert(save, layout)
        if layout.holds_outputs and not save.layout.holds_outputs and save.scenario is not None:
            # A new recording must carry the scenario that gave its outputs, or none.
            scenario = flatten(self.replayer.build) if self.plays_own_scenario else None
            save = replace(save, scenario=scenario)
        return prepare_for_file(save, layout, target, self.replayer, self.undos, progress)

"""The game under the debugger: a tree of plays, replayed on one build."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QDateTime, QObject, Signal

from studio.core.play_tree import Branch
from studio.editors.donjon.branch_documents import BranchDocuments
from studio.editors.donjon.documents.save import SaveDocument
from studio.editors.donjon.documents.save_writer import ReplayFacts
from studio.engines.donjon import Build, Executing, State, Step, StepKind
from studio.engines.donjon.replay import Replayer, Turn, new_game, undos_in
from studio.engines.donjon.runtime.events import Event
from studio.engines.donjon.saves import PendingRoutine, Save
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
    """`document` holds the steps of the current branch. Playing never changes a file's."""

    document_changed = Signal()
    """Another branch is current."""
    game_changed = Signal()
    """This follows `document_changed` if the branch belongs to another file or another game."""
    save_changed = Signal()
    status_changed = Signal()
    """The save's path or modified mark changed."""
    spliced = Signal(int, int, int)
    builds_changed = Signal()
    point_of_no_return_changed = Signal()
    moved = Signal()
    """The state at the cursor has changed."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        # States share nearly everything, so every one is kept.
        self.playback: Playback[State, Step, Event] = Playback(
            self, count_instructions=self._count_instructions, spacing=1
        )
        self.branches = BranchDocuments(self.playback)
        self.story: Build | None = None
        """The last build of the open story that had no errors."""
        self.embedded: Build | None = None
        """The build of the save's own scenario, if that is not the open story itself."""
        self.uses_embedded = False
        self.replayer: Replayer | None = None
        self.current: CursorState | None = None
        self.point_of_no_return: int | None = None
        """The step of this branch after which it is proved that no ending can be reached."""
        self.new_game()
        self.document = self.branches.document_of(self.playback.branch)
        self._game = self._identify_game()
        self.playback.moved.connect(self._update_current)
        self.playback.branch_changed.connect(self._follow_branch)
        self.playback.replayed.connect(self._note_undos)
        self.branches.spliced.connect(self._follow_splice)
        self.branches.about_to_update.connect(self._follow_save)
        self.branches.updated.connect(self._follow_opening)
        self.branches.status_changed.connect(self._follow_status)

    @property
    def save(self) -> Save:
        return self.document.save

    @property
    def is_scratch(self) -> bool:
        """Whether the current branch is not one of the tab's saves."""
        return not self.playback.branch.is_file

    @property
    def origin(self) -> SaveDocument | None:
        """The open save that the current branch is, or that it started from."""
        return self.branches.origin_of(self.playback.branch)

    @property
    def extends_branch(self) -> bool:
        """Whether a step played at the cursor would be added to this branch, not start another."""
        is_own = self.playback.branch.key is None or not (self.is_scratch or self.document.path)
        return is_own and self.playing_step == len(self.playback.inputs)

    @property
    def playing_step(self) -> int:
        """The step after which a new one goes. The opening has used the first seed, so it stays."""
        return max(self.playback.cursor.step, int(self.save.starts_with_seed))

    def set_story(self, build: Build) -> None:
        previous, self.story = self.story, build
        for document in self.branches.documents:
            if (facts := document.replay_facts).build is previous:
                document.note_replay(replace(facts, build=build, undos=None))
        self._update_replayer()
        self.builds_changed.emit()

    def set_point_of_no_return(self, step: int | None) -> None:
        if step != self.point_of_no_return:
            self.point_of_no_return = step
            self.point_of_no_return_changed.emit()

    def set_embedded(self, build: Build | None) -> None:
        if build is not self.embedded:
            self.embedded = build
            self.use_embedded(False)

    def use_embedded(self, wanted: bool) -> None:
        self.uses_embedded = wanted and self.embedded is not None
        self._update_replayer()
        self.builds_changed.emit()

    def open(self, document: SaveDocument, step: int | None = None) -> None:
        """Debug a save, from a step or else from its end."""
        self.playback.switch_to(self.branches.add_file(document), step)
        self.drop_unplayed_games()

    def close(self, document: SaveDocument) -> None:
        """Remove a save's branch. If it was the only one, a new game takes its place."""
        if len(self.playback.tree.branches) == 1:
            self.new_game()
        self.branches.remove_file(document)

    def new_game(self, save: Save | None = None) -> None:
        """Start a branch with a new seed, or with steps that no file holds."""
        self.branches.add_game(save or new_game(QDateTime.currentMSecsSinceEpoch()))
        self.drop_unplayed_games()

    def drop_unplayed_games(self) -> None:
        """Remove the other unnamed branches that hold nothing but a seed."""
        for branch in self.playback.tree.branches:
            is_unplayed = all(step.kind is StepKind.SEED for step in branch.inputs)
            if is_unplayed and branch.is_unnamed and branch is not self.playback.branch:
                self.playback.remove_branch(branch)

    def branch_with_next(self, step: Step) -> Branch[Step] | None:
        """Find a branch that played this step at the cursor, whatever the time of day was."""
        current, after = self.playback.branch, self.playing_step
        start = current.inputs[:after]
        for branch in (current, *reversed(self.playback.tree.branches)):
            is_next = [str(each) for each in branch.inputs[after : after + 1]] == [str(step)]
            if is_next and branch.data == current.data and branch.starts_with(start):
                return branch
        return None

    def fork_if_needed(self) -> None:
        """Start a branch that ends at the cursor, unless a step can be added to this one."""
        if not self.extends_branch:
            branch = self.playback.branch
            self.playback.start_branch(branch.inputs[: self.playing_step], data=branch.data)

    def edited_document(self) -> SaveDocument:
        """Return the document for an edit by hand. The tab will offer to save it from now on."""
        self.branches.keep(self.document)
        return self.document

    def note_pending_routines(self, pending: tuple[PendingRoutine, ...]) -> None:
        self.document.note_replay(replace(self.document.replay_facts, pending_routines=pending))

    def _identify_game(self) -> tuple[object, ...]:
        return self.origin, self.save.seed, self.save.opening_clock

    def _follow_branch(self) -> None:
        self.document, self.current = self.branches.document_of(self.playback.branch), None
        previous, self._game = self._game, self._identify_game()
        if self._game != previous:
            # Another game's steps are not to be compared with this one's.
            self.replayer = None
        self.document_changed.emit()
        if self._game != previous:
            self.game_changed.emit()
        self._update_replayer()

    def _follow_splice(self, document: SaveDocument, start: int, removed: int, added: int) -> None:
        if document is self.document:
            self.spliced.emit(start, removed, added)

    def _follow_save(self, document: SaveDocument) -> None:
        if document is self.document:
            self.save_changed.emit()

    def _follow_opening(self, document: SaveDocument) -> None:
        if document is self.document:
            self._game = self._identify_game()
            self._update_replayer()

    def _follow_status(self, document: SaveDocument) -> None:
        if document is self.document:
            self._game = self._identify_game()
            self.status_changed.emit()

    def _update_replayer(self) -> None:
        """Replay the branch again if its build or its opening has changed."""
        build, old = self.embedded if self.uses_embedded else self.story, self.replayer
        facts = self.document.replay_facts
        is_own = self.embedded is None or self.uses_embedded
        undos = facts.undos if facts.build is build else None
        self.document.note_replay(ReplayFacts(build, is_own, undos, facts.pending_routines))
        if build is None:
            self.replayer = None
            self.playback.suspend()
        elif old is None:
            self.replayer = Replayer(build, self.save)
            self.playback.load_tree(self.playback.tree, self.replayer)
        elif old.build is not build or not old.opens_like(self.save):
            self.replayer = Replayer(build, self.save)
            self.playback.set_engine(self.replayer)

    def _note_undos(self) -> None:
        timeline, facts = self.playback.timeline, self.document.replay_facts
        if timeline and facts.undos is None and timeline.inputs == self.save.steps:
            undos = undos_in(map(timeline.events, range(timeline.replayed)))
            self.document.note_replay(replace(facts, undos=undos))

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

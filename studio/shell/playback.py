"""Gives the window a tree of plays and its timeline, with signals, a pace and no long stalls."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from PySide6.QtCore import QObject, QTimer, Signal

from studio.core.play_tree import Badge, Branch, PlayTree
from studio.core.play_tree_json import InputCodec, decode_tree, encode_tree
from studio.core.timeline import (
    CHECKPOINT_SPACING,
    Breakpoint,
    Cursor,
    Engine,
    Event,
    Frame,
    Input,
    State,
    StepBreakpoint,
    Timeline,
)
from studio.shell.jobs import SlicedJob, Slices

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class BranchHooks(Generic[Input]):
    """What a game tells the views of its tree of plays."""

    describe: Callable[[Input], str] = str
    """This words an input for a branch's title. One that it gives "" for is left out."""
    save: Callable[[Branch[Input]], object] | None = None
    why_not_saveable: Callable[[Branch[Input]], str] = lambda branch: ""
    """This returns a sentence for a branch that cannot be saved, and "" for one that can."""


class Playback(QObject, Generic[State, Input, Event]):
    """Views show `frame` when `moved` is emitted. A short replay emits it before returning.

    The tree can be read and changed while there is no engine, and so no timeline.
    """

    moved = Signal()
    """The cursor has moved, or what is at the cursor has changed."""
    inputs_changed = Signal()
    """Something that `saved_state` holds has changed, other than the cursor."""
    tree_changed = Signal()
    """This follows `inputs_changed`, and a change of badge."""
    branch_changed = Signal()
    """Another branch is current. It has not been replayed yet, so a slot may change the engine."""
    engine_changed = Signal()
    replayed = Signal()
    """Every step has been replayed, so the timeline's `divergence` is final."""
    breakpoints_changed = Signal()
    running_changed = Signal(bool)
    stopped_at_breakpoint = Signal()
    faulted = Signal(Exception)

    def __init__(
        self,
        parent: QObject | None = None,
        *,
        pace_ms: int = 0,
        spacing: int = CHECKPOINT_SPACING,
        count_instructions: Callable[[Frame[State, Input, Event]], int] | None = None,
    ) -> None:
        """A run takes a step every `pace_ms`, or with 0 goes straight to where it stops.

        An engine that can pause inside a step gives `count_instructions`. For `spacing`, see
        `Timeline`.
        """
        super().__init__(parent)
        self.pace_ms = pace_ms
        self._spacing = spacing
        self.count_instructions = count_instructions
        self.hooks: BranchHooks[Input] = BranchHooks()
        self._tree: PlayTree[Input] = PlayTree()
        self._announced_branch = self._tree.current
        self._timeline: Timeline[State, Input, Event] | None = None
        self._frame: Frame[State, Input, Event] | None = None
        self._breakpoints: set[Breakpoint[State, Input, Event]] = set()
        self._is_running = False
        self._is_backward = False
        self._job = SlicedJob(self)
        self._job.failed.connect(self._recover)
        self._pacer = QTimer(self, singleShot=True)
        self._pacer.timeout.connect(self._continue_run)

    @property
    def timeline(self) -> Timeline[State, Input, Event] | None:
        """Read it freely, but change it only through this object."""
        return self._timeline

    @property
    def tree(self) -> PlayTree[Input]:
        """Read it freely, but change it only through this object."""
        return self._tree

    @property
    def branch(self) -> Branch[Input]:
        return self._tree.current

    @property
    def frame(self) -> Frame[State, Input, Event] | None:
        """The step to show. During a long replay it is still the one shown before."""
        return self._frame

    @property
    def cursor(self) -> Cursor:
        return self._timeline.cursor if self._timeline else Cursor(self._tree.step)

    @property
    def inputs(self) -> Sequence[Input]:
        return self._timeline.inputs if self._timeline else self.branch.inputs

    @property
    def is_running(self) -> bool:
        return self._is_running

    @property
    def breakpoints(self) -> frozenset[Breakpoint[State, Input, Event]]:
        return frozenset(self._breakpoints)

    def load_tree(
        self, tree: PlayTree[Input], engine: Engine[State, Input, Event] | None = None
    ) -> None:
        """Show a tree on an engine whose outcomes are not compared with the last one's."""
        self._tree = tree
        if engine is None:
            self._timeline = self._frame = None
            self._job.cancel()
        else:
            self._timeline = Timeline(engine, spacing=self._spacing, tree=tree)
            self._timeline.breakpoints = self._breakpoints
            self.engine_changed.emit()
        self._announce()
        self._show()
        if engine is None:
            self.moved.emit()

    def unload(self) -> None:
        """Drop the engine and the tree."""
        self.load_tree(PlayTree())

    def suspend(self) -> None:
        """Drop the engine, and keep the tree and the step for the next one."""
        self.load_tree(self._tree)

    def set_engine(self, engine: Engine[State, Input, Event]) -> None:
        """Replay the same inputs on the build that an edit made, and keep the place."""
        if self._timeline is None:
            self.load_tree(self._tree, engine)
        else:
            self._timeline.set_engine(engine)
            self.engine_changed.emit()
            self._show()

    def set_inputs(self, inputs: Iterable[Input], step: int | None = None) -> None:
        """Replace the current branch's inputs. If it has a key, a new branch takes them."""
        self._tree.set_inputs(inputs)
        self._go_to(step)

    def play(self, given: Input) -> None:
        """Give an input at the cursor. If another came next, this starts or follows a branch."""
        self.play_all([given])

    def play_all(self, inputs: Iterable[Input], step: int | None = None) -> None:
        """Give inputs at the cursor, and go to `step` or else to the last of them."""
        self._tree.play(inputs)
        self._go_to(step)

    def start_branch(
        self, inputs: Iterable[Input] = (), step: int | None = None, data: object = None
    ) -> None:
        """Start an unnamed branch from the root, and go to `step` or else to its end."""
        self.switch_to(self._tree.add(Branch(tuple(inputs), data=data)), step)

    def switch_to(self, branch: Branch[Input], step: int | None = None) -> None:
        """Make a branch current, and go to `step` or else to its end."""
        self._tree.switch_to(branch)
        self._go_to(len(branch.inputs) if step is None else step)

    def add_branch(
        self, inputs: Iterable[Input], name: str, key: str | None = None, badge: Badge | None = None
    ) -> Branch[Input]:
        """Add a named branch without switching to it. It replaces the one that has this key."""
        wanted = tuple(inputs)
        with self._editing():
            if key is not None and key == self.branch.key and wanted != self.branch.inputs:
                self._release_current()
            branch = self._put(key, wanted, name)
            branch.badge = badge
        return branch

    def withdraw(self, key: str) -> None:
        """Remove the branch with this key, if any. An author who is on it keeps it, unnamed."""
        if (branch := self._tree.find(key)) is not None:
            with self._editing():
                if branch is self.branch:
                    self._release_current()
                else:
                    self._tree.remove(branch)

    def mirror(self, key: str, inputs: Iterable[Input], name: str) -> Branch[Input]:
        """Add or update the branch that shows a file, without switching to it."""
        wanted, branch = tuple(inputs), self._tree.find(key)
        if branch is None or (branch.is_file, branch.name, branch.inputs) != (True, name, wanted):
            with self._editing():
                branch = self._put(key, wanted, name)
                branch.is_file = True
        return branch

    def remove_branch(self, branch: Branch[Input]) -> None:
        with self._editing():
            self._tree.remove(branch)

    def delete_branches(self, branches: Iterable[Branch[Input]]) -> None:
        """Remove branches for the author, who can undo that."""
        with self._editing():
            self._tree.delete(branches)

    def undo_delete(self) -> None:
        with self._editing():
            self._tree.undo_delete()

    def rename_branch(self, branch: Branch[Input], name: str) -> None:
        """Name a branch for the author. It loses its key, so the game no longer replaces it."""
        self.set_key(branch, None, name)

    def set_key(self, branch: Branch[Input], key: str | None, name: str) -> None:
        """Give a branch another key and name. A branch that had this key is removed."""
        with self._editing():
            if key is not None and (other := self._tree.find(key)) and other is not branch:
                self._tree.remove(other)
            branch.key, branch.name = key, name
            branch.is_file = branch.is_file and key is not None

    def set_data(self, branch: Branch[Input], data: object) -> None:
        if data != branch.data:
            with self._editing():
                branch.data = data

    def set_badge(self, branch: Branch[Input], badge: Badge | None) -> None:
        if badge != branch.badge:
            branch.badge = badge
            self.tree_changed.emit()

    def saved_state(self, codec: InputCodec[Input]) -> dict[str, object]:
        """Return the tree and the place in it, as JSON values."""
        return encode_tree(self._tree, codec)

    def restore_state(self, state: object, codec: InputCodec[Input]) -> bool:
        """Merge a `saved_state` into the tree, and return whether it could be read."""
        stored = decode_tree(state, codec)
        if stored is not None:
            self._tree.merge(stored)
            self._go_to(None)
        return stored is not None

    def seek(self, cursor: Cursor | int) -> None:
        if self._timeline is None:
            self._tree.seek(cursor.step if isinstance(cursor, Cursor) else cursor)
        else:
            self._timeline.seek(cursor)
            self._show()

    def restart(self) -> None:
        self.seek(0)

    def go_to_end(self) -> None:
        self.seek(len(self.inputs))

    def step_forward(self) -> None:
        """Take the next step, or finish the one that the cursor is inside."""
        self.seek(self.cursor.step + (self.cursor.instruction is None))

    def step_back(self) -> None:
        self.seek(self.cursor.step - 1)

    def next_instruction(self) -> None:
        step, instruction = self.cursor.step, self.cursor.instruction
        step, instruction = (step + 1, 0) if instruction is None else (step, instruction + 1)
        if step <= len(self.inputs):
            is_inside = instruction < self._instruction_count(step)
            self.seek(Cursor(step, instruction if is_inside else None))

    def previous_instruction(self) -> None:
        step, instruction = self.cursor.step, self.cursor.instruction
        instruction = self._instruction_count(step) if instruction is None else instruction
        if instruction > 0:
            self.seek(Cursor(step, instruction - 1))
        elif step > 0:
            self.seek(step - 1)

    def run(self, *, backward: bool = False) -> None:
        """Go on to the next breakpoint, or to the end."""
        if self._timeline is not None:
            self._is_backward = backward
            self._set_running(True)
            self._continue_run()

    def pause(self) -> None:
        if self._is_running:
            self._show()

    def set_breakpoints(self, breakpoints: Iterable[Breakpoint[State, Input, Event]]) -> None:
        wanted = set(breakpoints)
        self._breakpoints.clear()
        self._breakpoints.update(wanted)
        self.breakpoints_changed.emit()

    def toggle_breakpoint(self, breakpoint: Breakpoint[State, Input, Event]) -> None:
        self.set_breakpoints(self._breakpoints ^ {breakpoint})

    def toggle_step_breakpoint(self, step: int) -> None:
        self.toggle_breakpoint(StepBreakpoint(step))

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Log whatever goes wrong inside, report it as `faulted`, and go on."""
        try:
            yield
        except Exception as error:
            log.exception("The preview failed")
            self.faulted.emit(error)

    def _put(self, key: str | None, inputs: Iterable[Input], name: str) -> Branch[Input]:
        branch = None if key is None else self._tree.find(key)
        if branch is None:
            return self._tree.add(Branch(tuple(inputs), name, key))
        branch.name = name
        self._tree.update(branch, inputs)
        return branch

    def _release_current(self) -> None:
        branch = self.branch
        branch.key, branch.name, branch.badge, branch.is_file = None, "", None, False

    @contextmanager
    def _editing(self) -> Iterator[None]:
        """Announce a change to the tree. A run goes on unless the current play has changed."""
        branch, inputs = self.branch, self.branch.inputs
        yield
        has_changed = self.branch is not branch or branch.inputs is not inputs
        self._announce()
        if has_changed:
            self._show()

    def _go_to(self, step: int | None) -> None:
        """Announce a change to the tree, and show `step` or else the tree's own."""
        if self._timeline is not None:
            self._timeline.sync()
            self._timeline.seek(self.cursor if step is None else step)
        elif step is not None:
            self._tree.seek(step)
        self._announce()
        self._show()

    def _announce(self) -> None:
        if self._timeline is not None:
            self._timeline.sync()
        if self.branch is not self._announced_branch:
            self._announced_branch = self.branch
            self.branch_changed.emit()
        self.inputs_changed.emit()
        self.tree_changed.emit()

    def _instruction_count(self, step: int) -> int:
        if self._timeline is None or self.count_instructions is None:
            return 0
        return self.count_instructions(self._timeline.frame(step))

    def _show(self) -> None:
        self._set_running(False)
        if self._timeline is not None:
            self._job.start_now(self._catch_up(self._timeline))

    def _catch_up(self, timeline: Timeline[State, Input, Event]) -> Slices:
        while timeline.replayed <= timeline.cursor.step:
            timeline.replay_next()
            if timeline.replayed <= timeline.cursor.step:
                yield timeline.replayed / (timeline.last_step + 1)
        self._present(timeline)
        while timeline is self._timeline and timeline.replayed <= timeline.last_step:
            yield timeline.replayed / (timeline.last_step + 1)
            timeline.replay_next()
        self.replayed.emit()

    def _present(self, timeline: Timeline[State, Input, Event]) -> None:
        self._frame = timeline.current
        self.moved.emit()

    def _continue_run(self) -> None:
        if self._timeline is not None:
            self._job.start_now(self._run(self._timeline))

    def _run(self, timeline: Timeline[State, Input, Event]) -> Slices:
        while timeline.replayed <= timeline.cursor.step:
            timeline.replay_next()
            yield None
        end = 0 if self._is_backward else timeline.last_step
        hit_breakpoint = False
        for hit_breakpoint in timeline.run(backward=self._is_backward):
            if hit_breakpoint or timeline.cursor.step == end:
                break
            if self.pace_ms:
                self._present(timeline)  # a view may set the pace to suit this step's animation
                if self._is_running:
                    self._pacer.start(self.pace_ms)
                return
            yield None
        self._show()
        if hit_breakpoint:
            self.stopped_at_breakpoint.emit()

    def _set_running(self, running: bool) -> None:
        self._pacer.stop()
        if running != self._is_running:
            self._is_running = running
            self.running_changed.emit(running)

    def _recover(self, error: Exception) -> None:
        """Stay on the last step that could be replayed."""
        self._set_running(False)
        timeline = self._timeline
        if timeline is not None and timeline.replayed:
            timeline.seek(min(timeline.cursor.step, timeline.replayed - 1))
            self._present(timeline)
        self.faulted.emit(error)


AnyPlayback: TypeAlias = Playback[Any, Any, Any]

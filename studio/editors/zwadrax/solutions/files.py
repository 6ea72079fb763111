"""Opens, saves, renames and deletes a level's solutions."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QFile, QObject

from studio.core import files
from studio.core.play_tree import Branch
from studio.core.problems import ProblemError
from studio.editors.zwadrax.display.labels import key_name
from studio.editors.zwadrax.documents.level import LevelDocument
from studio.editors.zwadrax.documents.solution import SolutionDocument
from studio.editors.zwadrax.solutions.controller import PlayController
from studio.editors.zwadrax.solutions.store import KeysByPath, SolutionStore
from studio.engines.zwadrax import Key, Solution, solution_path, write_solution
from studio.shell import dialogs
from studio.shell.playback import BranchHooks
from studio.shell.tab import EditorTab


class SolutionFiles(QObject):
    """The tab's documents include the solution that was opened last, and any that are unsaved."""

    def __init__(
        self, tab: EditorTab, level: LevelDocument, plays: PlayController, store: SolutionStore
    ) -> None:
        super().__init__(tab)
        self._tab, self._level, self._plays, self._store = tab, level, plays, store
        self._playback, self._workspace = plays.playback, tab.workspace
        self._last_name = ""
        self._playback.hooks = BranchHooks(key_name, self.save_branch, self._why_not_saveable)

    @property
    def documents(self) -> list[SolutionDocument]:
        return [each for each in self._tab.documents if isinstance(each, SolutionDocument)]

    @property
    def edited(self) -> KeysByPath:
        """The moves of the solutions that have unsaved changes."""
        return {each.path: each.keys for each in self.documents if each.path and each.is_modified}

    def replace_keys(self, replacements: KeysByPath, title: str) -> None:
        """Give solutions other moves, as unsaved changes. The old moves stay as branches."""
        for path, keys in replacements.items():
            if (document := self.open(path)) is not None:
                before = document.keys
                document.record(0, keys, title)
                self._plays.branches.keep(before)
                self._tab.set_current_document(document)

    def show(self, document: SolutionDocument, step: int = 0) -> None:
        """Switch to a solution's branch, and close the other solutions that are saved."""
        if document not in self.documents:
            document.level = self._level
            document.saved.connect(self._store.rescan)
            self._tab.add_document(document)
            self._plays.branches.add_document(document)
        if (branch := self._plays.branches.branch_of(document)) is not None:
            self._playback.switch_to(branch, step)
            self._last_name = branch.name if document.path else self._last_name
        for other in self.documents:
            if other is not document and not other.is_modified:
                self._close(other)

    def open(self, path: Path, step: int = 0) -> SolutionDocument | None:
        document = self._document_at(path) or self._workspace.load(path)
        if not isinstance(document, SolutionDocument):
            return None
        self.show(document, step)
        return document

    def start_recording(self) -> None:
        """Record into the current solution, or into a new one that has the moves so far."""
        plays, step = self._plays, self._playback.cursor.step
        if plays.path is not None:
            plays.set_recording(self.open(plays.path, step))
            return
        document = plays.document or SolutionDocument(Solution(plays.keys))
        if document.keys:
            document.mark_modified()
        self.show(document, step)
        plays.set_recording(document)

    def save_branch(self, branch: Branch[Key]) -> None:
        """Save a solution's own edits, or else ask which solution the branch should become."""
        document = self._plays.branches.document_of(branch)
        if document is not None and document.path is not None and document.is_modified:
            self._workspace.save(document)
            return
        has_own_name = branch.key is None or self._plays.branches.path_of(branch) is not None
        name = (branch.name if has_own_name else "") or self._last_name
        step = self._playback.cursor.step if branch is self._playback.branch else 0
        recording = document if document is not None and document.path is None else None
        self.save_as(branch.inputs, name, step, recording)

    def save_as(
        self,
        keys: Sequence[Key],
        name: str,
        step: int = 0,
        recording: SolutionDocument | None = None,
    ) -> None:
        """Ask for a name, save the keys under it beside the level, and switch to that solution.

        `recording` is the document without a file that holds these keys, if there is one.
        """
        if self._level.path is None and not self._workspace.save(self._level):
            return
        path = self._ask_path(self.tr("Save solution"), name)
        if path is None:
            return
        replaced_keys = self._keys_at(path)
        try:
            files.save(path, write_solution(Solution(tuple(keys))))
        except ProblemError as error:
            self._workspace.report(error.problem)
            return
        for outdated in (self._document_at(path), recording):
            if outdated is not None:
                self._close(outdated)
        self._store.rescan()
        self._plays.branches.keep(replaced_keys)
        self.open(path, step)

    def rename(self) -> None:
        old = self._plays.path
        if old is None:
            return
        new = self._ask_path(self.tr("Rename solution"), self._playback.branch.name, old)
        if new is None or (new.name == old.name and files.same_path(new, old)):
            return
        document, replaced_keys = self._document_at(old), self._keys_at(new)
        try:
            files.move(old, new)
        except ProblemError as error:
            self._workspace.report(error.problem)
            return
        if (replaced := self._document_at(new)) is not None and replaced is not document:
            self._close(replaced)
        if document is not None:
            document.move_to(new)
        self._store.rescan()
        self._plays.branches.keep(replaced_keys)

    def delete(self) -> None:
        branch, path, document = self._playback.branch, self._plays.path, self._plays.document
        question = self.tr("Delete the solution “{name}”?").format(name=branch.name)
        detail = self.tr("Its moves stay as a branch of free play.")
        if not branch.is_file or not dialogs.confirm(
            self._tab, question, detail, self.tr("Delete")
        ):
            return
        try:
            if path is not None and not QFile(path).moveToTrash():
                files.remove(path)
        except ProblemError as error:
            self._workspace.report(error.problem)
            return
        self._store.rescan()
        if document is not None:
            self._close(document)

    def _why_not_saveable(self, branch: Branch[Key]) -> str:
        return "" if branch.inputs else self.tr("This branch has no moves yet.")

    def _document_at(self, path: Path) -> SolutionDocument | None:
        return next((each for each in self.documents if files.same_path(each.path, path)), None)

    def _keys_at(self, path: Path) -> tuple[Key, ...]:
        """Return the moves of the solution at a path, with any that are unsaved."""
        for branch in self._playback.tree.branches:
            if files.same_path(self._plays.branches.path_of(branch), path):
                return branch.inputs
        return ()

    def _close(self, document: SolutionDocument) -> None:
        if document is self._plays.recording:
            self._plays.set_recording(None)
        self._plays.branches.remove_document(document)
        self._tab.remove_document(document)

    def _ask_path(self, title: str, name: str, own: Path | None = None) -> Path | None:
        from studio.editors.zwadrax.dialogs.prompts import NamePrompt

        level = self._level.suggested_path

        def check(typed: str) -> str:
            file = solution_path(level, typed).name
            return self.tr("It goes beside the level, as {file}.").format(file=file)

        while chosen := NamePrompt(self._tab, title, name, check).answer():
            name, path = chosen, solution_path(level, chosen)
            question = self.tr("There is a solution “{name}” already. Replace it?")
            # The disk is asked, since it may ignore capitals or hold another level's solution.
            is_free = files.same_path(path, own) or files.Fingerprint.of(path) is None
            if is_free or dialogs.confirm(
                self._tab, question.format(name=name), "", self.tr("Replace")
            ):
                return path
        return None

"""Opens, saves, renames and deletes a level's solutions."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QFile, QObject

from studio.core.file_errors import writing
from studio.core.problems import ProblemError
from studio.editors.zwadrax.documents.level import LevelDocument
from studio.editors.zwadrax.documents.solution import SolutionDocument
from studio.editors.zwadrax.solutions.controller import PlayController
from studio.editors.zwadrax.solutions.store import SolutionStore
from studio.engines.zwadrax import Key, Solution, solution_path
from studio.shell import dialogs
from studio.shell.tab import EditorTab


class SolutionFiles(QObject):
    """A solution stays among the tab's documents while it is in play or has unsaved keys."""

    def __init__(
        self, tab: EditorTab, level: LevelDocument, plays: PlayController, store: SolutionStore
    ) -> None:
        super().__init__(tab)
        self._tab, self._level, self._plays, self._store = tab, level, plays, store
        self._workspace = tab.workspace
        self._last_name = ""
        plays.source_changed.connect(self._close_idle_documents)

    @property
    def documents(self) -> list[SolutionDocument]:
        return [each for each in self._tab.documents if isinstance(each, SolutionDocument)]

    def name_of(self, document: SolutionDocument) -> str:
        if document.path is None:
            return self.tr("New recording")
        return document.path.stem.removeprefix(f"{self._level.suggested_path.stem}.")

    def adopt(self, document: SolutionDocument, step: int = 0, *, recording: bool = False) -> None:
        """Put a solution in play."""
        self._own(document)
        if document.path is not None:
            self._last_name = self.name_of(document)
        self._plays.open(document, step, recording=recording)

    def open(self, path: Path, step: int = 0) -> None:
        document = self._document_at(path) or self._workspace.load(path)
        if isinstance(document, SolutionDocument):
            self.adopt(document, step)

    def start_recording(self) -> None:
        """Record into the solution in play, or into a new one that begins with the keys so far."""
        plays = self._plays
        document = plays.document or SolutionDocument(Solution(plays.keys))
        if document.path is None and document.keys:
            document.mark_modified()
        self.adopt(document, plays.playback.cursor.step, recording=True)

    def save(self) -> None:
        document = self._plays.document
        if document is not None and document.path is not None and document.is_modified:
            self._workspace.save(document)
        else:
            self.save_as(self._plays.keys, self._last_name, self._plays.playback.cursor.step)

    def save_as(self, keys: Sequence[Key], name: str, step: int = 0) -> None:
        """Ask for a name, save the keys under it beside the level, and put them in play."""
        if self._level.path is None and not self._workspace.save(self._level):
            return
        path = self._ask_path(self.tr("Save solution"), name)
        if path is None:
            return
        current, replaced = self._plays.document, self._document_at(path)
        if current is not None and current.path is None and current.keys == tuple(keys):
            document = current
        else:
            document = SolutionDocument(Solution(tuple(keys)))
        if replaced is not None:
            self._forget(replaced)
        self._own(document)
        if self._workspace.save(document, path):
            self.adopt(document, step)
        else:
            self._close_idle_documents()

    def rename(self) -> None:
        document = self._plays.document
        if document is None or document.path is None:
            return
        path = self._ask_path(self.tr("Rename solution"), self.name_of(document), document.path)
        if path is None or path == document.path:
            return
        try:
            with writing(path):
                document.path.replace(path)
        except ProblemError as error:
            self._workspace.report(error.problem)
            return
        if (replaced := self._document_at(path)) is not None:
            self._forget(replaced)
        document.move_to(path)
        self._store.rescan()

    def delete(self) -> None:
        document = self._plays.document
        if document is None:
            return
        question = self.tr("Delete the solution “{name}”?").format(name=self.name_of(document))
        detail = self.tr("Its keys stay in free play until you play others.")
        if not dialogs.confirm(self._tab, question, detail, self.tr("Delete")):
            return
        try:
            if (path := document.path) is not None and not QFile(path).moveToTrash():
                with writing(path):
                    path.unlink(missing_ok=True)
        except ProblemError as error:
            self._workspace.report(error.problem)
            return
        self._forget(document)
        self._store.rescan()

    def _own(self, document: SolutionDocument) -> None:
        if document not in self.documents:
            document.level = self._level
            document.saved.connect(self._store.rescan)
            self._tab.add_document(document)

    def _document_at(self, path: Path) -> SolutionDocument | None:
        return next((each for each in self.documents if each.path == path), None)

    def _forget(self, document: SolutionDocument) -> None:
        if document is self._plays.document:
            self._plays.play_freely(document.keys, self._plays.playback.cursor.step)
        if document in self.documents:
            self._tab.remove_document(document)

    def _close_idle_documents(self) -> None:
        for document in self.documents:
            if document is not self._plays.document and not document.is_modified:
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
            is_free = path == own or path not in self._store.solutions
            if is_free or dialogs.confirm(
                self._tab, question.format(name=name), "", self.tr("Replace")
            ):
                return path
        return None

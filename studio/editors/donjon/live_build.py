"""Keeps a story compiled as its files are edited."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Signal
from PySide6.QtWidgets import QWidget

from studio.core.files import same_path
from studio.editors.donjon.documents.story import StoryDocument
from studio.editors.donjon.file_types import ACTIONS_PREFERENCE
from studio.engines.donjon.compiler.build import Build, compile_story, read_source
from studio.engines.donjon.compiler.files import actions_beside, preparse
from studio.shell.jobs import SlicedJob, Slices, wait_for
from studio.shell.workspace import Workspace

TYPING_PAUSE_MS = 250
_QUICKLY_PARSED = 20_000  # characters


class LiveBuild(QObject):
    """Compiles with the unsaved text of every open file, once typing pauses."""

    built = Signal()
    failed = Signal(Exception)

    def __init__(
        self, root: StoryDocument, workspace: Workspace, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.root = root
        self._workspace = workspace
        self._documents: list[StoryDocument] = []
        self._borrowed: set[StoryDocument] = set()
        self._job = SlicedJob(self)
        self._job.failed.connect(self.failed)
        self._preferred_actions = workspace.preferences.file(ACTIONS_PREFERENCE)
        workspace.preferences.changed.connect(self._follow_preferences)
        self.follow(root)
        self.build = self._compile()
        """The latest one, errors or not."""

    @property
    def documents(self) -> tuple[StoryDocument, ...]:
        return tuple(self._documents)

    @property
    def actions(self) -> Path | None:
        """The author's own standard actions: beside the story, or else in the preferences."""
        return actions_beside(self.root.source_path) or self._preferred_actions

    def follow(self, document: StoryDocument) -> None:
        """Take this document's text in place of its file's from now on."""
        self._documents.append(document)
        document.changed.connect(self.schedule)
        document.status_changed.connect(self._follow_root)

    def document_at(self, path: Path | None) -> StoryDocument | None:
        return next((each for each in self._documents if same_path(each.source_path, path)), None)

    def files(self) -> list[Path]:
        """The story's other files: its chapters, and the standard actions beside it."""
        chapters = [file.span.path for file in self.build.files[1:]]
        return list(filter(None, [*chapters, actions_beside(self.root.source_path)]))

    def schedule(self) -> None:
        self._job.start(self._rebuild(), delay_ms=TYPING_PAUSE_MS)

    def announce(self) -> None:
        """Emit `built` now, compiling first only if something has changed."""
        if self._job.is_running:
            self._job.finish_now()
        else:
            self.built.emit()

    def current(self) -> Build:
        """The build of the text as it is now."""
        self._job.finish_now()
        return self.build

    def _rebuild(self) -> Slices:
        yield from self._parse()
        self.build = self._compile()
        yield None
        self.built.emit()

    def _parse(self) -> Slices:
        """Most of the work of compiling, and the part that can be done a sentence at a time."""
        for file in self.build.files:
            if (document := self.document_at(file.span.path)) is not None:
                yield from preparse(file.span.path, document.text)

    def _compile(self) -> Build:
        root = self.root
        # A scenario that came in a save may read nothing outside the save's folder.
        confine = root.origin.parent if root.path is None and root.origin else None
        return compile_story(
            root.source_path, root.text, read=self._read, actions=self.actions, confine=confine
        )

    def _read(self, path: Path) -> str:
        document = self.document_at(path)
        if document is not None:
            return document.text
        # A chapter that two stories share belongs to the tab that opened it first.
        other = self._workspace.find(path)
        if not isinstance(other, StoryDocument):
            return read_source(path)
        if other not in self._borrowed:
            self._borrowed.add(other)
            other.changed.connect(self.schedule)
            other.destroyed.connect(self.schedule)
        return other.text

    def _follow_root(self) -> None:
        if self.build.files[0].span.path != self.root.source_path:
            self.schedule()

    def _follow_preferences(self) -> None:
        actions = self._workspace.preferences.file(ACTIONS_PREFERENCE)
        if actions != self._preferred_actions:
            self._preferred_actions = actions
            self.schedule()


def parse_ahead(root: StoryDocument, parent: QWidget) -> None:
    """Parse a long story before its tab is made, with the window alive and a way to cancel."""
    if len(root.text) > _QUICKLY_PARSED:
        title = QCoreApplication.translate("LiveBuild", "Reading {name}…").format(name=root.title)
        job = SlicedJob(parent)
        job.start(each for each in preparse(root.source_path, root.text))
        try:
            wait_for(job, parent, title)
        finally:
            job.deleteLater()

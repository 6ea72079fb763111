"""Keeps a story compiled as its files are edited."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from studio.core.files import same_path
from studio.core.problems import Problem
from studio.core.text_fixes import Texts
from studio.editors.donjon.documents.story import StoryDocument
from studio.editors.donjon.file_types import ACTIONS_PREFERENCE
from studio.engines.donjon import Build, ParseCache, actions_beside, compile_story, read_source
from studio.engines.donjon.replay import story_problems
from studio.shell.jobs import SlicedJob, Slices, run_in_thread
from studio.shell.workspace import Workspace

TYPING_PAUSE_MS = 250
_QUICKLY_COMPILED = 20_000  # characters


class LiveBuild(QObject):
    """Compiles with the unsaved text of every open file, once typing pauses."""

    built = Signal()
    failed = Signal(Exception)

    def __init__(self, root: StoryDocument, workspace: Workspace) -> None:
        """The first build is made here: that of a long story, with the window alive."""
        super().__init__()
        self.root = root
        self._workspace = workspace
        self._documents: list[StoryDocument] = []
        self._borrowed: set[StoryDocument] = set()
        self._cache, self._trial_cache = ParseCache(), ParseCache()
        self._job = SlicedJob(self)
        self._job.failed.connect(self.failed)
        self._preferred_actions = workspace.preferences.file(ACTIONS_PREFERENCE)
        self.build, self.problems = self._first_build()
        """The latest build, errors or not, and all that is wrong with it."""
        workspace.preferences.changed.connect(self._follow_preferences)
        self.follow(root)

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

    def texts(self) -> Texts:
        """Return the text of each file of the story that is open here, under the build's path."""
        documents = ((path, self.document_at(path)) for path in self.files())
        others: Texts = {path: document.text for path, document in documents if document}
        return {self.root.source_path: self.root.text, **others}

    def problems_with(self, texts: Texts) -> list[Problem]:
        """Check the story as it would be with these `texts`, changing nothing."""

        def read(path: Path) -> str:
            return texts[path] if path in texts else self._read(path)

        compile_with = self._compiler()
        build = compile_with(text=texts[self.root.source_path], read=read, cache=self._trial_cache)
        return story_problems(build)

    def _first_build(self) -> tuple[Build, list[Problem]]:
        """Another thread can read files, but not the documents of other tabs."""
        compile_with = self._compiler()
        if len(self.root.text) <= _QUICKLY_COMPILED:
            return _checked(compile_with(read=self._read))
        title = self.tr("Reading {name}…").format(name=self.root.title)
        build, problems = run_in_thread(
            self._workspace.window, title, lambda _: _checked(compile_with(read=read_source))
        )
        others = (file.span.path for file in (*build.files[1:], build.actions) if file)
        if any(path and self._workspace.find(path) for path in others):
            return _checked(compile_with(read=self._read))
        return build, problems

    def _rebuild(self) -> Slices:
        yield from self._parse()
        build = self._compiler()(read=self._read)
        yield None
        checked = _checked(build)
        yield None
        self.build, self.problems = checked
        self.built.emit()

    def _parse(self) -> Slices:
        """Most of the work of compiling, and the part that can be done a sentence at a time."""
        for file in self.build.files:
            if (document := self.document_at(file.span.path)) is not None:
                yield from self._cache.parse_in_steps(file.span.path, document.text)

    def _compiler(self) -> Callable[..., Build]:
        """Compiles the root's text as it is now, given how to `read` the other files."""
        root = self.root
        # A scenario that came in a save may read nothing outside the save's folder.
        confine = root.origin.parent if root.path is None and root.origin else None
        return partial(
            compile_story,
            root.source_path,
            text=root.text,
            actions=self.actions,
            confine=confine,
            cache=self._cache,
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


def _checked(build: Build) -> tuple[Build, list[Problem]]:
    return build, story_problems(build)

"""A `.zwl` file that is open."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoCommand

from studio.core.file_errors import reading
from studio.core.files import read_bytes
from studio.core.limits import LEVEL_BYTES
from studio.core.problems import Problem, ProblemError
from studio.editors.zwadrax.file_types import LEVEL_FILES
from studio.engines.zwadrax import Level, level_text, parse_level
from studio.engines.zwadrax.formats.origin import Origin
from studio.shell.code.buffer import TextBuffer
from studio.shell.document import Document, Writer, bytes_writer

_LONGEST_MENDABLE = 200_000
"""In characters: three times the largest map. Megabytes on one line take seconds to show."""


class LevelDocument(Document[Origin]):
    """The file's text is the one truth, and the level is what it reads as.

    An edit on the grid is thus an edit of the lines concerned, and shares one history with typing.
    """

    FILE_TYPE = LEVEL_FILES

    level_changed = Signal()
    """Emitted before `changed`, if the grid or a binding differs."""

    def __init__(self, content: Origin, path: Path | None = None) -> None:
        super().__init__(content, path)
        self.buffer = TextBuffer(self.undo_stack, content.text, self)
        self._origin = replace(content, text=self.buffer.text())
        self._level = Level(())
        self._refusal: Problem | None = None
        self._read_text()
        self.buffer.edited.connect(self._read_text)

    @classmethod
    def of(cls, level: Level) -> LevelDocument:
        """A document for a level that is in no file yet."""
        return cls(Origin(level_text(level)))

    @classmethod
    def read(cls, path: Path) -> Origin:
        """A file with no usable size opens as text to be mended, unless it is far too long."""
        with reading(path):
            origin = Origin.of(read_bytes(path, LEVEL_BYTES))
            if len(origin.text) > _LONGEST_MENDABLE:
                parse_level(origin.text)
            return origin

    @property
    def level(self) -> Level:
        """While the text cannot be read, the last level that could be; no cells if none ever."""
        return self._level

    @property
    def refusal(self) -> Problem | None:
        """Why the text cannot be read as a level."""
        return self._refusal

    def edit(self, title: str, level: Level) -> None:
        """Become a level derived from this one, in one step of undo."""
        if self._refusal is not None:
            return
        if level.origin.format != self._origin.format:
            self.undo_stack.push(_Recode(self, self._origin, level.origin, title))
        else:
            self.buffer.replace_text(level_text(level), title)

    def set_origin(self, origin: Origin) -> None:
        """Take another encoding and line ending. For commands."""
        self._origin = origin
        self._read_text()

    def reset(self, content: Origin) -> None:
        self.buffer.reset(content.text)
        self.set_origin(replace(content, text=self.buffer.text()))

    def to_bytes(self) -> bytes:
        return self._origin.with_text(self.buffer.text()).to_bytes()

    def writer(self, target: Path) -> Writer:
        return bytes_writer(target, self.to_bytes())

    def _read_text(self) -> None:
        before = self._level
        try:
            self._level, self._refusal = parse_level(self.buffer.text(), self._origin), None
        except ProblemError as error:
            self._refusal = error.problem
        if self._level != before:
            self.level_changed.emit()
        self.changed.emit()


class _Recode(QUndoCommand):
    """Changes how the text is laid out in bytes."""

    def __init__(self, document: LevelDocument, before: Origin, after: Origin, title: str) -> None:
        super().__init__(title)
        self._document, self._before, self._after = document, before, after

    def redo(self) -> None:
        self._document.set_origin(self._after)

    def undo(self) -> None:
        self._document.set_origin(self._before)

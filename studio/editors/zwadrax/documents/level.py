"""A `.zwl` file that is open."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from studio.core import files
from studio.core.file_errors import reading
from studio.core.limits import LEVEL_BYTES, MEGABYTE, SAVE_BYTES
from studio.core.problems import Problem, ProblemError
from studio.core.progress import Progress
from studio.core.text import TextFormat
from studio.editors.zwadrax.documents.file_types import LEVEL_FILES
from studio.engines.zwadrax import Level, level_text, parse_level
from studio.engines.zwadrax.formats import Origin, is_truncated
from studio.shell.code.buffer import TextBuffer
from studio.shell.document import Writer, bytes_writer
from studio.shell.encoded_document import EncodedDocument

_MAX_UNPARSED_LENGTH = 200_000
"""This is three times the largest map's text. Megabytes on one line take seconds to show."""


class LevelDocument(EncodedDocument[Origin]):
    """The document holds the file's text, and the level is parsed from it.

    An edit on the grid is thus an edit of the lines concerned, and shares one history with typing.
    """

    FILE_TYPE = LEVEL_FILES

    level_changed = Signal()
    """Emitted before `changed`, if the grid or a binding differs."""

    def __init__(self, content: Origin, path: Path | None = None) -> None:
        super().__init__(content, path)
        self.buffer = TextBuffer(self.undo_stack, content.text, self)
        self._origin = self._as_buffered(content)
        self._level = Level(())
        self._parse_error: Problem | None = None
        self._read_text()
        self.buffer.edited.connect(self._read_text)

    @classmethod
    def of(cls, level: Level) -> LevelDocument:
        """Return a document for a level that is in no file yet."""
        return cls(Origin(level_text(level)))

    @classmethod
    def read_as(cls, path: Path, encoding: str | None) -> Origin:
        """Read a file. One with no usable size opens as text to be fixed, unless it is huge."""
        with reading(path):
            return _decode(files.read_bytes(path, LEVEL_BYTES), encoding)

    @classmethod
    def is_damaged(cls, content: Origin) -> bool:
        return is_truncated(content.text)

    @classmethod
    def comparable_lines(cls, path: Path) -> list[str]:
        return cls.read(path).text.splitlines()

    @classmethod
    def read_recovery(cls, folder: Path, path: Path | None) -> Origin:
        """Read the copy even if it is a text that `writer` refuses."""
        copy = cls._recovery_file(folder, path)
        with reading(copy):
            return Origin.of(files.read_bytes(copy, SAVE_BYTES))

    @property
    def text(self) -> str:
        return self.buffer.text()

    @property
    def text_format(self) -> TextFormat:
        return self._origin.format

    @property
    def level(self) -> Level:
        """The last level that could be parsed. It has no cells if none ever could."""
        return self._level

    @property
    def parse_error(self) -> Problem | None:
        """Why the text cannot be read as a level."""
        return self._parse_error

    def edit(self, title: str, level: Level) -> None:
        """Replace the level with one derived from it, as one undo step."""
        if self._parse_error is not None:
            return
        text = level_text(level)
        if level.origin.format == self._origin.format:
            self.buffer.replace_text(text, title)
        else:
            self.replace_content(level.origin.with_text(text), title)

    def reset(self, content: Origin) -> None:
        self._origin = content
        self.buffer.reset(content.text)  # this calls `_read_text`
        self._origin = self._as_buffered(content)

    def snapshot(self) -> Origin:
        return self._origin.with_text(self.buffer.text())

    def snapshot_in(self, text_format: TextFormat) -> Origin:
        return Origin(self.text, text_format)

    def to_bytes(self) -> bytes:
        """Return the file's own bytes, unless they would read back as another text."""
        fitted = self.text_format.fitted_to(self.text)
        origin = self.snapshot() if fitted == self.text_format else self.snapshot_in(fitted)
        return origin.to_bytes()

    def writer(self, target: Path) -> Writer:
        return partial(_save_if_readable, target, self.to_bytes())

    def recovery_writer(self, folder: Path) -> Writer:
        return bytes_writer(self._recovery_file(folder, self.path), self.to_bytes())

    def _as_buffered(self, content: Origin) -> Origin:
        """Qt turns a few rare characters into line breaks, which is no edit of the file."""
        return Origin(self.buffer.text(), content.format, content.data, content.as_read)

    def _read_text(self) -> None:
        before = self._level
        try:
            self._level, self._parse_error = parse_level(self.buffer.text(), self._origin), None
        except ProblemError as error:
            self._parse_error = error.problem
        if self._level != before:
            self.level_changed.emit()
        self.changed.emit()


def _decode(data: bytes, encoding: str | None = None) -> Origin:
    if len(data) > LEVEL_BYTES:
        raise ProblemError(files.TOO_LARGE.at(megabytes=LEVEL_BYTES // MEGABYTE))
    origin = Origin.of(data, encoding=encoding)
    if len(origin.text) > _MAX_UNPARSED_LENGTH:
        parse_level(origin.text)
    return origin


def _save_if_readable(target: Path, data: bytes, progress: Progress) -> None:
    with reading(target):
        _decode(data)
    files.save(target, data, progress)

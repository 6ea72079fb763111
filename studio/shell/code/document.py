"""A text file, saved in the encoding and with the line ending that it came in."""

from __future__ import annotations

from pathlib import Path
from typing import ClassVar

from studio.core import files
from studio.core.limits import MEGABYTE, SAVE_BYTES
from studio.core.problems import ProblemError
from studio.core.progress import Progress
from studio.core.text import WINDOWS_WESTERN, DecodedText, TextFormat, read_text
from studio.shell.code.buffer import TextBuffer
from studio.shell.document import Writer, bytes_writer
from studio.shell.encoded_document import EncodedDocument


class TextDocument(EncodedDocument[DecodedText]):
    """A subclass sets `FILE_TYPE` and `MAX_BYTES`."""

    MAX_BYTES: ClassVar[int]
    LEGACY_ENCODING: ClassVar[str] = WINDOWS_WESTERN
    """The code page of a file that is not Unicode, where its words cannot tell."""

    def __init__(self, content: DecodedText, path: Path | None = None) -> None:
        super().__init__(content, path)
        self._text_format = content.format
        self.buffer = TextBuffer(self.undo_stack, content.text, self)
        self.buffer.edited.connect(self.changed)

    @classmethod
    def read_as(cls, path: Path, encoding: str | None) -> DecodedText:
        return read_text(path, cls.MAX_BYTES, legacy=cls.LEGACY_ENCODING, encoding=encoding)

    @classmethod
    def read_recovery(cls, folder: Path, path: Path | None) -> DecodedText:
        """Read the copy even if it is larger than `writer` allows."""
        return read_text(cls._recovery_file(folder, path), SAVE_BYTES, legacy=cls.LEGACY_ENCODING)

    @property
    def text(self) -> str:
        return self.buffer.text()

    @property
    def text_format(self) -> TextFormat:
        return self._text_format

    def reset(self, content: DecodedText) -> None:
        self._text_format = content.format
        self.buffer.reset(content.text)

    def snapshot(self) -> DecodedText:
        return self.snapshot_in(self._text_format)

    def snapshot_in(self, text_format: TextFormat) -> DecodedText:
        return DecodedText(self.text, text_format)

    def writer(self, target: Path) -> Writer:
        data, limit = self._text_format.encode(self.text), self.MAX_BYTES

        def write(progress: Progress) -> None:
            if len(data) > limit:  # it could not be opened again
                megabytes = f"{limit / MEGABYTE:g}"
                raise ProblemError(files.TOO_LARGE.at(path=target, megabytes=megabytes))
            files.save(target, data, progress)

        return write

    def recovery_writer(self, folder: Path) -> Writer:
        copy = self._recovery_file(folder, self.path)
        return bytes_writer(copy, self._text_format.encode(self.text))

"""A text file, saved in the encoding and with the line ending that it came in."""

from __future__ import annotations

from pathlib import Path
from typing import ClassVar

from studio.core.text import WINDOWS_WESTERN, DecodedText, TextFormat, read_text
from studio.shell.code.buffer import TextBuffer
from studio.shell.document import Document, Writer, bytes_writer


class TextDocument(Document[DecodedText]):
    """A subclass sets `FILE_TYPE` and `MAX_BYTES`."""

    MAX_BYTES: ClassVar[int]
    LEGACY_ENCODING: ClassVar[str] = WINDOWS_WESTERN
    """The code page of a file that is not Unicode, where its words cannot tell."""

    def __init__(self, content: DecodedText, path: Path | None = None) -> None:
        super().__init__(content, path)
        self.text_format: TextFormat = content.format
        self.buffer = TextBuffer(self.undo_stack, content.text, self)
        self.buffer.edited.connect(self.changed)

    @classmethod
    def read(cls, path: Path) -> DecodedText:
        return read_text(path, cls.MAX_BYTES, legacy=cls.LEGACY_ENCODING)

    @property
    def text(self) -> str:
        return self.buffer.text()

    def reset(self, content: DecodedText) -> None:
        self.text_format = content.format
        self.buffer.reset(content.text)

    def snapshot(self) -> DecodedText:
        return DecodedText(self.text, self.text_format)

    def writer(self, target: Path) -> Writer:
        return bytes_writer(target, self.text_format.encode(self.text))

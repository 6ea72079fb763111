"""One file of a story."""

from __future__ import annotations

from pathlib import Path

from studio.core import limits
from studio.core.text import DecodedText, TextFormat
from studio.editors.donjon.file_types import STORY
from studio.shell.code import TextDocument


class StoryDocument(TextDocument):
    """A root story, a chapter, or the author's own standard actions."""

    FILE_TYPE = STORY
    MAX_BYTES = limits.STORY_BYTES

    def __init__(self, content: DecodedText, path: Path | None = None) -> None:
        super().__init__(content, path)
        self.origin: Path | None = None
        """For a story that has no file yet, the save that it was taken from."""

    @classmethod
    def untitled(cls, text: str, origin: Path | None = None) -> StoryDocument:
        document = cls(DecodedText(text, TextFormat()))
        document.origin = origin
        return document

    @property
    def source_path(self) -> Path | None:
        """The path by which builds, spans and problems know this text."""
        return self.path or self.origin

    @property
    def suggested_path(self) -> Path:
        if self.path is None and self.origin is not None:
            return self.origin.with_suffix(STORY.suffixes[0])
        return super().suggested_path

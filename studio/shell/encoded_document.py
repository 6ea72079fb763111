"""A document whose file is a text, in an encoding that the author can see and change."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication

from studio.core.text import TextFormat
from studio.shell.document import Content, Document


class EncodedDocument(Document[Content]):
    """The window shows its encoding, and offers to reopen it in another one."""

    def __init__(self, content: Content, path: Path | None = None) -> None:
        super().__init__(content, path)
        self.saved.connect(self._follow_saved_format)

    @classmethod
    def read(cls, path: Path) -> Content:
        return cls.read_as(path, None)

    @classmethod
    def read_as(cls, path: Path, encoding: str | None) -> Content:
        """Read a file in `encoding`, or else in the one detected, or raise `ProblemError`."""
        raise NotImplementedError

    @property
    def text(self) -> str:
        raise NotImplementedError

    @property
    def text_format(self) -> TextFormat:
        raise NotImplementedError

    def snapshot_in(self, text_format: TextFormat) -> Content:
        """Return the same text as content that is saved in another format."""
        raise NotImplementedError

    def convert_to_utf8(self) -> None:
        title = QCoreApplication.translate("EncodedDocument", "Convert to UTF-8")
        self.replace_content(self.snapshot_in(self.text_format.as_plain_utf8()), title)

    def _follow_saved_format(self) -> None:
        """A text that would not read back from its own format was saved as UTF-8."""
        if (saved := self.text_format.fitted_to(self.text)) != self.text_format:
            self.reset(self.snapshot_in(saved))

"""One file, with its undo history."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from studio.core import files
from studio.core.files import Fingerprint
from studio.core.limits import SAVE_BYTES
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.core.progress import Progress
from studio.core.text import read_text
from studio.shell.file_types import FileType

Content = TypeVar("Content")

Writer: TypeAlias = Callable[[Progress], object]
"""Saves a snapshot atomically. It runs on another thread, so it refers to no Qt object."""

CHANGED_MEANWHILE = ProblemKind(
    Severity.ERROR,
    "changed-meanwhile",
    QT_TRANSLATE_NOOP(
        "Document", "The document changed during this command, so nothing was done. Try it again."
    ),
)


def bytes_writer(target: Path, data: bytes) -> Writer:
    return partial(files.save, target, data)


class Document(QObject, Generic[Content]):
    """Every edit is a command on `undo_stack`, and views only observe.

    A subclass says how its `Content`, a plain value, is read, taken and written. The shell then
    opens, saves, reloads and recovers it.
    """

    FILE_TYPE: ClassVar[FileType]

    changed = Signal()
    """The subclass emits it after any change of the content, undo and `reset` included."""
    status_changed = Signal()
    """The path or the modified mark changed."""
    saved = Signal()

    def __init__(self, content: Content, path: Path | None = None) -> None:
        """Subclasses keep this signature, and keep the content."""
        super().__init__()
        self.undo_stack = QUndoStack(self)
        self.undo_stack.cleanChanged.connect(self.status_changed)
        self.fingerprint = None if path is None else Fingerprint.of(path)
        """The file as it was last read, written or knowingly left."""
        self._path = path
        self._revision = 0
        self.changed.connect(self._count_revision)

    @classmethod
    def read(cls, path: Path) -> Content:
        """Read a file, on any thread, or raise `ProblemError`."""
        raise NotImplementedError

    @classmethod
    def release(cls, content: Content) -> None:
        """Close the files of content that was read, and that no document takes."""

    def reset(self, content: Content) -> None:
        """Take a whole new content. Only `reload` and `replace_content` call it."""
        raise NotImplementedError

    def snapshot(self) -> Content:
        """Return the content as it is now, such that `reset` brings it back exactly."""
        raise NotImplementedError

    @classmethod
    def is_damaged(cls, content: Content) -> bool:
        """Tell whether `read` could rescue only a part of the file."""
        return False

    @classmethod
    def comparable_lines(cls, path: Path) -> list[str]:
        """Read a file as lines that an author can compare with another version's, on any thread."""
        return read_text(path, SAVE_BYTES).text.splitlines()

    def writer(self, target: Path) -> Writer:
        """Take a snapshot to be saved at `target`, changing nothing here."""
        raise NotImplementedError

    def recovery_writer(self, folder: Path) -> Writer:
        """Like `writer`, into a folder that is this document's own and keeps its earlier copy."""
        return self.writer(self._recovery_file(folder, self._path))

    @classmethod
    def read_recovery(cls, folder: Path, path: Path | None) -> Content:
        """Read what `recovery_writer` wrote for the document at `path`."""
        return cls.read(cls._recovery_file(folder, path))

    @property
    def keeps_original(self) -> bool:
        """Whether a save over the file must first copy it: it is in an older format, or damaged."""
        return False

    @property
    def save_types(self) -> tuple[FileType, ...]:
        """What Save As offers."""
        return (self.FILE_TYPE,)

    @property
    def suggested_path(self) -> Path:
        """What Save As proposes; a bare name if any folder will do."""
        return self._path or Path(self.tr("Untitled") + self.FILE_TYPE.suffixes[0])

    @property
    def path(self) -> Path | None:
        return self._path

    @property
    def title(self) -> str:
        return self.suggested_path.name

    @property
    def is_modified(self) -> bool:
        return not self.undo_stack.isClean()

    @property
    def revision(self) -> int:
        """A number that grows with each change of the content, undo included."""
        return self._revision

    def require_revision(self, revision: int) -> None:
        """Raise `ProblemError` if the content has changed since `revision` was read.

        Timers fire during any wait or dialog, so call it before applying a result computed earlier.
        """
        if revision != self._revision:
            raise ProblemError(CHANGED_MEANWHILE.at(path=self._path))

    def mark_modified(self) -> None:
        """For content that no file holds, such as an import or a recovery copy."""
        self.undo_stack.resetClean()

    def mark_saved(self, path: Path) -> None:
        self.move_to(path)
        self.undo_stack.setClean()
        self.saved.emit()

    def move_to(self, path: Path) -> None:
        """Follow the file to a new name."""
        self._path, self.fingerprint = path, Fingerprint.of(path)
        self.status_changed.emit()

    def reload(self, content: Content) -> None:
        """Replace the content, and forget the history."""
        self.reset(content)
        self.undo_stack.clear()

    def replace_content(self, content: Content, title: str) -> None:
        """Replace the content as one command, so that Undo brings back what was there."""
        self.undo_stack.push(_ReplaceContent(self, content, title))

    def close(self) -> None:
        """Release files, before the document is deleted."""

    def _count_revision(self) -> None:
        self._revision += 1

    @classmethod
    def _recovery_file(cls, folder: Path, path: Path | None) -> Path:
        return folder / f"copy{path.suffix if path else cls.FILE_TYPE.suffixes[0]}"


class _ReplaceContent(QUndoCommand, Generic[Content]):
    def __init__(self, document: Document[Content], content: Content, title: str) -> None:
        super().__init__(title)
        self._document, self._before, self._after = document, document.snapshot(), content

    def redo(self) -> None:
        self._document.reset(self._after)

    def undo(self) -> None:
        self._document.reset(self._before)


AnyDocument: TypeAlias = Document[Any]

"""A package file, and the one command through which it changes."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, Signal
from PySide6.QtGui import QUndoCommand

from studio.core.problems import Problem
from studio.editors.sigame import PACKAGE_TYPE, READABLE_TYPE
from studio.engines.sigame import (
    Loaded,
    MediaLease,
    Package,
    read_package,
    read_snapshot,
    write_package,
    write_snapshot,
)
from studio.engines.sigame.editing.changes import Change, compare
from studio.engines.sigame.media import safe_name
from studio.shell.document import Document, Writer
from studio.shell.file_types import FileType


class PackageDocument(Document[Loaded]):
    FILE_TYPE = READABLE_TYPE

    package_changed = Signal(Change)
    restored = Signal(Change)
    """Follows `package_changed` after an undo or a redo."""

    def __init__(self, content: Loaded, path: Path | None = None) -> None:
        super().__init__(content, path)
        self.package = content.package
        self.file_problems: tuple[Problem, ...] = content.problems
        """What was wrong with the file as it was read. A save writes a sound one."""
        self._is_worth_keeping = content.is_worth_keeping
        self._is_restoring = False
        self._lease = MediaLease(self.package.blobs())
        self.saved.connect(self._forget_file)

    @classmethod
    def unsaved(cls, package: Package) -> "PackageDocument":
        return cls(Loaded(package))

    @classmethod
    def read(cls, path: Path) -> Loaded:
        return read_package(path)

    @classmethod
    def read_recovery(cls, folder: Path, path: Path | None) -> Loaded:
        return read_snapshot(folder, path)

    def reset(self, content: Loaded) -> None:
        self.file_problems, self._is_worth_keeping = content.problems, content.is_worth_keeping
        self.take(content.package)

    def snapshot(self) -> Loaded:
        return Loaded(self.package, self.file_problems, keeps_original=self._is_worth_keeping)

    @classmethod
    def is_damaged(cls, content: Loaded) -> bool:
        return content.is_damaged

    @classmethod
    def comparable_lines(cls, path: Path) -> list[str]:
        from studio.engines.sigame.exchange import package_lines

        with read_package(path) as loaded:
            return package_lines(loaded.package, QLocale().name()[:2])

    @classmethod
    def release(cls, content: Loaded) -> None:
        content.close()

    def close(self) -> None:
        self._lease.close()

    def writer(self, target: Path) -> Writer:
        return partial(write_package, self.package, target)

    def recovery_writer(self, folder: Path) -> Writer:
        return partial(write_snapshot, self.package, folder)

    @property
    def keeps_original(self) -> bool:
        return self._is_worth_keeping

    @property
    def save_types(self) -> tuple[FileType, ...]:
        return (PACKAGE_TYPE,)

    @property
    def title(self) -> str:
        return (self.path or self.suggested_path).name

    @property
    def suggested_path(self) -> Path:
        suffix = PACKAGE_TYPE.suffixes[0]
        if self.path is None and self.package.name.strip():
            return Path(safe_name(self.package.name.replace("/", " ") + suffix))
        path = super().suggested_path
        return path if PACKAGE_TYPE.matches(path) else path.with_suffix(suffix)

    def edit(self, package: Package, text: str, merge_key: str = "") -> None:
        """Makes one undo step. Consecutive edits with the same `merge_key` share it."""
        # A cell editor that an undo closes would commit from inside it, which Qt does not survive.
        if package is not self.package and not self._is_restoring:
            self.undo_stack.push(EditPackage(self, package, text, merge_key))

    def take(self, package: Package) -> Change:
        """For commands only: anything else goes through `edit`."""
        change = compare(self.package, package)
        if package.media is not self.package.media:
            self._lease.add(package.blobs())
        self.package = package
        self.package_changed.emit(change)
        self.changed.emit()
        if self.path is None and change.before.name != package.name:
            self.status_changed.emit()
        return change

    def restore(self, package: Package) -> None:
        """`take`, for an undo or a redo."""
        self._is_restoring = True
        try:
            self.restored.emit(self.take(package))
        finally:
            self._is_restoring = False

    def _forget_file(self) -> None:
        self.file_problems, self._is_worth_keeping = (), False


class EditPackage(QUndoCommand):
    """The package before and after an edit. The two share every node that it did not touch."""

    def __init__(
        self, document: PackageDocument, after: Package, text: str, merge_key: str
    ) -> None:
        super().__init__(text)
        self._document, self._merge_key = document, merge_key
        self._before, self._after = document.package, after
        self._was_undone = False

    def id(self) -> int:
        return 1 if self._merge_key else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, EditPackage) or other._merge_key != self._merge_key:
            return False
        self._after = other._after
        return True

    def redo(self) -> None:
        if self._was_undone:
            self._document.restore(self._after)
        else:
            self._document.take(self._after)

    def undo(self) -> None:
        self._was_undone = True
        self._document.restore(self._before)

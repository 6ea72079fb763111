"""The files that were opened or saved last."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from studio.shell.storage import read_setting, write_setting

_KEY = "files/recent"
_KEPT = 12


class RecentFiles(QObject):
    changed = Signal()

    @property
    def paths(self) -> list[Path]:
        """The latest first."""
        return [Path(name) for name in read_setting(_KEY, list) if isinstance(name, str)]

    def add(self, path: Path) -> None:
        self._store([path, *(other for other in self.paths if other != path)])

    def remove(self, path: Path) -> None:
        self._store([other for other in self.paths if other != path])

    def clear(self) -> None:
        self._store([])

    def _store(self, paths: list[Path]) -> None:
        write_setting(_KEY, [str(path) for path in paths[:_KEPT]])
        self.changed.emit()

"""The user's choices, kept in `QSettings`."""

from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal

SETTINGS_VERSION = 1
FONT_SIZES = range(7, 25)


class Preferences(QObject):
    """An empty text or a size of 0 means "as the system has it"."""

    changed = Signal()

    @property
    def language(self) -> str:
        return self._text("preferences/language")

    @property
    def theme(self) -> str:
        return self._text("preferences/theme")

    @property
    def font_size(self) -> int:
        size = self._text("preferences/font_size")
        return int(size) if size.isdecimal() and int(size) in FONT_SIZES else 0

    def file(self, key: str) -> Path | None:
        """The value of a plugin's `FilePreference`."""
        name = self._text(key)
        return Path(name) if name else None

    def set_language(self, language: str) -> None:
        self._store("preferences/language", language)

    def set_theme(self, theme: str) -> None:
        self._store("preferences/theme", theme)

    def set_font_size(self, size: int) -> None:
        self._store("preferences/font_size", str(size))

    def set_file(self, key: str, path: Path | None) -> None:
        self._store(key, str(path or ""))

    @staticmethod
    def _text(key: str) -> str:
        return str(QSettings().value(key, ""))

    def _store(self, key: str, value: str) -> None:
        if value != self._text(key):
            QSettings().setValue(key, value)
            self.changed.emit()

"""Keeps the application's theme and font in step with the preferences and the system."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from studio.shell.preferences import Preferences
from studio.shell.theme import apply_theme


class Appearance(QObject):
    """A `theme` given here holds until the user chooses another."""

    def __init__(
        self, application: QApplication, preferences: Preferences, theme: str | None
    ) -> None:
        super().__init__()
        self._application, self._preferences = application, preferences
        self._chosen = preferences.theme
        self._theme = theme or self._chosen
        self._apply_font()
        self._apply_theme()
        preferences.changed.connect(self._follow_preferences)
        application.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def _follow_preferences(self) -> None:
        self._apply_font()
        if self._preferences.theme != self._chosen:
            self._theme = self._chosen = self._preferences.theme
            self._apply_theme()

    def _apply_theme(self) -> None:
        apply_theme(self._application, self._theme)

    def _apply_font(self) -> None:
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
        if self._preferences.font_size:
            font.setPointSize(self._preferences.font_size)
        if font != self._application.font():
            self._application.setFont(font)

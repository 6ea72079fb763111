"""Keeps the application's theme and font in step with the preferences and the system."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QWidget

from studio.shell.preferences import Preferences
from studio.shell.theme import apply_theme


class Appearance(QObject):
    """Applies the preferences. A `theme` given here holds until the user chooses another."""

    def __init__(self, window: QWidget, preferences: Preferences, theme: str | None) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        self._chosen = preferences.theme
        self._theme = theme or self._chosen
        self._apply_theme()
        preferences.changed.connect(self._follow_preferences)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def _follow_preferences(self) -> None:
        apply_font(self._preferences)
        if self._preferences.theme != self._chosen:
            self._theme = self._chosen = self._preferences.theme
            self._apply_theme()

    def _apply_theme(self) -> None:
        apply_theme(self._window, self._theme)


def apply_font(preferences: Preferences) -> None:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    if preferences.font_size:
        font.setPointSize(preferences.font_size)
    if font != QApplication.font():
        QApplication.setFont(font)

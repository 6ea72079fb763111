"""The preferences, which take effect as they are changed."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QPushButton,
    QWidget,
)

from studio.core.languages import LANGUAGES
from studio.shell import dialogs
from studio.shell.i18n import translate
from studio.shell.plugin import FilePreference, Plugin
from studio.shell.preferences import FONT_SIZES, Preferences
from studio.shell.widgets.layouts import row
from studio.shell.widgets.plain_text import plain_label


class PreferencesDialog(QDialog):
    """Offers the language, the theme, the font size and each game's own files."""

    def __init__(
        self, parent: QWidget, preferences: Preferences, plugins: Sequence[Plugin]
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Preferences"))
        self.setMinimumWidth(560)
        system = {"": self.tr("System default")}
        themes = system | {"light": self.tr("Light"), "dark": self.tr("Dark")}
        sizes = {"0": system[""]} | {str(size): str(size) for size in FONT_SIZES}
        self.language = _choice(system | LANGUAGES, preferences.language, preferences.set_language)
        self.theme = _choice(themes, preferences.theme, preferences.set_theme)
        self.font_size = _choice(
            sizes, str(preferences.font_size), lambda size: preferences.set_font_size(int(size))
        )
        form = QFormLayout(self)
        form.addRow(self.tr("&Language:"), self.language)
        form.addRow("", plain_label(self.tr("Takes effect after a restart."), muted=True))
        form.addRow(self.tr("&Theme:"), self.theme)
        form.addRow(self.tr("&Font size:"), self.font_size)
        for preference in (each for plugin in plugins for each in plugin.preferences):
            form.addRow(translate(preference.label), _FileField(preferences, preference))
            form.addRow("", plain_label(translate(preference.hint), wrap=True, muted=True))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        form.addRow(buttons)
        self.font_size.currentIndexChanged.connect(
            self.adjustSize, Qt.ConnectionType.QueuedConnection
        )


def _choice(titles: Mapping[str, str], current: str, store: Callable[[str], None]) -> QComboBox:
    box, values = QComboBox(), list(titles)
    box.addItems(list(titles.values()))
    box.setCurrentIndex(values.index(current) if current in values else 0)
    box.currentIndexChanged.connect(lambda index: store(values[index]))
    return box


class _FileField(QWidget):
    def __init__(self, preferences: Preferences, preference: FilePreference) -> None:
        super().__init__()
        self._preferences, self._preference = preferences, preference
        self._field = QLineEdit(str(preferences.file(preference.key) or ""))
        self._field.setClearButtonEnabled(True)
        self._field.setAccessibleName(translate(preference.label))
        self._field.editingFinished.connect(self._store)
        browse = QPushButton(self.tr("Browse…"), autoDefault=False)
        browse.clicked.connect(self._browse)
        row(self, self._field, browse, spacing=6)
        self.setFocusProxy(self._field)

    def _browse(self) -> None:
        title, kind = translate(self._preference.label), self._preference.file_type
        if path := dialogs.ask_open_path(self, title, [kind]):
            self._field.setText(str(path))
            self._store()

    def _store(self) -> None:
        name = self._field.text().strip()
        self._preferences.set_file(self._preference.key, Path(name) if name else None)

"""What holds of every game's tab alike."""

from collections import Counter

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QSlider,
    QTabBar,
    QTextEdit,
    QWidget,
)

from studio.app import GAMES
from studio.core.files import TOO_LARGE
from studio.shell.i18n import translate
from studio.shell.window.command_palette import commands_under

CONTROLS = (
    *(QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox),
    *(QLineEdit, QPlainTextEdit, QSlider, QTextEdit),
)
PARTS_OF = (QAbstractSpinBox, QComboBox, QHeaderView, QLineEdit, QTabBar)

each_game = pytest.mark.parametrize("game", GAMES)


def open_sample(qtbot, open_window, game, language="en"):
    window = open_window(game, language=language)
    window.workspace.open_samples()
    qtbot.waitUntil(lambda: window.tabs.current_tab.preview.playback.frame is not None)
    return window


@each_game
def test_no_key_has_two_meanings(qtbot, open_window, game):
    window = open_sample(qtbot, open_window, game)
    wide = Qt.ShortcutContext.WindowShortcut
    actions = [each for each in window.findChildren(QAction) if each.shortcutContext() == wide]
    uses = Counter(keys.toString() for action in actions for keys in action.shortcuts())
    assert uses["F5"] == 1
    assert [keys for keys, count in uses.items() if count > 1] == []


def is_qts_own_part(widget):
    if isinstance(widget, QHeaderView) or widget.objectName().startswith("qt_"):
        return True
    while widget := widget.parentWidget():
        if isinstance(widget, PARTS_OF):
            return True
    return False


@each_game
def test_every_control_has_an_accessible_name(qtbot, open_window, game):
    window = open_sample(qtbot, open_window, game)
    nameless = [
        f"{type(widget).__name__} in {type(widget.parentWidget()).__name__}"
        for widget in window.findChildren(QWidget)
        if isinstance(widget, CONTROLS)
        and widget.metaObject().className() != "QTableCornerButton"
        and not is_qts_own_part(widget)
        and not widget.accessibleName()
        and not QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
    ]
    assert nameless == []


@each_game
@pytest.mark.parametrize("language", ["en", "ru", "fr"])
def test_the_window_fits_a_small_screen(qtbot, open_window, game, language):
    needed = open_sample(qtbot, open_window, game, language).minimumSizeHint()
    assert needed.width() <= 1280
    assert needed.height() <= 680


@each_game
def test_every_command_is_translated(qtbot, open_window, game):
    window = open_sample(qtbot, open_window, game, "ru")
    recent = window.menus.file.recent_menu.actions()
    names = [each.text() for _, each in commands_under(window.menuBar()) if each not in recent]
    assert len(names) > 40
    assert [name for name in names if name.rstrip("…").isascii() and name[0].isalpha()] == []


@pytest.mark.parametrize(
    ("language", "errors", "cancel", "problem"),
    [
        ("en", ["1 error", "2 errors", "5 errors"], "Cancel", "The file is larger"),
        ("ru", ["1 ошибка", "2 ошибки", "5 ошибок"], "Отмена", "Файл превышает"),
        ("fr", ["1 erreur", "2 erreurs", "5 erreurs"], "Annuler", "Le fichier dépasse"),
    ],
)
def test_plurals_problems_and_qts_dialogs_speak_the_language(
    open_window, language, errors, cancel, problem
):
    window = open_window(language=language)
    counts = [QCoreApplication.translate("StatusBar", "%n error(s)", "", n) for n in (1, 2, 5)]
    box = QMessageBox(window)
    assert counts == errors
    assert box.addButton(QMessageBox.StandardButton.Cancel).text().replace("&", "") == cancel
    assert translate(TOO_LARGE.at(megabytes=1).message).startswith(problem)

"""Declares a command once, for menus, tool bars, keys and the command palette."""

import sys
from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import TypeAlias

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton, QWidget

from studio.shell import icons

Shortcut: TypeAlias = str | QKeySequence | QKeySequence.StandardKey
Entry: TypeAlias = QAction | QMenu | None
"""A line of a menu or a place on a tool bar; `None` is a separator."""

ICON_SIZE = QSize(18, 18)

# Qt reads Ctrl as Cmd and Meta as Control there. The system takes Cmd+H and Cmd+Tab for itself,
# and laptops have neither Insert nor forward Delete.
_MACOS_KEYS = {
    "Ctrl+H": ("Ctrl+Alt+F",),
    "Ctrl+Tab": ("Meta+Tab",),
    "Ctrl+Shift+Tab": ("Meta+Shift+Tab",),
    "Ins": ("Ctrl+I", "Ins"),
    "Del": ("Ctrl+Backspace", "Del"),
}


class Menu(Enum):
    """The menus to which a tab adds its own commands."""

    FILE = auto()
    EDIT = auto()
    VIEW = auto()
    PLAY = auto()
    TOOLS = auto()


def make_action(
    owner: QWidget,
    text: str,
    slot: Callable[[], object] | None = None,
    *,
    icon: str | None = None,
    shortcut: Shortcut | Iterable[Shortcut] = (),
    tip: str | None = None,
    checkable: bool = False,
    local: bool = False,
) -> QAction:
    """An action whose keys work while `owner` is shown; with `local`, while it has the focus."""
    action = QAction(text, owner, checkable=checkable)
    if icon is not None:
        action.setIcon(icons.icon(icon))
    action.setShortcuts(key_sequences(shortcut))
    if local:
        action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    action.setToolTip((tip or action.iconText()) + (f" ({keys})" if keys else ""))
    action.setStatusTip(tip or "")
    if slot is not None:
        # This overload passes no `checked`, which a slot would take for its first option.
        action.triggered[()].connect(slot)  # type: ignore[index]
    owner.addAction(action)
    return action


def fill(target: QMenu | QToolBar, entries: Iterable[Entry]) -> None:
    for entry in entries:
        if entry is None:
            separator = QAction(target)  # PySide never frees what `addSeparator` returns
            separator.setSeparator(True)
            target.addAction(separator)
        else:
            target.addAction(entry.menuAction() if isinstance(entry, QMenu) else entry)


def empty(menu: QMenu) -> None:
    """Like `QMenu.clear`, but safe while one of the menu's own actions is running."""
    for action in menu.actions():
        menu.removeAction(action)
        if action.parent() is menu:
            action.deleteLater()


def tool_bar(name: str, entries: Iterable[Entry] = (), parent: QWidget | None = None) -> QToolBar:
    bar = QToolBar(name, parent, iconSize=ICON_SIZE)
    bar.setAccessibleName(name)
    fill(bar, entries)
    return bar


def tool_button(action: QAction, *, with_text: bool = False) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setIconSize(ICON_SIZE)
    button.setDefaultAction(action)
    if with_text:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button


def drop_down(button: QToolButton, menu: QMenu) -> QToolButton:
    """Make a button open a menu as soon as it is pressed."""
    if (action := button.defaultAction()) is None or QMenu.menuInAction(action) is not menu:
        button.setMenu(menu)  # given twice, it would show as its own submenu
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return button


def passing_menu(parent: QWidget, entries: Iterable[Entry] = ()) -> QMenu:
    """A context menu, which deletes itself once it has been shown with `popup`."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fill(menu, entries)
    return menu


def key_sequences(
    shortcut: Shortcut | Iterable[Shortcut], platform: str = sys.platform
) -> list[QKeySequence]:
    """List the keys that stand for a shortcut on a platform."""
    found = []
    for keys in _bindings(shortcut):
        instead = _MACOS_KEYS.get(keys.toString(), ()) if platform == "darwin" else ()
        found += [QKeySequence(name) for name in instead] or [keys]
    # A platform's own binding may repeat one that was spelled out, and Qt would then fire neither.
    return [keys for index, keys in enumerate(found) if keys not in found[:index]]


def _bindings(shortcut: Shortcut | Iterable[Shortcut]) -> list[QKeySequence]:
    if shortcut is QKeySequence.StandardKey.Delete:
        # X11 adds Ctrl+D, which is Clone here.
        return [keys for keys in QKeySequence.keyBindings(shortcut) if keys.toString() != "Ctrl+D"]
    if isinstance(shortcut, QKeySequence.StandardKey):
        return QKeySequence.keyBindings(shortcut)
    if isinstance(shortcut, str | QKeySequence):
        return [QKeySequence(shortcut)]
    return [keys for each in shortcut for keys in _bindings(each)]

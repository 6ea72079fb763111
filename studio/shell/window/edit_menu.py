"""Undo, and the clipboard commands, which act on whatever has the focus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence, QUndoGroup
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from studio.shell.actions import Entry, make_action
from studio.shell.icons import icon

_Key = QKeySequence.StandardKey


class EditCommands(QObject):
    """Sends each clipboard command to the focused widget, or its nearest parent that has it."""

    def __init__(self, window: QWidget, undo_group: QUndoGroup) -> None:
        super().__init__(window)
        self._window = window
        self.undo = undo_group.createUndoAction(window)
        self.redo = undo_group.createRedoAction(window)
        self.undo.setIcon(icon("undo"))
        self.redo.setIcon(icon("redo"))
        self.undo.setShortcuts(_Key.Undo)
        # Both are habits on every platform; a key given twice would be ambiguous.
        redo_keys = {keys.toString() for keys in QKeySequence.keyBindings(_Key.Redo)}
        spare = sorted({"Ctrl+Y", "Ctrl+Shift+Z"} - redo_keys)
        self.redo.setShortcuts([*QKeySequence.keyBindings(_Key.Redo), *map(QKeySequence, spare)])
        window.addActions([self.undo, self.redo])
        self._forwarded = {
            "cut": self._forward("cut", self.tr("Cu&t"), _Key.Cut, "cut"),
            "copy": self._forward("copy", self.tr("&Copy"), _Key.Copy, "copy"),
            "paste": self._forward("paste", self.tr("&Paste"), _Key.Paste, "paste"),
            "selectAll": self._forward("selectAll", self.tr("Select &all"), _Key.SelectAll, None),
        }

    @property
    def entries(self) -> list[Entry]:
        return [self.undo, self.redo, None, *self._forwarded.values()]

    def follow_focus(self, _old: QWidget | None, focused: QWidget | None) -> None:
        if focused is None or isinstance(focused, QMenuBar | QMenu):
            return  # a menu that is opened by its key borrows the focus
        for method, action in self._forwarded.items():
            action.setEnabled(self._handler(method) is not None)

    def _forward(self, method: str, text: str, key: _Key, icon_name: str | None) -> QAction:
        call = partial(self._call, method)
        return make_action(self._window, text, call, icon=icon_name, shortcut=key)

    def _call(self, method: str) -> None:
        if handler := self._handler(method):
            handler()

    def _handler(self, method: str) -> Callable[[], object] | None:
        widget: QWidget | None = self._window.focusWidget()
        while widget is not None and not callable(getattr(widget, method, None)):
            widget = widget.parentWidget()
        return getattr(widget, method, None)

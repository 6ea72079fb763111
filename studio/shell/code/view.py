"""The code editor as a tab embeds it: the text, the find bar and the commands."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QAction, QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QInputDialog, QStackedWidget, QWidget

from studio.core.problems import TextPlace
from studio.shell.actions import Entry, Shortcut, fill, make_action, passing_menu
from studio.shell.code.buffer import TextBuffer
from studio.shell.code.editor import CodeEditor
from studio.shell.code.find_bar import FindBar
from studio.shell.code.language import Language
from studio.shell.widgets.layouts import column

_KEYS = QKeySequence.StandardKey
_REPLACE_KEYS = (_KEYS.Replace, "Ctrl+H")


class CodeView(QWidget):
    """Shows one `editor` at a time. Its commands are enabled only while it is on screen.

    A tab puts `edit_entries` and `view_entries` in its menus, and may add to `context_entries`.
    """

    editor_changed = Signal()

    def __init__(self, buffer: TextBuffer, language: Language) -> None:
        super().__init__()
        self._editors = QStackedWidget()
        self.editor = self.add_editor(buffer, language)
        self.find_bar = FindBar(self.editor)
        self.find_bar.dismissed.connect(self._close_find_bar)
        column(self, self._editors, self.find_bar).setStretch(0, 1)
        self.find_bar.hide()
        self.setFocusProxy(self.editor)
        self._writing = self._writing_commands()
        self.edit_entries: list[Entry] = [*self._finding_commands(), None, *self._writing]
        self.view_entries: list[Entry] = [*self._folding_commands()]
        self.context_entries: list[Entry] = []
        self._enable_commands()

    def add_editor(self, buffer: TextBuffer, language: Language) -> CodeEditor:
        editor = CodeEditor(buffer, language)
        editor.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        editor.customContextMenuRequested.connect(self._show_context_menu)
        self._editors.addWidget(editor)
        return editor

    def remove_editor(self, editor: CodeEditor) -> None:
        """Drop an editor other than the one that is shown."""
        self._editors.removeWidget(editor)
        editor.deleteLater()

    def show_editor(self, editor: CodeEditor) -> None:
        if editor is not self.editor:
            self.editor = editor
            self._editors.setCurrentWidget(editor)
            self.find_bar.set_editor(editor)
            self.setFocusProxy(editor)
            self.editor_changed.emit()
        self._enable_commands()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._enable_commands()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._enable_commands()

    def _enable_commands(self) -> None:
        for action in self.actions():
            is_blocked = action in self._writing and self.editor.isReadOnly()
            action.setEnabled(self.isVisible() and not is_blocked)

    def _finding_commands(self) -> list[QAction]:
        bar = self.find_bar
        self.addActions([bar.next_action, bar.previous_action])  # their keys outlive the bar
        find, replace = partial(bar.open, replacing=False), partial(bar.open, replacing=True)
        return [
            make_action(self, self.tr("&Find…"), find, icon="find", shortcut=_KEYS.Find),
            bar.next_action,
            bar.previous_action,
            make_action(
                self, self.tr("&Replace…"), replace, icon="replace", shortcut=_REPLACE_KEYS
            ),
            make_action(self, self.tr("&Go to line…"), self._ask_line, shortcut="Ctrl+L"),
        ]

    def _writing_commands(self) -> list[QAction]:
        commands = [
            self._command(self.tr("Complete"), self._complete, ["Ctrl+Space", "Meta+Space"]),
            self._command(self.tr("Quick fix…"), self._show_fixes, ["Alt+Return", "Ctrl+."]),
        ]
        if self.editor.language.comment_prefix:
            commands.append(self._command(self.tr("Toggle comment"), self._comment, "Ctrl+/"))
        return commands

    def _folding_commands(self) -> list[QAction]:
        return [
            self._command(self.tr("Fold"), self._fold, "Ctrl+["),
            self._command(self.tr("Unfold"), self._unfold, "Ctrl+]"),
            self._command(self.tr("Fold all"), self._fold_all, ()),
            self._command(self.tr("Unfold all"), self._unfold_all, ()),
        ]

    def _command(
        self, text: str, slot: Callable[[], None], keys: Shortcut | Iterable[Shortcut]
    ) -> QAction:
        return make_action(self, text, slot, shortcut=keys, local=True)

    def _complete(self) -> None:
        self.editor.completer.offer()

    def _comment(self) -> None:
        self.editor.toggle_comment()

    def _fold(self) -> None:
        self.editor.folding.fold_around(self.editor.line())

    def _unfold(self) -> None:
        self.editor.folding.reveal(self.editor.line() + 1)

    def _fold_all(self) -> None:
        self.editor.folding.fold_all()

    def _unfold_all(self) -> None:
        self.editor.folding.unfold_all()

    def _close_find_bar(self) -> None:
        self.editor.setFocus()
        self.find_bar.hide()

    def _ask_line(self) -> None:
        last = self.editor.blockCount()
        label = self.tr("Line, from 1 to {last}:").format(last=last)
        line, is_chosen = QInputDialog.getInt(
            self, self.tr("Go to line"), label, self.editor.line(), 1, last
        )
        if is_chosen:
            self.editor.go_to(TextPlace(line))
            self.editor.setFocus()

    def _show_fixes(self) -> None:
        menu = passing_menu(self)
        self.editor.add_fixes(menu)
        if menu.isEmpty():
            menu.addAction(self.tr("No quick fix for this line")).setEnabled(False)
        menu.popup(self.editor.viewport().mapToGlobal(self.editor.cursorRect().bottomLeft()))
        menu.setActiveAction(next(each for each in menu.actions() if not each.isSeparator()))

    def _show_context_menu(self, point: QPoint) -> None:
        editor, menu = self.editor, passing_menu(self)
        if not editor.textCursor().hasSelection():
            editor.setTextCursor(editor.cursorForPosition(point))
        editor.add_fixes(menu)
        editor.add_corrections(menu)
        fill(menu, [None, *self.context_entries, None])
        can_copy = editor.textCursor().hasSelection()
        for text, slot, is_possible in (
            (self.tr("Cu&t"), editor.cut, can_copy and not editor.isReadOnly()),
            (self.tr("&Copy"), editor.copy, can_copy),
            (self.tr("&Paste"), editor.paste, editor.canPaste()),
            (self.tr("Select &all"), editor.selectAll, True),
        ):
            menu.addAction(text, slot).setEnabled(is_possible)
        menu.popup(editor.viewport().mapToGlobal(point))

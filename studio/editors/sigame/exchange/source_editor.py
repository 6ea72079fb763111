"""The text that is being imported, with the role of each line in its margin."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QWidget

from studio.editors.sigame.exchange.field_titles import field_title
from studio.engines.sigame.exchange import Field, relabelled
from studio.shell.actions import passing_menu
from studio.shell.theme import colours

_ROLES = (
    Field.ROUND, Field.THEME, Field.QUESTION, Field.OPTIONS, Field.ANSWER, Field.ACCEPT,
    Field.WRONG, Field.COMMENT, Field.SOURCE, Field.AUTHOR, Field.PACKAGE,
)  # fmt: skip
_PADDING = 6


class SourceEditor(QPlainTextEdit):
    """Correcting a role rewrites its line with a label, so that Undo takes it back."""

    def __init__(self) -> None:
        super().__init__()
        self.roles: Mapping[int, Field] = {}
        self.margin = _Margin(self)
        self.setAccessibleName(self.tr("Source text"))
        self.setTabChangesFocus(True)
        self.updateRequest.connect(lambda: self.margin.update())

    def show_roles(self, roles: Mapping[int, Field]) -> None:
        self.roles = roles
        self._place_margin()
        self.margin.update()

    def go_to_line(self, line: int) -> None:
        self.setTextCursor(QTextCursor(self.document().findBlockByNumber(line - 1)))
        self.ensureCursorVisible()

    def add_roles(self, menu: QMenu) -> None:
        """Add the commands that say what the cursor's line is."""
        for role in _ROLES:
            menu.addAction(field_title(role), partial(self._set_role, role))
        menu.addAction(self.tr("More of the line above"), partial(self._set_role, None))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (
            event.reason() == QContextMenuEvent.Reason.Mouse
            and not self.textCursor().hasSelection()
        ):
            self.setTextCursor(self.cursorForPosition(event.pos()))
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addSeparator()
        self.add_roles(menu.addMenu(self.tr("This line is")))
        menu.popup(event.globalPos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_margin()

    def _place_margin(self) -> None:
        width = self.fontMetrics().horizontalAdvance(field_title(Field.COMMENT)) + 2 * _PADDING
        inside = self.contentsRect()
        width = min(width, inside.width() // 2) if self.roles else 0
        self.setViewportMargins(width, 0, 0, 0)
        self.margin.setGeometry(inside.left(), inside.top(), width, inside.height())

    def _set_role(self, role: Field | None) -> None:
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(relabelled(cursor.block().text(), role and field_title(role)))


class _Margin(QWidget):
    def __init__(self, editor: SourceEditor) -> None:
        super().__init__(editor)
        self._editor = editor
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(self.tr("Click to say what this line is"))

    def paintEvent(self, event: QPaintEvent) -> None:
        editor, theme, metrics = self._editor, colours(), self.fontMetrics()
        inks = {Field.QUESTION: theme.text, Field.ANSWER: theme.success, Field.THEME: theme.accent}
        block, width = editor.firstVisibleBlock(), self.width() - 2 * _PADDING
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.alternate)
            while block.isValid():
                top = editor.blockBoundingGeometry(block).translated(editor.contentOffset()).top()
                if top > self.height():
                    break
                if (role := editor.roles.get(block.blockNumber() + 1)) is not None:
                    painter.setPen(inks.get(role, theme.muted))
                    title = metrics.elidedText(
                        field_title(role), Qt.TextElideMode.ElideRight, width
                    )
                    painter.drawText(QRectF(_PADDING, top, width, metrics.height()), title)
                block = block.next()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        editor, menu = self._editor, passing_menu(self)
        editor.setTextCursor(editor.cursorForPosition(QPoint(0, event.position().toPoint().y())))
        editor.add_roles(menu)
        menu.popup(event.globalPosition().toPoint())

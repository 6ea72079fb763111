"""Paints a text with its label, wrapped and with its misspelt words marked, and edits it."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QAbstractItemModel, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QTextCharFormat, QTextLayout
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from studio.editors.sigame.forms.text_fields import TextField
from studio.editors.sigame.reading.model import TextRow, TextsModel
from studio.shell.models import Index
from studio.shell.offsets import Offsets
from studio.shell.spelling.checker import SpellChecker
from studio.shell.spelling.views import language_of, underlined
from studio.shell.theme import blend, colours

_PADDING = 4
_LABEL_DIGITS = 15
_LINE_SEPARATOR = "\u2028"


class TextDelegate(QStyledItemDelegate):
    """What is typed goes into the package at once, as in the form."""

    def __init__(self, model: TextsModel, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._model, self._view = model, view
        self._labels = {
            "right": self.tr("Answer"),
            "answer": self.tr("Answer"),
            "wrong": self.tr("Wrong"),
            "answerOptions": self.tr("Option"),
            "comments": self.tr("Comment"),
            "showman_comments": self.tr("For the host"),
            "authors": self.tr("Author"),
            "sources": self.tr("Source"),
            "theme": self.tr("Theme"),
        }

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        width = self._view.viewport().width()
        layout = self._layout(self._model.rows[index.row()], width - self._indent)
        return QSize(width, ceil(layout.boundingRect().height()) + 2 * _PADDING + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, rect, theme = self._model.rows[index.row()], option.rect, colours()
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, blend(theme.accent, theme.base, 0.14))
        elif _is_heading(row):
            painter.fillRect(rect, theme.alternate)
        if row.price is not None or _is_heading(row):
            painter.setPen(theme.border)
            painter.drawLine(rect.topLeft(), rect.topRight())
        painter.setPen(theme.muted)
        label = QRect(
            rect.left(), rect.top() + _PADDING, self._indent - 2 * _PADDING, rect.height()
        )
        painter.drawText(label, Qt.AlignmentFlag.AlignRight, self._label(row))
        painter.setPen(theme.text)
        corner = QPointF(rect.left() + self._indent + _PADDING, rect.top() + _PADDING)
        self._layout(row, rect.width() - self._indent, self._marks(row.text)).draw(painter, corner)
        painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        field = TextField(enter_moves_on=True)
        field.setParent(parent)
        field.breaks_lines = not _is_heading(self._model.rows[index.row()])
        field.setAccessibleName(self.tr("Text"))
        field.edited.connect(lambda: self.commitData.emit(field))
        field.entered.connect(lambda: self.closeEditor.emit(field, self.EndEditHint.NoHint))
        return field

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, TextField):
            editor.show_value(self._model.rows[index.row()].text)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, TextField):
            model.setData(index, editor.value())

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        editor.setGeometry(option.rect.adjusted(self._indent, 0, 0, 0))

    @property
    def _indent(self) -> int:
        return _LABEL_DIGITS * self._view.fontMetrics().horizontalAdvance("0")

    def _label(self, row: TextRow) -> str:
        if _is_heading(row):
            return self.tr("Round") if len(row.address) == 1 else self.tr("Theme")
        label = self._labels.get(row.spot.field, "")
        return label if row.price is None else f"{row.price} {label}".strip()

    def _layout(
        self, row: TextRow, width: int, marks: Sequence[QTextLayout.FormatRange] = ()
    ) -> QTextLayout:
        font = QFont(self._view.font())
        font.setBold(_is_heading(row))
        layout, top = QTextLayout(row.text.replace("\n", _LINE_SEPARATOR), font), 0.0
        layout.setFormats(list(marks))
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(max(width - 3 * _PADDING, self._indent))
            line.setPosition(QPointF(0, top))
            top += line.height()
        layout.endLayout()
        return layout

    def _marks(self, text: str) -> list[QTextLayout.FormatRange]:
        offsets, marks = Offsets(text), []
        for start, end in SpellChecker.of(self._view).misspelt(text, language_of(self._view)):
            mark = QTextLayout.FormatRange()
            mark.start, mark.length = offsets.to_qt(start), end - start
            mark.format = underlined(QTextCharFormat())
            marks.append(mark)
        return marks


def _is_heading(row: TextRow) -> bool:
    return row.spot.field == "name"

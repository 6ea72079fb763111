"""Draws a tree of plays in a table's column: steps run to the right, and forks go down."""

from bisect import bisect_right
from typing import Any

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from studio.core.play_tree import Node
from studio.shell.branch_model import BranchModel
from studio.shell.models import Index
from studio.shell.theme import colours

_MARGIN = 10
_STUB = 5
"""The length of a branch that has no step of its own."""


class BranchGraph(QStyledItemDelegate):
    """A dot ends each branch, and a ring marks the cursor."""

    def __init__(self, model: BranchModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self._landmarks = [0]
        self._current: Node[Any] | None = None
        model.modelReset.connect(self._measure)
        model.dataChanged.connect(self._measure)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        row, playback, theme = self._model.rows[index.row()], self._model.playback, colours()
        node, rect = row.node, option.rect
        is_current = node is self._current
        is_selected = bool(option.state & QStyle.StateFlag.State_Selected)
        ground = option.palette.highlight() if is_selected else option.palette.base()
        plain = option.palette.highlightedText().color() if is_selected else QColor(theme.muted)
        own = QColor(theme.accent) if is_current and not is_selected else plain
        top, middle, bottom = rect.top(), rect.top() + rect.height() // 2, rect.bottom() + 1
        start = QPointF(self._x(node.fork, rect), middle)
        end = QPointF(max(self._x(len(node.branch.inputs), rect), start.x() + _STUB), middle)
        above = self._model.rows[index.row() - 1].descending if index.row() else frozenset()
        painter.save()
        painter.setClipRect(rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(plain, 1.5))
        for steps, edge in ((above, top), (row.descending, bottom)):
            for x in {self._x(step, rect) for step in steps}:
                painter.drawLine(QPointF(x, edge), QPointF(x, middle))
        painter.setPen(QPen(own, 2.5 if is_current else 1.5))
        painter.drawLine(start, end)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(own)
        painter.drawEllipse(end, 3, 3)
        if node is self._node_at_cursor():
            cursor = QPointF(self._x(playback.cursor.step, rect), middle)
            painter.setPen(QPen(plain if is_selected else QColor(theme.accent), 2))
            painter.setBrush(ground)
            painter.drawEllipse(cursor, 4, 4)
        painter.restore()

    def _node_at_cursor(self) -> Node[Any] | None:
        """Before its fork, the current branch runs along the line of an ancestor."""
        node, step = self._current, self._model.playback.cursor.step
        while node is not None and node.parent is not None and step < node.fork:
            node = node.parent
        return node

    def _measure(self) -> None:
        nodes = [row.node for row in self._model.rows]
        self._current = next(node for node in nodes if node.branch is self._model.playback.branch)
        ends = {len(node.branch.inputs) for node in nodes}
        self._landmarks = sorted({0, *ends, *(node.fork for node in nodes)})

    def _x(self, step: int, rect: QRect) -> int:
        """Half the width is to scale. The rest parts forks that are close in a long play."""
        landmarks = self._landmarks
        to_scale = min(step / max(landmarks[-1], 1), 1)
        by_rank = (bisect_right(landmarks, step) - 1) / max(len(landmarks) - 1, 1)
        return (
            rect.left() + _MARGIN + round((rect.width() - 2 * _MARGIN) * (to_scale + by_rank) / 2)
        )

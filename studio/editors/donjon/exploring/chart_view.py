"""The puzzle dependency chart: each move of the winning play, after those that it needs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsScene,
    QGraphicsView,
    QStyleOptionGraphicsItem,
    QWidget,
)

from studio.editors.donjon.exploring.controller import ExplorerController
from studio.engines.donjon.explorer import ChartNode
from studio.shell.theme import blend, colours
from studio.shell.widgets.plain_text import plain_tooltip

_BOX = QRectF(-80, -18, 160, 36)
_PITCH = QPointF(172, 56)
_ARROWHEAD = QPolygonF([QPointF(0, 0), QPointF(-4, -7), QPointF(4, -7)])
_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
}


def lay_out(nodes: Sequence[ChartNode]) -> list[QPointF]:
    """A move stands one row above the first that needs it, near the columns of all that do."""
    later: dict[int, list[int]] = defaultdict(list)
    for index, node in enumerate(nodes):
        for need in node.needs:
            later[need].append(index)
    rows: dict[int, int] = {}
    for index in reversed(range(len(nodes))):
        rows[index] = min((rows[each] - 1 for each in later[index]), default=0)
    columns: dict[int, float] = {}
    for row in sorted(set(rows.values()), reverse=True):
        members = [index for index in range(len(nodes)) if rows[index] == row]
        members.sort(key=lambda index: fmean([columns[each] for each in later[index]] or [0]))
        columns |= {index: place - (len(members) - 1) / 2 for place, index in enumerate(members)}
    return [QPointF(columns[i] * _PITCH.x(), rows[i] * _PITCH.y()) for i in range(len(nodes))]


class MoveItem(QGraphicsItem):
    def __init__(self, node: ChartNode, *, is_last: bool) -> None:
        super().__init__()
        self.node, self._is_last = node, is_last
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsSelectable)
        self.setToolTip(plain_tooltip(node.command))
        self.setZValue(1)

    def boundingRect(self) -> QRectF:
        return _BOX.adjusted(-2, -2, 2, 2)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        theme = colours()
        colour = theme.success if self._is_last else theme.accent
        painter.setPen(QPen(QColor(colour), 2.5 if self.isSelected() else 1))
        painter.setBrush(blend(colour, theme.base, 0.12))
        painter.drawRoundedRect(_BOX, 6, 6)
        font = painter.font()
        font.setPixelSize(11)
        painter.setFont(font)
        painter.setPen(QColor(theme.text))
        area = _BOX.adjusted(4, 1, -4, -1)
        room = int(1.7 * area.width())
        text = painter.fontMetrics().elidedText(
            self.node.command, Qt.TextElideMode.ElideRight, room
        )
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)


class ChartView(QGraphicsView):
    """Choosing a move shows its line, and Enter or a double click plays the game up to it."""

    source_requested = Signal(object)
    """A `SourcePlace`."""

    def __init__(self, explorer: ExplorerController) -> None:
        super().__init__()
        self._explorer = explorer
        self._scene = QGraphicsScene(self)
        self._shown: Sequence[ChartNode] | None = None
        self.moves: list[MoveItem] = []
        self.setScene(self._scene)
        self.setAccessibleName(self.tr("Puzzle dependency chart"))
        self.setFrameShape(QGraphicsView.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        explorer.search.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._shown = None
            self._refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if isinstance(item := self.itemAt(event.position().toPoint()), MoveItem):
            self._choose(item)
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if isinstance(item := self.itemAt(event.position().toPoint()), MoveItem):
            self._play(item)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        chosen = next((i for i, each in enumerate(self.moves) if each.isSelected()), -1)
        if self.moves and event.key() in _STEPS:
            self._choose(self.moves[(chosen + _STEPS[event.key()]) % len(self.moves)])
        elif chosen >= 0 and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._play(self.moves[chosen])
        else:
            super().keyPressEvent(event)

    def _choose(self, item: MoveItem) -> None:
        self._scene.clearSelection()
        item.setSelected(True)
        self.ensureVisible(item, 10, 10)
        self.setAccessibleDescription(item.node.command)
        if item.node.source is not None:
            self.source_requested.emit(item.node.source)

    def _play(self, item: MoveItem) -> None:
        walkthroughs = (each.steps or () for each in self._explorer.found.endings)
        self._explorer.play(max(walkthroughs, key=len), self.tr("Walkthrough"), item.node.step)

    def _refresh(self) -> None:
        nodes = self._explorer.found.chart
        if nodes == self._shown or not self.isVisible():
            return
        self._shown, self.moves = nodes, []
        self._scene.clear()
        if not nodes:
            hint = self._scene.addSimpleText(
                self.tr("The chart is drawn once the story can be won.")
            )
            hint.setBrush(QColor(colours().muted))
        positions = lay_out(nodes)
        for node, position in zip(nodes, positions, strict=True):
            self.moves.append(MoveItem(node, is_last=node is nodes[-1]))
            self.moves[-1].setPos(position)
            self._scene.addItem(self.moves[-1])
            for need in node.needs:
                self._draw_arrow(positions[need], position)
        self.setSceneRect(self._scene.itemsBoundingRect().adjusted(-8, -4, 8, 4))
        self.verticalScrollBar().setValue(self.verticalScrollBar().minimum())

    def _draw_arrow(self, origin: QPointF, target: QPointF) -> None:
        start, end = origin + QPointF(0, _BOX.bottom()), target + QPointF(0, _BOX.top())
        pull, colour = QPointF(0, (end.y() - start.y()) * 0.8), QColor(colours().muted)
        path = QPainterPath(start)
        path.cubicTo(start + pull, end - pull, end)
        self._scene.addPath(path, QPen(colour, 1.3))
        self._scene.addPolygon(_ARROWHEAD.translated(end), QPen(colour), colour)

"""A scenario's steps as a flow chart. It is a list too, so keys, dragging and readers work."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QDropEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from studio.core.problems import Problem
from studio.editors.sigame.common.titles import step_summary, step_title
from studio.editors.sigame.scenario.chart_layout import Arrow, arrows_of
from studio.editors.sigame.scenario.chart_painter import GUTTER, Chart, outcomes_title
from studio.engines.sigame import Script
from studio.engines.sigame.scripts import steps_of
from studio.shell.i18n import translate
from studio.shell.models import Index
from studio.shell.widgets.plain_text import plain_tooltip


class FlowChart(QListWidget):
    step_dropped = Signal(int, int)
    """A step was dragged from one index to another. The chart itself changes nothing."""
    gutter_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.chart = Chart(self)
        self.setAccessibleName(self.tr("Steps"))
        self.setItemDelegate(_RowDelegate(self))
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.currentRowChanged.connect(self._repaint)

    def show_script(self, script: Script, problems: Sequence[Sequence[Problem]]) -> None:
        """`problems` has a list for each step."""
        chart, steps, current = self.chart, steps_of(script), self.currentRow()
        chart.texts = [(step_title(step), step_summary(step, script)) for step in steps]
        chart.arrows, chart.problems = arrows_of(script), problems
        with QSignalBlocker(self):
            while self.count() > len(steps):
                self.takeItem(self.count() - 1)
            self.addItems([""] * (len(steps) - self.count()))
            self.setCurrentRow(min(max(current, 0), len(steps) - 1))
        for index, (title, summary) in enumerate(chart.texts):
            lines = [f"{index + 1}. {title}", summary]
            lines += [self._describe(arrow) for arrow in chart.arrows[index] if arrow.is_jump]
            lines += [translate(problem.message) for problem in problems[index]]
            self.item(index).setText(" · ".join(filter(None, lines)))
            self.item(index).setToolTip(plain_tooltip("\n".join(filter(None, lines))))
        self.doItemsLayout()

    def light(self, step: int) -> None:
        if step != self.chart.lit_step:
            self.chart.lit_step = step
            if 0 <= step < self.count() and not self.hasFocus():
                self.scrollToItem(self.item(step))
            self._repaint()

    def show_breakpoints(self, steps: Collection[int]) -> None:
        self.chart.breakpoints = steps
        self._repaint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            self.chart.paint(painter)
        super().paintEvent(event)  # only the mark of where a dragged step will land

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        is_left = event.button() == Qt.MouseButton.LeftButton
        if is_left and point.x() < GUTTER and (index := self.indexAt(point)).isValid():
            self.gutter_clicked.emit(index.row())
        else:
            super().mousePressEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        source, under = self.currentRow(), self.indexAt(event.position().toPoint())
        is_below = event.position().y() > self.visualRect(under).center().y()
        gap = under.row() + is_below if under.isValid() else self.count()
        # Were the drop a move, Qt would remove the dragged row afterwards.
        event.setDropAction(Qt.DropAction.IgnoreAction)
        event.accept()
        self.setState(QAbstractItemView.State.NoState)
        if (target := gap - (gap > source)) != source:
            self.step_dropped.emit(source, target)

    def _describe(self, arrow: Arrow) -> str:
        is_end = arrow.target == self.count()
        target = self.tr("the end") if is_end else self.tr("step {number}")
        return f"{outcomes_title(arrow)} → {target.format(number=arrow.target + 1)}".strip()

    def _repaint(self) -> None:
        self.viewport().update()


class _RowDelegate(QStyledItemDelegate):
    """Arrows cross rows, so the chart is painted whole, and a row only has a height."""

    def __init__(self, view: FlowChart) -> None:
        super().__init__(view)
        self._chart = view.chart

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(80, self._chart.row_height(index.row()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        pass

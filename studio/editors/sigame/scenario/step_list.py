"""The list of a scenario's steps, with the one in play lit and the faulty ones marked."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QRect,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QDropEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from studio.core.problems import Problem, Severity, has_errors
from studio.editors.sigame.common.titles import step_summary, step_title
from studio.engines.sigame import Script
from studio.shell.i18n import translate
from studio.shell.icons import icon, severity_icon
from studio.shell.models import Index
from studio.shell.theme import blend, colours
from studio.shell.widgets.plain_text import plain_tooltip

_ICON_SIDE = 14
_GAP = 6


class StepList(QListWidget):
    step_dropped = Signal(int, int)
    """A step was dragged from one index to another. The list itself changes nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.script: Script = ()
        self.problems: Sequence[Sequence[Problem]] = ()
        self.lit_step = -1
        self.setAccessibleName(self.tr("Steps"))
        self.setItemDelegate(_StepDelegate(self))
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def show_script(self, script: Script, problems: Sequence[Sequence[Problem]]) -> None:
        """`problems` has a list for each step."""
        self.script, self.problems = script, problems
        current = self.currentRow()
        with QSignalBlocker(self):
            while self.count() > len(script):
                self.takeItem(self.count() - 1)
            self.addItems([""] * (len(script) - self.count()))
            self.setCurrentRow(min(max(current, 0), len(script) - 1))
        for index, step in enumerate(script):
            title = f"{index + 1}. {step_title(step)}"
            lines = [title, step_summary(step), *(translate(p.message) for p in problems[index])]
            self.item(index).setText(" · ".join(filter(None, lines)))
            self.item(index).setToolTip(plain_tooltip("\n".join(filter(None, lines))))
        self.viewport().update()

    def light(self, step: int) -> None:
        if step != self.lit_step:
            self.lit_step = step
            if 0 <= step < self.count() and not self.hasFocus():
                self.scrollToItem(self.item(step))
            self.viewport().update()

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


class _StepDelegate(QStyledItemDelegate):
    def __init__(self, steps: StepList) -> None:
        super().__init__(steps)
        self._steps = steps

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(80, option.fontMetrics.height() + 8)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: Index,
    ) -> None:
        steps, row, theme = self._steps, index.row(), colours()
        if row >= len(steps.script):
            return
        rect, is_lit = QRect(option.rect), row == steps.lit_step
        painter.save()
        if is_lit:
            painter.fillRect(rect, blend(theme.success, theme.base, 0.2))
            icon("run", "success").paint(painter, _square(rect, rect.left() + 3))
        if option.state & QStyle.StateFlag.State_Selected:
            if not is_lit:
                painter.fillRect(rect, blend(theme.accent, theme.base, 0.16))
            painter.setPen(blend(theme.accent, theme.base, 1 if steps.hasFocus() else 0.45))
            painter.drawRect(rect.adjusted(0, 0, -1, -1))
        rect.adjust(_ICON_SIDE + _GAP, 0, -_GAP, 0)
        if problems := steps.problems[row]:
            mark = severity_icon(Severity.ERROR if has_errors(problems) else Severity.WARNING)
            mark.paint(painter, _square(rect, rect.right() - _ICON_SIDE))
            rect.adjust(0, 0, -_ICON_SIDE - _GAP, 0)
        step = steps.script[row]
        parts = (
            (f"{row + 1}", theme.muted),
            (step_title(step), theme.text),
            (step_summary(step), theme.muted),
        )
        for text, colour in parts:
            shown = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
            painter.setPen(QColor(colour))
            painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, shown)
            rect.adjust(option.fontMetrics.horizontalAdvance(text) + _GAP, 0, 0, 0)
        painter.restore()


def _square(row: QRect, left: int) -> QRect:
    return QRect(left, row.top() + (row.height() - _ICON_SIDE) // 2, _ICON_SIDE, _ICON_SIDE)

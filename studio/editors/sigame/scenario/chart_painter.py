"""Draws the flow chart: a box for each step, and arrows between the boxes."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QListWidget

from studio.core.problems import Problem, Severity, has_errors
from studio.editors.sigame.scenario.chart_layout import Arrow, lanes_of
from studio.shell.i18n import translate
from studio.shell.icons import icon, severity_icon
from studio.shell.theme import blend, colours

GUTTER = 20
"""The strip on the left, for breakpoints and the step in play."""
_ICON_SIDE = 14
_GAP = 6
_LINK = 9
"""The length of a plain arrow from one box to the next."""
_LANE = 11
_HEAD = 4
_TONES = {"onRight": "success", "onWrong": "error"}


def outcomes_title(arrow: Arrow) -> str:
    titles = [translate(outcome.title) for outcome in arrow.outcomes]
    return ", ".join([*titles[:1], *map(str.lower, titles[1:])])


class Chart:
    """What the chart shows. Its view says where each row is, and which is current."""

    def __init__(self, view: QListWidget) -> None:
        self._view = view
        self.texts: Sequence[tuple[str, str]] = ()
        self.arrows: Sequence[Sequence[Arrow]] = ()
        self.problems: Sequence[Sequence[Problem]] = ()
        self.breakpoints: Collection[int] = ()
        self.lit_step = -1

    def row_height(self, row: int) -> int:
        """A row is a box with its arrows below. The last one also holds the end."""
        if row >= len(self.arrows):
            return 0
        lines = sum(bool(arrow.outcomes) or arrow.is_jump for arrow in self.arrows[row])
        end = self._line + 4 + _GAP if row == len(self.arrows) - 1 else 0
        return self._line + 7 + max(_LINK, lines * self._line + 3) + end

    def paint(self, painter: QPainter) -> None:
        if not self.arrows:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        lanes = lanes_of(arrow for arrows in self.arrows for arrow in arrows if arrow.is_jump)
        margin = _GAP + _LANE * (max(lanes.values(), default=-1) + 1) + _HEAD * bool(lanes)
        boxes = self._boxes(self._view.viewport().width() - margin)
        current = self._view.currentRow()
        for row in sorted(range(len(self.arrows)), key=lambda row: row == current):
            arrows = sorted(self.arrows[row], key=lambda arrow: not arrow.is_jump)
            for line, arrow in enumerate(arrows):
                top = boxes[row].bottom() + line * self._line
                self._draw_arrow(painter, arrow, boxes, top, lanes.get(arrow.target, 0))
        for row, box in enumerate(boxes[:-1]):
            if box.bottom() >= 0 and box.top() <= self._view.viewport().height():
                self._draw_box(painter, box, row)
                self._draw_marks(painter, box, row)
        self._draw_end(painter, boxes[-1])

    @property
    def _line(self) -> int:
        return self._view.fontMetrics().height()

    def _boxes(self, right: int) -> list[QRectF]:
        """One for each step, and then that of the end."""
        view, line = self._view, self._line
        rows = [view.visualItemRect(view.item(row)) for row in range(len(self.arrows))]
        boxes = [QRectF(GUTTER + 0.5, row.top() + 1.5, right - GUTTER, line + 6) for row in rows]
        width = view.fontMetrics().horizontalAdvance(_end_title()) + 2 * line
        return [*boxes, QRectF(GUTTER + 0.5, rows[-1].bottom() - line - 7.5, width, line + 4)]

    def _draw_arrow(
        self, painter: QPainter, arrow: Arrow, boxes: Sequence[QRectF], top: float, lane: int
    ) -> None:
        theme, source, target = colours(), boxes[arrow.source], boxes[arrow.target]
        tone = _TONES.get(" ".join(outcome.name for outcome in arrow.outcomes), "muted")
        colour = QColor(getattr(theme, tone))
        is_current = arrow.source == self._view.currentRow()
        painter.setPen(QPen(colour, 2 if is_current else 1))
        painter.setBrush(colour)
        trunk, middle = source.left() + 16, top + self._line / 2 + 2
        if arrow.is_jump:
            branch, x = trunk + 10, source.right() + _HEAD + _LANE * (lane + 1) - 3
            tip = QPointF(target.right() + 1, target.center().y())
            start = [QPointF(branch, source.bottom()), QPointF(branch, middle)]
            painter.drawPolyline([*start, QPointF(x, middle), QPointF(x, tip.y()), tip])
            head, left = (QPointF(6, -_HEAD), QPointF(6, _HEAD)), branch + _GAP
        else:
            tip = QPointF(trunk, target.top())
            painter.drawLine(QPointF(trunk, source.bottom()), tip)
            head, left = (QPointF(-_HEAD, -5), QPointF(_HEAD, -5)), trunk + _GAP
        painter.setPen(Qt.PenStyle.NoPen)
        painter.drawPolygon([tip, *(tip + corner for corner in head)])
        if title := outcomes_title(arrow):
            metrics, room = self._view.fontMetrics(), round(source.right() - left - 2 * _GAP)
            shown = metrics.elidedText(title, Qt.TextElideMode.ElideRight, room)
            label = QRectF(left, top + 2, metrics.horizontalAdvance(shown) + _GAP, self._line)
            painter.fillRect(label, QColor(theme.base))
            painter.setPen(colour)
            painter.drawText(label, Qt.AlignmentFlag.AlignCenter, shown)

    def _draw_box(self, painter: QPainter, box: QRectF, row: int) -> None:
        theme, is_current = colours(), row == self._view.currentRow()
        ground = blend(theme.accent, theme.base, 0.14) if is_current else QColor(theme.alternate)
        edge = blend(theme.accent, theme.base, 1 if self._view.hasFocus() else 0.6)
        painter.setBrush(blend(theme.success, theme.base, 0.25) if row == self.lit_step else ground)
        painter.setPen(QPen(edge, 2) if is_current else QPen(QColor(theme.border)))
        if len(self.arrows[row]) > 1:  # the pointed shape of a decision
            left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
            xs = (left, left + _GAP, right - _GAP, right, right - _GAP, left + _GAP)
            ys = (box.center().y(), top, top, box.center().y(), bottom, bottom)
            painter.drawPolygon([QPointF(x, y) for x, y in zip(xs, ys, strict=True)])
        else:
            painter.drawRoundedRect(box, 3, 3)
        metrics = self._view.fontMetrics()
        room = box.adjusted(_GAP + 2, 0, -_GAP - _ICON_SIDE * bool(self.problems[row]), 0)
        title, summary = self.texts[row]
        for text, colour in (
            (f"{row + 1}", theme.muted),
            (title, theme.text),
            (summary, theme.muted),
        ):
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, round(room.width()))
            painter.setPen(QColor(colour))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, shown)
            room.adjust(metrics.horizontalAdvance(text) + _GAP, 0, 0, 0)

    def _draw_marks(self, painter: QPainter, box: QRectF, row: int) -> None:
        square = QRectF(3, box.center().y() - _ICON_SIDE / 2, _ICON_SIDE, _ICON_SIDE)
        if row in self.breakpoints:
            icon("breakpoint", "error").paint(painter, square.toRect())
        if row == self.lit_step:
            shift = _GAP * (row in self.breakpoints)
            icon("run", "success").paint(painter, square.translated(shift, 0).toRect())
        if problems := self.problems[row]:
            square.moveRight(box.right() - _GAP)
            severity = Severity.ERROR if has_errors(problems) else Severity.WARNING
            severity_icon(severity).paint(painter, square.toRect())

    def _draw_end(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QColor(colours().muted))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, _end_title())


def _end_title() -> str:
    return QCoreApplication.translate("FlowChart", "End of the question")

"""The shapes of the map: rooms, the passages between them, and doors."""

from __future__ import annotations

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from studio.engines.donjon.analysis import COMPASS, MapCell
from studio.engines.donjon.world import Thing
from studio.engines.donjon.world.kinds import DOOR, Direction
from studio.shell.icons import icon
from studio.shell.theme import blend, colours

ROOM = QRectF(-70, -35, 140, 70)
_PITCH = QPointF(188, 114)
_DOOR = QRectF(-8, -8, 16, 16)
_STAIR_WIDTH = 96


def centre_of(cell: MapCell) -> QPointF:
    return QPointF(cell.x * _PITCH.x(), cell.y * _PITCH.y())


def port(centre: QPointF, direction: Direction, beyond: float = 0) -> QPointF:
    """Where a way leaves a room, or `beyond` that. One off the compass leaves between two."""
    stairs = {Direction.UP: (0.55, -1.0), Direction.DOWN: (-0.55, 1.0)}
    doorways = {Direction.IN: (0.55, 1.0), Direction.OUT: (-0.55, -1.0)}
    x, y = {**COMPASS, **stairs, **doorways}[direction]
    edge = QPointF(x * ROOM.right(), y * ROOM.bottom())
    return centre + edge + QPointF(int(x), int(y)) * beyond


def passage_path(origin: QPointF, direction: Direction, target: QPointF) -> QPainterPath:
    """Leaves and arrives on the true bearing, and so curves where the grid could not keep it."""
    start, end = port(origin, direction), port(target, direction.opposite)
    if direction not in COMPASS:
        across = QLineF(origin, target)
        corner = QPointF(
            _sign(across.dx()) * 0.6 * ROOM.right(), _sign(across.dy()) * ROOM.bottom()
        )
        if not across.dy():
            corner = QPointF(_sign(across.dx()) * ROOM.right(), 0.5 * ROOM.bottom())
        path = QPainterPath(origin + corner)
        path.lineTo(target - corner)
        return path
    pull = min(60, QLineF(start, end).length() / 4)
    path = QPainterPath(start)
    path.cubicTo(port(origin, direction, pull), port(target, direction.opposite, pull), end)
    return path


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)


def _font(painter: QPainter, pixels: int, *, bold: bool = False) -> QFont:
    font = QFont(painter.font())
    font.setPixelSize(pixels)  # in the scene's units, since zooming is what enlarges the map
    font.setBold(bold)
    painter.setFont(font)
    return font


def _draw_wrapped(painter: QPainter, area: QRectF, text: str) -> None:
    """Elide the text until its lines fit."""
    metrics, flags = (
        QFontMetricsF(painter.font()),
        Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap,
    )
    width = area.width() * (area.height() // metrics.lineSpacing())
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
    while width > 0 and not area.contains(metrics.boundingRect(area, flags, shown)) and shown:
        width -= metrics.height()
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
    painter.drawText(area, flags, shown)


class ElementItem(QGraphicsItem):
    """A shape that stands for an element, and is drawn from the state of its thing."""

    def __init__(self, thing: Thing, position: QPointF) -> None:
        super().__init__()
        self.thing = thing
        self.setPos(position)
        self.setZValue(1)


class RoomItem(ElementItem):
    """Dashed until it is visited. The player's room bears a figure."""

    def __init__(self, thing: Thing, position: QPointF) -> None:
        super().__init__(thing, position)
        self.has_player = False
        self.contents: list[str] = []
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsSelectable)

    def boundingRect(self) -> QRectF:
        return ROOM.adjusted(-10, -10, 5, 5)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        theme, is_visited = colours(), "visité" in self.thing.states
        if self.isSelected():
            painter.setPen(QPen(QColor(theme.text), 1, Qt.PenStyle.DotLine))
            painter.drawRoundedRect(ROOM.adjusted(-4, -4, 4, 4), 9, 9)
        outline = QPen(QColor(theme.accent), 2) if self.has_player else QPen(QColor(theme.muted), 1)
        outline.setStyle(Qt.PenStyle.SolidLine if is_visited else Qt.PenStyle.DashLine)
        painter.setPen(outline)
        tint = theme.accent if self.has_player else theme.muted
        painter.setBrush(blend(tint, theme.base, 0.14 * is_visited))
        painter.drawRoundedRect(ROOM, 6, 6)
        painter.setPen(QColor(theme.text))
        area = ROOM.adjusted(8, 3, -8, -3)
        split = area.height() * (0.55 if self.contents else 1)
        _font(painter, 13, bold=self.has_player)
        _draw_wrapped(
            painter, area.adjusted(0, 0, 0, split - area.height()), self.thing.names.label.bare
        )
        painter.setPen(QColor(theme.muted))
        _font(painter, 11)
        _draw_wrapped(painter, area.adjusted(0, split, 0, 0), ", ".join(self.contents))
        if self.has_player:
            badge = QRectF(ROOM.left() - 9, ROOM.top() - 9, 22, 22)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.accent))
            painter.drawEllipse(badge)
            icon("person", "on_accent").paint(painter, badge.adjusted(3, 3, -3, -3).toRect())


class BarrierItem(ElementItem):
    """An open door is hollow, a closed one solid, a locked one has a keyhole; a cross blocks."""

    def boundingRect(self) -> QRectF:
        return _DOOR.adjusted(-2, -2, 2, 2)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        theme, states = colours(), self.thing.states
        if self.thing.erased:
            return
        if not self.thing.is_a(DOOR):
            painter.setPen(QPen(QColor(theme.error), 3, c=Qt.PenCapStyle.RoundCap))
            painter.drawLines([QLineF(-6, -6, 6, 6), QLineF(-6, 6, 6, -6)])
            return
        is_locked, is_closed = "verrouillé" in states, "fermé" in states
        colour = QColor(theme.error if is_locked else theme.warning if is_closed else theme.success)
        painter.setPen(QPen(colour, 1.6))
        painter.setBrush(colour if is_closed else QColor(theme.base))
        painter.drawRoundedRect(_DOOR.adjusted(1.5, 0, -1.5, 0), 2, 2)
        if is_locked:
            hole = QColor(theme.base) if is_closed else colour
            painter.setPen(QPen(hole, 2))
            painter.setBrush(hole)
            painter.drawEllipse(QPointF(0, -2), 1.4, 1.4)
            painter.drawLine(QPointF(0, -2), QPointF(0, 3.5))


class StairItem(ElementItem):
    """Names the room that a way leads to on another level; its thing is that room."""

    def __init__(self, thing: Thing, room: QPointF, direction: Direction) -> None:
        self._goes_up = direction in (Direction.UP, Direction.OUT)
        side = 1 if self._goes_up else -1
        offset = QPointF(side * (8 + _STAIR_WIDTH / 2), -side * (ROOM.bottom() + 10))
        super().__init__(thing, room + offset)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def beside(self) -> QPointF:
        """Where a trapdoor on this way is drawn."""
        return self.pos() + QPointF((_STAIR_WIDTH / 2 + 9) * (1 if self._goes_up else -1), 0)

    def boundingRect(self) -> QRectF:
        return QRectF(-_STAIR_WIDTH / 2, -8, _STAIR_WIDTH, 16)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        theme, area = colours(), self.boundingRect()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(blend(theme.accent, theme.base, 0.12))
        painter.drawRoundedRect(area, 8, 8)
        painter.setPen(QColor(theme.accent))
        text = f"{'↑' if self._goes_up else '↓'} {self.thing.names.label.bare}"
        metrics = QFontMetricsF(_font(painter, 10))
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width() - 6)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)

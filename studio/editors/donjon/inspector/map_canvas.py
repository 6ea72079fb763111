"""Draws one level of the map."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPen,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QToolTip

from studio.editors.donjon.inspector.map_items import (
    BarrierItem,
    ElementItem,
    RoomItem,
    StairItem,
    centre_of,
    passage_path,
    port,
)
from studio.engines.donjon import State
from studio.engines.donjon.analysis import COMPASS, MapLayout, Passage
from studio.engines.donjon.replay import Aspect, Subject, value_of
from studio.engines.donjon.world import PLAYER, Thing
from studio.engines.donjon.world.kinds import Direction
from studio.shell.theme import colours
from studio.shell.widgets.plain_text import plain_tooltip

_SMALLEST, _READABLE, _LARGEST = 0.1, 0.85, 3.0
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class MapCanvas(QGraphicsView):
    """Fits itself to the level until the user zooms. Arrow keys go from room to room."""

    source_requested = Signal(object)
    """The `Span` of a room or a door."""
    place_requested = Signal(int)
    """The id of a place on another level."""

    def __init__(self) -> None:
        super().__init__()
        self._scene = QGraphicsScene(self)
        self._state: State | None = None
        self._items: list[ElementItem] = []
        self._is_fitting = True
        self.rooms: dict[int, RoomItem] = {}
        self.setScene(self._scene)
        self.setAccessibleName(self.tr("Map"))
        self.setFrameShape(QGraphicsView.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)

    def draw_level(self, map_layout: MapLayout, level: int, state: State) -> None:
        self.rooms, self._items = {}, []
        self._scene.clear()
        for place, cell in map_layout.cells.items():
            if cell.level == level:
                self.rooms[place] = RoomItem(state.things[place], centre_of(cell))
                self._add(self.rooms[place])
        for passage in map_layout.passages:
            self._draw_passage(passage, state)
        self.setSceneRect(self._scene.itemsBoundingRect().adjusted(-12, -12, 12, 12))
        self.show_state(state)
        self._fit()

    def show_state(self, state: State) -> None:
        self._state, here = state, state.location
        for item in self._items:
            item.thing = state.things[item.thing.id]
        for place, room in self.rooms.items():
            room.has_player = here is not None and here.id == place
            held = (state.things[each] for each in state.contents.get(place, ()) if each != PLAYER)
            room.contents = [each.names.label.bare for each in held]
        self.viewport().update()

    def select_room(self, place: int) -> None:
        self._scene.clearSelection()
        self.rooms[place].setSelected(True)
        self.ensureVisible(self.rooms[place])
        self.setAccessibleDescription(self.describe(self.rooms[place].thing))

    def describe(self, thing: Thing) -> str:
        """A thing's name, states and contents."""
        if self._state is None:
            return ""
        state = self._state
        held = (str(state.things[each].names.label) for each in state.contents.get(thing.id, ()))
        states = value_of(state, Subject(thing.id, Aspect.STATE))
        return "\n".join(filter(None, [str(thing.names.label), states, ", ".join(held)]))

    def zoom(self, factor: float) -> None:
        self._is_fitting = False
        self._set_scale(min(max(self.transform().m11() * factor, _SMALLEST), _LARGEST))

    def zoom_to_fit(self) -> None:
        self._is_fitting = False
        self._set_scale(max(self._fitting_scale(), _SMALLEST))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(1.0015 ** event.angleDelta().y())
        else:
            super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        item = self.itemAt(event.position().toPoint())
        if isinstance(item, StairItem):
            self.place_requested.emit(item.thing.id)
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        item = self.itemAt(event.position().toPoint())
        if isinstance(item, RoomItem | BarrierItem):
            self.source_requested.emit(item.thing.element.span)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ranked = sorted(self.rooms.values(), key=lambda r: (not r.isSelected(), not r.has_player))
        if ranked and event.key() in _ARROWS:
            self.select_room(self._neighbour(ranked[0], *_ARROWS[event.key()]).thing.id)
        elif ranked and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.source_requested.emit(ranked[0].thing.element.span)
        else:
            super().keyPressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent) or event.type() != QEvent.Type.ToolTip:
            return super().viewportEvent(event)
        item = self.itemAt(event.pos())
        tip = self.describe(item.thing) if isinstance(item, ElementItem) else ""
        QToolTip.showText(event.globalPos(), plain_tooltip(tip), self)
        return True

    def _neighbour(self, room: RoomItem, dx: int, dy: int) -> RoomItem:
        ahead = [
            other
            for other in self.rooms.values()
            if QPointF.dotProduct(other.pos() - room.pos(), QPointF(dx, dy)) > 0
        ]
        return min(ahead, key=lambda other: QLineF(room.pos(), other.pos()).length(), default=room)

    def _fitting_scale(self) -> float:
        room, area = self.maximumViewportSize(), self.sceneRect()
        return min(
            1.6,
            (room.width() - 4) / (area.width() or 1),
            (room.height() - 4) / (area.height() or 1),
        )

    def _fit(self) -> None:
        if self._is_fitting:
            self._set_scale(max(self._fitting_scale(), _READABLE))

    def _set_scale(self, scale: float) -> None:
        self.setTransform(QTransform.fromScale(scale, scale))

    def _add(self, item: ElementItem) -> None:
        self._items.append(item)
        self._scene.addItem(item)

    def _draw_passage(self, passage: Passage, state: State) -> None:
        origin, direction, target, barriers = passage
        if origin not in self.rooms and target is not None:
            origin, direction, target = target, direction.opposite, origin
        if origin not in self.rooms:
            return
        centre = self.rooms[origin].pos()
        if target is None:
            spot = port(centre, direction, 10)
        elif target in self.rooms:
            path = passage_path(centre, direction, self.rooms[target].pos())
            spot = self._draw_path(path, direction)
        else:
            stair = StairItem(state.things[target], centre, direction)
            self._add(stair)
            spot = stair.beside()
        for index, barrier in enumerate(barriers):
            self._add(BarrierItem(state.things[barrier], spot + QPointF(16 * index, 0)))

    def _draw_path(self, path: QPainterPath, direction: Direction) -> QPointF:
        """Draw a passage and give its middle. One that is off the compass is dotted and named."""
        colour, middle = QColor(colours().muted), path.pointAtPercent(0.5)
        style = Qt.PenStyle.SolidLine if direction in COMPASS else Qt.PenStyle.DotLine
        self._scene.addPath(path, QPen(colour, 1.6, style))
        if direction not in COMPASS:
            font = self.font()
            font.setPixelSize(10)
            label = self._scene.addSimpleText(direction.value, font)
            label.setBrush(colour)
            label.setPos(path.pointAtPercent(0.7) + QPointF(10, -label.boundingRect().height()))
        return middle

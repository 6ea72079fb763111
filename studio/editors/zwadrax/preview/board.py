"""The level in play, which takes the game's six keys."""

from PySide6.QtCore import QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from studio.editors.zwadrax.display import marks
from studio.editors.zwadrax.display.colours import GLOW, LIGHT, VALID, faded
from studio.editors.zwadrax.display.grid_view import GridView
from studio.editors.zwadrax.display.sprites import draw_moving_parts
from studio.editors.zwadrax.display.tiles import GridPainter, tile_icon
from studio.editors.zwadrax.display.walkable import WalkableFinder
from studio.editors.zwadrax.display.wires import draw_wires
from studio.engines.zwadrax import Cell, Key, Level, Play, Status, Tile
from studio.engines.zwadrax.animation import LONGEST_MILLISECONDS, AnimationFrame, StepAnimation
from studio.engines.zwadrax.editing import Area, Wire, kind_at

_GAME_KEYS: dict[int, Key] = {
    Qt.Key.Key_Left: Key.LEFT,
    Qt.Key.Key_Right: Key.RIGHT,
    Qt.Key.Key_Up: Key.UP,
    Qt.Key.Key_Down: Key.DOWN,
    Qt.Key.Key_Space: Key.SWITCH,
    Qt.Key.Key_Return: Key.ACTIVATE,
    Qt.Key.Key_Enter: Key.ACTIVATE,
}
_SMALLEST_CELL = 12
"""A level that would need smaller cells scrolls after the active hero, as on the device."""


class Board(GridView):
    key_pressed = Signal(Key)
    back_requested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, smallest_fitted=_SMALLEST_CELL)
        self._play: Play | None = None
        self._frame: AnimationFrame | None = None
        self._animation: StepAnimation | None = None
        self._shows_walkable = False
        self._shows_author_marks = True
        self._walkable = WalkableFinder(self)
        self._walkable.changed.connect(self.viewport().update)
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._advance)
        self._clock.finished.connect(self._finish_animation)
        self.setAccessibleName(self.tr("Level in play"))

    @property
    def play(self) -> Play | None:
        return self._play

    @property
    def frame(self) -> AnimationFrame | None:
        """The frame that is shown at this moment."""
        return self._frame

    @property
    def milliseconds_left(self) -> int:
        """The time until the current animation ends."""
        clock = self._clock
        return 0 if self._animation is None else clock.duration() - clock.currentTime()

    def show_play(self, play: Play | None, animation: StepAnimation | None = None) -> None:
        """Show a position, by way of an animation if one leads to it."""
        self._clock.stop()
        self._play, self._animation = play, animation
        self.set_bounds(Area(0, 0, play.height, play.width) if play else Area(0, 0, 0, 0))
        if animation is not None and animation.milliseconds:
            self._clock.setDuration(min(animation.milliseconds, LONGEST_MILLISECONDS))
            self._advance(0)
            self._clock.start()
        else:
            self._finish_animation()

    def set_shows_walkable(self, shown: bool) -> None:
        self._shows_walkable = shown
        self._walkable.explore(self._play if shown else None)

    def set_shows_author_marks(self, shown: bool) -> None:
        """Show or hide what the game never draws: wires, and where the heroes can walk."""
        self._shows_author_marks = shown
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if plain and event.key() in _GAME_KEYS:
            self.key_pressed.emit(_GAME_KEYS[event.key()])
        elif plain and event.key() == Qt.Key.Key_Backspace:
            self.back_requested.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._follow_hero()

    def starts_pan(self, event: QMouseEvent) -> bool:
        return event.button() != Qt.MouseButton.RightButton

    def draw(self, grid: GridPainter, area: Area) -> None:
        play, frame = self._play, self._frame
        if play is None or frame is None:
            return
        grid.draw_rows(frame.rows, area)
        if self._shows_author_marks:
            marks.draw_walkable(grid, self._walkable.regions, area)
        if self._shows_author_marks and self._animation is None:
            _draw_covered(grid, play)
        draw_moving_parts(grid, play, frame)
        if self._animation is None:
            self._draw_status(grid, play, frame)
        if self.hasFocus():
            pen = QPen(self.palette().highlight(), 2)
            grid.painter.setPen(pen)
            grid.painter.setBrush(Qt.BrushStyle.NoBrush)
            grid.painter.drawRect(grid.rect(self.bounds).adjusted(-2, -2, 2, 2))

    def _draw_status(self, grid: GridPainter, play: Play, frame: AnimationFrame) -> None:
        """Mark how the game ended, or show the wire of the switch that the hero stands at."""
        here = play.heroes[play.active]
        binding = play.bindings.get(here) if self._shows_author_marks else None
        for death in play.deaths:
            _draw_cross(grid, death.cell)
        if play.status is Status.WON:
            marks.draw_frame(grid, here, QPen(VALID, 3), QColor("white"), faded(GLOW, 0.2))
        elif play.status is Status.PLAYING and binding is not None:
            kind = kind_at(Level(frame.rows), binding.source)
            draw_wires(grid, [Wire(here, binding, kind)], self.scheme)

    def _advance(self, progress: float) -> None:
        if self._animation is not None:
            self._frame = self._animation.frame_at(progress * self._animation.milliseconds)
            self.viewport().update()

    def _finish_animation(self) -> None:
        play, self._animation = self._play, None
        self._frame = AnimationFrame.of(play) if play else None
        self._walkable.explore(play if self._shows_walkable else None)
        self._follow_hero()
        self.viewport().update()

    def _follow_hero(self) -> None:
        if self._play is not None:
            self.reveal(self._play.heroes[self._play.active], margin=2)


def _draw_covered(grid: GridPainter, play: Play) -> None:
    """Show in a corner of each stone or lift what it hides."""
    for cell in play.pieces:
        if (ground := Tile(play.ground[cell.row][cell.column])) is not Tile.EMPTY:
            marks.draw_badge(grid, cell, tile_icon(ground), LIGHT)


def _draw_cross(grid: GridPainter, cell: Cell) -> None:
    box = QRectF(0, 0, grid.size * 0.6, grid.size * 0.6)
    box.moveCenter(grid.centre(cell))
    for colour, width in ((QColor("white"), grid.size / 6), (QColor("#c81e2b"), grid.size / 10)):
        grid.painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap))
        grid.painter.drawLine(box.topLeft(), box.bottomRight())
        grid.painter.drawLine(box.topRight(), box.bottomLeft())

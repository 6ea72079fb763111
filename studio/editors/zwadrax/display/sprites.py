"""Draws what moves in a frame of animation."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from studio.editors.zwadrax.display.colours import GLOW, HERO_COLOURS, faded
from studio.editors.zwadrax.display.tiles import GridPainter
from studio.engines.zwadrax import Play, Status
from studio.engines.zwadrax.animation import AnimationFrame, Burst, Sprite


def draw_moving_parts(grid: GridPainter, play: Play, frame: AnimationFrame) -> None:
    """`play` is the position that the frame leads to."""
    grid.painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    heroes = frame.placed_heroes(play)
    for sprite in (*frame.sprites, *heroes):
        _draw_sprite(grid, sprite)
    if play.status is Status.PLAYING:
        _draw_pointer(grid, heroes[-1])
    for burst in frame.bursts:
        _draw_burst(grid, burst)


def _centre(grid: GridPainter, sprite: Sprite) -> QPointF:
    return QPointF(sprite.column + 0.5, sprite.row + 0.5) * grid.size


def _draw_sprite(grid: GridPainter, sprite: Sprite) -> None:
    pixmap, side = grid.pixmap(sprite.tile), grid.size * sprite.scale
    target = QRectF(0, 0, side, side)
    target.moveCenter(_centre(grid, sprite))
    grid.painter.setOpacity(sprite.opacity)
    grid.painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))
    grid.painter.setOpacity(1)


def _draw_pointer(grid: GridPainter, hero: Sprite) -> None:
    """A small arrow over the head of the hero whom the keys move."""
    tip, side = _centre(grid, hero) - QPointF(0, grid.size * 0.48), max(grid.size * 0.15, 4)
    grid.painter.setPen(QPen(QColor("white"), 1.2))
    grid.painter.setBrush(HERO_COLOURS[hero.tile])
    grid.painter.drawPolygon(
        [tip, tip + QPointF(-side, -1.3 * side), tip + QPointF(side, -1.3 * side)]
    )


def _draw_burst(grid: GridPainter, burst: Burst) -> None:
    radius = grid.size * (0.2 + 0.6 * burst.progress)
    grid.painter.setPen(QPen(faded(GLOW, 1 - burst.progress), grid.size / 8))
    grid.painter.setBrush(faded(GLOW, 0.4 * (1 - burst.progress)))
    grid.painter.drawEllipse(grid.centre(burst.cell), radius, radius)

"""Paints the canvas's scene, and works out what a change of it touches."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from studio.core.problems import Severity, has_errors
from studio.editors.zwadrax.display import marks
from studio.editors.zwadrax.display.colours import ColourScheme, faded
from studio.editors.zwadrax.display.tiles import GridPainter
from studio.editors.zwadrax.tools.edit_state import Scene
from studio.engines.zwadrax.editing import Area
from studio.shell.icons import severity_icon


def paint_scene(
    grid: GridPainter, scene: Scene, area: Area, scheme: ColourScheme, accent: QColor
) -> None:
    """Paint what lies under the wires."""
    if scene.shows_grid:
        marks.draw_grid_lines(grid, area, scheme)
    grid.draw_rows(scene.level.rows, area)
    marks.draw_walkable(grid, scene.walkable, area)
    for cell in scene.unused:
        if cell in area:
            marks.draw_unused(grid, cell, scheme)
    if scene.screen is not None:
        _paint_screen(grid, scene.screen, Area.of(scene.level), scheme)
    marks.draw_targets(grid, scene.targets or scene.remedies, area)
    if scene.pointed is not None:
        if scene.ghost is not None:
            grid.painter.setOpacity(0.6)
            grid.draw_tile(scene.ghost, scene.pointed)
            grid.painter.setOpacity(1)
        grid.painter.fillRect(grid.rect(scene.pointed), faded(accent, 0.18))
    if scene.selection is not None:
        pen = QPen(accent, 2, Qt.PenStyle.DashLine)
        marks.draw_frame(grid, scene.selection, pen, scheme.background, faded(accent, 0.18))


def paint_problems(grid: GridPainter, scene: Scene, area: Area, scheme: ColourScheme) -> None:
    for cell, problems in scene.problems.items():
        if cell in area:
            severity = Severity.ERROR if has_errors(problems) else Severity.WARNING
            marks.draw_badge(grid, cell, severity_icon(severity), scheme)


def touched_areas(before: Scene, after: Scene) -> list[Area] | None:
    """Return the cells to repaint after a change, or None if that is all of them."""
    local = replace(before, level=after.level, cursor=after.cursor, pointed=after.pointed)
    old, new = before.level, after.level
    if local != after or Area.of(old) != Area.of(new) or old.bindings != new.bindings:
        return None
    marked = {before.cursor, after.cursor, before.pointed, after.pointed}
    areas = [Area.between(cell, cell) for cell in marked if cell is not None]
    return areas + list(_changed_spans(old.rows, new.rows))


def _changed_spans(before: Sequence[str], after: Sequence[str]) -> Iterator[Area]:
    for row, (old, new) in enumerate(zip(before, after, strict=True)):
        if old != new:
            changed = [at for at, tile in enumerate(new) if tile != old[at]]
            yield Area(row, changed[0], row + 1, changed[-1] + 1)


def _paint_screen(grid: GridPainter, screen: Area, bounds: Area, scheme: ColourScheme) -> None:
    """Outline what a reader shows at once, and dim the rest."""
    seen = screen.within(bounds)
    if seen is None:
        return
    for dimmed in (
        Area(0, 0, seen.top, bounds.right),
        Area(seen.top, 0, seen.bottom, seen.left),
        Area(seen.top, seen.right, seen.bottom, bounds.right),
        Area(seen.bottom, 0, bounds.bottom, bounds.right),
    ):
        grid.painter.fillRect(grid.rect(dimmed), faded(scheme.margin, 0.35))
    marks.draw_frame(grid, screen, QPen(scheme.foreground, 2), scheme.background)

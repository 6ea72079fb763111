"""A small picture of the level that a dialog would make."""

from PySide6.QtCore import QSize, Qt

from studio.editors.zwadrax.canvas.scene_painting import paint_scene
from studio.editors.zwadrax.display.grid_view import GridView
from studio.editors.zwadrax.display.tiles import GridPainter
from studio.editors.zwadrax.tools.edit_state import Scene
from studio.engines.zwadrax import Level
from studio.engines.zwadrax.editing import Area


class LevelThumbnail(GridView):
    def __init__(self) -> None:
        super().__init__(smallest_fitted=1)
        self._scene = Scene(Level(()))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(self.sizeHint())
        self.setAccessibleName(self.tr("Picture of the level"))

    def show_level(self, level: Level, screen: Area | None = None) -> None:
        self._scene = Scene(level, screen=screen)
        self.set_bounds(Area.of(level))
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(300, 280)

    def draw(self, grid: GridPainter, area: Area) -> None:
        paint_scene(grid, self._scene, area, self.scheme, self.palette().highlight().color())

"""The cursor, selection and overlays of the level editor. None of them is saved."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TypedDict, Unpack

from PySide6.QtCore import QObject, Signal

from studio.core.problems import Problem
from studio.editors.zwadrax.documents.level import LevelDocument
from studio.engines.zwadrax import Cell, Level, Tile
from studio.engines.zwadrax.editing import Area, Wire, paint

_CORNER = Cell(0, 0)


@dataclass(frozen=True, slots=True)
class Scene:
    """All that the canvas shows. Comparing two tells it what to repaint."""

    level: Level
    """This is the document's level, or a draft of what the current gesture would make of it."""
    cursor: Cell = _CORNER
    selection: Area | None = None
    pointed: Cell | None = None
    ghost: Tile | None = None
    """A click would put this tile in the pointed cell."""
    selected_wire: Cell | None = None
    pointed_wires: frozenset[Cell] = frozenset()
    pending_wire: Wire | None = None
    targets: frozenset[Cell] = frozenset()
    problems: Mapping[Cell, list[Problem]] = field(default_factory=dict)
    walkable: Mapping[Tile, frozenset[Cell]] = field(default_factory=dict)
    unused: frozenset[Cell] = frozenset()
    remedies: frozenset[Cell] = frozenset()
    """An edit of any one of these cells can make the level solvable."""
    screen: Area | None = None
    """A reader would show this area. It scrolls after the cursor."""
    shows_wires: bool = True
    shows_grid: bool = True


class SceneChanges(TypedDict, total=False):
    level: Level
    cursor: Cell
    selection: Area | None
    pointed: Cell | None
    ghost: Tile | None
    selected_wire: Cell | None
    pointed_wires: frozenset[Cell]
    pending_wire: Wire | None
    targets: frozenset[Cell]
    problems: Mapping[Cell, list[Problem]]
    walkable: Mapping[Tile, frozenset[Cell]]
    unused: frozenset[Cell]
    remedies: frozenset[Cell]
    screen: Area | None
    shows_wires: bool
    shows_grid: bool


class EditState(QObject):
    """Tools and commands change the scene here, and views observe it."""

    scene_changed = Signal()
    tile_changed = Signal()

    def __init__(self, document: LevelDocument, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.document = document
        self._scene = Scene(document.level)
        self._tile = Tile.WALL
        document.level_changed.connect(self._follow_document)

    @property
    def level(self) -> Level:
        return self.document.level

    @property
    def is_editable(self) -> bool:
        """This is false while the text gives no usable size. Only the text can then be edited."""
        return self.document.parse_error is None

    @property
    def bounds(self) -> Area:
        return Area.of(self.level)

    @property
    def scene(self) -> Scene:
        return self._scene

    @property
    def tile(self) -> Tile:
        """The tile that the drawing tools paint."""
        return self._tile

    @property
    def working_area(self) -> Area:
        """The selection, or without one the cursor's cell."""
        return self._scene.selection or Area.between(self._scene.cursor, self._scene.cursor)

    def choose_tile(self, tile: Tile) -> None:
        self._tile = tile
        self.tile_changed.emit()

    def update(self, **changes: Unpack[SceneChanges]) -> None:
        if changes.get("selection") is not None:
            # Delete must never have two things to choose from.
            changes["selected_wire"] = None
        scene = replace(self._scene, **changes)
        if scene.screen is not None:
            frame = scene.screen.slid_over(scene.cursor).pushed_into(Area.of(scene.level))
            scene = replace(scene, screen=frame)
        self._scene = scene
        self.scene_changed.emit()

    def commit(self, title: str, level: Level) -> None:
        """Make `level` the document's, as one undo step, and stop showing any draft."""
        if level != self.level:
            # A gesture may outlive an edit of the text that left the grid alone, such as a comment.
            self.document.edit(title, replace(level, origin=self.level.origin))
        self.drop_draft()

    def delete(self) -> None:
        """Remove the selected wire, or without one empty the working area."""
        if (switch := self._scene.selected_wire) is not None:
            self.commit(self.tr("Delete wire"), self.level.with_bindings({switch: None}))
        else:
            self.commit(self.tr("Erase"), paint(self.level, self.working_area, Tile.EMPTY))

    def drop_draft(self) -> None:
        if self._scene.level is not self.level:
            self.update(level=self.level)

    def _follow_document(self) -> None:
        scene, level = self._scene, self.level
        self.update(
            level=level,
            cursor=self.bounds.nearest(scene.cursor),
            selection=scene.selection and scene.selection.within(self.bounds),
            selected_wire=scene.selected_wire if scene.selected_wire in level.bindings else None,
            pointed_wires=scene.pointed_wires.intersection(level.bindings),
        )

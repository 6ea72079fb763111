"""A cell in words, for tooltips, the status line and screen readers."""

from PySide6.QtCore import QCoreApplication

from studio.editors.zwadrax.display.labels import tile_name, wire_summary
from studio.editors.zwadrax.tools.edit_state import Scene
from studio.engines.zwadrax import Cell
from studio.engines.zwadrax.editing import wires
from studio.shell.i18n import translate


def cell_title(scene: Scene, cell: Cell) -> str:
    return f"{cell}  {tile_name(scene.level.tile_at(cell))}"


def cell_notes(scene: Scene, cell: Cell) -> list[str]:
    """Return what the marks on a cell mean."""
    notes = [translate(problem.message) for problem in scene.problems.get(cell, ())]
    notes += [wire_summary(wire) for wire in wires(scene.level) if cell in wire.cells]
    if cell in scene.unused:
        notes.append(QCoreApplication.translate("Canvas", "The level can be won without this."))
    can_walk = QCoreApplication.translate("Canvas", "{hero} can get here.")
    heroes = (hero for hero, cells in scene.walkable.items() if cell in cells)
    return notes + [can_walk.format(hero=tile_name(hero)) for hero in heroes]

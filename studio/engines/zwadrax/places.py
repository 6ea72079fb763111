"""A cell as the place of a problem."""

from collections.abc import Mapping
from dataclasses import dataclass

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Place
from studio.engines.zwadrax.tiles import Cell

_CELL = QT_TRANSLATE_NOOP("zwadrax", "row {row}, column {column}")


@dataclass(frozen=True, slots=True)
class CellPlace(Place):
    """A cell in the file's coordinates, from 0. That of an invalid binding may lie off the map."""

    row: int
    column: int

    @property
    def cell(self) -> Cell:
        return Cell(self.row, self.column)

    def __str__(self) -> str:
        return str(self.cell)

    def describe(self) -> Message:
        return Message(_CELL, row=self.row, column=self.column)

    def to_json(self) -> Mapping[str, object]:
        return {"row": self.row, "column": self.column}

"""Edits as functions from one level to the next. Wires follow their cells through all of them."""

from studio.engines.zwadrax.editing.clips import Clip, paste
from studio.engines.zwadrax.editing.painting import fill, paint
from studio.engines.zwadrax.editing.regions import Axis, mirror, move
from studio.engines.zwadrax.editing.resizing import (
    Margins,
    delete_columns,
    delete_rows,
    insert_columns,
    insert_rows,
    resize,
)
from studio.engines.zwadrax.editing.shapes import Area, line
from studio.engines.zwadrax.editing.wiring import (
    Wire,
    WireKind,
    kind_at,
    shaft,
    valid_destinations,
    valid_sources,
    wires,
)

__all__ = [
    "Area",
    "Axis",
    "Clip",
    "Margins",
    "Wire",
    "WireKind",
    "delete_columns",
    "delete_rows",
    "fill",
    "insert_columns",
    "insert_rows",
    "kind_at",
    "line",
    "mirror",
    "move",
    "paint",
    "paste",
    "resize",
    "shaft",
    "valid_destinations",
    "valid_sources",
    "wires",
]

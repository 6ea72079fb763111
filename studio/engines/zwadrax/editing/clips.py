"""Copying a rectangle of a level, and pasting it there or in another level."""

from __future__ import annotations

from dataclasses import dataclass

from studio.engines.zwadrax.editing.painting import stamp
from studio.engines.zwadrax.editing.shapes import Area
from studio.engines.zwadrax.editing.wiring import WireKind, kind_at, remap_binding
from studio.engines.zwadrax.level import MAX_SIDE, Level
from studio.engines.zwadrax.tiles import Binding, Cell, Tile

_CHARACTERS = frozenset(tile.value for tile in Tile)


@dataclass(frozen=True, slots=True)
class Clip:
    """An area with the whole level that it was copied from, since wires cross its border."""

    level: Level
    area: Area

    @classmethod
    def from_text(cls, text: str) -> Clip | None:
        """Read rows of tile characters, as a text editor or a forum would hold them."""
        lines = [line[:MAX_SIDE] for line in text.splitlines()[:MAX_SIDE]]
        width = max(map(len, lines), default=0)
        rows = ("".join(c if c in _CHARACTERS else Tile.EMPTY for c in line) for line in lines)
        level = Level(tuple(row.ljust(width) for row in rows))
        return cls(level, Area.of(level)) if "".join(level.rows).strip() else None

    def to_text(self) -> str:
        return "\n".join(self.area.cut_from(self.level.rows))


def paste(level: Level, clip: Clip, corner: Cell) -> Level:
    """Paste a clip with its top left cell at `corner`. What falls off the map is left out.

    A pasted switch works the copy of its object, or the same object if that was not copied.
    A switch outside the clip follows its object only if that was cut, not copied.
    """
    rows, columns = corner.row - clip.area.top, corner.column - clip.area.left

    def where(cell: Cell) -> Cell:
        return cell.shifted(rows, columns) if cell in clip.area else cell

    landing = clip.area.at(corner)
    pasted = stamp(level, corner, clip.area.cut_from(clip.level.rows))
    changes: dict[Cell, Binding | None] = {
        switch: None for switch in level.bindings if switch in landing and switch in level
    }
    for switch, binding in clip.level.bindings.items():
        if switch in clip.area:
            keep = _still_reaches(pasted, clip, binding)
        else:
            keep = switch not in landing and _was_cut(level, clip, switch, binding)
        moved = remap_binding(clip.level, binding, where)
        if keep and where(switch) in level and not _fell_off(level, binding.source, moved.source):
            lost = _fell_off(level, binding.target, moved.target)
            changes[where(switch)] = Binding(moved.source) if lost else moved
    return pasted.with_bindings(changes)


def _fell_off(level: Level, before: Cell, after: Cell) -> bool:
    return after != before and after not in level


def _still_reaches(pasted: Level, clip: Clip, binding: Binding) -> bool:
    source = binding.source
    return source in clip.area or kind_at(pasted, source) is kind_at(clip.level, source)


def _was_cut(level: Level, clip: Clip, switch: Cell, binding: Binding) -> bool:
    return (
        binding.source in clip.area
        and level.bindings.get(switch) == binding
        and kind_at(level, binding.source) is WireKind.DANGLING
        and kind_at(clip.level, binding.source) is not WireKind.DANGLING
    )

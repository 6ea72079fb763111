"""The tools that select, move and paste rectangles."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt

from studio.editors.zwadrax.tools.tool import Pointer, Tool
from studio.editors.zwadrax.workbench import Workbench
from studio.engines.zwadrax.editing.clips import Clip, paste
from studio.engines.zwadrax.editing.regions import Axis, mirror, move
from studio.engines.zwadrax.editing.shapes import Area
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.tiles import Cell


@dataclass(frozen=True, slots=True)
class _Float:
    """A selection that has been moved. Moving it on uncovers what it was put on."""

    taken: Clip
    result: Level
    area: Area


class Select(Tool):
    spans = True
    shape = Qt.CursorShape.ArrowCursor

    def __init__(self, bench: Workbench, parent: QObject | None = None) -> None:
        super().__init__(bench, parent)
        self._held: Area | None = None
        self._float: _Float | None = None

    def hint(self) -> str:
        return self.tr("Drag to select, and drag the selection to move it with its wires.")

    def press(self, pointer: Pointer) -> None:
        selection = self._bench.scene.selection
        self._held = selection if selection and pointer.cell in selection else None
        if self._held is None:
            self._float = None
        super().press(pointer)

    def move(self, pointer: Pointer) -> None:
        anchor, bounds = self._anchor, self._bench.bounds
        if anchor is None:
            return
        if self._held is None:
            self._bench.show(selection=Area.between(anchor, pointer.cell).within(bounds))
        else:
            row, column = pointer.cell
            self._carry(self._held, row - anchor.row, column - anchor.column)

    def release(self, pointer: Pointer) -> None:
        super().release(pointer)
        held, self._held = self._held, None
        if held is not None:
            self._put_down(held)

    def cancel(self) -> None:
        held, self._held = self._held, None
        super().cancel()
        if held is not None:
            self._bench.show(selection=held.within(self._bench.bounds))

    def nudge(self, rows: int, columns: int) -> None:
        """Move the selection, or the cursor's cell, from the keyboard."""
        area = self._bench.working_area
        landing = self._carry(area, rows, columns)
        self._put_down(area)
        self._bench.show(cursor=landing.nearest(self._bench.scene.cursor.shifted(rows, columns)))

    def _taken(self, area: Area) -> Clip:
        last = self._float
        if last is not None and last.area == area and last.result == self._bench.level:
            return last.taken
        return Clip(self._bench.level, area)

    def _carry(self, area: Area, rows: int, columns: int) -> Area:
        landing = area.at(area.corner.shifted(rows, columns)).pushed_into(self._bench.bounds)
        taken = self._taken(area)
        self._bench.show(level=move(taken.level, taken.area, landing.corner), selection=landing)
        return landing

    def _put_down(self, area: Area) -> None:
        taken, moved, landing = self._taken(area), self._bench.scene.level, self._bench.working_area
        self._bench.commit(self.tr("Move"), moved)
        self._float = _Float(taken, moved, landing)


class Stamp(Tool):
    """Carries what is being pasted until a click or Enter puts it down."""

    shape = Qt.CursorShape.DragCopyCursor

    def __init__(self, bench: Workbench, parent: QObject | None = None) -> None:
        super().__init__(bench, parent)
        self._clip: Clip | None = None

    @property
    def busy(self) -> bool:
        return self._clip is not None

    def hint(self) -> str:
        return self.tr("Click or press Enter to paste here. Shift pastes again; Esc gives up.")

    def carry(self, clip: Clip, corner: Cell) -> None:
        self._clip = clip
        self.move(Pointer(corner))

    def press(self, pointer: Pointer) -> None:
        self.move(pointer)

    def mirror(self, axis: Axis) -> None:
        if (clip := self._clip) is not None:
            mirrored = Clip(mirror(clip.level, clip.area, axis), clip.area)
            self.carry(mirrored, self._bench.working_area.corner)

    def move(self, pointer: Pointer) -> None:
        if self._clip is not None:
            bench = self._bench
            area = self._clip.area.at(pointer.cell).pushed_into(bench.bounds)
            pasted = paste(bench.level, self._clip, area.corner)
            bench.show(level=pasted, selection=area.within(bench.bounds))

    def release(self, pointer: Pointer) -> None:
        clip, self._clip = self._clip, None
        if clip is None:
            return
        self._bench.commit(self.tr("Paste"), self._bench.scene.level)
        if pointer.shift:
            self._clip = clip
        else:
            self.finished.emit()

    def cancel(self) -> None:
        super().cancel()
        if self._clip is not None:
            self._clip = None
            self._bench.show(selection=None)
            self.finished.emit()

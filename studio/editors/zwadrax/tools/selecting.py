"""The tools that select, move and paste rectangles."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt

from studio.editors.zwadrax.tools.edit_state import EditState
from studio.editors.zwadrax.tools.tool import Pointer, Tool
from studio.engines.zwadrax import Cell, Level
from studio.engines.zwadrax.editing import Area, Axis, Clip, mirror, move, paste


@dataclass(frozen=True, slots=True)
class _FloatingSelection:
    """A selection that has been moved. Moving it on uncovers what it was put on."""

    taken: Clip
    result: Level
    area: Area


class Select(Tool):
    spans = True
    shape = Qt.CursorShape.ArrowCursor

    def __init__(self, state: EditState, parent: QObject | None = None) -> None:
        super().__init__(state, parent)
        self._held: Area | None = None
        self._float: _FloatingSelection | None = None

    def hint(self) -> str:
        return self.tr("Drag to select, and drag the selection to move it with its wires.")

    def press(self, pointer: Pointer) -> None:
        selection = self._state.scene.selection
        self._held = selection if selection and pointer.cell in selection else None
        if self._held is None:
            self._float = None
        super().press(pointer)

    def move(self, pointer: Pointer) -> None:
        anchor, bounds = self._anchor, self._state.bounds
        if anchor is None:
            return
        if self._held is None:
            self._state.update(selection=Area.between(anchor, pointer.cell).within(bounds))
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
            self._state.update(selection=held.within(self._state.bounds))

    def nudge(self, rows: int, columns: int) -> None:
        """Move the selection, or the cursor's cell, from the keyboard."""
        area = self._state.working_area
        landing = self._carry(area, rows, columns)
        self._put_down(area)
        self._state.update(cursor=landing.nearest(self._state.scene.cursor.shifted(rows, columns)))

    def _taken(self, area: Area) -> Clip:
        last = self._float
        if last is not None and last.area == area and last.result == self._state.level:
            return last.taken
        return Clip(self._state.level, area)

    def _carry(self, area: Area, rows: int, columns: int) -> Area:
        landing = area.at(area.corner.shifted(rows, columns)).pushed_into(self._state.bounds)
        taken = self._taken(area)
        self._state.update(level=move(taken.level, taken.area, landing.corner), selection=landing)
        return landing

    def _put_down(self, area: Area) -> None:
        taken, moved, landing = self._taken(area), self._state.scene.level, self._state.working_area
        self._state.commit(self.tr("Move"), moved)
        self._float = _FloatingSelection(taken, moved, landing)


class Stamp(Tool):
    """Carries what is being pasted until a click or Enter puts it down."""

    shape = Qt.CursorShape.DragCopyCursor

    def __init__(self, state: EditState, parent: QObject | None = None) -> None:
        super().__init__(state, parent)
        self._clip: Clip | None = None

    @property
    def busy(self) -> bool:
        return self._clip is not None

    def hint(self) -> str:
        return self.tr("Click or press Enter to paste here. Shift pastes again; Esc cancels.")

    def carry(self, clip: Clip, corner: Cell) -> None:
        self._clip = clip
        self.move(Pointer(corner))

    def press(self, pointer: Pointer) -> None:
        self.move(pointer)

    def mirror(self, axis: Axis) -> None:
        if (clip := self._clip) is not None:
            mirrored = Clip(mirror(clip.level, clip.area, axis), clip.area)
            self.carry(mirrored, self._state.working_area.corner)

    def move(self, pointer: Pointer) -> None:
        if self._clip is not None:
            state = self._state
            area = self._clip.area.at(pointer.cell).pushed_into(state.bounds)
            pasted = paste(state.level, self._clip, area.corner)
            state.update(level=pasted, selection=area.within(state.bounds))

    def release(self, pointer: Pointer) -> None:
        clip, self._clip = self._clip, None
        if clip is None:
            return
        self._state.commit(self.tr("Paste"), self._state.scene.level)
        if pointer.shift:
            self._clip = clip
        else:
            self.finished.emit()

    def cancel(self) -> None:
        super().cancel()
        if self._clip is not None:
            self._clip = None
            self._state.update(selection=None)
            self.finished.emit()

"""The tool that wires switches, by dragging, by clicking or by marking cells from the keyboard."""

from PySide6.QtCore import QObject, Qt

from studio.editors.zwadrax.tools.edit_state import EditState
from studio.editors.zwadrax.tools.tool import Pointer, Tool
from studio.engines.zwadrax import SWITCHES, Binding, Cell, editing
from studio.engines.zwadrax.editing import Wire, WireKind


class WireTool(Tool):
    """Asks for a switch, then for its object, then for a destination if the object needs one."""

    shape = Qt.CursorShape.ArrowCursor

    def __init__(self, state: EditState, parent: QObject | None = None) -> None:
        super().__init__(state, parent)
        self._switch: Cell | None = None
        self._source: Cell | None = None
        self._kept_destination: Cell | None = None
        self._dragging_an_end = False

    @property
    def busy(self) -> bool:
        return self._switch is not None

    def hint(self) -> str:
        if self._switch is None:
            return self.tr("Drag from a switch to its object. Drag a wire’s end to re-aim it.")
        if not self._state.scene.targets:
            return self.tr("There is nothing to aim at yet. Esc cancels.")
        if self._source is None:
            return self.tr("Choose a lit valve, bridge, lift or teleport. Esc cancels.")
        return self.tr("Now choose the destination among the lit cells. Esc cancels.")

    def press(self, pointer: Pointer) -> None:
        self._anchor = pointer.cell
        if self._switch is not None:
            self._anchor = None
        elif not self._grab_end(pointer.cell):
            self._start_at(pointer)

    def move(self, pointer: Pointer) -> None:
        if self._switch is None:
            return
        level, aim = self._state.level, self._aim(pointer.cell)
        binding = Binding(aim) if self._source is None else Binding(self._source, aim)
        known = self._source is not None or aim in self._state.scene.targets
        kind = editing.kind_at(level, binding.source) if known else WireKind.DANGLING
        self._state.update(pending_wire=Wire(self._switch, binding, kind))

    def release(self, pointer: Pointer) -> None:
        pressed, self._anchor = self._anchor, None
        if self._switch is None:
            return
        if pointer.cell == pressed:
            # A click on a switch goes on to ask for its object; one on an end only selects.
            if self._dragging_an_end:
                self.cancel()
        elif not self._choose(pointer.cell) and (self._source is None or pressed is not None):
            self.cancel()

    def enter(self, pointer: Pointer) -> None:
        """Mark a cell, as a long press of OK does on the device."""
        if self._switch is None:
            self._start_at(pointer)
        else:
            self._choose(pointer.cell)

    def cancel(self) -> None:
        self._switch = self._source = self._kept_destination = self._anchor = None
        self._dragging_an_end = False
        self._state.update(pending_wire=None, targets=frozenset())

    def ask_for_source(self, switch: Cell) -> None:
        self._switch, self._source = switch, None
        self._state.update(
            targets=editing.valid_sources(self._state.level),
            selected_wire=switch if switch in self._state.level.bindings else None,
            selection=None,
        )

    def ask_for_destination(self, switch: Cell, source: Cell) -> None:
        self._switch, self._source = switch, source
        self._state.update(targets=editing.valid_destinations(self._state.level, source))
        self.move(Pointer(source))

    def _start_at(self, pointer: Pointer) -> None:
        if self._state.level.tile_at(pointer.cell) in SWITCHES:
            self.ask_for_source(pointer.cell)
        else:
            wire = self._wire_ending_at(pointer.cell)
            self._state.update(selected_wire=wire.switch if wire else pointer.wire, selection=None)

    def _wire_ending_at(self, cell: Cell) -> Wire | None:
        ending = [wire for wire in editing.wires(self._state.level) if cell in wire.cells[1:]]
        selected = self._state.scene.selected_wire
        return min(ending, key=lambda wire: wire.switch != selected, default=None)

    def _grab_end(self, cell: Cell) -> bool:
        wire = self._wire_ending_at(cell)
        if wire is None or self._state.level.tile_at(cell) in SWITCHES:
            return False
        self._dragging_an_end = True
        self._state.update(selected_wire=wire.switch, selection=None)
        if cell == wire.binding.source:
            self._kept_destination = wire.destination
            self.ask_for_source(wire.switch)
        else:
            self.ask_for_destination(wire.switch, wire.binding.source)
        self.move(Pointer(cell))
        return True

    def _aim(self, cell: Cell) -> Cell:
        """Snap the pointer's cell to the map and, for a lift's destination, to the shaft."""
        level, source = self._state.level, self._source
        cell = self._state.bounds.nearest(cell)
        if source is None or editing.kind_at(level, source) is not WireKind.LIFT:
            return cell
        return min(editing.shaft(level, source), key=lambda stop: abs(stop.row - cell.row))

    def _choose(self, cell: Cell) -> bool:
        level, switch, aim = self._state.level, self._switch, self._aim(cell)
        if switch is None or cell not in level or aim not in self._state.scene.targets:
            return False
        if self._source is not None:
            self._bind(switch, Binding(self._source, aim))
        elif not editing.kind_at(level, aim).needs_destination:
            self._bind(switch, Binding(aim))
        elif self._kept_destination in editing.valid_destinations(level, aim):
            self._bind(switch, Binding(aim, self._kept_destination))
        else:
            self.ask_for_destination(switch, aim)
        return True

    def _bind(self, switch: Cell, binding: Binding) -> None:
        level = self._state.level
        title = self.tr("Re-aim wire") if switch in level.bindings else self.tr("Wire switch")
        self.cancel()
        self._state.commit(title, level.with_bindings({switch: binding}))
        self._state.update(selected_wire=switch)

"""The level's wires as a list."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QHeaderView, QTreeView

from studio.editors.zwadrax.display.labels import kind_name, wire_summary
from studio.editors.zwadrax.display.tiles import tile_icon
from studio.editors.zwadrax.tools.edit_state import EditState
from studio.engines.zwadrax import Binding, Cell, Tile
from studio.engines.zwadrax.editing import Wire, WireKind, wires
from studio.engines.zwadrax.formats import parse_binding
from studio.shell.icons import icon
from studio.shell.models import Index
from studio.shell.widgets.empty_state import ViewHint

Role = Qt.ItemDataRole

_SWITCH, _OBJECT, _DESTINATION = range(3)
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemNeverHasChildren
_FLAGS = (_FIXED, _FIXED | Qt.ItemFlag.ItemIsEditable, _FIXED | Qt.ItemFlag.ItemIsEditable)
_TEXT_ROLES = frozenset({Role.DisplayRole, Role.EditRole})
_ROLES = _TEXT_ROLES | {Role.ToolTipRole, Role.AccessibleTextRole, Role.DecorationRole}


class WiresModel(QAbstractTableModel):
    """Each row is a wire. Its object and destination can be typed, in the file's coordinates."""

    def __init__(self, state: EditState) -> None:
        super().__init__(state)
        self._state = state
        self.wires: list[Wire] = wires(state.level)
        self._tiles = self._objects(self.wires)
        state.document.level_changed.connect(self._follow_level)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.wires)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else 3

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if orientation != Qt.Orientation.Horizontal or role != Role.DisplayRole:
            return None
        titles = self.tr("Switch"), self.tr("Object"), self.tr("To", "a wire’s destination")
        return titles[section]

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS[index.column()] if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role not in _ROLES or not index.isValid():
            return None
        wire, column = self.wires[index.row()], index.column()
        cell = (wire.switch, wire.binding.source, wire.destination)[column]
        if role in _TEXT_ROLES:
            return "" if cell is None else str(cell)
        if role == Role.ToolTipRole:
            return wire_summary(wire)
        if column == _OBJECT and role == Role.AccessibleTextRole:
            return f"{kind_name(wire.kind)} {cell}"
        if column == _OBJECT and role == Role.DecorationRole:
            dangling = wire.kind is WireKind.DANGLING
            return icon("warning", "warning") if dangling else tile_icon(self._tiles[index.row()])
        return None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if not index.isValid() or role != Role.EditRole or value == self.data(index):
            return False
        wire, level, typed = self.wires[index.row()], self._state.level, parse_binding(str(value))
        if index.column() == _DESTINATION and not str(value).strip():
            binding = Binding(wire.binding.source)
        elif typed is None or typed.source not in level:
            return False
        elif index.column() == _DESTINATION:
            binding = Binding(wire.binding.source, typed.source)
        else:
            binding = Binding(typed.source, typed.destination or wire.binding.destination)
        self._state.commit(self.tr("Re-aim wire"), level.with_bindings({wire.switch: binding}))
        return True

    def row_of(self, switch: Cell | None) -> int:
        """Return the row of a switch's wire, or -1 if it has none."""
        return next((row for row, wire in enumerate(self.wires) if wire.switch == switch), -1)

    def _objects(self, listed: list[Wire]) -> list[Tile]:
        tile_at = self._state.level.tile_at
        return [Tile.LIFT if w.kind is WireKind.LIFT else tile_at(w.binding.source) for w in listed]

    def _follow_level(self) -> None:
        found = wires(self._state.level)
        tiles = self._objects(found)
        if len(found) != len(self.wires):
            self.beginResetModel()
            self.wires, self._tiles = found, tiles
            self.endResetModel()
        elif (found, tiles) != (self.wires, self._tiles):
            self.wires, self._tiles = found, tiles
            self.dataChanged.emit(self.index(0, 0), self.index(len(found) - 1, _DESTINATION))


class WiresTable(QTreeView):
    """Selecting or pointing at a row does the same to its wire on the canvas."""

    def __init__(self, state: EditState, actions: Sequence[QAction]) -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        self._state = state
        self._model = WiresModel(state)
        self.setModel(self._model)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMouseTracking(True)
        self.setAccessibleName(self.tr("Wires"))
        self.setWindowTitle(self.tr("Wires"))
        self.addActions(actions)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        ViewHint(
            self, self.tr("No wires yet. With the wire tool, drag from a switch to its object.")
        )
        self.entered.connect(self._highlight)
        self.viewportEntered.connect(self._clear_highlight)
        self.selectionModel().selectionChanged.connect(self._select)
        self._model.modelReset.connect(self._follow_scene)
        state.scene_changed.connect(self._follow_scene)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Delete) and self._selected_row() >= 0:
            self._state.delete()
        else:
            super().keyPressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._clear_highlight()
        super().leaveEvent(event)

    def _highlight(self, index: QModelIndex) -> None:
        self._state.update(pointed_wires=frozenset({self._model.wires[index.row()].switch}))

    def _clear_highlight(self) -> None:
        self._state.update(pointed_wires=frozenset())

    def _selected_row(self) -> int:
        return next((index.row() for index in self.selectedIndexes()), -1)

    def _select(self) -> None:
        row, state = self._selected_row(), self._state
        if row >= 0 and (switch := self._model.wires[row].switch) != state.scene.selected_wire:
            state.update(selected_wire=switch, selection=None, cursor=state.bounds.nearest(switch))

    def _follow_scene(self) -> None:
        row = self._model.row_of(self._state.scene.selected_wire)
        if row < 0:
            self.clearSelection()
        elif row != self._selected_row():
            self.setCurrentIndex(self._model.index(row, _OBJECT))

"""Choosing a tool, and the commands on wires."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QWidget

from studio.editors.zwadrax.tools.edit_state import EditState
from studio.editors.zwadrax.tools.tool import Pointer, Tool
from studio.editors.zwadrax.tools.toolbox import Toolbox
from studio.engines.zwadrax import SWITCHES
from studio.engines.zwadrax.editing import kind_at
from studio.shell.actions import make_action


class ToolCommands(QObject):
    """Their keys are single letters that type no tile, and work while `owner` has the focus."""

    def __init__(self, owner: QWidget, state: EditState, toolbox: Toolbox) -> None:
        super().__init__(owner)
        self._owner, self._state, self._toolbox = owner, state, toolbox
        self._group = QActionGroup(self)
        self.tools: dict[Tool, QAction] = {}
        for tool, text, icon, letter in (
            (toolbox.brush, self.tr("Brush"), "brush", "P"),
            (toolbox.eraser, self.tr("Eraser"), "eraser", "E"),
            (toolbox.line, self.tr("Line"), "line", "L"),
            (toolbox.rectangle, self.tr("Rectangle"), "rectangle", "R"),
            (toolbox.fill, self.tr("Fill"), "fill", "F"),
            (toolbox.picker, self.tr("Tile picker"), "picker", "I"),
            (toolbox.select, self.tr("Select and move"), "select", "S"),
            (toolbox.wire, self.tr("Wire tool"), "wire", "W"),
            (toolbox.hand, self.tr("Pan"), "pan", "H"),
        ):
            activate = partial(self._activate, tool)
            self.tools[tool] = self._group.addAction(
                make_action(
                    owner, text, activate, icon=icon, shortcut=letter, checkable=True, local=True
                )
            )
        self.mark = make_action(
            owner,
            self.tr("Mark for wiring"),
            self._mark,
            shortcut="M",
            tip=self.tr("Mark the switch under the cursor, then its object, then the destination"),
            local=True,
        )
        self.aim_source = make_action(owner, self.tr("Choose another object"), self._aim_source)
        self.aim_destination = make_action(
            owner, self.tr("Choose another destination"), self._aim_destination
        )
        self.delete_wire = make_action(owner, self.tr("Delete wire"), state.delete, icon="delete")
        toolbox.tool_changed.connect(self._show_tool)
        state.scene_changed.connect(self._enable)
        self._show_tool()
        self._enable()

    @property
    def on_wires(self) -> list[QAction]:
        """The commands on the selected wire."""
        return [self.aim_source, self.aim_destination, self.delete_wire]

    def _activate(self, tool: Tool) -> None:
        self._toolbox.activate(tool)
        self._owner.setFocus()

    def _mark(self) -> None:
        self._activate(self._toolbox.wire)
        self._toolbox.wire.enter(Pointer(self._state.scene.cursor))

    def _aim_source(self) -> None:
        if (switch := self._state.scene.selected_wire) is not None:
            self._activate(self._toolbox.wire)
            self._toolbox.wire.ask_for_source(switch)

    def _aim_destination(self) -> None:
        if (switch := self._state.scene.selected_wire) is not None:
            self._activate(self._toolbox.wire)
            self._toolbox.wire.ask_for_destination(
                switch, self._state.level.bindings[switch].source
            )

    def _show_tool(self) -> None:
        self.tools.get(self._toolbox.current, self.tools[self._toolbox.select]).setChecked(True)

    def _enable(self) -> None:
        level, switch = self._state.level, self._state.scene.selected_wire
        binding = switch and level.tile_at(switch) in SWITCHES and level.bindings.get(switch)
        self._group.setEnabled(self._state.is_editable)
        self.mark.setEnabled(self._state.is_editable)
        self.delete_wire.setEnabled(switch is not None)
        self.aim_source.setEnabled(bool(binding))
        self.aim_destination.setEnabled(
            bool(binding and kind_at(level, binding.source).needs_destination)
        )

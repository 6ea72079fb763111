"""The commands on the selection, on rows and columns, and on the level's size."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from studio.editors.zwadrax.commands.clipboard import read_clip, write_clip
from studio.editors.zwadrax.tools.edit_state import EditState
from studio.editors.zwadrax.tools.toolbox import Toolbox
from studio.engines.zwadrax import MAX_SIDE, Level, Tile, editing
from studio.engines.zwadrax.editing import Area, Axis, Clip, Margins, mirror, paint
from studio.shell import dialogs
from studio.shell.actions import Entry, fill, make_action

_Splice = Callable[[Level, Area], Level]
_Fits = Callable[[Level, Area], bool]


class AreaCommands(QObject):
    def __init__(self, owner: QWidget, state: EditState, toolbox: Toolbox) -> None:
        super().__init__(owner)
        self._owner, self._state, self._toolbox = owner, state, toolbox
        self._limits: dict[QAction, _Fits] = {}
        action = partial(make_action, owner, local=True)
        self.cut = action(self.tr("Cut"), self._cut, icon="cut")
        self.copy = action(self.tr("Copy"), self._copy, icon="copy")
        self.paste = action(self.tr("Paste"), self._paste, icon="paste")
        self.delete = action(
            self.tr("Delete"), state.delete, icon="delete", shortcut=QKeySequence.StandardKey.Delete
        )
        self.mirror_across = action(
            self.tr("Mirror left to right"),
            partial(self._mirror, Axis.HORIZONTAL),
            icon="mirror-horizontal",
            shortcut="Shift+H",
        )
        self.mirror_down = action(
            self.tr("Mirror top to bottom"),
            partial(self._mirror, Axis.VERTICAL),
            icon="mirror-vertical",
            shortcut="Shift+V",
        )
        self.resize = action(self.tr("Resize level…"), self._resize, icon="resize")
        self.crop = action(self.tr("Crop to selection"), self._crop)
        self.lines_menu = QMenu(self.tr("Rows and columns"), owner)
        fill(self.lines_menu, [*self._row_actions(), None, *self._column_actions()])
        self._all = QActionGroup(self)
        self._all.setExclusive(False)
        for each in (self.cut, self.copy, self.paste, *self.entries, *self._limits):
            if isinstance(each, QAction):
                self._all.addAction(each)
        state.scene_changed.connect(self._enable)
        self._enable()

    @property
    def entries(self) -> list[Entry]:
        """These go in the Edit menu, which has the clipboard's commands already."""
        mirrors = (self.mirror_across, self.mirror_down)
        return [self.delete, None, *mirrors, self.lines_menu, self.resize, self.crop]

    def _row_actions(self) -> list[QAction]:
        def has_room(level: Level, area: Area) -> bool:
            return level.height + area.height <= MAX_SIDE

        return [
            self._splicing(
                self.tr("Insert rows above"),
                "Shift+R",
                lambda level, area: editing.insert_rows(level, area.top, area.height),
                has_room,
            ),
            self._splicing(
                self.tr("Insert rows below"),
                "Shift+T",
                lambda level, area: editing.insert_rows(level, area.bottom, area.height),
                has_room,
            ),
            self._splicing(
                self.tr("Delete rows"),
                "Shift+D",
                lambda level, area: editing.delete_rows(level, area.top, area.height),
                lambda level, area: area.height < level.height,
            ),
        ]

    def _column_actions(self) -> list[QAction]:
        def has_room(level: Level, area: Area) -> bool:
            return level.width + area.width <= MAX_SIDE

        return [
            self._splicing(
                self.tr("Insert columns to the left"),
                "Shift+C",
                lambda level, area: editing.insert_columns(level, area.left, area.width),
                has_room,
            ),
            self._splicing(
                self.tr("Insert columns to the right"),
                "Shift+N",
                lambda level, area: editing.insert_columns(level, area.right, area.width),
                has_room,
            ),
            self._splicing(
                self.tr("Delete columns"),
                "Shift+K",
                lambda level, area: editing.delete_columns(level, area.left, area.width),
                lambda level, area: area.width < level.width,
            ),
        ]

    def _splicing(self, text: str, keys: str, splice: _Splice, fits: _Fits) -> QAction:
        def act() -> None:
            self._state.commit(text, splice(self._state.level, self._state.working_area))

        action = make_action(self._owner, text, act, shortcut=keys, local=True)
        self._limits[action] = fits
        return action

    def _enable(self) -> None:
        state = self._state
        self._all.setEnabled(state.is_editable)
        self.crop.setEnabled(state.scene.selection not in (None, state.bounds))
        for action, fits in self._limits.items():
            action.setEnabled(fits(state.level, state.working_area))

    def _copy(self) -> None:
        write_clip(Clip(self._state.level, self._state.working_area))

    def _cut(self) -> None:
        state = self._state
        self._copy()
        state.commit(self.tr("Cut"), paint(state.level, state.working_area, Tile.EMPTY))

    def _paste(self) -> None:
        if (clip := read_clip()) is not None and self._make_room(clip.area):
            scene = self._state.scene
            self._toolbox.activate(self._toolbox.stamp)
            self._toolbox.stamp.carry(clip, scene.cursor)
            self._owner.setFocus()

    def _make_room(self, area: Area) -> bool:
        """Offer to enlarge the level for a piece that does not fit. Return whether to go on."""
        level = self._state.level
        rows, columns = max(area.height - level.height, 0), max(area.width - level.width, 0)
        if not rows and not columns:
            return True
        question = self.tr("This piece is larger than the level.")
        detail = self.tr("It has {rows} × {columns} cells.")
        answers = {self.tr("Enlarge the level"): True, self.tr("Cut the piece"): False}
        detail = detail.format(rows=area.height, columns=area.width)
        if grow := dialogs.ask(self._owner, question, detail, answers):
            larger = editing.resize(level, Margins(bottom=rows, right=columns))
            self._state.commit(self.tr("Resize level"), larger)
        return grow is not None

    def _mirror(self, axis: Axis) -> None:
        """Mirror what is being pasted, or else the selection, or else the whole level."""
        state, toolbox = self._state, self._toolbox
        if toolbox.stamp.busy:
            toolbox.stamp.mirror(axis)
        else:
            area = state.scene.selection or state.bounds
            state.commit(self.tr("Mirror"), mirror(state.level, area, axis))

    def _resize(self) -> None:
        from studio.editors.zwadrax.dialogs.resize_level import ask_resized

        if (resized := ask_resized(self._owner, self._state.document)) is not None:
            self._state.commit(self.tr("Resize level"), resized)

    def _crop(self) -> None:
        level, area = self._state.level, self._state.working_area
        cuts = Margins(-area.top, -area.left, area.bottom - level.height, area.right - level.width)
        self._state.commit(self.tr("Crop to selection"), editing.resize(level, cuts))
        self._state.update(selection=None)

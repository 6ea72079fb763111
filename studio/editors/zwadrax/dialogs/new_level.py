"""Asks for the size of a new level."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from studio.editors.zwadrax.dialogs.level_dialog import LevelDialog
from studio.editors.zwadrax.display.screens import SCREENS
from studio.engines.zwadrax import MAX_SIDE, Cell, Level, Tile
from studio.engines.zwadrax.editing import Area, paint
from studio.shell.i18n import translate


def ask_new_level(parent: QWidget) -> tuple[Level, Area] | None:
    """Return a level, and the screen that it is meant for."""
    dialog = NewLevelDialog(parent)
    return (dialog.level(), dialog.screen_area()) if dialog.ask() else None


class NewLevelDialog(LevelDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("New level"))
        self.preset = QComboBox()
        self.preset.addItems([translate(screen.title) for screen in SCREENS])
        self.rows = QSpinBox(minimum=1, maximum=MAX_SIDE)
        self.columns = QSpinBox(minimum=1, maximum=MAX_SIDE)
        self.with_walls = QCheckBox(self.tr("&Walls all round"))
        self.with_heroes = QCheckBox(self.tr("&Both heroes and an exit"))
        self.form.addRow(self.tr("&Screen:"), self.preset)
        self.form.addRow(self.tr("&Rows:"), self.rows)
        self.form.addRow(self.tr("&Columns:"), self.columns)
        self.form.addRow("", self.with_walls)
        self.form.addRow("", self.with_heroes)
        self.preset.activated.connect(self._take_preset)
        for box in (self.rows, self.columns):
            box.valueChanged.connect(self._refresh)
        for check in (self.with_walls, self.with_heroes):
            check.setChecked(True)
            check.toggled.connect(self._refresh)
        self._take_preset()

    def screen_area(self) -> Area:
        return SCREENS[self.preset.currentIndex()].area

    def level(self) -> Level:
        level = Level.blank(self.rows.value(), self.columns.value())
        room = Area.of(level)
        inside = Area(1, 1, room.bottom - 1, room.right - 1).within(room)
        if self.with_walls.isChecked() and inside is not None:
            level, room = paint(level, room.outline(), Tile.WALL), inside
        if self.with_heroes.isChecked() and room.width >= 3:
            floor = room.bottom - 1
            columns = {Tile.ALICE: room.left, Tile.BOB: room.left + 1, Tile.EXIT: room.right - 1}
            level = level.with_tiles({Cell(floor, at): tile for tile, at in columns.items()})
        return level

    def _take_preset(self) -> None:
        with QSignalBlocker(self.rows), QSignalBlocker(self.columns):
            self.rows.setValue(self.screen_area().height)
            self.columns.setValue(self.screen_area().width)
        self._refresh()

    def _refresh(self) -> None:
        level, screen = self.level(), self.screen_area()
        self.thumbnail.show_level(level, screen)
        if Area.of(level).within(screen) == Area.of(level):
            self.note.setText(self.tr("The whole level fits on the screen."))
        else:
            self.note.setText(self.tr("The reader will scroll to what lies outside the frame."))

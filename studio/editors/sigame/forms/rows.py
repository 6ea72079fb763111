"""Pieces for the fields that are lists."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton, QWidget

from studio.shell.actions import drop_down
from studio.shell.icons import icon
from studio.shell.widgets.layouts import column

RowT = TypeVar("RowT", bound=QWidget)


class RowList(QWidget, Generic[RowT]):
    """A column of like rows. Spare ones are hidden rather than deleted, which is quicker."""

    def __init__(self, make_row: Callable[[int], RowT]) -> None:
        super().__init__()
        self.rows: list[RowT] = []
        self._make_row = make_row
        self._made: list[RowT] = []
        self._layout = column(self, spacing=3)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def set_count(self, count: int) -> None:
        if count == len(self.rows):
            return
        for index in range(len(self._made), count):
            self._made.append(self._make_row(index))
            self._layout.addWidget(self._made[-1])
        for index, row in enumerate(self._made):
            row.setVisible(index < count)
        self.rows = self._made[:count]


def small_button(
    icon_name: str, title: str, slot: Callable[[], object] | None = None
) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setIcon(icon(icon_name, "muted"))
    button.setIconSize(QSize(16, 16))
    button.setToolTip(title)
    button.setAccessibleName(title)
    if slot is not None:
        button.clicked[()].connect(slot)  # type: ignore[index]
    return button


def menu_button(icon_name: str, title: str, fill_menu: Callable[[QMenu], None]) -> QToolButton:
    """A button whose menu is made afresh each time that it opens."""
    button = small_button(icon_name, title)
    menu = QMenu(button)
    menu.aboutToShow.connect(menu.clear)
    menu.aboutToShow.connect(lambda: fill_menu(menu))
    button.setStyleSheet("QToolButton::menu-indicator { image: none; }")
    return drop_down(button, menu)


def moved(count: int, index: int, by: int) -> list[int]:
    """The order of `count` rows once one of them has moved."""
    order = list(range(count))
    order.insert(index + by, order.pop(index))
    return order

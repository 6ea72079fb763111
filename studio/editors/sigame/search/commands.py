"""The commands of find and replace, and the place where their panel appears."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from studio.editors.sigame.session import PackageSession
from studio.shell.actions import Entry, make_action
from studio.shell.widgets.layouts import column

if TYPE_CHECKING:
    from studio.editors.sigame.search.panel import SearchPanel

_KEYS = QKeySequence.StandardKey


class Search(QWidget):
    """Has no height, and loads nothing, until a search begins."""

    match_chosen = Signal(object)
    closed = Signal()

    def __init__(self, session: PackageSession, owner: QWidget) -> None:
        """The commands work while `owner` is shown."""
        super().__init__(owner)
        self._session, self._layout = session, column(self)
        action = partial(make_action, owner)
        self._onward = action(
            self.tr("Find next"), partial(self._step, 1), icon="down", shortcut=_KEYS.FindNext
        )
        self._back = action(
            self.tr("Find previous"),
            partial(self._step, -1),
            icon="up",
            shortcut=_KEYS.FindPrevious,
        )
        find, replace = partial(self._open, replacing=False), partial(self._open, replacing=True)
        self.entries: list[Entry] = [
            action(self.tr("&Find…"), find, icon="find", shortcut=_KEYS.Find),
            self._onward,
            self._back,
            action(
                self.tr("&Replace…"), replace, icon="replace", shortcut=(_KEYS.Replace, "Ctrl+H")
            ),
        ]

    @cached_property
    def panel(self) -> "SearchPanel":
        from studio.editors.sigame.search.panel import SearchPanel

        panel = SearchPanel(self._session, self._back, self._onward)
        panel.match_chosen.connect(self.match_chosen)
        panel.closed.connect(self.closed)
        self._layout.addWidget(panel)
        return panel

    def _open(self, *, replacing: bool) -> None:
        self.panel.open(replacing=replacing)

    def _step(self, by: int) -> None:
        self.panel.step(by)

"""Values that the author follows from step to step."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QHeaderView, QTreeWidgetItem

from studio.core.problems import ProblemError
from studio.editors.donjon.debugger.detail import DetailView, RowList, make_row
from studio.editors.donjon.debugger.watch_entry import WatchEntry
from studio.editors.donjon.names import changed_first, shown_value
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon.replay import Watch
from studio.shell.actions import make_action
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.widgets.layouts import column


class WatchesView(DetailView):
    """A value that this step changed shows what it was before."""

    history_requested = Signal(Watch)
    breakpoint_requested = Signal(Watch)

    def __init__(self, session: DebugSession, watches: list[Watch]) -> None:
        """It adds to the list of `watches`, and removes from it."""
        super().__init__(session)
        self.watches = watches
        hint = self.tr("Follow a thing, a counter or a condition from step to step.")
        self.rows = RowList(self.tr("Watches"), 2, hint, stretch=1)
        self.rows.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.rows.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        action = partial(make_action, self.rows, local=True)
        self.history_action = action(
            self.tr("When did this last change?"), self._find_change, icon="history"
        )
        self.break_action = action(
            self.tr("Break when this changes"), self._break, icon="breakpoint"
        )
        self.remove_action = action(
            self.tr("Remove watch"),
            self._remove,
            icon="delete",
            shortcut=QKeySequence.StandardKey.Delete,
        )
        prompt = self.tr("Watch a value, such as “le score”")
        self.entry = WatchEntry(session, prompt, *self.rows.actions())
        column(self, self.entry, self.rows)
        self.setFocusProxy(self.entry)
        self.entry.entered.connect(self.add)
        self.rows.itemActivated.connect(self._find_change)
        self.rows.itemSelectionChanged.connect(self._enable_actions)

    def add(self, watch: Watch) -> None:
        if watch not in self.watches:
            self.watches.append(watch)
        self.invalidate()
        self.rows.setCurrentIndex(self.rows.model().index(self.watches.index(watch), 0))

    def refresh(self) -> None:
        row = self.rows.current_row
        self.rows.clear()
        self.rows.addTopLevelItems([self._row(watch) for watch in self.watches])
        if row is not None:
            self.rows.setCurrentIndex(self.rows.model().index(min(row, len(self.watches) - 1), 0))
        self._enable_actions()

    def _row(self, watch: Watch) -> QTreeWidgetItem:
        current, value, mark = self.session.current, "", icon("eye", "muted")
        if current is not None:
            try:
                read = watch.reader(current.replayer)
                now, was = read(current.state), read(current.turn.before or current.state)
            except ProblemError as error:
                value, mark = translate(error.problem.message), icon("warning", "warning")
            else:
                value = shown_value(now)
                if now != was:
                    text = self.tr("{now} (was {was})")
                    value = text.format(now=changed_first(now, was), was=shown_value(was))
                    mark = icon("edit", "accent")
        item = make_row([watch.text, value])
        item.setIcon(0, mark)
        return item

    def _enable_actions(self) -> None:
        for action in self.rows.actions():
            action.setEnabled(self.rows.current_row is not None)

    def _find_change(self) -> None:
        if (row := self.rows.current_row) is not None:
            self.history_requested.emit(self.watches[row])

    def _break(self) -> None:
        if (row := self.rows.current_row) is not None:
            self.breakpoint_requested.emit(self.watches[row])

    def _remove(self) -> None:
        if (row := self.rows.current_row) is not None:
            del self.watches[row]
            self.invalidate()

"""Everything in the story, as it stands at the timeline's cursor."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from studio.editors.donjon.inspector.row_tree import RowTree
from studio.editors.donjon.inspector.world_rows import WorldRows
from studio.engines.donjon import State
from studio.engines.donjon.world import Story
from studio.shell.actions import make_action
from studio.shell.widgets.empty_state import ViewHint
from studio.shell.widgets.layouts import column


class WorldView(QWidget):
    """A searchable tree. While it is hidden it only remembers what it should show."""

    history_requested = Signal(object)
    """The `Subject` whose last change is wanted."""
    watch_requested = Signal(object)
    """A `Subject` to watch."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: WorldRows | None = None
        self._waiting: tuple[Story, State, State | None] | None = None
        self.tree = RowTree(self.tr("World"), [self.tr("Name"), self.tr("Now")])
        self.tree.setAlternatingRowColors(True)
        self.tree.setColumnWidth(0, self.fontMetrics().horizontalAdvance("n" * 26))
        self.search = self.tree.filter_field(self.tr("Search names, states and texts"))
        ViewHint(
            self.tree, self.tr("Nothing to show. Clear the search, or fix the story's errors.")
        )
        column(self, self.search, self.tree, margin=2, spacing=2)
        self.setFocusProxy(self.tree)
        tree = self.tree
        self._source = make_action(tree, self.tr("Go to source"), self._go_to_source, icon="code")
        self.history_action = make_action(
            tree, self.tr("When did this last change?"), self._ask_history, icon="history"
        )
        self.watch_action = make_action(tree, self.tr("Watch"), self._watch, icon="eye")
        make_action(tree, self.tr("Copy"), self.copy, icon="copy")
        tree.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        tree.selectionModel().currentChanged.connect(self._enable_commands)
        self._enable_commands()

    def show_state(self, story: Story, state: State, previous: State | None = None) -> None:
        """Show a state, highlighting what differs from the `previous` one."""
        self._waiting = story, state, previous
        if self.isVisible():
            self._refresh()

    def copy(self) -> None:
        if row := self.tree.current_row():
            QApplication.clipboard().setText(f"{row.name}\t{row.value}".strip())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _refresh(self) -> None:
        if self._waiting is not None:
            (story, state, previous), self._waiting = self._waiting, None
            if self._rows is None or self._rows.story is not story:
                self._rows = WorldRows(story)
            self.tree.set_rows(self._rows.of(state, previous))

    def _enable_commands(self) -> None:
        row = self.tree.current_row()
        self._source.setEnabled(bool(row and row.span))
        for action in (self.history_action, self.watch_action):
            action.setEnabled(bool(row and row.subject))

    def _go_to_source(self) -> None:
        self.tree.activated.emit(self.tree.currentIndex())

    def _ask_history(self) -> None:
        if row := self.tree.current_row():
            self.history_requested.emit(row.subject)

    def _watch(self) -> None:
        if row := self.tree.current_row():
            self.watch_requested.emit(row.subject)

"""Puts the docks around the window, and keeps them on the page in front."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, Qt
from PySide6.QtGui import QUndoGroup
from PySide6.QtWidgets import QFrame, QMainWindow, QTabWidget, QUndoView

from studio.shell.docks.dock import Dock
from studio.shell.docks.files import FilesDock
from studio.shell.docks.outline import OutlineDock
from studio.shell.docks.problems import ProblemsDock
from studio.shell.page import Page
from studio.shell.plugin import Plugin
from studio.shell.tab import EditorTab
from studio.shell.tab_layout import TabLayout

_SIDE_WIDTH = 210
_PROBLEMS_SHARE = 0.35
"""The greatest part of the window's height that the Problems dock opens at."""
_ROW_PADDING = 6


class Docks(QObject):
    """Docks come and go only when the user acts, except that Problems closes once it is empty."""

    def __init__(
        self, window: QMainWindow, plugins: Sequence[Plugin], undo_group: QUndoGroup
    ) -> None:
        super().__init__(window)
        self._window = window
        self._page: Page | None = None
        self._problem_count = 0
        self.files = FilesDock(plugins)
        self.outline = OutlineDock()
        self.problems = ProblemsDock()
        self.history = self._make_history(undo_group)
        self._side_docks = (self.outline, self.files, self.history)
        self.problems.opened.connect(self._size_problems)
        window.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.South)
        window.setCorner(Qt.Corner.BottomLeftCorner, Qt.DockWidgetArea.LeftDockWidgetArea)
        self.reset_layout()

    def reset_layout(self) -> None:
        window, area = self._window, Qt.DockWidgetArea
        window.addDockWidget(area.LeftDockWidgetArea, self.outline)
        window.addDockWidget(area.LeftDockWidgetArea, self.files)
        window.tabifyDockWidget(self.outline, self.files)
        window.addDockWidget(area.BottomDockWidgetArea, self.problems)
        window.addDockWidget(area.RightDockWidgetArea, self.history)
        for dock in self._side_docks:
            dock.show()  # only a shown dock can be given a width
            dock.is_wanted = dock is self.outline
        window.resizeDocks(self._side_docks, [_SIDE_WIDTH] * 3, Qt.Orientation.Horizontal)
        self.problems.close()
        self.show_page(self._page)

    def save_state(self) -> QByteArray:
        """Return the docks' places, with those that the user wants marked as shown."""
        shown = {dock: not dock.isHidden() for dock in self._side_docks}
        for dock in shown:
            dock.setVisible(dock.is_wanted)
        state = self._window.saveState()
        for dock, was_shown in shown.items():
            dock.setVisible(was_shown)
        return state

    def restore_state(self, state: QByteArray) -> None:
        if self._window.restoreState(state):
            for dock in self._side_docks:
                dock.is_wanted = not dock.isHidden()
            self.problems.close()
            self.show_page(self._page)

    def show_page(self, page: Page | None) -> None:
        """Fit the docks to the page in front, and to its layout."""
        self._page = page
        self.outline.show_page(page)
        if page is not None and page.windowFilePath():
            self.files.follow(Path(page.windowFilePath()))
        has_room = not isinstance(page, EditorTab) or page.tab_layout is not TabLayout.PLAYER
        has_outline = page is not None and page.outline is not None and not page.outline_is_empty
        for dock in self._side_docks:
            has_content = has_outline or dock is not self.outline
            dock.setVisible(dock.is_wanted and has_room and has_content)
        # Someone who is going through files keeps that dock in front.
        if not self.files.tree.hasFocus():
            self.outline.raise_()

    def show_problems(self, tab: EditorTab | None) -> None:
        """List a tab's problems, and close the dock when the last one goes."""
        self.problems.show_tab(tab)
        count = len(tab.problems) if tab else 0
        if self._problem_count and not count:
            self.problems.close()
        self._problem_count = count

    def _size_problems(self) -> None:
        """Make room for all the rows, as far as the page can spare it."""
        row_height = self.problems.fontMetrics().height() + _ROW_PADDING
        needed = self.problems.minimumSizeHint().height() + self._problem_count * row_height
        height = min(needed, round(self._window.height() * _PROBLEMS_SHARE))
        self._window.resizeDocks([self.problems], [height], Qt.Orientation.Vertical)

    def _make_history(self, undo_group: QUndoGroup) -> Dock:
        title, view = self.tr("Undo history"), QUndoView(undo_group)
        view.setEmptyLabel(self.tr("As opened"))
        view.setAccessibleName(title)
        view.setFrameShape(QFrame.Shape.NoFrame)
        return Dock("history", title, view)

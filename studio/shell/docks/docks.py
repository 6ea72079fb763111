"""Puts the docks around the window, and keeps them on the page in front."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QUndoGroup
from PySide6.QtWidgets import QFrame, QMainWindow, QTabWidget, QUndoView

from studio.shell.docks.dock import Dock
from studio.shell.docks.files import FilesDock
from studio.shell.docks.outline import OutlineDock
from studio.shell.docks.problems import ProblemsDock
from studio.shell.page import Page
from studio.shell.window.workbench import Workbench

_SIDE_WIDTH = 210
_BOTTOM_HEIGHT = 84


class Docks(QObject):
    def __init__(self, window: QMainWindow, workbench: Workbench, undo_group: QUndoGroup) -> None:
        super().__init__(window)
        self._window = window
        self.files = FilesDock(workbench.editors)
        self.outline = OutlineDock()
        self.problems = ProblemsDock()
        self.history = self._make_history(undo_group)
        self.files.open_requested.connect(workbench.open)
        workbench.tabs.page_removed.connect(self.outline.release)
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
        for dock in (self.outline, self.files, self.problems):
            dock.show()
        self.history.hide()
        window.resizeDocks([self.files], [_SIDE_WIDTH], Qt.Orientation.Horizontal)
        window.resizeDocks([self.problems], [_BOTTOM_HEIGHT], Qt.Orientation.Vertical)

    def show_page(self, page: Page | None) -> None:
        self.outline.show_page(page)
        if page is not None and page.windowFilePath():
            self.files.follow(Path(page.windowFilePath()))
        has_outline = page is not None and page.outline is not None
        # Someone who is going through files keeps that dock in front.
        if not has_outline:
            self.files.raise_()
        elif not self.files.tree.hasFocus():
            self.outline.raise_()

    def _make_history(self, undo_group: QUndoGroup) -> Dock:
        title, view = self.tr("Undo history"), QUndoView(undo_group)
        view.setEmptyLabel(self.tr("As opened"))
        view.setAccessibleName(title)
        view.setFrameShape(QFrame.Shape.NoFrame)
        return Dock("history", title, view)

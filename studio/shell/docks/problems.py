"""The dock that lists the errors and warnings of the tab in front."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPoint, Qt
from PySide6.QtWidgets import QApplication, QFrame, QHeaderView, QTreeView

from studio.core.problems import Problem
from studio.shell.actions import make_action, passing_menu
from studio.shell.docks.dock import Dock
from studio.shell.i18n import describe, translate
from studio.shell.icons import icon, severity_icon
from studio.shell.models import DECORATION, DISPLAY, TOOL_TIP, Index
from studio.shell.tab import EditorTab
from studio.shell.widgets.empty_state import ViewHint
from studio.shell.widgets.plain_text import plain_tooltip, without_mnemonic

MESSAGE, FIX, PLACE = range(3)
_ROWS_MEASURED = 50


class ProblemsModel(QAbstractTableModel):
    """Errors first, each kind in the order that the checks gave."""

    def __init__(self, parent: Dock) -> None:
        super().__init__(parent)
        self.problems: Sequence[Problem] = ()
        self._names_files = False

    def set_problems(self, problems: Sequence[Problem], *, name_files: bool) -> None:
        self.beginResetModel()
        self.problems = sorted(problems, key=lambda problem: not problem.is_error)
        self._names_files = name_files
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.problems)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else 3

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if role not in (DISPLAY, DECORATION, TOOL_TIP) or not index.isValid():
            return None
        problem, column = self.problems[index.row()], index.column()
        if role == DISPLAY:
            return self._text(problem, column)
        if column == FIX and problem.fixes:
            return icon("fix", "accent") if role == DECORATION else self.tr("Quick fix")
        if role == TOOL_TIP:
            return plain_tooltip(describe(problem))
        return severity_icon(problem.severity) if column == MESSAGE else None

    def _text(self, problem: Problem, column: int) -> str:
        if column == MESSAGE:
            return " ".join(translate(problem.message).splitlines())
        if column == FIX:
            return self.tr("Fix…") if problem.fixes else ""
        where = [problem.path.name] if problem.path and self._names_files else []
        return ", ".join(where + ([translate(problem.place.describe())] if problem.place else []))


class ProblemsDock(Dock):
    """A row jumps to its place; its menu, or its Fix cell, offers the quick fixes."""

    def __init__(self) -> None:
        view = QTreeView(rootIsDecorated=False, uniformRowHeights=True, headerHidden=True)
        super().__init__("problems", "", view)
        self.setWindowTitle(self.tr("Problems"))
        self.view, self.model = view, ProblemsModel(self)
        self._tab: EditorTab | None = None
        view.setModel(self.model)
        view.setFrameShape(QFrame.Shape.NoFrame)
        view.setAccessibleName(self.windowTitle())
        view.setMinimumHeight(40)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header = view.header()
        header.setStretchLastSection(False)
        header.setResizeContentsPrecision(_ROWS_MEASURED)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(MESSAGE, QHeaderView.ResizeMode.Stretch)
        ViewHint(view, self.tr("No problems found.")).setMargin(0)
        view.clicked.connect(self._click)
        view.activated.connect(self._reveal)
        view.customContextMenuRequested.connect(self._show_menu_at)
        make_action(
            view, self.tr("Quick fix"), self._offer_fixes, shortcut="Alt+Return", local=True
        )

    def show_tab(self, tab: EditorTab | None) -> None:
        self._tab = tab
        problems = tab.problems if tab else ()
        main = tab.documents[0].path if tab else None
        several = any(problem.path not in (None, main) for problem in problems)
        self.model.set_problems(problems, name_files=several)

    def go_to_next(self, by: int = 1) -> None:
        """Jump to the next problem, or with -1 the previous one."""
        if count := self.model.rowCount():
            current = self.view.currentIndex()
            row = (current.row() + by) % count if current.isValid() else min(by, 0) % count
            self.view.setCurrentIndex(self.model.index(row, MESSAGE))
            self._reveal(self.view.currentIndex())

    def _click(self, index: QModelIndex) -> None:
        problem = self.model.problems[index.row()]
        if index.column() == FIX and problem.fixes:
            self._show_menu(index)
        else:
            self._reveal(index)

    def _reveal(self, index: QModelIndex) -> None:
        if self._tab is not None and index.isValid():
            self._tab.reveal(self.model.problems[index.row()])

    def _offer_fixes(self) -> None:
        self._show_menu(self.view.currentIndex())

    def _show_menu_at(self, position: QPoint) -> None:
        self._show_menu(self.view.indexAt(position), position)

    def _show_menu(self, index: QModelIndex, position: QPoint | None = None) -> None:
        if self._tab is None or not index.isValid():
            return
        problem, menu = self.model.problems[index.row()], passing_menu(self)
        for fix in problem.fixes:
            title = without_mnemonic(translate(fix.title))
            make_action(menu, title, partial(self._tab.apply_fix, problem, fix), icon="fix")
        menu.addSeparator()
        make_action(menu, self.tr("Go to the place"), partial(self._tab.reveal, problem))
        copy = partial(QApplication.clipboard().setText, describe(problem))
        make_action(menu, self.tr("Copy the message"), copy, icon="copy")
        corner = position or self.view.visualRect(index).bottomLeft()
        menu.popup(self.view.viewport().mapToGlobal(corner))

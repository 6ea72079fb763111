"""The dock that lists the errors and warnings of the tab in front."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtWidgets import QApplication, QFrame, QHeaderView, QMenu, QTreeView, QWidget

from studio.core.problems import Problem
from studio.shell.actions import fill, make_action, passing_menu
from studio.shell.docks.dock import Dock
from studio.shell.docks.problems_bar import ProblemsBar
from studio.shell.docks.problems_model import FIX, MESSAGE, Group, Grouping, ProblemsModel
from studio.shell.i18n import describe
from studio.shell.tab import EditorTab
from studio.shell.widgets.empty_state import ViewHint
from studio.shell.widgets.layouts import column

_ROWS_MEASURED = 50


class ProblemsDock(Dock):
    """A row jumps to its place. Its menu, or its Fix cell, offers to fix or dismiss it."""

    def __init__(self) -> None:
        content = QWidget()
        super().__init__("problems", "", content)
        self.setWindowTitle(self.tr("Problems"))
        self._tab: EditorTab | None = None
        self._collapsed: set[str] = set()
        self.bar, self.model = ProblemsBar(), ProblemsModel(self._may_fix, self)
        self.view = self._make_view()
        self.hint = ViewHint(self.view, "")
        self.hint.setMargin(0)
        column(content, self.bar, self.view)
        content.setFocusProxy(self.view)
        self.bar.changed.connect(self._refresh)
        self.bar.fix_all.triggered.connect(self._fix_all)
        self.bar.restore_all.triggered.connect(self._restore_all)
        self.visibilityChanged.connect(self._try_visible_fixes)
        self.view.verticalScrollBar().valueChanged.connect(self._try_visible_fixes)
        self._refresh()

    def show_tab(self, tab: EditorTab | None) -> None:
        if tab is not None:
            repaint = self.view.viewport().update
            tab.fixer.refusals_changed.connect(repaint, Qt.ConnectionType.UniqueConnection)
        self._tab = tab
        self._refresh()

    def go_to_next(self, by: int = 1) -> None:
        """Jump to the next problem, or with -1 to the previous one."""
        model, current = self.model, self.view.currentIndex()
        if model.problems:
            # A heading, like no row at all, stands just before the problem at its position.
            start = model.position_of(current) if current.isValid() else 0
            step = by if model.problem_at(current) else min(by, 0)
            self.view.setCurrentIndex(model.index_at((start + step) % len(model.problems)))
            self._reveal(self.view.currentIndex())

    def _make_view(self) -> QTreeView:
        view = QTreeView(uniformRowHeights=True, headerHidden=True)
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
        view.clicked.connect(self._click)
        view.activated.connect(self._reveal)
        view.collapsed.connect(self._remember_folding)
        view.expanded.connect(self._remember_folding)
        view.customContextMenuRequested.connect(self._show_menu_at)
        make_action(
            view, self.tr("Quick fix"), self._offer_fixes, shortcut="Alt+Return", local=True
        )
        return view

    def _refresh(self) -> None:
        tab, bar, view = self._tab, self.bar, self.view
        shown, dismissed = (tab.problems, tab.problem_list.dismissed) if tab else ((), ())
        bar.show_counts(shown, dismissed)
        source = dismissed if bar.dismissed.isChecked() else shown
        main = tab.documents[0] if tab else None
        self.model.set_problems(
            bar.filtered(source),
            bar.grouping,
            main.title if main else "",
            name_files=any(main and each.path not in (None, main.path) for each in source),
        )
        view.setRootIsDecorated(bar.grouping is not Grouping.NONE)
        for row, group in enumerate(self.model.groups):
            view.setExpanded(self.model.index(row, MESSAGE), group.key not in self._collapsed)
        self.hint.setText(
            self.tr("No problem matches the filter.") if source else self.tr("No problems found.")
        )
        fixable = (tab and tab.fixer.may_fix_unasked(each) for each in self.model.problems)
        bar.fix_all.setEnabled(any(fixable))
        self._try_visible_fixes()

    def _may_fix(self, problem: Problem) -> bool:
        return self._tab is not None and self._tab.fixer.may_fix(problem)

    def _try_visible_fixes(self) -> None:
        if self._tab is not None and self.isVisible():
            self._tab.fixer.try_when_idle(self._visible_problems)

    def _visible_problems(self) -> Iterator[Problem]:
        view = self.view
        index = view.indexAt(QPoint(0, 0))
        while index.isValid() and view.visualRect(index).top() < view.viewport().height():
            if (problem := self.model.problem_at(index)) is not None:
                yield problem
            index = view.indexBelow(index)

    def _remember_folding(self, index: QModelIndex) -> None:
        if (group := self.model.group_at(index)) is not None:
            is_open = self.view.isExpanded(index)
            (self._collapsed.discard if is_open else self._collapsed.add)(group.key)

    def _fix_all(self) -> None:
        if self._tab is not None:
            is_filtered = len(self.model.problems) < len(self._tab.problems)
            self._tab.fixer.fix_all(self.model.problems if is_filtered else None)

    def _restore_all(self) -> None:
        if self._tab is not None:
            self._tab.problem_list.restore_all()

    def _click(self, index: QModelIndex) -> None:
        problem = self.model.problem_at(index)
        if problem and index.column() == FIX and self._may_fix(problem):
            self._show_menu(index)
        else:
            self._reveal(index)

    def _reveal(self, index: QModelIndex) -> None:
        if self._tab is not None and (problem := self.model.problem_at(index)):
            self._tab.reveal(problem)

    def _offer_fixes(self) -> None:
        self._show_menu(self.view.currentIndex())

    def _show_menu_at(self, position: QPoint) -> None:
        self._show_menu(self.view.indexAt(position), position)

    def _show_menu(self, index: QModelIndex, position: QPoint | None = None) -> None:
        if self._tab is None or not index.isValid():
            return
        menu, corner = passing_menu(self), position or self.view.visualRect(index).bottomLeft()
        if (group := self.model.group_at(index)) is not None:
            self._fill_group_menu(menu, self._tab, group)
        elif (problem := self.model.problem_at(index)) is not None:
            self._fill_problem_menu(menu, self._tab, problem)
        menu.popup(self.view.viewport().mapToGlobal(corner))

    def _fill_problem_menu(self, menu: QMenu, tab: EditorTab, problem: Problem) -> None:
        if self._may_fix(problem) and not tab.fixer.offered(problem):
            make_action(menu, self.tr("No fix works here")).setEnabled(False)
        tab.fixer.add_to_menu(menu, [problem])
        fill(menu, [None])
        make_action(menu, self.tr("Go to the place"), partial(tab.reveal, problem))
        copy = partial(QApplication.clipboard().setText, describe(problem))
        make_action(menu, self.tr("Copy the message"), copy, icon="copy")

    def _fill_group_menu(self, menu: QMenu, tab: EditorTab, group: Group) -> None:
        fix = partial(tab.fixer.fix_all, group.problems)
        action = make_action(menu, self.tr("Fix all in this group"), fix, icon="fix")
        action.setEnabled(any(map(tab.fixer.may_fix_unasked, group.problems)))
        if self.bar.grouping is Grouping.KIND and not group.problems[-1].is_error:
            tab.fixer.add_dismissal(menu, group.problems[-1], kind_only=True)
        copy = partial(QApplication.clipboard().setText, "\n".join(map(describe, group.problems)))
        make_action(menu, self.tr("Copy the messages"), copy, icon="copy")

"""Find and replace across the package, with a list of what was found."""

from functools import partial

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from studio.core.search import QueryError
from studio.editors.sigame.search.model import MatchModel
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame.editing import search
from studio.engines.sigame.editing.search import Match
from studio.shell.actions import make_action, tool_button
from studio.shell.code import SearchForm
from studio.shell.jobs import SlicedJob
from studio.shell.widgets.layouts import column

_LISTED_ROWS = 4
_PAUSE_MS = 120


class SearchPanel(QWidget):
    match_chosen = Signal(object)
    closed = Signal()

    def __init__(self, session: PackageSession, back: QAction, onward: QAction) -> None:
        """`back` and `onward` are the commands that call `step`."""
        super().__init__()
        self._session = session
        self._row = -1
        """The match last shown; after an edit, the one that has taken its place."""
        self.form, self.model, self.list = SearchForm(), MatchModel(self), QTableView()
        self._job = SlicedJob(self)
        self._set_up_list()
        self._add_buttons(back, onward)
        column(self, self.form, self.list)
        self.hide()
        self._job.finished.connect(self._show_matches)
        self._job.failed.connect(self._show_fault)
        self.form.query_changed.connect(self._start_afresh)
        self.form.dismissed.connect(self._close)
        self.form.sought.returnPressed.connect(partial(self.step, 1))
        self.form.replacement.returnPressed.connect(self.replace)
        session.package_changed.connect(self._search)

    def open(self, *, replacing: bool) -> None:
        self.show()
        self.form.begin("", replacing=replacing)
        self._search()

    def step(self, by: int) -> None:
        """Goes to the next or the previous match, round the ends."""
        if self.isHidden():
            self.open(replacing=False)
        if matches := self._matches():
            self._go_to((self._row + by if self._row >= 0 else min(by, 0)) % len(matches))

    def replace(self) -> None:
        """Replaces the match that is shown, and shows the next; or first shows one."""
        matches, session = self._matches(), self._session
        if not 0 <= self._row < len(matches):
            self.step(1)
        elif self._can_replace(match := matches[self._row]):
            after = search.replace_match(
                session.package, self.form.query(), match, self.form.replacement.text()
            )
            following, self._row = len(matches) - self._row - 1, -1
            session.edit(after, self.tr("Replace"))
            if left := len(self._matches()):
                # Counted from the end, since the replacement may hold matches of its own.
                self._go_to((left - following) % left)

    def replace_all(self) -> None:
        matches, session = self._matches(), self._session
        if matches and self._can_replace(matches[0]):
            before = session.package
            steps = search.replace_all(before, self.form.query(), self.form.replacement.text())
            try:
                session.edit_in_steps(steps, self.tr("Replace all"))
            except QueryError as fault:
                self._show_fault(fault)
            if session.package is not before:
                session.notified.emit(self.tr("%n match(es) replaced.", "", len(matches)))

    def _set_up_list(self) -> None:
        view = self.list
        view.setModel(self.model)
        view.setAccessibleName(self.tr("Matches"))
        view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        view.setShowGrid(False)
        view.setWordWrap(False)
        view.setTabKeyNavigation(False)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        view.horizontalHeader().hide()
        view.verticalHeader().hide()
        view.verticalHeader().setMinimumSectionSize(1)
        view.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 4)
        view.selectionModel().currentRowChanged.connect(self._follow_list)
        view.hide()

    def _add_buttons(self, back: QAction, onward: QAction) -> None:
        form = self.form
        make_action(form, "", back.trigger, shortcut="Shift+Return", local=True)
        replace = make_action(form, self.tr("Replace"), self.replace)
        replace_all = make_action(form, self.tr("Replace all"), self.replace_all)
        self.replace_all_button = tool_button(replace_all)
        form.find_buttons.addWidget(tool_button(back))
        form.find_buttons.addWidget(tool_button(onward))
        form.replace_buttons.addWidget(tool_button(replace))
        form.replace_buttons.addWidget(self.replace_all_button)

    def _matches(self) -> list[Match]:
        """The matches in the package as it is now."""
        self._job.finish_now()
        return self.model.matches

    def _can_replace(self, match: Match) -> bool:
        try:
            self.form.query().edit(match.found, self.form.replacement.text())
        except QueryError as fault:
            self.form.show_fault(fault)
            return False
        return True

    def _start_afresh(self) -> None:
        self._row = -1
        self._search()

    def _search(self) -> None:
        if self.isHidden():
            return
        query = self.form.query()
        try:
            list(query.find(""))
        except QueryError as fault:
            self._show_fault(fault)
            return
        if query.text:
            self._job.start(search.find(self._session.package, query), delay_ms=_PAUSE_MS)
        else:
            self._job.cancel()
            self._show_matches([])

    def _show_fault(self, fault: Exception) -> None:
        self._job.cancel()
        self._show_matches([])
        self.form.show_fault(fault)

    def _show_matches(self, matches: list[Match]) -> None:
        self.model.show_matches(self._session.package, matches)
        rows = min(len(matches), _LISTED_ROWS) * self.list.verticalHeader().defaultSectionSize()
        self.list.setFixedHeight(rows + 2 * self.list.frameWidth())
        self.list.setVisible(bool(matches))
        count = self.tr("%n match(es)", "", len(matches)) if matches else self.tr("No match")
        self.form.show_status(count if self.form.sought.text() else "")

    def _go_to(self, row: int) -> None:
        self.list.selectionModel().clear()  # so that even the same row is announced
        self.list.setCurrentIndex(self.model.index(row, 0))

    def _follow_list(self, current: QModelIndex) -> None:
        if current.isValid() and self.model.package is self._session.package:
            self._row = current.row()
            count = self.tr("{number} of {total}")
            self.form.show_status(count.format(number=self._row + 1, total=self.model.rowCount()))
            self.match_chosen.emit(self.model.matches[self._row])

    def _close(self) -> None:
        self._job.cancel()
        self.hide()
        self.closed.emit()

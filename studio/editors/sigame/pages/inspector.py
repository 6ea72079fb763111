"""The pane under the board: the form of whatever is selected."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QTabWidget

from studio.editors.sigame.forms.form import Form
from studio.editors.sigame.forms.node_forms import INFO_FIELDS, NotesForm, RoundForm, ThemeForm
from studio.editors.sigame.forms.question_form import QuestionForm
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Question
from studio.engines.sigame.play import ScenarioBreakpoint
from studio.shell.widgets.empty_state import EmptyState
from studio.shell.widgets.lazy_page import LazyPage

if TYPE_CHECKING:
    from studio.editors.sigame.scenario.editor import ScenarioEditor

_FormT = TypeVar("_FormT", RoundForm, ThemeForm, QuestionForm)


class Inspector(QStackedWidget):
    finished = Signal()
    """Enter was pressed in the last field that a node needs."""
    breakpoint_toggled = Signal(object)

    def __init__(self, session: PackageSession) -> None:
        super().__init__()
        self._session, self._highlighted = session, (0, -1)
        self._breakpoints: Collection[ScenarioBreakpoint] = ()
        self.round = LazyPage(lambda: self._passing_on(RoundForm(session)))
        self.theme = LazyPage(lambda: self._passing_on(ThemeForm(session)))
        self.question = LazyPage(lambda: self._passing_on(QuestionForm(session)))
        self.scenario = LazyPage(self._make_scenario)
        self.notes = LazyPage(partial(NotesForm, session))
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setAccessibleName(self.tr("Parts of the question"))
        # A page for each level of the tree, so that the length of an address is its index.
        hint = EmptyState(self.tr("Add a round to begin, or import questions from the File menu."))
        for page in (hint, self.round, self.theme, self.tabs):
            self.addWidget(page)
        self.tabs.addTab(self.question, self.tr("Question"))
        self.tabs.addTab(self.scenario, self.tr("Scenario"))
        self.tabs.addTab(self.notes, self.tr("Notes"))
        session.selection_changed.connect(self._refresh)
        session.package_changed.connect(self._refresh)
        self.tabs.currentChanged.connect(self._refresh)
        self._refresh()

    def form_with(self, field: str) -> Form[Any] | None:
        """Brings forward the current node's form that has a field, or else its main one."""
        page = self.currentWidget()
        if page is self.tabs:
            page = self.notes if field in INFO_FIELDS else self.question
            self.tabs.setCurrentWidget(page)
        return page.content if isinstance(page, LazyPage) else None

    def show_step(self, step: int | None) -> None:
        self.tabs.setCurrentWidget(self.scenario)
        if step is not None:
            self.scenario.content.select_step(step)

    def highlight_step(self, uid: int, step: int) -> None:
        self._highlighted = uid, step
        if self.scenario.is_made:
            self.scenario.content.highlight_step(uid, step)

    def show_breakpoints(self, breakpoints: Collection[ScenarioBreakpoint]) -> None:
        self._breakpoints = breakpoints
        if self.scenario.is_made:
            self.scenario.content.show_breakpoints(breakpoints)

    def _passing_on(self, form: _FormT) -> _FormT:
        form.finished.connect(self.finished)
        return form

    def _make_scenario(self) -> ScenarioEditor:
        from studio.editors.sigame.scenario.editor import ScenarioEditor

        editor = ScenarioEditor()
        editor.edited.connect(self._session.edit)
        editor.breakpoint_toggled.connect(self.breakpoint_toggled)
        editor.highlight_step(*self._highlighted)
        editor.show_breakpoints(self._breakpoints)
        return editor

    def _refresh(self) -> None:
        session, node = self._session, self._session.node
        self.setCurrentIndex(len(session.current))
        if not isinstance(node, Question):
            return
        if self.tabs.currentWidget() is self.scenario:
            self.scenario.content.set_question(session.package, node.uid)
        info = node.info
        has_notes = any((*info.authors, *info.sources, info.comments, info.showman_comments))
        title = self.tr("Notes") + (" •" if has_notes else "")
        if title != self.tabs.tabText(index := self.tabs.indexOf(self.notes)):
            self.tabs.setTabText(index, title)

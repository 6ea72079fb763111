"""The pane under the board: the form of whatever is selected."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QTabWidget

from studio.editors.sigame.desk import Desk
from studio.editors.sigame.forms.form import Form
from studio.editors.sigame.forms.node_forms import NotesForm, RoundForm, ThemeForm
from studio.editors.sigame.forms.question_form import QuestionForm
from studio.editors.sigame.scenario import ScenarioEditor
from studio.engines.sigame import Question
from studio.shell.widgets.empty_state import EmptyState


class Inspector(QStackedWidget):
    finished = Signal()
    """Enter was pressed in the last field that a node needs."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.round, self.theme = RoundForm(desk), ThemeForm(desk)
        self.question, self.notes = QuestionForm(desk), NotesForm(desk)
        self.scenario = ScenarioEditor(self)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.addTab(self.question, self.tr("Question"))
        self.tabs.addTab(self.scenario, self.tr("Scenario"))
        self.tabs.addTab(self.notes, self.tr("Notes"))
        # A page for each level of the tree, so that the length of an address is its index.
        self.addWidget(
            EmptyState(self.tr("Add a round to begin, or import questions from the File menu."))
        )
        for page in (self.round, self.theme, self.tabs):
            self.addWidget(page)
        for form in (self.round, self.theme, self.question):
            form.finished.connect(self.finished)
        self.scenario.edited.connect(desk.edit)
        desk.selection_changed.connect(self._refresh)
        desk.package_changed.connect(self._refresh)
        self.tabs.currentChanged.connect(self._refresh)
        self._refresh()

    def form_with(self, field: str) -> Form[Any] | None:
        """Brings forward the current node's form that has a field, or else its main one."""
        page = self.currentWidget()
        if page is self.tabs:
            page = self.notes if field in self.notes.fields else self.question
            self.tabs.setCurrentWidget(page)
        return page if isinstance(page, Form) else None

    def show_step(self, step: int | None) -> None:
        self.tabs.setCurrentWidget(self.scenario)
        if step is not None:
            self.scenario.select_step(step)

    def _refresh(self) -> None:
        desk, node = self._desk, self._desk.node
        self.setCurrentIndex(len(desk.current))
        if not isinstance(node, Question):
            return
        if self.tabs.currentWidget() is self.scenario:
            self.scenario.set_question(desk.package, node.uid)
        info = node.info
        has_notes = any((*info.authors, *info.sources, info.comments, info.showman_comments))
        title = self.tr("Notes") + (" •" if has_notes else "")
        if title != self.tabs.tabText(index := self.tabs.indexOf(self.notes)):
            self.tabs.setTabText(index, title)

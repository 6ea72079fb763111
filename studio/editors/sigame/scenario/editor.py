"""The scenario editor: a question's steps, beside the form of one of them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QSplitter, QStackedWidget, QToolButton, QWidget

from studio.core.problems import Problem, has_errors
from studio.editors.sigame.scenario.scenario_bar import ScenarioBar
from studio.editors.sigame.scenario.selected_question import SelectedQuestion
from studio.editors.sigame.scenario.step_form import StepForm
from studio.editors.sigame.scenario.step_list import StepList
from studio.engines.sigame import Package, Question, Script, Step, Value
from studio.engines.sigame.checks import check_script
from studio.engines.sigame.scripts import STEP_TYPES, plan_of, steps_of, with_argument
from studio.shell.actions import make_action, tool_button
from studio.shell.i18n import translate
from studio.shell.widgets.banner import Tone
from studio.shell.widgets.empty_state import EmptyState
from studio.shell.widgets.layouts import column, row


class ScenarioEditor(QStackedWidget):
    """It changes no document: it emits the package that an edit would give."""

    edited = Signal(object, str, str)
    """The new package, the name of the edit, and a key that typing in one field shares."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._subject = SelectedQuestion(Package(), (), Question())
        self._highlighted = (0, -1)
        self.bar = ScenarioBar(self._subject)
        self.steps, self.form = StepList(), StepForm()
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self._make_list_pane())
        splitter.addWidget(self.form)
        splitter.setSizes([1000, 1000])
        self._page = QWidget()
        column(self._page, self.bar, splitter).setStretch(1, 1)
        self._hint = EmptyState(self.tr("Select a question to see its scenario."))
        self.addWidget(self._hint)
        self.addWidget(self._page)
        self.setFocusProxy(self.steps)
        self.bar.edited.connect(self._pass_on)
        self.form.edited.connect(self._set_argument)
        self.steps.currentRowChanged.connect(self._show_step)
        self.steps.step_dropped.connect(self._move)

    def set_question(self, package: Package, uid: int | None) -> None:
        subject = SelectedQuestion.find(package, uid)
        if subject is None or subject.question.is_empty_cell:
            self.setCurrentWidget(self._hint)
            return
        self.setCurrentWidget(self._page)
        self._subject, question = subject, subject.question
        problems: list[list[Problem]] = [[] for _ in steps_of(subject.script)]
        if question.script:
            for finding in check_script(question, plan_of(question, question.script)):
                problems[-1 if finding.step is None else finding.step].append(finding.problem)
        self.bar.show_subject(subject)
        self.steps.show_script(steps_of(subject.script), problems)
        self.highlight_step(*self._highlighted)
        self._show_step()

    def highlight_step(self, uid: int, step: int) -> None:
        """Marks the step that the preview is playing, if it is of the question shown."""
        self._highlighted = uid, step
        self.steps.light(step if uid == self._subject.question.uid else -1)

    def select_step(self, step: int) -> None:
        self.steps.setCurrentRow(step)
        self.steps.setFocus()

    def _make_list_pane(self) -> QWidget:
        add_menu = QMenu(self)
        add_menu.setToolTipsVisible(True)
        for step_type in STEP_TYPES.values():
            action = add_menu.addAction(
                translate(step_type.title), partial(self._add, step_type.template)
            )
            action.setToolTip(translate(step_type.summary))
        command = partial(make_action, self.steps, local=True)
        self.add_action = command(self.tr("Add a step"), icon="add", shortcut="Insert")
        self.add_action.setMenu(add_menu)
        self.clone_action = command(self.tr("Duplicate the step"), self._clone, icon="clone")
        self.up_action = command(
            self.tr("Move the step up"), partial(self._move_by, -1), icon="up", shortcut="Ctrl+Up"
        )
        self.down_action = command(
            self.tr("Move the step down"),
            partial(self._move_by, 1),
            icon="down",
            shortcut="Ctrl+Down",
        )
        self.remove_action = command(
            self.tr("Remove the step"),
            self._remove,
            icon="delete",
            shortcut="Del",
        )
        add = tool_button(self.add_action, with_text=True)
        add.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.add_action.triggered.connect(add.showMenu)
        others = (self.clone_action, self.up_action, self.down_action, self.remove_action)
        buttons, pane = QWidget(), QWidget()
        row(buttons, add, *map(tool_button, others), margin=2).insertStretch(1)
        column(pane, self.steps, buttons)
        return pane

    def _show_step(self) -> None:
        subject, index = self._subject, self.steps.currentRow()
        script = self.steps.script
        step = script[index] if 0 <= index < len(script) else None
        self.form.show_step(step, subject.question, subject.package.media)
        if problems := self.steps.problems[index] if step else ():
            text = "\n".join(translate(problem.message) for problem in problems)
            self.form.problem.show_message(
                text, Tone.ERROR if has_errors(problems) else Tone.WARNING
            )
        else:
            self.form.problem.clear()
        self.clone_action.setEnabled(step is not None)
        self.up_action.setEnabled(index > 0)
        self.down_action.setEnabled(0 <= index < len(script) - 1)
        self.remove_action.setEnabled(len(script) > 1)  # no steps would mean those of the type

    def _pass_on(self, package: Package, text: str) -> None:
        self.edited.emit(package, text, "")

    def _commit(self, script: Script, text: str, selected: int, merge_key: str = "") -> None:
        if script != self._subject.script:
            self.edited.emit(self._subject.with_script(script), text, merge_key)
            self.steps.setCurrentRow(selected)

    def _add(self, step: Step) -> None:
        script, index = self._subject.script, self.steps.currentRow() + 1
        self._commit((*script[:index], step, *script[index:]), self.tr("Add a step"), index)

    def _clone(self) -> None:
        self._add(self._subject.script[self.steps.currentRow()])

    def _remove(self) -> None:
        script, index = self._subject.script, self.steps.currentRow()
        selected = min(index, len(steps_of(script)) - 2)
        self._commit(script[:index] + script[index + 1 :], self.tr("Remove a step"), selected)

    def _move_by(self, offset: int) -> None:
        self._move(self.steps.currentRow(), self.steps.currentRow() + offset)

    def _move(self, source: int, target: int) -> None:
        steps = list(self._subject.script)
        steps.insert(target, steps.pop(source))
        self._commit(tuple(steps), self.tr("Move a step"), target)

    def _set_argument(self, name: str, value: Value | None, is_typed: bool) -> None:
        script, index = self._subject.script, self.steps.currentRow()
        step = with_argument(script[index], name, value)
        key = f"{self._subject.question.uid}:step {index}:{name}" if is_typed else ""
        edited = (*script[:index], step, *script[index + 1 :])
        self._commit(edited, self.tr("Edit a step"), index, key)

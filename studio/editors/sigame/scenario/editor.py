"""The scenario editor: a question's flow chart, beside the form of one of its steps."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QSplitter, QStackedWidget, QToolButton, QWidget

from studio.core.problems import Problem, has_errors
from studio.editors.sigame.scenario.flow_chart import FlowChart
from studio.editors.sigame.scenario.parameter_list import ParameterList
from studio.editors.sigame.scenario.scenario_bar import ScenarioBar
from studio.editors.sigame.scenario.selected_question import SelectedQuestion
from studio.editors.sigame.scenario.step_form import StepForm
from studio.engines.sigame import Package, Question, Ref, Script, Step, Value
from studio.engines.sigame.checks import check_script
from studio.engines.sigame.play import ScenarioBreakpoint
from studio.engines.sigame.scripts import (
    STEP_TYPES,
    ParamSpec,
    outcomes_of,
    plan_of,
    with_argument,
    with_declaration,
    with_step,
    with_step_added,
    with_step_moved,
    with_transition,
    without_step,
)
from studio.shell import dialogs
from studio.shell.actions import make_action, tool_button
from studio.shell.i18n import translate
from studio.shell.widgets.banner import Tone
from studio.shell.widgets.empty_state import EmptyState
from studio.shell.widgets.layouts import column, row


class ScenarioEditor(QStackedWidget):
    """It changes no document: it emits the package that an edit would give."""

    edited = Signal(object, str, str)
    """The new package, the name of the edit, and a key that typing in one field shares."""
    breakpoint_toggled = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._subject = SelectedQuestion(Package(), (), Question())
        self._highlighted = (0, -1)
        self._breakpoints: Collection[ScenarioBreakpoint] = ()
        self.bar = ScenarioBar(self._subject)
        self.steps, self.form = FlowChart(), StepForm()
        self.parameters = ParameterList(self._subject)
        self._details = QStackedWidget()
        self._details.addWidget(self.form)
        self._details.addWidget(self.parameters)
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self._make_list_pane())
        splitter.addWidget(self._details)
        splitter.setSizes([1000, 1000])
        self._page = QWidget()
        column(self._page, self.bar, splitter).setStretch(1, 1)
        self._hint = EmptyState(self.tr("Select a question to see its scenario."))
        self.addWidget(self._hint)
        self.addWidget(self._page)
        self.setFocusProxy(self.steps)
        self.bar.edited.connect(self._pass_on)
        self.form.edited.connect(self._set_argument)
        self.form.parameter_wanted.connect(self._refer_to_new_parameter)
        self.form.transition_edited.connect(self._redirect)
        self.parameters.edited.connect(self.edited)
        self.bar.parameters_action.toggled.connect(self._show_details)
        self.steps.currentRowChanged.connect(self._bring_step_forward)
        self.steps.clicked.connect(self._bring_step_forward)
        self.steps.gutter_clicked.connect(self._toggle_breakpoint)
        self.steps.step_dropped.connect(self._move)

    def set_question(self, package: Package, uid: int | None) -> None:
        subject = SelectedQuestion.find(package, uid)
        if subject is None or subject.question.is_empty_cell:
            self.setCurrentWidget(self._hint)
            return
        self.setCurrentWidget(self._page)
        self._subject, question = subject, subject.question
        problems: list[list[Problem]] = [[] for _ in subject.steps]
        if question.script:
            for finding in check_script(question, plan_of(question, question.script)):
                problems[-1 if finding.step is None else finding.step].append(finding.problem)
        self.bar.show_subject(subject)
        self.steps.show_script(subject.script, problems)
        self.highlight_step(*self._highlighted)
        self.show_breakpoints(self._breakpoints)
        self._show_details()

    def show_breakpoints(self, breakpoints: Collection[ScenarioBreakpoint]) -> None:
        self._breakpoints, question = breakpoints, self._subject.question
        self.steps.show_breakpoints({b.step for b in breakpoints if b.applies_to(question)})

    def highlight_step(self, uid: int, step: int) -> None:
        """Marks the step that the preview is playing, if it is of the question shown."""
        self._highlighted = uid, step
        self.steps.light(step if uid == self._subject.question.uid else -1)

    def select_step(self, step: int) -> None:
        self.steps.setCurrentRow(step)
        self._bring_step_forward()
        self.steps.setFocus()

    def _make_list_pane(self) -> QWidget:
        add_menu = QMenu(self)
        add_menu.setToolTipsVisible(True)
        is_official = True
        for step_type in STEP_TYPES.values():
            if step_type.is_official != is_official:
                is_official = step_type.is_official
                add_menu.addSeparator()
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
        self.breakpoint_action = command(
            self.tr("Break before the step"),
            lambda: self._toggle_breakpoint(self.steps.currentRow()),
            icon="breakpoint",
            shortcut="F9",
        )
        add = tool_button(self.add_action, with_text=True)
        add.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.add_action.triggered.connect(add.showMenu)
        others = (
            self.breakpoint_action,
            self.clone_action,
            self.up_action,
            self.down_action,
            self.remove_action,
        )
        buttons, pane = QWidget(), QWidget()
        row(buttons, add, *map(tool_button, others), margin=2).insertStretch(1)
        column(pane, self.steps, buttons)
        return pane

    def _bring_step_forward(self) -> None:
        self.bar.parameters_action.setChecked(False)
        self._show_details()

    def _show_details(self) -> None:
        if self.bar.parameters_action.isChecked():
            self.parameters.show_subject(self._subject)
            self._details.setCurrentWidget(self.parameters)
        else:
            self._details.setCurrentWidget(self.form)
        steps, index = self._subject.steps, self.steps.currentRow()
        is_step = 0 <= index < len(steps)
        self.form.show_step(self._subject, index)
        if problems := self.steps.chart.problems[index] if is_step else ():
            text = "\n".join(translate(problem.message) for problem in problems)
            self.form.problem.show_message(
                text, Tone.ERROR if has_errors(problems) else Tone.WARNING
            )
        else:
            self.form.problem.clear()
        self.clone_action.setEnabled(is_step)
        self.breakpoint_action.setEnabled(is_step)
        self.up_action.setEnabled(index > 0)
        self.down_action.setEnabled(0 <= index < len(steps) - 1)
        self.remove_action.setEnabled(len(steps) > 1)  # no steps would mean those of the type

    def _pass_on(self, package: Package, text: str) -> None:
        self.edited.emit(package, text, "")

    def _commit(self, script: Script, text: str, selected: int, merge_key: str = "") -> None:
        if script != self._subject.script:
            self.edited.emit(self._subject.with_script(script), text, merge_key)
            self.steps.setCurrentRow(selected)

    def _add(self, step: Step) -> None:
        index = self.steps.currentRow() + 1
        self._commit(
            with_step_added(self._subject.script, index, step), self.tr("Add a step"), index
        )

    def _clone(self) -> None:
        self._add(self._subject.script[self.steps.currentRow()])

    def _remove(self) -> None:
        index = self.steps.currentRow()
        selected = min(index, len(self._subject.steps) - 2)
        self._commit(without_step(self._subject.script, index), self.tr("Remove a step"), selected)

    def _move_by(self, offset: int) -> None:
        self._move(self.steps.currentRow(), self.steps.currentRow() + offset)

    def _move(self, source: int, target: int) -> None:
        moved = with_step_moved(self._subject.script, source, target)
        self._commit(moved, self.tr("Move a step"), target)

    def _set_argument(self, name: str, value: Value | None, is_typed: bool) -> None:
        script, index = self._subject.script, self.steps.currentRow()
        key = f"{self._subject.question.uid}:step {index}:{name}" if is_typed else ""
        edited = with_step(script, index, with_argument(script[index], name, value))
        self._commit(edited, self.tr("Edit a step"), index, key)

    def _refer_to_new_parameter(self, spec: ParamSpec) -> None:
        """What was written in the step becomes the parameter's default."""
        subject, index, title = self._subject, self.steps.currentRow(), self.tr("New parameter")
        label = dialogs.ask_name(self, title)
        if label is None or self._subject.package is not subject.package:
            return
        step, parameter = subject.script[index], subject.new_parameter(label, spec.kind)
        if not isinstance(written := step.param(spec.name), Ref):
            parameter = parameter._replace(default=written)
        script = with_step(subject.script, index, step.with_param(spec.name, Ref(parameter.name)))
        self._commit(with_declaration(script, parameter), title, index)

    def _redirect(self, outcome: int, target: int | None) -> None:
        script, index = self._subject.script, self.steps.currentRow()
        edited = with_transition(script, index, outcomes_of(script[index])[outcome], target)
        self._commit(edited, self.tr("Edit a transition"), index)

    def _toggle_breakpoint(self, step: int) -> None:
        question = self._subject.question
        present = (b for b in self._breakpoints if b.step == step and b.applies_to(question))
        self.breakpoint_toggled.emit(next(present, ScenarioBreakpoint.of(question, step)))

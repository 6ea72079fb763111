"""The form for one step: where each of its values comes from, and where each outcome leads."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from studio.editors.sigame.common.titles import (
    formula_help,
    param_title,
    step_summary,
    step_title,
    unset_title,
)
from studio.editors.sigame.forms.fields import ChoiceField
from studio.editors.sigame.forms.rows import RowList
from studio.editors.sigame.scenario.selected_question import SelectedQuestion
from studio.editors.sigame.scenario.value_field import ValueField
from studio.engines.sigame import Ref, Step, Value
from studio.engines.sigame.scripts import (
    STEP_TYPES,
    ParamSpec,
    first_value,
    parameters_of,
    specs_of,
    transitions_of,
    with_defaults,
)
from studio.shell.i18n import translate
from studio.shell.widgets.banner import Banner
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import heading, plain_label

WRITTEN_HERE, NEW_PARAMETER, REFERENCE = "", "+", "@"
"""The sources of a value. A parameter's name follows `REFERENCE`."""
GO_ON = ""
_USUAL_REFERENCES = {
    ("content", "content"): ("question", "answer"),
    ("content", "numberSet"): ("price",),
    ("content", "text"): ("theme",),
    ("options", "group"): ("answerOptions",),
    ("duration", "integer"): ("answerDuration",),
    ("type", "choice"): ("answerType",),
    ("select", "choice"): ("selectionMode",),
}


class ParamRow(QWidget):
    edited = Signal(str, object, bool)
    """The parameter's name, its new value, and whether it was typed."""
    parameter_wanted = Signal(object)

    def __init__(self, spec: ParamSpec) -> None:
        super().__init__()
        self._spec, self._source = spec, WRITTEN_HERE
        self._given: Value | None = None
        title = translate(spec.title) if spec.title else spec.name
        self.source = ChoiceField()
        self.source.setAccessibleName(self.tr("Source of “{title}”").format(title=title))
        self.source.setToolTip(self.tr("A value written here, or one that each question fills in"))
        self._value = ValueField(spec, title, unset_title(spec.name))
        self.field = self._value.input
        head = QWidget()
        layout, lines = row(head, plain_label(title), spacing=6), column(self, head, spacing=2)
        if spec.may_refer:
            layout.addStretch()
            layout.addWidget(self.source)
            lines.addWidget(self._value)
        else:
            layout.addWidget(self._value, 1)
        self.source.edited.connect(self._switch)
        self._value.edited.connect(self._report)

    def show_value(self, step: Step, subject: SelectedQuestion) -> None:
        spec, value, script = self._spec, step.param(self._spec.name), subject.script
        self._source, question = WRITTEN_HERE, with_defaults(subject.question, script)
        if isinstance(value, Ref) and spec.may_refer:
            self._source = REFERENCE + value.name
            self._given = question.param(value.name) or first_value(spec, question)
        self.source.offer(self._sources(subject, value))
        self.source.show_value(self._source)
        self._value.setVisible(self._source == WRITTEN_HERE)
        shown = value.name if isinstance(value, Ref) and not spec.may_refer else value
        self._value.show_value(shown, subject.package.media)

    def _sources(self, subject: SelectedQuestion, value: Value | None) -> Iterator[tuple[str, str]]:
        spec, script = self._spec, subject.script
        names = [
            *_USUAL_REFERENCES.get((spec.name, spec.kind), ()),
            *(each.name for each in parameters_of(script) if each.kind == spec.kind),
            *([value.name] if isinstance(value, Ref) else []),
        ]
        yield WRITTEN_HERE, self.tr("Written here")
        yield from ((REFERENCE + name, param_title(name, script)) for name in names)
        yield NEW_PARAMETER, self.tr("New parameter…")

    def _switch(self, source: str) -> None:
        if source == NEW_PARAMETER:
            self.source.show_value(self._source)
            self.parameter_wanted.emit(self._spec)
        elif source != self._source:
            value = Ref(source.removeprefix(REFERENCE)) if source else self._given
            self.edited.emit(self._spec.name, value, False)

    def _report(self, value: Value | None) -> None:
        self.edited.emit(self._spec.name, value, self._spec.kind != "choice")


class TransitionRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.label, self.target = plain_label(), ChoiceField()
        row(self, self.label, self.target, spacing=6).setStretch(1, 1)


class StepForm(QScrollArea):
    edited = Signal(str, object, bool)
    parameter_wanted = Signal(object)
    """The `ParamSpec` that is to refer to a new parameter."""
    transition_edited = Signal(int, object)
    """The index of an outcome, and that of the step that it leads to; None just goes on."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(self.tr("Parameters of the step"))
        self.rows: dict[str, ParamRow] = {}
        self.problem = Banner(closable=False)
        self.transitions = RowList(self._make_transition_row)
        self._made: dict[tuple[str, ParamSpec], ParamRow] = {}
        self._title, self._summary = heading(), plain_label(wrap=True, muted=True)
        self._help = plain_label(formula_help(), wrap=True, muted=True)
        self._transitions_title = heading(self.tr("Where the question goes on"))
        body, params = QWidget(), QWidget()
        self._params = column(params, spacing=5)
        column(
            body,
            self._title,
            self._summary,
            params,
            self._help,
            self._transitions_title,
            self.transitions,
            self.problem,
            margin=8,
            spacing=5,
        ).addStretch()
        self.setWidget(body)

    def show_step(self, subject: SelectedQuestion, index: int) -> None:
        step = subject.steps[index] if 0 <= index < len(subject.steps) else None
        step_type = STEP_TYPES.get(step.type) if step else None
        self._title.setText(step_title(step) if step else "")
        no_steps = "" if step else self.tr("There are no steps. Add one, or start from a type.")
        self._summary.setText(translate(step_type.summary) if step_type else no_steps)
        # All rows of a type are made at once, so that they stand and take the focus in order.
        for spec in step_type.params if step_type else ():
            if step_type and (step_type.name, spec) not in self._made:
                made = self._made[step_type.name, spec] = ParamRow(spec)
                made.edited.connect(self.edited)
                made.parameter_wanted.connect(self.parameter_wanted)
                self._params.addWidget(made)
        specs = specs_of(step) if step else []
        self.rows = {spec.name: self._made[step.type, spec] for spec in specs} if step else {}
        for made in self._made.values():
            made.setVisible(made in self.rows.values())
            if step and made in self.rows.values():
                made.show_value(step, subject)
        self._help.setVisible(any(spec.kind == "formula" for spec in specs))
        self._show_transitions(subject, index)

    def _show_transitions(self, subject: SelectedQuestion, index: int) -> None:
        script, steps = subject.script, subject.steps
        own = [(o, t) for source, o, t in transitions_of(script) if source == index and o]
        self._transitions_title.setVisible(bool(own))
        self.transitions.set_count(len(own))
        targets = [
            (GO_ON, self.tr("To the next step")),
            (str(len(steps)), self.tr("End the question")),
            *(
                (str(i), f"{i + 1}. {step_title(step)}  {step_summary(step, script)}".strip())
                for i, step in enumerate(steps)
            ),
        ]
        titles = [translate(outcome.title) for outcome, _ in own]
        width = max(map(self.fontMetrics().horizontalAdvance, titles), default=0)
        for made, title, (outcome, target) in zip(self.transitions.rows, titles, own, strict=True):
            made.label.setText(title)
            made.label.setMinimumWidth(width + 2)
            made.target.setAccessibleName(title)
            made.target.offer(targets)
            made.target.show_value(str(target) if steps[index].param(outcome.name) else GO_ON)

    def _make_transition_row(self, outcome: int) -> TransitionRow:
        made = TransitionRow()
        made.target.edited.connect(partial(self._redirect, outcome))
        return made

    def _redirect(self, outcome: int, target: str) -> None:
        self.transition_edited.emit(outcome, None if target == GO_ON else int(target))

"""The form for one step: each parameter as a value, or as a reference to the question's."""

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QFrame, QScrollArea, QWidget

from studio.editors.sigame.common.titles import choice_title, step_title, unset_title
from studio.editors.sigame.forms.fields import ChoiceField, NumberField, RangeField
from studio.editors.sigame.forms.text_fields import LineField
from studio.editors.sigame.scenario.inline_values import ItemsField
from studio.engines.sigame import (
    Content,
    Group,
    MediaFile,
    NumberSet,
    Question,
    Ref,
    Step,
    Value,
    parse_integer,
)
from studio.engines.sigame.scripts import STEP_TYPES, ParamSpec, first_value, specs_of
from studio.shell.i18n import translate
from studio.shell.widgets.banner import Banner
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import heading, plain_label

_USUAL_REFERENCES = {
    "content": "question",
    "group": "answerOptions",
    "numberSet": "price",
    "integer": "answerDuration",
    "text": "theme",
}
_USUAL_CHOICE_REFERENCES = {"type": "answerType", "select": "selectionMode"}
_LONGEST_SECONDS = 3600


class ParamRow(QWidget):
    edited = Signal(str, object, bool)
    """The parameter's name, its new value, and whether it was typed."""

    def __init__(self, spec: ParamSpec) -> None:
        super().__init__()
        self._spec, self._question = spec, Question()
        self._value: Value | None = None
        title = translate(spec.title) if spec.title else spec.name
        self.source = ChoiceField([("value", self.tr("Value")), ("ref", self.tr("Reference"))])
        self.source.setAccessibleName(self.tr("Source of “{title}”").format(title=title))
        self.source.setToolTip(self.tr("A value written here, or one that each question fills in"))
        self.reference = LineField(self.tr("Name of the question’s parameter"))
        self.reference.setAccessibleName(self.tr("Reference for “{title}”").format(title=title))
        self.reference.setToolTip(
            self.tr("Any name will do: the question’s form then asks for it.")
        )
        self._names = QStringListModel(self)
        completer = QCompleter(self._names, self)
        completer.activated[str].connect(self._refer)  # type: ignore[index]
        self.reference.setCompleter(completer)
        self.field = self._make_field()
        self.field.setAccessibleName(title)
        head = QWidget()
        layout = row(head, plain_label(title), spacing=6)
        layout.addStretch()
        layout.addWidget(self.source)
        column(self, head, self.reference, self.field, spacing=2)
        self.source.setVisible(spec.may_refer)
        self.source.edited.connect(self._switch)
        self.reference.edited.connect(self._refer)
        self.field.edited.connect(self._report)

    def show_value(self, step: Step, question: Question, media: tuple[MediaFile, ...]) -> None:
        # Not `step.param`: a reference whose name is being retyped is blank for a moment.
        value = next((param.value for param in step.params if param.name == self._spec.name), None)
        self._value, self._question = value, question
        refers = isinstance(value, Ref) and self._spec.may_refer
        self.source.show_value("ref" if refers else "value")
        self.reference.setVisible(refers)
        self.field.setVisible(not refers)
        if isinstance(value, Ref):
            value = value.name
            self.reference.show_value(value)
        if (names := [param.name for param in question.params]) != self._names.stringList():
            self._names.setStringList(names)
        field, text = self.field, value if isinstance(value, str) and not refers else ""
        if isinstance(field, ItemsField):
            field.media = media
            field.show_value(value if isinstance(value, Content | Group) else None)
        elif isinstance(field, RangeField):
            field.show_value(value if isinstance(value, NumberSet) else NumberSet())
        elif isinstance(field, NumberField):
            field.show_value(parse_integer(text) or 0)
        else:
            field.show_value(text)

    def _make_field(self) -> ItemsField | RangeField | NumberField | ChoiceField | LineField:
        spec = self._spec
        if spec.kind in ("content", "group"):
            return ItemsField(is_group=spec.kind == "group")
        if spec.kind == "integer":
            number = NumberField(0, _LONGEST_SECONDS)
            number.setSpecialValueText(self.tr("The game’s default"))
            return number
        if spec.kind == "choice":
            unset = [] if spec.is_required else [("", unset_title(spec.name))]
            return ChoiceField([*unset, *((value, choice_title(value)) for value in spec.choices)])
        return RangeField() if spec.kind == "numberSet" else LineField()

    def _switch(self, source: str) -> None:
        spec, value = self._spec, self._value
        if source == "ref" and not isinstance(value, Ref):
            usual = _USUAL_REFERENCES.get(spec.kind) or _USUAL_CHOICE_REFERENCES.get(spec.name)
            self.edited.emit(spec.name, Ref(usual or spec.name), False)
        elif source == "value" and isinstance(value, Ref):
            given = self._question.param(value.name) or first_value(spec, self._question)
            self.edited.emit(spec.name, given, False)

    def _refer(self, name: str) -> None:
        self.edited.emit(self._spec.name, Ref(name), True)

    def _report(self, value: Value | int) -> None:
        written = str(value or "") if isinstance(value, int) else value
        self.edited.emit(self._spec.name, written or None, self._spec.kind != "choice")


class StepForm(QScrollArea):
    edited = Signal(str, object, bool)

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(self.tr("Parameters of the step"))
        self.rows: dict[str, ParamRow] = {}
        self.problem = Banner(closable=False)
        self._made: dict[tuple[str, ParamSpec], ParamRow] = {}
        self._title, self._summary = heading(), plain_label(wrap=True, muted=True)
        body = QWidget()
        self._layout = column(body, self._title, self._summary, self.problem, margin=8, spacing=6)
        self._layout.addStretch()
        self.setWidget(body)

    def show_step(
        self, step: Step | None, question: Question, media: tuple[MediaFile, ...]
    ) -> None:
        step_type = STEP_TYPES.get(step.type) if step else None
        self._title.setText(step_title(step) if step else "")
        no_steps = "" if step else self.tr("There are no steps. Add one, or start from a type.")
        self._summary.setText(translate(step_type.summary) if step_type else no_steps)
        # All rows of a type are made at once, so that they stand and take the focus in order.
        for spec in step_type.params if step_type else ():
            if step_type and (step_type.name, spec) not in self._made:
                made = self._made[step_type.name, spec] = ParamRow(spec)
                made.edited.connect(self.edited)
                self._layout.insertWidget(self._layout.count() - 1, made)
        self.rows = {s.name: self._made[step.type, s] for s in specs_of(step)} if step else {}
        for made in self._made.values():
            made.setVisible(made in self.rows.values())
            if step and made in self.rows.values():
                made.show_value(step, question, media)

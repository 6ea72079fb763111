"""A field for each parameter that a question's scenario refers to, or that it merely has."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, cast

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QWidget

from studio.editors.sigame.common.titles import choice_title, formula_help, param_title
from studio.editors.sigame.forms.content import ContentEditor
from studio.editors.sigame.forms.fields import ChoiceField, Field, NumberField, RangeField
from studio.editors.sigame.forms.form import Form, as_widget, row_label
from studio.editors.sigame.forms.list_field import ListField
from studio.editors.sigame.forms.options import OptionsEditor
from studio.editors.sigame.forms.rows import small_button
from studio.editors.sigame.forms.text_fields import LineField
from studio.engines.sigame import Content, Group, NumberSet, Param, Question, Ref, Script, Value
from studio.engines.sigame.editing import answers
from studio.engines.sigame.scripts import ParamKind, ParamSpec, answers_in, declarations_of
from studio.shell.widgets.layouts import row


class _Parameter(NamedTuple):
    spec: ParamSpec
    title: str
    default: Value | None
    is_removable: bool


class _Row(NamedTuple):
    field: Field
    holder: QWidget
    read: Callable[[Question], object]


class ParameterRows:
    """A run of rows in a question's form, made anew whenever the parameters are others."""

    def __init__(
        self, form: Form[Question], before: QWidget, go_on: Callable[[QWidget], None]
    ) -> None:
        """The rows go above the one of `before`. Enter in a text calls `go_on` with its field."""
        self._form, self._before, self._go_on = form, before, go_on
        self._rows: dict[str, _Row] = {}
        self._shown: list[_Parameter] = []

    @property
    def fields(self) -> dict[str, QWidget]:
        return {name: as_widget(made.field) for name, made in self._rows.items()}

    def show(
        self,
        question: Question,
        script: Script,
        wanted: list[ParamSpec],
        unused: Sequence[Param] = (),
    ) -> None:
        defaults = {each.name: each.default for each in declarations_of(script)}
        parameters = [
            _Parameter(spec, param_title(spec.name, script), defaults.get(spec.name), is_removable)
            for specs, is_removable in ((wanted, False), (map(_spec_of, unused), True))
            for spec in specs
        ]
        if parameters != self._shown:
            self._shown = parameters
            self._clear()
            for parameter in parameters:
                self._rows[parameter.spec.name] = self._make_row(parameter)
        for made in self._rows.values():
            made.field.show_value(made.read(question))

    def _clear(self) -> None:
        for made in self._rows.values():
            label = self._form.rows.labelForField(made.holder)
            self._form.rows.takeRow(made.holder)
            for widget in (label, made.holder):
                widget.hide()
                widget.deleteLater()  # its own button may be what is being handled
        self._rows = {}

    def _make_row(self, parameter: _Parameter) -> _Row:
        form, (spec, title, _, is_removable) = self._form, parameter
        field, read, write = self._make_field(parameter)
        form.connect_field(spec.name, title, field, write)
        widget, holder = as_widget(field), QWidget()
        holder.setSizePolicy(widget.sizePolicy())
        layout = row(holder, widget, spacing=2)
        if is_removable:
            tip = QCoreApplication.translate(
                "ParameterRows", "This type does not use the parameter. Remove it"
            )
            remove = small_button("delete", tip, partial(self._remove, spec.name, title))
            layout.addWidget(remove, 0, Qt.AlignmentFlag.AlignTop)
        if isinstance(field, ContentEditor | ListField):
            field.entered.connect(partial(self._go_on, field))
        place, _role = cast(tuple[int, object], form.rows.getWidgetPosition(self._before))
        form.rows.insertRow(place, row_label(title, widget), holder)
        holder.show()
        return _Row(field, holder, read)

    def _make_field(
        self, parameter: _Parameter
    ) -> tuple[Field, Callable[[Question], object], Callable[[Question, Any], Question]]:
        """A field, and how its value is read from a question and written to one.

        A default is the placeholder of a field that can be empty, and the value of any other.
        """
        spec, title, default, _ = parameter
        name, session = spec.name, self._form.session
        placeholder = " / ".join(answers_in(default))

        def filled(question: Question) -> Question:
            return question.with_param(name, question.param(name) or default)

        def write(question: Question, value: Any) -> Question:
            return question.with_param(name, value)

        match spec.kind:
            case "content":
                editor = ContentEditor(session, name, placeholder or title)
                return editor, lambda q: q.items(name), lambda q, items: q.with_items(name, items)
            case "answer":
                add = QCoreApplication.translate("ParameterRows", "Accept another answer")
                return (
                    ListField(add, placeholder),
                    lambda q: answers_in(q.param(name), as_typed=True),
                    lambda q, lines: q.with_param(name, "\n".join(lines) or None),
                )
            case "group":
                return OptionsEditor(session, name), lambda q: q, lambda _, changed: changed
            case "numberSet":
                return RangeField(), lambda q: _range_of(name, filled(q)), write
            case "choice":
                choices = ChoiceField((value, choice_title(value)) for value in spec.choices)
                return choices, lambda q: filled(q).text_param(name), write
            case "integer":
                return (
                    NumberField(),
                    lambda q: int(answers.number_param(filled(q), name)),
                    lambda q, number: write(q, str(number) if number or default else None),
                )
        line = LineField(placeholder)
        line.setToolTip(formula_help() if spec.kind == "formula" else "")
        return line, partial(_text_of, name), write

    def _remove(self, name: str, title: str) -> None:
        if question := self._form.subject:
            self._form.commit(question.with_param(name, None), title)


def _spec_of(param: Param) -> ParamSpec:
    kinds: dict[type, ParamKind] = {Content: "content", Group: "group", NumberSet: "numberSet"}
    return ParamSpec(param.name, kinds.get(type(param.value), "text"))


def _range_of(name: str, question: Question) -> NumberSet:
    value = question.param(name)
    return value if isinstance(value, NumberSet) else NumberSet()


def _text_of(name: str, question: Question) -> str:
    value = question.param(name)
    return value.name if isinstance(value, Ref) else question.text_param(name)

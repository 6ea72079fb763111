"""A field for each parameter that a question's scenario refers to, or that it merely has."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, cast

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QWidget

from studio.editors.sigame.forms.content import ContentEditor
from studio.editors.sigame.forms.fields import ChoiceField, Field, NumberField, RangeField
from studio.editors.sigame.forms.form import Form, as_widget, row_label
from studio.editors.sigame.forms.options import OptionsEditor
from studio.editors.sigame.forms.rows import small_button
from studio.editors.sigame.forms.text_fields import LineField
from studio.editors.sigame.scenario.titles import choice_title, param_title
from studio.engines.sigame import Content, Group, NumberSet, Param, Question, Ref
from studio.engines.sigame.editing import answers
from studio.engines.sigame.steps.step_type import ParamKind, ParamSpec
from studio.shell.widgets.layouts import row


class _Row(NamedTuple):
    field: Field
    holder: QWidget
    read: Callable[[Question], object]
    remove_button: QWidget


class ParameterRows:
    """Adds rows to a form as they are first needed, and from then on shows or hides them."""

    def __init__(self, form: Form[Question], before: QWidget, handled: frozenset[str]) -> None:
        """The rows go above `before`. The form has its own fields for the `handled` names."""
        self._form, self._before, self._handled = form, before, handled
        self._rows: dict[ParamSpec, _Row] = {}
        self._shown: list[ParamSpec] = []

    def field(self, name: str) -> QWidget | None:
        return next((as_widget(self._rows[s].field) for s in self._shown if s.name == name), None)

    def show(self, question: Question, wanted: Sequence[ParamSpec]) -> None:
        names = self._handled | {spec.name for spec in wanted}
        unused = [_spec_of(param) for param in question.params if param.name not in names]
        shown = [*(spec for spec in wanted if spec.name not in self._handled), *unused]
        if shown != self._shown:
            self._shown = shown
            for spec in shown:
                if spec not in self._rows:
                    self._rows[spec] = self._make_row(spec)
            for spec, made in self._rows.items():
                self._form.rows.setRowVisible(made.holder, spec in shown)
        for spec in shown:
            made = self._rows[spec]
            made.field.show_value(made.read(question))
            made.remove_button.setVisible(spec in unused)

    def _make_row(self, spec: ParamSpec) -> _Row:
        form, title = self._form, param_title(spec.name)
        field, read, write = self._make_field(spec)
        form.connect_field(spec.name, title, field, write)
        tip = QCoreApplication.translate(
            "ParameterRows", "This type does not use the parameter. Remove it"
        )
        remove = small_button("delete", tip, partial(self._remove, spec.name, title))
        holder = QWidget()
        holder.setSizePolicy(as_widget(field).sizePolicy())
        row(holder, as_widget(field), spacing=2).addWidget(remove, 0, Qt.AlignmentFlag.AlignTop)
        place, _role = cast(tuple[int, object], form.rows.getWidgetPosition(self._before))
        form.rows.insertRow(place, row_label(title, as_widget(field)), holder)
        return _Row(field, holder, read, remove)

    def _make_field(
        self, spec: ParamSpec
    ) -> tuple[Field, Callable[[Question], object], Callable[[Question, Any], Question]]:
        """A field, and how its value is read from a question and written to one."""
        name, desk = spec.name, self._form.desk

        def write(question: Question, value: Any) -> Question:
            return question.with_param(name, value)

        match spec.kind:
            case "content":
                editor = ContentEditor(desk, name, param_title(name))
                return editor, lambda q: q.items(name), lambda q, items: q.with_items(name, items)
            case "group":
                return OptionsEditor(desk, name), lambda q: q, lambda _, changed: changed
            case "numberSet":
                return RangeField(), partial(_range_of, name), write
            case "choice":
                choices = ChoiceField((value, choice_title(value)) for value in spec.choices)
                return choices, lambda q: q.text_param(name), write
            case "integer":
                return (
                    NumberField(),
                    lambda q: int(answers.number_param(q, name)),
                    lambda q, number: answers.with_number_param(q, name, number),
                )
        return LineField(), partial(_text_of, name), write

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

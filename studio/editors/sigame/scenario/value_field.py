"""A field for a value of any kind: one written in a step, or a parameter's default."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from studio.editors.sigame.common.titles import choice_title, formula_help
from studio.editors.sigame.forms.fields import ChoiceField, NumberField, RangeField
from studio.editors.sigame.forms.list_field import ListField
from studio.editors.sigame.forms.text_fields import LineField
from studio.editors.sigame.scenario.inline_values import ItemsField
from studio.engines.sigame import Content, Group, MediaFile, NumberSet, Value, parse_integer
from studio.engines.sigame.scripts import ParamSpec, answers_in
from studio.shell.widgets.layouts import column

_LARGEST_NUMBER = 3600


class ValueField(QWidget):
    edited = Signal(object)
    """The new value, or None for a blank one."""

    def __init__(self, spec: ParamSpec, title: str, unset: str) -> None:
        """`unset` says what a blank value means."""
        super().__init__()
        self.input = self._make_input(spec, unset)
        self.input.setAccessibleName(title)
        self.input.edited.connect(self._report)
        if isinstance(self.input, ListField):
            self.input.rearranged.connect(self._report)
        column(self, self.input)
        self.setFocusProxy(self.input)

    def show_value(self, value: Value | None, media: tuple[MediaFile, ...]) -> None:
        field, text = self.input, value if isinstance(value, str) else ""
        if isinstance(field, ItemsField):
            field.media = media
            field.show_value(value if isinstance(value, Content | Group) else None)
        elif isinstance(field, RangeField):
            field.show_value(value if isinstance(value, NumberSet) else NumberSet())
        elif isinstance(field, NumberField):
            field.show_value(parse_integer(text) or 0)
        elif isinstance(field, ListField):
            field.show_value(answers_in(value, as_typed=True))
        else:
            field.show_value(text)

    def _make_input(
        self, spec: ParamSpec, unset: str
    ) -> ItemsField | RangeField | NumberField | ChoiceField | ListField | LineField:
        match spec.kind:
            case "content" | "group":
                return ItemsField(is_group=spec.kind == "group")
            case "integer":
                number = NumberField(0, _LARGEST_NUMBER)
                number.setSpecialValueText(unset)
                return number
            case "choice":
                choices = [(value, choice_title(value)) for value in spec.choices]
                return ChoiceField(choices if spec.is_required else [("", unset), *choices])
            case "answer":
                return ListField(self.tr("Accept another answer"), unset)
            case "numberSet":
                return RangeField()
        line = LineField("" if spec.is_required else unset)
        line.setToolTip(formula_help() if spec.kind == "formula" else "")
        return line

    def _report(self, value: Value | int | tuple[str, ...]) -> None:
        if isinstance(value, tuple):
            value = "\n".join(value)
        self.edited.emit((str(value or "") if isinstance(value, int) else value) or None)

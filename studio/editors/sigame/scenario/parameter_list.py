"""The parameters that a scenario declares: the label, kind and default of each."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from studio.editors.sigame.common.titles import kind_titles, param_title
from studio.editors.sigame.forms.fields import ChoiceField
from studio.editors.sigame.forms.rows import RowList, small_button
from studio.editors.sigame.forms.text_fields import LineField
from studio.editors.sigame.scenario.selected_question import SelectedQuestion
from studio.editors.sigame.scenario.value_field import ValueField
from studio.engines.sigame import Package, Value
from studio.engines.sigame.scripts import (
    Declaration,
    ParamKind,
    ParamSpec,
    parameters_of,
    wanted_params,
    with_declaration,
    without_declaration,
)
from studio.shell.actions import make_action, tool_button
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import heading, plain_label


class ParameterRow(QWidget):
    default_edited = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.label, self.kind = LineField(), ChoiceField(kind_titles().items())
        self.label.setAccessibleName(self.tr("Label of the parameter"))
        self.kind.setAccessibleName(self.tr("Kind of the parameter"))
        self.remove = small_button("delete", self.tr("Remove the parameter"))
        self.unfold = small_button("settings", self.tr("Default value"))
        self.unfold.setCheckable(True)
        self.default: ValueField | None = None
        self._spec: ParamSpec | None = None
        line, self._details = QWidget(), QWidget()
        row(line, self.label, self.kind, self.unfold, self.remove, spacing=3).setStretch(0, 1)
        caption = plain_label(self.tr("If a question leaves it empty:"), muted=True)
        self._layout = column(self._details, caption, spacing=2)
        self._layout.setContentsMargins(12, 0, 0, 4)
        column(self, line, self._details, spacing=2)
        self._details.hide()
        self.unfold.toggled.connect(self._details.setVisible)

    def show_parameter(
        self, parameter: Declaration, use: ParamSpec | None, subject: SelectedQuestion
    ) -> None:
        """A parameter that a step uses keeps its kind, and stays."""
        if not (self.label.isModified() and self.label.hasFocus()):
            self.label.show_value(param_title(parameter.name, subject.script))
        self.kind.show_value(parameter.kind)
        self.kind.setEnabled(use is None)
        self.kind.setToolTip(self.tr("A step uses this parameter.") if use else "")
        self.remove.setEnabled(use is None)
        spec = ParamSpec(parameter.name, parameter.kind, use.choices if use else ())
        if self.default is None or spec != self._spec:
            self._replace_default(spec)
            self.unfold.setChecked(parameter.default is not None)
        if self.default is not None:
            self.default.show_value(parameter.default, subject.package.media)

    def _replace_default(self, spec: ParamSpec) -> None:
        if self.default is not None:
            self.default.hide()
            self.default.deleteLater()
        self._spec = spec
        self.default = ValueField(spec, self.unfold.toolTip(), self.tr("No default"))
        self.default.edited.connect(self.default_edited)
        self._layout.addWidget(self.default)


class ParameterList(QScrollArea):
    edited = Signal(object, str, str)
    """As the scenario editor's."""

    def __init__(self, subject: SelectedQuestion) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(self.tr("Parameters of the scenario"))
        self._subject, self._parameters = subject, list[Declaration]()
        self.list = RowList(self._make_row)
        self.add_action = make_action(self, self.tr("Add a parameter"), self._add, icon="add")
        about = self.tr("Each question fills these in on its Question tab.")
        body = QWidget()
        layout = column(
            body,
            heading(self.accessibleName()),
            plain_label(about, wrap=True, muted=True),
            self.list,
            margin=8,
            spacing=5,
        )
        add = tool_button(self.add_action, with_text=True)
        layout.addWidget(add, 0, Qt.AlignmentFlag.AlignLeft)
        layout.addStretch()
        self.setWidget(body)

    def show_subject(self, subject: SelectedQuestion) -> None:
        if subject.question.uid != self._subject.question.uid:
            for made in self.list.rows:
                made.label.setModified(False)
        self._subject, self._parameters = subject, parameters_of(subject.script)
        uses = {spec.name: spec for spec in wanted_params(subject.script)}
        self.add_action.setEnabled(bool(subject.script))
        self.list.set_count(len(self._parameters))
        for made, parameter in zip(self.list.rows, self._parameters, strict=True):
            made.show_parameter(parameter, uses.get(parameter.name), subject)

    def _make_row(self, index: int) -> ParameterRow:
        made = ParameterRow()
        made.label.editingFinished.connect(partial(self._rename, index, made.label))
        made.kind.edited.connect(partial(self._set_kind, index))
        made.default_edited.connect(partial(self._set_default, index))
        made.remove.clicked.connect(partial(self._remove, index))
        return made

    def _add(self) -> None:
        added = self._subject.new_parameter(self.tr("Parameter"), "content")
        self._emit(self._declaring(added), self.add_action.text())
        self.list.rows[-1].label.setFocus()
        self.list.rows[-1].label.selectAll()

    def _rename(self, index: int, field: LineField) -> None:
        if not field.isModified() or index >= len(self._parameters):
            return
        field.setModified(False)
        parameter, label = self._parameters[index], field.text().strip()
        if label and label != param_title(parameter.name, self._subject.script):
            renamed = self._subject.with_parameter_renamed(parameter, label)
            self._emit(renamed, self.tr("Rename a parameter"))
        else:
            self.show_subject(self._subject)

    def _set_kind(self, index: int, kind: ParamKind) -> None:
        if kind != (parameter := self._parameters[index]).kind:
            changed = parameter._replace(kind=kind, default=None)
            self._emit(self._declaring(changed), self.tr("Edit a parameter"))

    def _set_default(self, index: int, value: Value | None) -> None:
        changed = self._parameters[index]._replace(default=value)
        key = f"{self._subject.question.uid}:default:{changed.name}"
        self._emit(self._declaring(changed), self.tr("Edit a parameter"), key)

    def _remove(self, index: int) -> None:
        script = without_declaration(self._subject.script, self._parameters[index].name)
        self._emit(self._subject.with_script(script), self.tr("Remove a parameter"))

    def _declaring(self, parameter: Declaration) -> Package:
        return self._subject.with_script(with_declaration(self._subject.script, parameter))

    def _emit(self, package: Package, text: str, merge_key: str = "") -> None:
        self.edited.emit(package, text, merge_key)

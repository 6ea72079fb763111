"""What all forms share: fields bound to a part of the package, and kept up to date with it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QFormLayout,
    QFrame,
    QLabel,
    QScrollArea,
    QWidget,
)

from studio.core.search import TextMatch
from studio.editors.sigame.common.tab_order import tab_stops
from studio.editors.sigame.forms.fields import Field
from studio.editors.sigame.forms.text_fields import LineField, TextField
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Node, Package
from studio.shell.offsets import Offsets
from studio.shell.widgets.plain_text import plain_label

SelectedQuestion = TypeVar("SelectedQuestion", bound=Package | Node)
FieldT = TypeVar("FieldT", bound=Field)


class Form(QScrollArea, Generic[SelectedQuestion]):
    """Shows the package, or the current node if it is of the form's kind."""

    def __init__(self, session: PackageSession, kind: type[SelectedQuestion]) -> None:
        super().__init__()
        self.session = session
        self.fields: dict[str, QWidget] = {}
        """By the name that a problem's place or a search's match gives."""
        self._kind = kind
        self._readers: list[tuple[Field, Callable[[SelectedQuestion], object]]] = []
        self.setWidget(QWidget())
        self.rows = QFormLayout(self.widget())
        self.rows.setContentsMargins(10, 8, 10, 8)
        self.rows.setVerticalSpacing(5)
        self.rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.ExpandingFieldsGrow)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        session.package_changed.connect(self.refresh)
        session.selection_changed.connect(self.refresh)

    @property
    def subject(self) -> SelectedQuestion | None:
        shown = self.session.package if self._kind is Package else self.session.node
        return shown if isinstance(shown, self._kind) else None

    def add_row(self, title: str, widget: QWidget) -> None:
        self.rows.addRow(row_label(title, widget), widget)

    def add_field(self, name: str, title: str, field: FieldT) -> FieldT:
        """A row for an attribute of the subject."""
        self.bind_attribute(name, title, field)
        self.add_row(title, as_widget(field))
        return field

    def bind_attribute(self, attribute: str, title: str, field: Field, *, name: str = "") -> None:
        def write(subject: Any, value: object) -> Any:
            return replace(subject, **{attribute: value})

        self.bind(name or attribute, title, field, attrgetter(attribute), write)

    def bind(
        self,
        name: str,
        title: str,
        field: Field,
        read: Callable[[SelectedQuestion], object],
        write: Callable[[SelectedQuestion, Any], SelectedQuestion],
    ) -> None:
        self.fields[name] = as_widget(field)
        self._readers.append((field, read))
        self.connect_field(name, title, field, write)

    def connect_field(
        self,
        name: str,
        title: str,
        field: Field,
        write: Callable[[SelectedQuestion, Any], SelectedQuestion],
    ) -> None:
        """A run of typing in a field is one undo step, and each choice or rearrangement another."""
        widget = as_widget(field)
        widget.setAccessibleName(title)
        is_typed = not isinstance(widget, QComboBox | QAbstractButton)
        field.edited.connect(partial(self._write, title, name if is_typed else "", write))
        if rearranged := getattr(field, "rearranged", None):
            rearranged.connect(partial(self._write, title, "", write))

    def commit(self, subject: SelectedQuestion, title: str, merge_key: str = "") -> None:
        text = QCoreApplication.translate("Form", "Edit “{field}”").format(field=title)
        if not isinstance(subject, Package):
            self.session.edit_node(self.session.current, subject, text, merge_key)
        elif subject != self.session.package:
            self.session.edit(subject, text, merge_key)

    def refresh(self) -> None:
        if self.isVisible() and (subject := self.subject) is not None:
            self.show_subject(subject)

    def show_subject(self, subject: SelectedQuestion) -> None:
        for field, read in self._readers:
            field.show_value(read(subject))

    def field(self, name: str) -> QWidget | None:
        return self.fields.get(name)

    def main_field(self) -> QWidget:
        """Where typing begins."""
        return next(iter(self.fields.values()))

    def focus_on(self, widget: QWidget) -> None:
        widget.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.ensureWidgetVisible(widget, 0, 24)

    def select_text(self, field: QWidget, found: TextMatch) -> None:
        """Selects a match in whichever of a field's lines holds its text."""
        for line in tab_stops(field):
            if isinstance(line, LineField | TextField) and line.value() == found.string:
                line.select_span(*map(Offsets(found.string).to_qt, found.span()))
                self.ensureWidgetVisible(line, 0, 24)
                return

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def _write(
        self,
        title: str,
        merge_key: str,
        write: Callable[[SelectedQuestion, Any], SelectedQuestion],
        value: object,
    ) -> None:
        if (subject := self.subject) is not None:
            self.commit(write(subject, value), title, merge_key)


def as_widget(field: Field) -> QWidget:
    assert isinstance(field, QWidget)
    return field


def row_label(title: str, buddy: QWidget) -> QLabel:
    """A label level with the first line of its field, however tall that is."""
    label = plain_label(title.replace("&", "&&"))
    label.setBuddy(buddy)
    label.setAlignment(Qt.AlignmentFlag.AlignTop)
    label.setContentsMargins(0, 4, 0, 0)
    return label

"""A list of short texts, a line each: answers, authors, sources, tags."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from studio.editors.sigame.forms.rows import RowList, small_button
from studio.editors.sigame.forms.text_fields import TextField
from studio.shell.widgets.layouts import column, row


class _Line(QWidget):
    def __init__(self, field: TextField, button: QWidget) -> None:
        super().__init__()
        self.field = field
        row(self, field, spacing=2).addWidget(button, 0, Qt.AlignmentFlag.AlignTop)


class ListField(QWidget):
    """There is always a line to type in. Blank lines are not part of the value."""

    edited = Signal(object)
    rearranged = Signal(object)
    entered = Signal()

    def __init__(self, add_title: str, placeholder: str = "") -> None:
        super().__init__()
        self._add_title, self._placeholder = add_title, placeholder
        self._texts = [""]
        self._lines = RowList(self._make_line)
        column(self, self._lines)
        self._show_lines()
        self.setFocusProxy(self._lines.rows[0].field)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_value(self, value: tuple[str, ...]) -> None:
        texts = tuple(filter(None, value))
        if texts != self._value():
            self._texts = list(texts or ("",))
            self._show_lines()

    def setAccessibleName(self, name: str) -> None:
        super().setAccessibleName(name)
        self._lines.rows[0].field.setAccessibleName(name)

    def _value(self) -> tuple[str, ...]:
        return tuple(filter(None, self._texts))

    def _make_line(self, index: int) -> _Line:
        field = TextField("" if index else self._placeholder, enter_moves_on=True)
        field.breaks_lines = False
        field.setAccessibleName(self.accessibleName())
        field.edited.connect(partial(self._type, index))
        field.entered.connect(self.entered)
        field.line_wanted.connect(self._add)
        if index:
            return _Line(
                field, small_button("remove", self.tr("Remove"), partial(self._remove, index))
            )
        return _Line(field, small_button("add", f"{self._add_title} (Shift+Enter)", self._add))

    def _show_lines(self) -> None:
        self._lines.set_count(len(self._texts))
        for line, text in zip(self._lines.rows, self._texts, strict=True):
            line.field.show_value(text)

    def _type(self, index: int, text: str) -> None:
        self._texts[index] = text
        self.edited.emit(self._value())

    def _add(self) -> None:
        self._texts.append("")
        self._show_lines()
        self._lines.rows[-1].field.setFocus(Qt.FocusReason.OtherFocusReason)

    def _remove(self, index: int) -> None:
        del self._texts[index]
        self._lines.rows[index - 1].field.setFocus(Qt.FocusReason.OtherFocusReason)
        self._show_lines()
        self.rearranged.emit(self._value())

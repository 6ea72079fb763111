"""Inputs with one manner: `show_value` is silent, and `edited` comes from the author only."""

from collections.abc import Iterable
from typing import Any, Protocol

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import (
    QFocusEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from studio.engines.sigame import NumberSet
from studio.engines.sigame.editing.prices import MAX_PRICE
from studio.shell.widgets.document_undo import use_document_undo

_MOST_LETTERS = 40


class Field(Protocol):
    """A field with rows also has `rearranged`, for edits other than typing."""

    @property
    def edited(self) -> SignalInstance: ...

    def show_value(self, value: Any) -> None: ...


class NumberField(QSpinBox):
    edited = Signal(int)

    def __init__(self, minimum: int = 0, maximum: int = MAX_PRICE, *, step: int = 1) -> None:
        super().__init__()
        self.setRange(minimum, maximum)
        self.setSingleStep(step)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.valueChanged.connect(self.edited)
        use_document_undo(self)

    def show_value(self, value: int) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(min(max(value, self.minimum()), self.maximum()))

    def sizeHint(self) -> QSize:
        # Qt makes room for the largest value, which nobody types.
        hint, metrics = super().sizeHint(), self.fontMetrics()
        usual = max(metrics.horizontalAdvance(text) for text in ("000000", self.specialValueText()))
        return QSize(min(hint.width(), usual + 2 * hint.height()), hint.height())

    def minimumSizeHint(self) -> QSize:
        hint, metrics = self.sizeHint(), self.fontMetrics()
        least = max(metrics.horizontalAdvance(text) for text in ("0000", self.specialValueText()))
        return QSize(min(hint.width(), least + 3 * hint.height() // 2), hint.height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if _takes_wheel(self, event):
            super().wheelEvent(event)


class DecimalField(QDoubleSpinBox):
    edited = Signal(float)

    def __init__(self, maximum: float, *, decimals: int, step: float) -> None:
        super().__init__()
        self.setDecimals(decimals)
        self.setRange(0, maximum)
        self.setSingleStep(step)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(self.edited)
        use_document_undo(self)

    def show_value(self, value: float) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if _takes_wheel(self, event):
            super().wheelEvent(event)


class ChoiceField(QComboBox):
    """Shows a value that is not among its choices as it is, rather than losing it."""

    edited = Signal(object)
    focused = Signal()

    def __init__(self, choices: Iterable[tuple[str, str]] = ()) -> None:
        super().__init__()
        self._choices: dict[str, str] = {}
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(20)
        self.offer(choices)
        self.activated.connect(self._report)

    def offer(self, choices: Iterable[tuple[str, str]]) -> None:
        """Sets the choices, as pairs of a value and its title."""
        offered = dict(choices)
        if offered != self._choices:
            self._choices = offered
            self.clear()
            for value, title in offered.items():
                self.addItem(title, value)
            self.updateGeometry()

    def show_value(self, value: str) -> None:
        if self.currentData() != value:
            while self.count() > len(self._choices):
                self.removeItem(self.count() - 1)
            if value not in self._choices:
                self.addItem(value, value)
            self.setCurrentIndex(self.findData(value))

    def sizeHint(self) -> QSize:
        hint, metrics = super().sizeHint(), self.fontMetrics()
        titles = (title[:_MOST_LETTERS] for title in self._choices.values())
        widest = max(map(metrics.horizontalAdvance, titles), default=0)
        return QSize(max(hint.width(), widest + 3 * hint.height() // 2), hint.height())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.focused.emit()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.sizeHint().width())
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if _takes_wheel(self, event):
            super().wheelEvent(event)

    def _report(self, index: int) -> None:
        self.edited.emit(self.itemData(index))


class CheckField(QCheckBox):
    edited = Signal(bool)

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.clicked.connect(self.edited)

    def show_value(self, value: bool) -> None:
        self.setChecked(value)


class RangeField(QWidget):
    """A range of prices with its step."""

    edited = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._parts = [NumberField(-MAX_PRICE, step=100) for _ in range(3)]
        self.setFocusProxy(self._parts[0])
        self.setToolTip(self.tr("From 0 to 0 means the round’s lowest or highest price."))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        words = (self.tr("from"), self.tr("to"), self.tr("step"))
        names = (self.tr("Lowest price"), self.tr("Highest price"), self.tr("Price step"))
        for word, name, part in zip(words, names, self._parts, strict=True):
            part.setAccessibleName(name)
            part.edited.connect(self._report)
            layout.addWidget(QLabel(word))
            layout.addWidget(part)
        layout.addStretch()

    def show_value(self, value: NumberSet) -> None:
        for part, number in zip(
            self._parts, (value.minimum, value.maximum, value.step), strict=True
        ):
            part.show_value(number)

    def _report(self) -> None:
        self.edited.emit(NumberSet(*(part.value() for part in self._parts)))


def _takes_wheel(widget: QWidget, event: QWheelEvent) -> bool:
    """Scrolling a form must not change the values that pass under the pointer."""
    event.setAccepted(widget.hasFocus())
    return widget.hasFocus()

"""Asks for a series of prices."""

from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QWidget

from studio.engines.sigame.editing.prices import MAX_PRICE
from studio.shell.widgets.plain_text import plain_label


class PricesDialog(QDialog):
    def __init__(self, first: int, step: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Set prices"))
        self.first = QSpinBox(maximum=MAX_PRICE, value=first, singleStep=100)
        self.step = QSpinBox(maximum=MAX_PRICE, value=step, singleStep=100)
        self.whole_round = QCheckBox(self.tr("For every theme of the round"))
        self._example = plain_label(muted=True)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QFormLayout(self)
        layout.addRow(self.tr("&First price"), self.first)
        layout.addRow(self.tr("&Step"), self.step)
        layout.addRow("", self._example)
        layout.addRow(self.whole_round)
        layout.addRow(buttons)
        self.first.valueChanged.connect(self._show_example)
        self.step.valueChanged.connect(self._show_example)
        self._show_example()

    def _show_example(self) -> None:
        series = (self.first.value() + place * self.step.value() for place in range(4))
        self._example.setText(", ".join(map(str, series)) + "…")

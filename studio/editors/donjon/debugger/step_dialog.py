"""Asks for a step to insert."""

from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from studio.editors.donjon import names
from studio.engines.donjon import Step, StepKind
from studio.engines.donjon.replay import fresh_seed

_EXAMPLES = {
    StepKind.COMMAND: "ouvrir le coffre",
    StepKind.ANSWER: "a",
    StepKind.ROUTINE: 'annoncer avec "bravo"',
}


class StepDialog(QDialog):
    """A kind and a text. A seed that is left empty is a new random one."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Insert a step"))
        self._seed = fresh_seed()
        self.kind = QComboBox()
        for kind in names.STEP_KINDS:
            self.kind.addItem(names.kind_icon(kind), names.kind_name(kind))
        self.text = QLineEdit()
        self.text.setMinimumWidth(280)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self._ok = buttons.button(standard.Ok)
        form = QFormLayout(self)
        form.addRow(self.tr("&Kind:"), self.kind)
        form.addRow(self.tr("&Text:"), self.text)
        form.addRow(buttons)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.kind.currentIndexChanged.connect(self._refresh)
        self.text.textChanged.connect(self._refresh)
        self.text.setFocus()
        self._refresh()

    @property
    def step(self) -> Step:
        step = Step(names.STEP_KINDS[self.kind.currentIndex()], self.text.text().strip())
        return self._seed if step == Step(StepKind.SEED, "") else step

    def _refresh(self) -> None:
        step = self.step
        self.text.setPlaceholderText(_EXAMPLES.get(step.kind, self._seed.value))
        self._ok.setEnabled(bool(step.value) or step.kind is StepKind.ANSWER)

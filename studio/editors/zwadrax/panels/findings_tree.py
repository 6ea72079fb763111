"""Lists what the solver found out about a level."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QTreeWidget, QTreeWidgetItem

from studio.editors.zwadrax.solving.findings import Finding
from studio.shell.icons import icon
from studio.shell.widgets.plain_text import plain_tooltip


class _Item(QTreeWidgetItem):
    def __init__(self, finding: Finding) -> None:
        super().__init__([finding.text])
        self.finding = finding
        self.setToolTip(0, plain_tooltip(finding.text))
        if finding.keys and finding.move is None:
            self.setIcon(0, icon("run"))
        self.addChildren([_Item(child) for child in finding.children])


class FindingsTree(QTreeWidget):
    chosen = Signal(Finding)

    def __init__(self) -> None:
        super().__init__()
        self.findings: Sequence[Finding] = ()
        self.setHeaderHidden(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(self.tr("Findings"))
        # A choice may rebuild the rows, which must not happen while Qt is handling the click.
        self._choice = QTimer(self, singleShot=True, interval=0)
        self._choice.timeout.connect(self._choose)
        for signal in (self.itemClicked, self.itemActivated):
            signal.connect(lambda: self._choice.start())

    def show_findings(self, findings: Sequence[Finding]) -> None:
        """Rows that are as before stay, with their selection and their open children."""
        self.findings = findings
        for item in [each for each in self._rows() if each.finding not in findings]:
            self.takeTopLevelItem(self.indexOfTopLevelItem(item))
        shown = [item.finding for item in self._rows()]
        for row, finding in enumerate(findings):
            if finding not in shown:
                self.insertTopLevelItem(row, _Item(finding))

    def _rows(self) -> Iterator[_Item]:
        items = map(self.topLevelItem, range(self.topLevelItemCount()))
        return (item for item in items if isinstance(item, _Item))

    def _choose(self) -> None:
        if isinstance(item := self.currentItem(), _Item):
            self.chosen.emit(item.finding)

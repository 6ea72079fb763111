"""Where the player types."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from studio.editors.donjon.session import DebugSession
from studio.engines.donjon import StepKind
from studio.shell.widgets.document_undo import use_document_undo


class CommandLine(QLineEdit):
    """Up and Down go through what was typed here, then through the commands of the save."""

    entered = Signal(str)

    def __init__(self, session: DebugSession) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Command"))
        self._session = session
        self._typed: list[str] = []
        self._recalled: list[str] = []
        self._depth = 0
        use_document_undo(self)
        self.returnPressed.connect(self._enter)
        self.textEdited.connect(self._stop_recalling)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Up:
            self._recall(1)
        elif event.key() == Qt.Key.Key_Down:
            self._recall(-1)
        else:
            super().keyPressEvent(event)

    def _enter(self) -> None:
        text = self.text().strip()
        self._typed += [text] * bool(text)
        self.clear()
        self._stop_recalling()
        self.entered.emit(text)

    def _recall(self, further: int) -> None:
        if self._depth == 0:
            saved = [s.value for s in self._session.save.steps if s.kind is StepKind.COMMAND]
            self._recalled = [self.text(), *dict.fromkeys(reversed([*saved, *self._typed]))]
        self._depth = min(max(self._depth + further, 0), len(self._recalled) - 1)
        self.setText(self._recalled[self._depth])

    def _stop_recalling(self) -> None:
        self._depth = 0

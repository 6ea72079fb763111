"""The window's status bar."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStatusBar, QToolButton

from studio.core.problems import Problem
from studio.shell.icons import icon

_MESSAGE_MS = 8000


class StatusBar(QStatusBar):
    """Shows temporary messages, and a button that counts the problems and opens their dock."""

    problems_requested = Signal()

    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self.counts = QToolButton(autoRaise=True)
        self.counts.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.counts.setToolTip(self.tr("Show or hide the problems"))
        self.counts.clicked.connect(self.problems_requested)
        self.addPermanentWidget(self.counts)

    def show_temporarily(self, text: str) -> None:
        self.showMessage(text, _MESSAGE_MS)

    def show_counts(self, problems: Sequence[Problem]) -> None:
        errors = sum(problem.is_error for problem in problems)
        warnings = len(problems) - errors
        parts = [self.tr("%n error(s)", "", errors)] if errors else []
        parts += [self.tr("%n warning(s)", "", warnings)] if warnings else []
        worst = "error" if errors else "warning" if warnings else "success"
        self.counts.setIcon(icon(worst, worst))
        self.counts.setText(", ".join(parts) or self.tr("No problems"))

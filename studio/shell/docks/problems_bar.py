"""The controls above the list of problems."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QSettings, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from studio.core.problems import Problem, Severity
from studio.core.search import Query
from studio.shell.actions import make_action, tool_button
from studio.shell.docks.problems_model import Grouping
from studio.shell.i18n import describe
from studio.shell.icons import severity_icon
from studio.shell.widgets.layouts import row

_GROUPING_SETTING = "problems/grouping"


class ProblemsBar(QWidget):
    """Filters and groups the problems, and holds the commands for all that are listed."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.filter = QLineEdit(placeholderText=self.tr("Filter"), clearButtonEnabled=True)
        self.filter.setAccessibleName(self.tr("Filter the problems"))
        self.severities = {
            Severity.ERROR: self._severity_action(Severity.ERROR, self.tr("Show errors")),
            Severity.WARNING: self._severity_action(Severity.WARNING, self.tr("Show warnings")),
        }
        self.grouping_box = self._make_grouping_box()
        self.dismissed = make_action(
            self, "", icon="eye", tip=self.tr("List the dismissed warnings"), checkable=True
        )
        self.restore_all = make_action(self, self.tr("Show all again"), icon="undo")
        self.fix_all = make_action(
            self,
            self.tr("Fix all"),
            icon="fix",
            tip=self.tr("Fix all the listed problems that have a fix, as one step of Undo"),
        )
        self.buttons = {
            action: tool_button(action, with_text=True)
            for action in (
                *self.severities.values(),
                self.dismissed,
                self.restore_all,
                self.fix_all,
            )
        }
        layout = row(self, self.filter, self.grouping_box, *self.buttons.values(), spacing=4)
        layout.setContentsMargins(6, 0, 4, 2)
        layout.setStretch(0, 1)
        self.filter.textChanged.connect(self.changed)
        self.grouping_box.activated.connect(self._choose_grouping)
        for action in (*self.severities.values(), self.dismissed):
            action.triggered.connect(self.changed)

    @property
    def grouping(self) -> Grouping:
        return Grouping(self.grouping_box.currentData())

    def show_counts(self, shown: Sequence[Problem], dismissed: Sequence[Problem]) -> None:
        for severity, action in self.severities.items():
            action.setText(str(sum(problem.severity is severity for problem in shown)))
            self.buttons[action].setAccessibleName(action.toolTip())
        self.dismissed.setText(self.tr("Dismissed: {count}").format(count=len(dismissed)))
        self.dismissed.setEnabled(bool(dismissed))
        self.dismissed.setChecked(self.dismissed.isChecked() and bool(dismissed))
        self.buttons[self.restore_all].setVisible(self.dismissed.isChecked())
        self.buttons[self.fix_all].setVisible(not self.dismissed.isChecked())

    def filtered(self, problems: Iterable[Problem]) -> list[Problem]:
        """Keep the problems whose message, place or code holds every word of the filter."""
        severities = {each for each, action in self.severities.items() if action.isChecked()}
        queries = [Query(word) for word in self.filter.text().split()]

        def matches(problem: Problem) -> bool:
            text = f"{describe(problem)} {problem.code}"
            return all(any(query.find(text)) for query in queries)

        return [p for p in problems if p.severity in severities and (not queries or matches(p))]

    def _severity_action(self, severity: Severity, tip: str) -> QAction:
        action = make_action(self, "0", tip=tip, checkable=True)
        action.setIcon(severity_icon(severity))
        action.setChecked(True)
        return action

    def _make_grouping_box(self) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(self.tr("Grouping"))
        box.addItem(self.tr("No grouping"), Grouping.NONE.value)
        box.addItem(self.tr("Group by kind"), Grouping.KIND.value)
        box.addItem(self.tr("Group by file"), Grouping.FILE.value)
        box.setCurrentIndex(max(0, box.findData(QSettings().value(_GROUPING_SETTING))))
        return box

    def _choose_grouping(self) -> None:
        QSettings().setValue(_GROUPING_SETTING, self.grouping.value)
        self.changed.emit()

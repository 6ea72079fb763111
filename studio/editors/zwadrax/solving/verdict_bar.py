"""Says whether the level can be won."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLocale, Signal
from PySide6.QtGui import QFont, QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from studio.editors.zwadrax.solving.solver import Inquiry, Solver
from studio.engines.zwadrax import Budget, Key, Level, Report, Solvability, SolverStage
from studio.shell.actions import make_action, tool_button
from studio.shell.icons import icon
from studio.shell.theme import blend, colours
from studio.shell.usual_actions import remembered
from studio.shell.widgets.caption import Caption
from studio.shell.widgets.icon_label import IconLabel
from studio.shell.widgets.layouts import column, row

_PATIENCE = 5
"""How many times longer each request to search on may take than the search before."""


class VerdictBar(QWidget):
    """Has each version of the level solved, for as long as its tab is in front."""

    watch_requested = Signal()
    save_requested = Signal()

    def __init__(self, solver: Solver) -> None:
        super().__init__()
        self.inquiry = Inquiry(solver, self)
        self._level: Level | None = None
        self._budget = Budget()
        self._is_due = False
        self._witness: str | None = None
        self._colour = "muted"
        action = partial(make_action, self)
        self.watch = action(
            self.tr("Watch the solver’s solution"), self.watch_requested.emit, icon="run"
        )
        self.save = action(
            self.tr("Save the solver’s solution…"), self.save_requested.emit, icon="save"
        )
        self.stop = action(self.tr("Stop the solver"), self.inquiry.stop, icon="stop")
        self.search = action(
            self.tr("Solve, or search on"), self._search_on, icon="find", shortcut="F6"
        )
        self.automatic = remembered(
            action(self.tr("Solve after each edit")), "zwadrax/solve", default=True
        )
        self._icon, self._title, self._detail = IconLabel(24), Caption(), Caption(muted=True)
        bold = QFont()
        bold.setBold(True)
        self._title.setFont(bold)
        words = QWidget()
        column(words, self._title, self._detail)
        self._buttons = {
            each: tool_button(each) for each in (self.watch, self.save, self.stop, self.search)
        }
        layout = row(self, self._icon, words, *self._buttons.values(), margin=6, spacing=2)
        layout.insertSpacing(1, 6)
        layout.setStretchFactor(words, 1)
        self.inquiry.changed.connect(self._refresh)
        self.automatic.triggered.connect(self._solve_afresh)
        self._refresh()

    @property
    def text(self) -> str:
        return self._title.text

    @property
    def detail(self) -> str:
        return self._detail.text

    @property
    def keys(self) -> tuple[Key, ...]:
        """The best solution found."""
        return self.inquiry.report.keys if self.inquiry.report else ()

    def set_level(self, level: Level | None) -> None:
        """None stands for a level with errors."""
        if level != self._level:
            self._level, self._witness = level, None
            self._solve_afresh()

    def set_witness(self, name: str | None) -> None:
        """Name a saved solution that wins. The solver is not told: its verdict stays its own."""
        self._witness = name
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_due:
            self._search()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.inquiry.is_running:
            self._is_due = True
            self.inquiry.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), blend(getattr(theme, self._colour), theme.base, 0.12))

    def _solve_afresh(self) -> None:
        self._budget = Budget()
        self.inquiry.clear()
        self._is_due = self.automatic.isChecked()
        if self._is_due and self.isVisible():
            self._search()

    def _search_on(self) -> None:
        if self.inquiry.report is not None and self.inquiry.report.stage is SolverStage.OUT_OF_TIME:
            self._budget = replace(self._budget, seconds=self._budget.seconds * _PATIENCE)
        self._search()

    def _search(self) -> None:
        self._is_due = False
        if self._level is not None:
            begin = self.inquiry.ask if self.inquiry.report is None else self.inquiry.go_on
            begin(self._level, self._budget)

    def _refresh(self) -> None:
        report, running = self.inquiry.report, self.inquiry.is_running
        picture, self._colour, title, detail = self._wording(report)
        self._icon.set_icon(icon(picture, self._colour))
        self._title.set_text(title)
        self._detail.set_text(detail)
        settled = report is not None and not running and report.stage is SolverStage.FINISHED
        self.watch.setEnabled(bool(self.keys))
        self.save.setEnabled(bool(self.keys))
        self.stop.setEnabled(running)
        self.search.setEnabled(self._level is not None and not running and not settled)
        for action, button in self._buttons.items():
            button.setVisible(action.isEnabled())
        self.update()

    def _wording(self, report: Report | None) -> tuple[str, str, str, str]:
        """An icon, a colour of the theme, the verdict and a detail."""
        if self._level is None:
            return "info", "muted", self.tr("Not solved"), self.tr("Mend the errors first.")
        if report is None:
            return "info", "muted", self.tr("Not solved"), self.tr("The solver waits to be asked.")
        if report.verdict is Solvability.SOLVED:
            title = self.tr("Solvable in %n key(s)", "", len(report.keys))
            return "success", "success", title, self._on_length(report)
        if report.verdict is Solvability.UNSOLVABLE:
            detail = self.tr("No sequence of keys wins.")
            return "error", "error", self.tr("Proved unsolvable"), detail
        if self.inquiry.is_running:
            return "clock", "accent", self.tr("Solving…"), self._on_progress(report)
        detail = self._on_ending(report)
        if self._witness is not None:
            detail = self.tr("But the saved solution “{name}” wins.").format(name=self._witness)
        return "help", "warning", self.tr("Undecided"), detail

    def _on_length(self, report: Report) -> str:
        if report.shortest:
            return self.tr("This is the shortest solution.")
        if self.inquiry.is_running:
            return self.tr("Looking for a shorter one…")
        return self.tr("There may be a shorter one.")

    def _on_progress(self, report: Report) -> str:
        if report.stage is SolverStage.LOADING:
            return self.tr("Starting. The very first start takes a while.")
        return self.tr("Positions tried: {count}").format(
            count=QLocale().toString(report.positions)
        )

    def _on_ending(self, report: Report) -> str:
        if report.stage is SolverStage.OUT_OF_MEMORY:
            return self.tr("The search used all of its {size} MB.").format(
                size=self._budget.megabytes
            )
        if report.stage is SolverStage.OUT_OF_TIME:
            return self.tr("The search ran out of time.")
        return self.tr("The search was stopped.")

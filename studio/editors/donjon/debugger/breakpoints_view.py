"""Lists the breakpoints, and takes new ones on a condition."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QTreeWidgetItem

from studio.editors.donjon.debugger.breakpoints import Breakpoints
from studio.editors.donjon.debugger.detail import DetailView, RowList, make_row
from studio.editors.donjon.debugger.watch_entry import WatchEntry
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon.replay import SourceLine, Watch
from studio.shell.actions import make_action
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.widgets.layouts import column


class BreakpointsView(DetailView):
    """Conditions, then lines, then steps."""

    line_requested = Signal(object)

    def __init__(self, session: DebugSession, breakpoints: Breakpoints) -> None:
        super().__init__(session)
        self._breakpoints = breakpoints
        self._listed: list[Watch | SourceLine | int] = []
        hint = self.tr("Type a condition, or click in the margin of the source. Then run.")
        self.rows = RowList(self.tr("Breakpoints"), 2, hint)
        self.rows.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.remove_action = make_action(
            self.rows,
            self.tr("Remove breakpoint"),
            self._remove,
            icon="delete",
            shortcut=QKeySequence.StandardKey.Delete,
            local=True,
        )
        prompt = self.tr("Break on a condition, such as “le coffre est ouvert”")
        self.entry = WatchEntry(session, prompt, self.remove_action)
        column(self, self.entry, self.rows)
        self.setFocusProxy(self.entry)
        self.entry.entered.connect(breakpoints.add_condition)
        self.rows.itemActivated.connect(self._go_there)
        self.rows.itemSelectionChanged.connect(self._enable_actions)
        breakpoints.changed.connect(self.invalidate)

    def refresh(self) -> None:
        breakpoints = self._breakpoints
        lines = sorted(breakpoints.lines, key=lambda line: (str(line.path), line.number))
        self._listed = [*breakpoints.conditions, *lines, *breakpoints.steps]
        self.rows.clear()
        self.rows.addTopLevelItems([self._row(each) for each in self._listed])
        self._enable_actions()

    def _row(self, breakpoint: Watch | SourceLine | int) -> QTreeWidgetItem:
        mark = icon("breakpoint", "error")
        if isinstance(breakpoint, SourceLine):
            text = self.tr("Line {line}").format(line=breakpoint.number)
            note = breakpoint.path.name if breakpoint.path else ""
        elif isinstance(breakpoint, int):
            text, note = self.tr("Step {step}").format(step=breakpoint), ""
        elif problem := self._breakpoints.problems.get(breakpoint):
            text, note = f"{breakpoint.text} — {translate(problem.message)}", ""
            mark = icon("warning", "warning")
        else:
            is_met = any(each == breakpoint for each, _ in self._breakpoints.conditions_met())
            text, note = breakpoint.text, self.tr("at this step") if is_met else ""
        item = make_row([text, note], muted=[1])
        item.setIcon(0, mark)
        return item

    def _enable_actions(self) -> None:
        self.remove_action.setEnabled(self.rows.current_row is not None)

    def _chosen(self) -> Watch | SourceLine | int | None:
        row = self.rows.current_row
        return None if row is None else self._listed[row]

    def _go_there(self) -> None:
        chosen = self._chosen()
        if isinstance(chosen, SourceLine):
            self.line_requested.emit(chosen)
        elif isinstance(chosen, int):
            self.session.playback.seek(chosen)

    def _remove(self) -> None:
        chosen = self._chosen()
        if isinstance(chosen, SourceLine):
            self._breakpoints.set_lines(self._breakpoints.lines - {chosen})
        elif isinstance(chosen, Watch):
            self._breakpoints.remove_condition(chosen)
        elif chosen is not None:
            self.session.playback.toggle_step_breakpoint(chosen)

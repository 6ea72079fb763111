"""The one set of controls, with the same keys, that drives every game's timeline."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from studio.core.timeline import Cursor, StepBreakpoint
from studio.shell.actions import Entry, make_action, tool_button
from studio.shell.branch_button import BranchButton
from studio.shell.branch_model import branch_title
from studio.shell.icons import icon
from studio.shell.playback import AnyPlayback
from studio.shell.widgets.layouts import row
from studio.shell.widgets.plain_text import plain_label
from studio.shell.widgets.scrubber import Scrubber

_BRANCHES_IN_TIP = 6


class DebuggerBar(QWidget):
    """Restart, step back, run or pause, step, scrub, and choose a branch."""

    def __init__(self, playback: AnyPlayback) -> None:
        super().__init__()
        self._playback = playback
        self._make_actions()
        self.scrubber = Scrubber(self._describe_fork)
        self.scrubber.setAccessibleName(self.tr("Step"))
        self.scrubber.valueChanged.connect(playback.seek)
        self.position = plain_label()
        self.position.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.branches = BranchButton(playback, self)
        self._divergence_button = tool_button(self.divergence_action)

        shown = [self.restart_action, self.back_action, self.run_action, self.step_action]
        shown += [self.end_action, *self._instruction_actions()]
        layout = row(self, *map(tool_button, shown), margin=4, spacing=1)
        layout.addWidget(self.scrubber, 4)
        layout.addWidget(self._divergence_button)
        layout.addWidget(self.position)
        layout.addSpacing(4)
        layout.addWidget(self.branches, 3)
        self.setAccessibleName(self.tr("Debugger"))
        for signal in (
            playback.moved,
            playback.inputs_changed,
            playback.replayed,
            playback.breakpoints_changed,
            playback.running_changed,
        ):
            signal.connect(self._refresh)
        playback.inputs_changed.connect(self._mark_forks)
        self._refresh()
        self._mark_forks()

    @property
    def menu_entries(self) -> list[Entry]:
        return [
            *(self.run_action, self.run_back_action, None),
            *(self.step_action, self.back_action, *self._instruction_actions(), None),
            *(self.restart_action, self.end_action, self.divergence_action, None),
            *(self.breakpoint_action, None),
            *(self.branches.show_action, self.branches.next_action, self.branches.previous_action),
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), 1, self.palette().mid())

    def _make_actions(self) -> None:
        playback, action = self._playback, partial(make_action, self)
        self.run_action = action(
            self.tr("Run"),
            self._run_or_pause,
            shortcut="F5",
            tip=self.tr("Run to the next breakpoint, or pause"),
        )
        self.run_back_action = action(
            self.tr("Run backward"), self._run_backward, icon="run-back", shortcut="Shift+F5"
        )
        self.step_action = action(
            self.tr("Step forward"), playback.step_forward, icon="step", shortcut="F8"
        )
        self.back_action = action(
            self.tr("Step back"), playback.step_back, icon="step-back", shortcut="F7"
        )
        self.restart_action = action(
            self.tr("Restart"), playback.restart, icon="restart", shortcut="Ctrl+F7"
        )
        self.end_action = action(
            self.tr("Go to the last step"), playback.go_to_end, icon="end", shortcut="Ctrl+F8"
        )
        self.next_instruction_action = action(
            self.tr("Next instruction"),
            playback.next_instruction,
            icon="step-into",
            shortcut="Shift+F8",
        )
        self.previous_instruction_action = action(
            self.tr("Previous instruction"),
            playback.previous_instruction,
            icon="step-out",
            shortcut="Shift+F7",
        )
        self.breakpoint_action = action(
            self.tr("Break at this step"),
            self._toggle_breakpoint,
            shortcut="Ctrl+F9",
            checkable=True,
        )
        self.divergence_action = action(
            self.tr("Go to the first step that the edit changed"), self._go_to_divergence
        )
        self.divergence_action.setIcon(icon("diverge", "warning"))

    def _instruction_actions(self) -> list[QAction]:
        if self._playback.count_instructions is None:
            return []
        return [self.previous_instruction_action, self.next_instruction_action]

    def _run_or_pause(self) -> None:
        playback = self._playback
        if playback.is_running:
            playback.pause()
            return
        if playback.cursor == Cursor(len(playback.inputs)):
            playback.restart()
        playback.run()

    def _run_backward(self) -> None:
        self._playback.run(backward=True)

    def _toggle_breakpoint(self) -> None:
        self._playback.toggle_step_breakpoint(self._playback.cursor.step)

    def _go_to_divergence(self) -> None:
        if (step := self._divergence()) is not None:
            self._playback.seek(step)

    def _divergence(self) -> int | None:
        timeline = self._playback.timeline
        return timeline.divergence if timeline and timeline.inputs else None

    def _mark_forks(self) -> None:
        self.scrubber.set_forks(self._playback.tree.forks().keys())

    def _describe_fork(self, step: int) -> str:
        others = self._playback.tree.forks().get(step, [])
        lines = [self.tr("%n other branch(es) from here:", "", len(others))]
        lines += [branch_title(self._playback, each, step) for each in others[:_BRANCHES_IN_TIP]]
        return "\n".join(lines)

    def _show_position(self, cursor: Cursor, last: int) -> None:
        """The label keeps its width from step to step, or the scrubber would move while dragged."""
        text, tip = f"{cursor.step} / {last}", self.tr("Step {step} of {last}")
        instruction = None if cursor.instruction is None else cursor.instruction + 1
        if instruction is not None:
            text += f" › {instruction}"
            tip = self.tr("Step {step} of {last}, before instruction {instruction}")
        self.position.setText(text)
        self.position.setToolTip(tip.format(step=cursor.step, last=last, instruction=instruction))
        widest = "0" * max(len(str(last)), 2)
        self.position.setMinimumWidth(self.fontMetrics().horizontalAdvance(f" {widest} / {widest}"))

    def _refresh(self) -> None:
        playback, divergence = self._playback, self._divergence()
        cursor, last = playback.cursor, len(playback.inputs)
        marked = [each.step for each in playback.breakpoints if isinstance(each, StepBreakpoint)]
        with QSignalBlocker(self.scrubber):
            self.scrubber.setRange(0, last)
            self.scrubber.setValue(cursor.step)
        self.scrubber.setEnabled(last > 0)
        self.scrubber.set_marks(marked, divergence)
        self._show_position(cursor, last)

        self.run_action.setText(self.tr("Pause") if playback.is_running else self.tr("Run"))
        self.run_action.setIcon(icon("pause" if playback.is_running else "run", "accent"))
        self.run_action.setEnabled(last > 0)
        for action in (self.restart_action, self.back_action, self.run_back_action):
            action.setEnabled(cursor.step > 0)
        for action in (self.step_action, self.end_action):
            action.setEnabled(cursor < Cursor(last))
        can_enter = playback.count_instructions is not None and playback.timeline is not None
        self.next_instruction_action.setEnabled(can_enter and cursor < Cursor(last))
        self.previous_instruction_action.setEnabled(can_enter and cursor > Cursor(0, 0))
        self.breakpoint_action.setEnabled(playback.timeline is not None)
        self.breakpoint_action.setChecked(cursor.step in marked)
        self.divergence_action.setEnabled(divergence is not None)
        self._divergence_button.setVisible(divergence is not None)

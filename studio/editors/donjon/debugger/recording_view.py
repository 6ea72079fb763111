"""The step at the cursor against its recording."""

from __future__ import annotations

from functools import partial
from html import escape

from PySide6.QtWidgets import QSizePolicy, QWidget

from studio.editors.donjon import names
from studio.editors.donjon.debugger.detail import DetailView
from studio.editors.donjon.debugger.diff_text import diff_html, report_browser
from studio.editors.donjon.debugger.verification import Verification
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon.replay import StepComparison, StepVerdict
from studio.shell.actions import Entry, make_action, tool_button
from studio.shell.i18n import translate
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label


class RecordingView(DetailView):
    """A word diff from the recorded text to the new one, which the author can accept."""

    def __init__(self, session: DebugSession, verification: Verification, owner: QWidget) -> None:
        """The keys of its actions work wherever `owner` is shown."""
        super().__init__(session)
        self._verification = verification
        action = partial(make_action, owner)
        self.next_action = action(
            self.tr("Next difference"), self._go_to_next, icon="down", shortcut="F4"
        )
        self.accept_action = action(
            self.tr("Accept this step"),
            verification.accept_step,
            icon="check",
            tip=self.tr("From now on, expect what this step gives now"),
        )
        self.accept_action.setIconText(self.tr("Accept"))
        self.accept_all_action = action(
            self.tr("Accept all steps"),
            verification.accept_all,
            tip=self.tr("From now on, expect what each step gives now"),
        )
        self.accept_all_action.setIconText(self.tr("Accept all"))
        self.summary = plain_label(wrap=True)
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.text = report_browser(self.tr("Difference from the recording"))
        header = QWidget()
        accepts = (self.accept_action, self.accept_all_action)
        buttons = [tool_button(each, with_text=True) for each in accepts]
        layout = row(header, self.summary, tool_button(self.next_action), *buttons, spacing=2)
        layout.setContentsMargins(8, 2, 4, 2)
        layout.setStretch(0, 1)
        column(self, header, self.text).setStretch(1, 1)
        self.setFocusProxy(self.text)
        verification.changed.connect(self.invalidate)
        for signal in (verification.changed, session.moved):
            signal.connect(self._enable_actions)
        self._enable_actions()

    @property
    def entries(self) -> list[Entry]:
        return [self.next_action, self.accept_action, self.accept_all_action]

    def refresh(self) -> None:
        counts = self._verification.counts
        if self._verification.is_running and not counts:
            self.summary.setText(self.tr("Comparing…"))
            self.text.clear()
            return
        parts = [
            self.tr("%n same", "", counts[StepVerdict.SAME]),
            self.tr("%n unconfirmed", "", counts[StepVerdict.UNCONFIRMED]),
            self.tr("%n different", "", counts[StepVerdict.DIFFERENT]),
        ]
        self.summary.setText(", ".join(parts))
        comparison = self._comparison()
        if comparison is None:
            self.text.setPlainText(self.tr("There is nothing to compare at this step."))
            return
        notes = [f"<b>{escape(self._verdict(comparison))}</b>"]
        notes += [escape(translate(each.message)) for each in comparison.differences]
        if comparison.state_differs and not comparison.differences:
            notes.append(escape(self.tr("The state of the world is not the one recorded.")))
        self.text.setHtml(f"<p>{'<br>'.join(notes)}</p>{diff_html(comparison.words())}")

    def _verdict(self, comparison: StepComparison) -> str:
        if comparison.expected is None:
            return self.tr("Not recorded yet")
        return names.verdict_name(comparison.verdict)

    def _comparison(self) -> StepComparison | None:
        return self._verification.comparisons.get(self.session.playback.cursor.step)

    def _enable_actions(self) -> None:
        self.accept_action.setEnabled(self._comparison() is not None)
        for action in (self.next_action, self.accept_all_action):
            action.setEnabled(bool(self._verification.comparisons))

    def _go_to_next(self) -> None:
        step = self._verification.next_mismatch(self.session.playback.cursor.step)
        if step is not None:
            self.session.playback.seek(step)

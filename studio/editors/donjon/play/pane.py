"""The story as a player meets it: status bars, text, choices and a line to type on."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy, QWidget

from studio.editors.donjon.play.clock_bar import ClockBar
from studio.editors.donjon.play.command_line import CommandLine
from studio.editors.donjon.play.live_play import LivePlay
from studio.editors.donjon.play.media import Soundtrack
from studio.editors.donjon.play.transcript import Transcript
from studio.editors.donjon.session import CursorState, DebugSession
from studio.engines.donjon import StatusItem, status_bar
from studio.engines.donjon.replay import LiveMove
from studio.engines.donjon.runtime.events import Rejected
from studio.shell.actions import make_action, tool_button
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.usual_actions import remembered
from studio.shell.widgets.banner import FloatingBanner, Tone
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import heading
from studio.shell.widgets.player_view import PlayerView

_CHOICES_SHOWN = 4


class PlayPane(QWidget):
    """It always shows the game at the cursor, and what is typed plays on from there."""

    source_requested = Signal(object)

    def __init__(self, session: DebugSession, tools: Sequence[QWidget]) -> None:
        """`tools` are buttons to put beside the clock."""
        super().__init__()
        self._session = session
        self.live = LivePlay(session)
        self.soundtrack = Soundtrack(self)
        self.top_bar, self.bottom_bar = _StatusBar(), _StatusBar()
        self.transcript = Transcript(session)
        self.notice = FloatingBanner(self.transcript)
        self.choices = _Choices()
        self.command_line = CommandLine(session)
        self.clock = ClockBar(self.live)
        self.sound_action = make_action(self, self.tr("Sound"), icon="audio")
        remembered(self.sound_action, "donjon/sound", default=True)
        self._heard_step: int | None = None
        self._resumes_clock = False
        self._screen, self.controls = _Screen(), QWidget()
        self.player_view = PlayerView(self._screen)
        self._lay_out(tools)

        pacing = self.transcript.pacing
        session.moved.connect(self._refresh)
        pacing.changed.connect(self._refresh)
        self.live.played.connect(lambda move: pacing.begin() if move.steps else None)
        self.player_view.moved.connect(self._follow_layout)
        for watched in (self.command_line, self.controls):
            watched.installEventFilter(self)
        session.game_changed.connect(self.soundtrack.stop)
        self._screen.visibility_changed.connect(self._follow_visibility)
        self.transcript.source_requested.connect(self.source_requested)
        self.command_line.entered.connect(self.live.type)
        self.choices.chosen.connect(self.live.type)
        self.live.played.connect(self._show_rejection)
        self.sound_action.toggled.connect(self.soundtrack.set_audible)
        self.soundtrack.set_audible(self.sound_action.isChecked())
        self.soundtrack.failed.connect(self.notice.show_message)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self.command_line:
            return event.type() == QEvent.Type.KeyPress and self.transcript.pacing.take_key()
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self._follow_layout()
        return False

    def _follow_layout(self) -> None:
        """Without the author's tools, the game waits and clears as it does for players."""
        self.transcript.pacing.set_enabled(self.controls.isHidden() or self.player_view.is_detached)

    def _follow_visibility(self, is_visible: bool) -> None:
        """A game must not be lost, or go on playing its music, behind another tab."""
        if is_visible:
            if self._resumes_clock:
                self.live.set_running(True)
            self._resumes_clock = False
        else:
            self._resumes_clock = self._resumes_clock or self.live.is_running
            self.live.set_running(False)
            self.soundtrack.stop()

    def _lay_out(self, tools: Sequence[QWidget]) -> None:
        footer = QWidget()
        column(footer, self.command_line).setContentsMargins(6, 6, 6, 4)
        parts = (self.top_bar, self.transcript, self.bottom_bar, self.choices, footer)
        column(self._screen, *parts).setStretchFactor(self.transcript, 1)
        controls = row(self.controls, self.clock, tool_button(self.sound_action), *tools)
        controls.setContentsMargins(6, 0, 6, 2)
        controls.setStretch(0, 1)
        column(self, self.player_view, self.controls).setStretch(0, 1)
        self._screen.setFocusProxy(self.command_line)
        self.setFocusProxy(self.command_line)
        self.setAccessibleName(self.tr("Play"))

    def _refresh(self) -> None:
        current = self._session.current
        items = () if current is None else status_bar(current.state)
        self.top_bar.show_items([item for item in items if item.top])
        self.bottom_bar.show_items([item for item in items if not item.top])
        is_at_rest = (
            current is not None
            and current.instruction is None
            and not self.transcript.pacing.is_waiting
        )
        if self.choices.hasFocus():
            self.command_line.setFocus()
        self.choices.show_options(current.state.options if current and is_at_rest else ())
        self.command_line.setEnabled(current is not None)
        self.notice.clear()
        if (problem := self.live.timers.problem) is not None:
            self.notice.show_message(translate(problem.message), Tone.ERROR)
        if current is not None:
            self.command_line.setPlaceholderText(self._prompt(current))
            self._sound(current)

    def _prompt(self, current: CursorState) -> str:
        if self._session.playing_step < len(self._session.save.entries):
            return self.tr("Type to start a branch at step {step}").format(step=current.turn.step)
        if current.turn.state.pending is not None:
            return self.tr("Type an answer")
        if current.turn.state.finished:
            return self.tr("The game is over: type “annuler” or “recommencer”")
        return self.tr("Type a command, such as “regarder”")

    def _sound(self, current: CursorState) -> None:
        """A step is heard when the cursor walks onto it, not on a jump or after an edit.

        The opening is heard with the first step, so that merely opening a story is silent.
        """
        last, step = self._heard_step, current.turn.step
        timeline = self._session.playback.timeline
        if current.instruction is not None or step == last or timeline is None:
            return
        self._heard_step = step
        if last is None or step != last + 1:
            self.soundtrack.stop()
            return
        is_first = last == int(self._session.save.starts_with_seed)
        opening = timeline.events(0) if is_first else ()
        self.soundtrack.hear(current.replayer.build, [*opening, *current.events])

    def _show_rejection(self, move: LiveMove) -> None:
        for event in () if move.steps else move.events:
            if isinstance(event, Rejected):
                self.notice.show_message(translate(event.problem.message), Tone.WARNING)


class _Screen(QWidget):
    """What a player sees, which may be in a window of its own."""

    visibility_changed = Signal(bool)

    def hideEvent(self, event: QHideEvent) -> None:
        self.visibility_changed.emit(False)

    def showEvent(self, event: QShowEvent) -> None:
        self.visibility_changed.emit(True)


class _StatusBar(QWidget):
    """One of the story's two bars, hidden while it has nothing to show."""

    def __init__(self) -> None:
        super().__init__()
        self.left, self.right = heading(), heading()
        self.left.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.right.setMinimumWidth(1)
        layout = row(self, self.left, self.right, spacing=8)
        layout.setContentsMargins(10, 5, 10, 5)
        layout.setStretch(0, 1)

    def show_items(self, items: Sequence[StatusItem]) -> None:
        self.left.setText("   ".join(item.text for item in items if item.left))
        self.right.setText("   ".join(item.text for item in items if not item.left))
        self.setVisible(bool(items))


class _Choices(QListWidget):
    """The answers to a choice or a question, one click each."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Choices"))
        self.setIconSize(QSize(16, 16))
        self._keys: list[str] = []
        self.itemClicked.connect(self._choose)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentRow() >= 0:
            self._choose(self.currentItem())
        else:
            super().keyPressEvent(event)

    def show_options(self, options: Sequence[tuple[str, str]]) -> None:
        self.clear()
        self._keys = [key for key, _ in options]
        for key, label in options:
            self.addItem(QListWidgetItem(icon("right", "accent"), f"{key} − {label}"))
        if options:
            rows = min(len(options), _CHOICES_SHOWN)
            self.setFixedHeight(rows * self.sizeHintForRow(0) + 2 * self.frameWidth())
        self.setVisible(bool(options))

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit(self._keys[self.row(item)])

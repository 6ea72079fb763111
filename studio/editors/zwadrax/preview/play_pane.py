"""The right half of a level's tab: the verdict, the game and its solutions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QContextMenuEvent
from PySide6.QtWidgets import QWidget

from studio.core.timeline import Frame
from studio.editors.zwadrax.display.labels import key_name
from studio.editors.zwadrax.preview.board import Board
from studio.editors.zwadrax.preview.key_strip import KEY_ICONS, KeyStrip
from studio.editors.zwadrax.preview.play_status import PlayStatus
from studio.editors.zwadrax.solutions.chooser import SolutionChooser
from studio.editors.zwadrax.solutions.controller import PlayController
from studio.editors.zwadrax.solutions.files import SolutionFiles
from studio.editors.zwadrax.solving.hints import Hints
from studio.editors.zwadrax.solving.solver import Solver
from studio.editors.zwadrax.solving.verdict import LevelVerdict
from studio.engines.zwadrax import Event, Key, Play, Refused, Rules, lay_out
from studio.engines.zwadrax.animation import StepAnimation
from studio.shell.actions import Entry, make_action, passing_menu, tool_button
from studio.shell.icons import icon
from studio.shell.usual_actions import remembered
from studio.shell.verdict_bar import VerdictBar
from studio.shell.widgets.banner import Banner, Tone
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.player_view import PlayerView

_SHORTEST_PACE_MS = 120


class PlayPane(QWidget):
    def __init__(
        self,
        plays: PlayController,
        files: SolutionFiles,
        verdict: LevelVerdict,
        solver: Solver,
        details: Callable[[], object],
    ) -> None:
        super().__init__()
        self._plays, self._playback = plays, plays.playback
        self._shown: Frame[Play, Key, Event] | None = None
        self._files, self._verdict = files, verdict
        self.chooser = SolutionChooser(plays, files)
        self.verdict_bar = VerdictBar(
            verdict.search,
            verdict.summarize,
            watch=self._watch_solution,
            save=self._save_solution,
            details=details,
        )
        self.hints = Hints(plays.playback, solver, self)
        self.board = Board()
        self.status = PlayStatus()
        self.trial_banner = Banner()
        self.strip = KeyStrip(plays.playback)
        self._make_actions()
        self._lay_out()
        self.setFocusProxy(self.board)
        self.board.key_pressed.connect(plays.press)
        self.board.cell_clicked.connect(plays.walk_to)
        plays.trial_changed.connect(self._show_trial)
        self.board.back_requested.connect(plays.playback.step_back)
        self.hints.changed.connect(self._show_hint)
        self.chooser.record.triggered.connect(self._focus_board)
        plays.playback.moved.connect(self._show_frame)
        plays.playback.engine_changed.connect(self._forget_frame)
        plays.refused.connect(self._show_refusal)
        self._show_frame()

    @property
    def menu_entries(self) -> list[Entry]:
        bar = self.verdict_bar
        return [
            *(*self.chooser.menu_entries, None),
            *(self.insert_moves, self.delete_move, None),
            *(self.hint, self.finish, None),
            *(self.auto_solve, bar.continue_action, bar.stop_action),
            *(bar.details_action, bar.watch_action, bar.save_action),
        ]

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        passing_menu(self, self.menu_entries).popup(event.globalPos())

    def _make_actions(self) -> None:
        keys = {Key.SWITCH: self.tr("Space"), Key.ACTIVATE: self.tr("Enter")}
        self.pad: dict[Key, QAction] = {}
        for key, picture in KEY_ICONS.items():
            tip = f"{key_name(key)} ({keys[key]})" if key in keys else None
            self.pad[key] = make_action(
                self, key_name(key), partial(self._press, key), icon=picture, tip=tip
            )
        self.hint = make_action(
            self,
            self.tr("Hints"),
            icon="hint",
            shortcut="Shift+F6",
            tip=self.tr("Say which key to press, or that the game can no longer be won"),
            checkable=True,
        )
        self.hint.toggled.connect(self.hints.set_enabled)
        self.finish = make_action(
            self, self.tr("Follow the hints to the end"), self._finish, icon="end"
        )
        self.finish.setEnabled(False)
        action = partial(make_action, self, local=True)
        self.insert_moves = action(self.tr("Insert moves"), shortcut="Ins", checkable=True)
        self.insert_moves.toggled.connect(self._plays.set_inserting)
        self.delete_move = action(
            self.tr("Delete this move"), self._plays.delete_move, shortcut="Del"
        )
        self.auto_solve = remembered(
            make_action(self, self.tr("Solve after each edit")), "zwadrax/solve", default=True
        )
        self.auto_solve.toggled.connect(self._verdict.search.set_automatic)
        self._verdict.search.set_automatic(self.auto_solve.isChecked())

    def _lay_out(self) -> None:
        controls = QWidget()
        line = row(controls, *map(tool_button, self.pad.values()), margin=4, spacing=1)
        line.addStretch(1)
        line.addWidget(tool_button(self.hint, with_text=True))
        screen = QWidget()
        screen.setFocusProxy(self.board)
        column(screen, self.board, self.status).setStretchFactor(self.board, 1)
        self.player_view = PlayerView(screen)
        self.player_view.add_window_actions([self.hint])
        self.verdict_slot = QWidget()
        column(self.verdict_slot, self.verdict_bar)
        self.author_tools = (self.verdict_slot, self.chooser, self.strip)
        layout = column(self, self.verdict_slot, self.player_view)
        layout.setStretchFactor(self.player_view, 1)
        layout.addStretch(0)  # it takes the board's room while that is in its own window
        for widget in (self.trial_banner, controls, self.chooser, self.strip):
            layout.addWidget(widget)

    def _focus_board(self) -> None:
        self.board.setFocus()

    def _press(self, key: Key) -> None:
        self._focus_board()
        self._plays.press(key)

    def _watch_solution(self) -> None:
        self._focus_board()
        self._plays.watch(self._verdict.keys)

    def _save_solution(self) -> None:
        self._files.save_as(self._verdict.keys, "solver")

    def _finish(self) -> None:
        self._plays.play(self.hints.plan, self._playback.cursor.step)
        self._playback.run()

    def _forget_frame(self) -> None:
        """After an edit the preview jumps to the new position: nothing moved there."""
        self._shown = None

    def _show_frame(self) -> None:
        shown, frame = self._shown, self._playback.frame
        self._shown = frame
        for action in (*self.pad.values(), self.hint):
            action.setEnabled(frame is not None)
        if frame is None:
            self.board.show_play(None)
            return
        if shown is None or (shown.step, shown.state) != (frame.step, frame.state):
            self.board.show_play(frame.state, self._animation(shown, frame) if shown else None)
            self._keep_pace()
        self.status.show_play(frame.state, frame.events)
        self.board.setAccessibleDescription(self.status.text)

    def _animation(
        self, shown: Frame[Play, Key, Event], frame: Frame[Play, Key, Event]
    ) -> StepAnimation | None:
        """One step forward is animated, and so is the opening after a restart."""
        timeline = self._playback.timeline
        if frame.before is not None and frame.step == shown.step + 1:
            return StepAnimation(frame.before, frame.events)
        if frame.step == 0 and shown.step > 1 and timeline and isinstance(timeline.engine, Rules):
            return StepAnimation(lay_out(timeline.engine.level), frame.events)
        return None

    def _keep_pace(self) -> None:
        """A run waits for each step's animation."""
        self._playback.pace_ms = max(self.board.milliseconds_left, _SHORTEST_PACE_MS)

    def _show_trial(self, is_trial: bool) -> None:
        if is_trial:
            text = self.tr("A hero starts elsewhere than in the level.")
            self.trial_banner.show_message(
                text, Tone.WARNING, {self.tr("Put back"): self._plays.end_trial}
            )
            self._focus_board()
        else:
            self.trial_banner.clear()

    def _show_refusal(self, refusal: Refused) -> None:
        if self._shown is not None:
            self.status.show_play(self._shown.state, [refusal])

    def _show_hint(self) -> None:
        plan = self.hints.plan
        self.status.set_hint(self.hints.text, unwinnable=self.hints.is_unwinnable)
        self.finish.setEnabled(bool(plan))
        for key, action in self.pad.items():
            action.setIcon(icon(KEY_ICONS[key], "success" if plan[:1] == (key,) else "text"))

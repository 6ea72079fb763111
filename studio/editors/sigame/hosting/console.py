"""What only the showman sees: the answers, his notes, the timer and the decisions."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QProgressBar, QSizePolicy, QWidget

from studio.editors.sigame.hosting.runner import GameRunner
from studio.editors.sigame.preview import wording
from studio.editors.sigame.preview.board import GameBoard
from studio.editors.sigame.preview.decision_panel import Button, DecisionPanel
from studio.editors.sigame.preview.plays import ON_THE_BOARD
from studio.editors.sigame.preview.scoreboard import Scoreboard
from studio.engines.sigame import Decision, Do
from studio.engines.sigame.hosting import InputKind, Wait
from studio.shell.widgets.layouts import column
from studio.shell.widgets.plain_text import plain_label, without_mnemonic

_TICK_MS = 100
_COLUMNS = 2
_MOST_LETTERS = 600


class Console(QWidget):
    def __init__(self, runner: GameRunner, names: wording.Names) -> None:
        super().__init__()
        self._runner, self._names = runner, names
        self.timer = QProgressBar()
        self.timer.setAccessibleName(self.tr("Time left"))
        self.scoreboard, self.board, self.panel = (
            Scoreboard(names),
            GameBoard(),
            DecisionPanel(names),
        )
        self.panel.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.notes = plain_label(wrap=True)
        self.notes.setMargin(6)
        self.extras: dict[str, Button] = {}
        """Partial credit, appeals and votes, by their titles."""
        self._extras = QWidget()
        self._grid = QGridLayout(self._extras)
        keys = plain_label(
            self.tr("Space goes on, + is right, and − is wrong."), muted=True, wrap=True
        )
        parts = self.timer, self.scoreboard, self.notes, self.board, self.panel, self._extras, keys
        column(self, *parts, margin=4, spacing=4).setStretchFactor(self.board, 3)
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._show_time)
        self._ticker.start()
        self.panel.decided.connect(runner.decide)
        self.board.chosen.connect(self.choose)

    def judge(self, do: Do, factor: float = 1) -> None:
        """Give a verdict on the first player who awaits one."""
        offers = self._runner.game.offers(self._runner.state)
        if offer := next((each for each in offers if each.do is do), None):
            self._runner.decide(Decision(do, offer.player), factor)

    def choose(self, uid: int) -> None:
        offers = self._runner.game.offers(self._runner.state)
        if offers and offers[0].do in ON_THE_BOARD:
            self._runner.decide(Decision(offers[0].do, offers[0].player, target=uid))

    def refresh(self) -> None:
        game, state = self._runner.game, self._runner.state
        offers, play = game.offers(state), state.game.play
        # Players press for themselves, and a list of their buttons would hide the notes.
        self.panel.show_offers([o for o in offers if o.do is Do.TIMEOUT] or offers)
        if not offers:
            self.panel.prompt.setText(self._appeal_prompt())
        elif state.wait is Wait.PRESS:
            self.panel.prompt.setText(wording.prompt(offers, self._names))
        self.scoreboard.show_state(state.game)
        is_choosing = bool(offers) and offers[0].do in ON_THE_BOARD
        self.board.setVisible(is_choosing)
        if is_choosing:
            self.board.show_round(game.rules.package.rounds[state.game.round], state.game.remaining)
        told = (
            [play.question.text[:_MOST_LETTERS], wording.showman_notes(play, is_shown_too=True)]
            if play
            else []
        )
        self.notes.setText("\n\n".join(filter(None, told)))
        self.notes.setVisible(play is not None)
        self._show_extras(self._extra_commands())
        self._show_time()
        self.setFocusProxy(self.board if is_choosing else self.panel.first_control() or self.panel)

    def _appeal_prompt(self) -> str:
        state = self._runner.state
        if state.appeal is None:
            return self.tr("The game is over.")
        player = self._names(state.verdicts[state.appeal.verdict].player)
        return self.tr("The players vote: was {player} right?").format(player=player)

    def _extra_commands(self) -> dict[str, Callable[[], None]]:
        runner, state = self._runner, self._runner.state
        commands: dict[str, Callable[[], None]] = {}
        if runner.game.allows_partial_credit(state):
            for sign, factor in (("½", 0.5), ("2", 2)):
                commands[f"{wording.verb(Do.RIGHT)} × {sign}"] = partial(
                    self.judge, Do.RIGHT, factor
                )
                commands[f"{wording.verb(Do.WRONG)} × {sign}"] = partial(
                    self.judge, Do.WRONG, factor
                )
            commands[f"{wording.verb(Do.WRONG)} × 0"] = partial(self.judge, Do.WRONG, 0)
        voters = state.appeal.voters if state.appeal else ()
        offered = [
            *(
                (p, InputKind.APPEAL, self.tr("{player}: “I was right”"))
                for p in runner.game.appealable(state)
            ),
            *(
                (p, InputKind.OBJECT, self.tr("{player}: “That was wrong”"))
                for p in runner.game.objectors(state)
            ),
        ]
        for player in voters:
            offered.append((player, InputKind.VOTE_RIGHT, self.tr("{player} votes “right”")))
            offered.append((player, InputKind.VOTE_WRONG, self.tr("{player} votes “wrong”")))
        for player, kind, title in offered:
            name = f"{player + 1}. {self._names(player)}"
            commands[title.format(player=name)] = partial(runner.act, kind, player)
        return commands

    def _show_extras(self, commands: dict[str, Callable[[], None]]) -> None:
        if list(commands) == list(self.extras):
            return
        for button in self.extras.values():
            button.hide()
            button.deleteLater()
        self.extras = {title: Button(without_mnemonic(title)) for title in commands}
        for number, (title, button) in enumerate(self.extras.items()):
            button.clicked.connect(lambda _=False, run=commands[title]: run())
            self._grid.addWidget(button, *divmod(number, _COLUMNS))

    def _show_time(self) -> None:
        runner, state = self._runner, self._runner.state
        title = {
            Wait.CONTENT: self.tr("On the screen"),
            Wait.READING: self.tr("The question is being read"),
            Wait.PRESS: self.tr("The buttons are open"),
            Wait.ANSWER: self.tr("To answer"),
            Wait.CHOICE: self.tr("To decide"),
            Wait.VOTES: self.tr("To vote"),
            Wait.NOTHING: "",
        }[state.wait]
        left = 0 if state.deadline is None else max(state.deadline - runner.now, 0)
        if state.deadline is not None:
            title = self.tr("{wait}: {seconds} s").format(wait=title, seconds=ceil(left / 1000))
        self.timer.setRange(0, max((state.deadline or 0) - state.since, 1))
        self.timer.setValue(left)
        self.timer.setFormat(self.tr("Paused") if runner.is_paused else title)

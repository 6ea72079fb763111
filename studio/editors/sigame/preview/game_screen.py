"""The game screen: a title, the board or the question, and the players."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from studio.editors.sigame.common.titles import type_title
from studio.editors.sigame.preview import style
from studio.editors.sigame.preview.board import GameBoard
from studio.editors.sigame.preview.question_screen import QuestionScreen
from studio.editors.sigame.preview.scoreboard import Scoreboard, SetsLine
from studio.editors.sigame.preview.wording import Names, player_name
from studio.engines.sigame import Game, Player
from studio.engines.sigame.play import GameStage, GameState, Play, in_game
from studio.engines.sigame.scripts import price_choices, scenario_name, type_of
from studio.shell.widgets.layouts import column

_LINES_ON_SCREEN = 28


class GameScreen(QWidget):
    def __init__(self, names: Names = player_name) -> None:
        super().__init__()
        self._names = names
        self._are_buttons_open = False
        self.title = style.FittedText(style.PALE, across=27)
        self.title.setFixedHeight(round(self.fontMetrics().height() * 1.3))
        self.board, self.question = GameBoard(), QuestionScreen()
        self.card = style.FittedText(style.GOLD, across=16)
        self.commentary = style.FittedText(style.PALE, across=32, bold=False)
        self.commentary.setFixedHeight(round(self.fontMetrics().height() * 1.8))
        self.scoreboard, self.sets = Scoreboard(names), SetsLine()
        self._backdrop = QPixmap()
        self._is_for_players = False
        self.pages = QStackedWidget()
        self.pages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for page in (self.card, self.board, self.question):
            self.pages.addWidget(page)
        layout = column(
            self,
            self.title,
            self.pages,
            self.commentary,
            self.scoreboard,
            self.sets,
            margin=6,
            spacing=2,
        )
        layout.setStretch(1, 1)

    def set_for_players(self, is_for_players: bool) -> None:
        """Leave out what only helps the author: P, A, S+ and S−, and the text still to come."""
        self._is_for_players = is_for_players
        self.sets.setVisible(not is_for_players)

    def set_buttons_open(self, are_open: bool) -> None:
        """A frame round the screen tells the players that they may press."""
        self._are_buttons_open = are_open
        self.update()

    def show_state(self, game: Game, state: GameState, *, autoplay: bool) -> None:
        self.scoreboard.show_state(state)
        self.sets.show_play(state.play)
        if state.play is not None:
            self._show_question(game, state, state.play, autoplay)
        elif state.stage is GameStage.OVER:
            self._show_card(game.package.name, self._result(state))
        else:
            round_ = game.package.rounds[state.round]
            self.question.clear()
            self.title.show_text(round_.name)
            self.board.show_round(round_, state.remaining)
            self.pages.setCurrentWidget(self.board)

    def show_idle(self, players: tuple[Player, ...]) -> None:
        self.scoreboard.show_state(GameState(players, None))
        self.sets.show_play(None)
        self.commentary.show_text("")
        self._show_card("", self.tr("Select a question to play it"))

    def _show_card(self, title: str, text: str) -> None:
        self.question.clear()
        self.title.show_text(title)
        self.card.show_text(text)
        self.pages.setCurrentWidget(self.card)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The lines around the question grow with the screen, to be read from across a room."""
        line = max(self.fontMetrics().height(), self.height() // _LINES_ON_SCREEN)
        self.title.setFixedHeight(round(line * 1.3))
        self.commentary.setFixedHeight(round(line * 1.8))
        self.scoreboard.set_line_height(line)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._backdrop.size() != self.size():
            self._backdrop = self._make_backdrop()
        with QPainter(self) as painter:
            painter.drawPixmap(event.rect(), self._backdrop, event.rect())
            if self._are_buttons_open:
                painter.setPen(QPen(QColor(style.GOLD), 12))
                painter.drawRect(self.rect())

    def _make_backdrop(self) -> QPixmap:
        centre = QPointF(self.width() / 2, self.height() * 0.38)
        spotlight = QRadialGradient(centre, max(self.width(), self.height()) * 0.75)
        spotlight.setColorAt(0, QColor(style.BLUE))
        spotlight.setColorAt(1, QColor(style.NIGHT))
        backdrop = QPixmap(self.size())
        with QPainter(backdrop) as painter:
            painter.fillRect(self.rect(), spotlight)
        return backdrop

    def _show_question(self, game: Game, state: GameState, play: Play, autoplay: bool) -> None:
        question, round_ = play.question, game.package.rounds[state.round]
        is_unnamed = question.script and not scenario_name(question)
        kind = self.tr("Own scenario") if is_unnamed else type_title(type_of(question, round_))
        theme = play.theme or (state.theme.name if state.theme else "")
        price = str(question.price) if question.price > 0 else ""
        is_special = question.type or question.script
        self.title.show_text(" · ".join(filter(None, (theme, price, kind if is_special else ""))))
        self.pages.setCurrentWidget(self.question)
        # An author sees the question being typed even while stakes or a gift still hide it.
        shows_more = game.is_one_question and not self._is_for_players
        upcoming_text = question.text if shows_more and not play.is_finished else ""
        self.question.show_play(
            play, game.package, self._card(play, kind), upcoming_text, autoplay=autoplay
        )

    def _card(self, play: Play, kind: str) -> str:
        if play.question.is_empty_cell:
            return self.tr("Empty cell")
        if not play.plan:
            return self.tr("The game skips this question")
        lines = [kind]
        if play.theme:
            lines.append(self.tr("Theme: {theme}").format(theme=play.theme))
        if play.announced is not None:
            low, high, _ = price_choices(play.announced, play.round_prices)
            prices = f"{low}" if low == high else f"{low}–{high}"
            lines.append(self.tr("Price: {prices}").format(prices=prices))
        return "\n".join(lines)

    def _result(self, state: GameState) -> str:
        players = in_game(state.players)
        best = max((state.players[player].sum for player in players), default=0)
        leaders = [self._names(player) for player in players if state.players[player].sum == best]
        if len(leaders) == 1:
            return self.tr("The end\n{player} wins").format(player=leaders[0])
        return self.tr("The end\nIt is a draw")

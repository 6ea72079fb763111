"""The players with their sums, and the model's P, A, S+ and S−."""

from math import ceil

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from studio.editors.sigame.preview import style
from studio.editors.sigame.preview.wording import Names, player_name
from studio.engines.sigame.play import GameState, Play

_PER_ROW = 6
_MOST_WITH_NAMES = 4
_WIDEST_TILE_LINES = 9
_NOTHING = "—"


def _signed(amount: int) -> str:
    return str(amount).replace("-", "−")


class Scoreboard(QWidget):
    """Each player's sum, with ★ for the turn and letters for the sets that the player is in."""

    def __init__(self, names: Names = player_name) -> None:
        super().__init__()
        self._names = names
        self._state = GameState((), None)
        self._line = self.fontMetrics().height()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(self.tr("Players"))
        self.setToolTip(self.tr("★ has the turn. P may answer. A must answer."))

    def set_line_height(self, height: int) -> None:
        if height != self._line:
            self._line = height
            self.updateGeometry()

    def show_state(self, state: GameState) -> None:
        rows, players, self._state = self._rows(), self._state.players, state
        if self._rows() != rows:
            self.updateGeometry()
        tiles = (
            f"{self._names(p)}: {amount} {self._marks(p)}" for p, amount in enumerate(state.sums)
        )
        description = "; ".join(tile.strip() for tile in tiles)
        if (description, state.players) != (self.accessibleDescription(), players):
            self.setAccessibleDescription(description)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, self._rows() * self._tile_height())

    def paintEvent(self, event: QPaintEvent) -> None:
        count, height = len(self._state.players), self._tile_height()
        columns = max(1, ceil(count / self._rows()))
        width = min(self.width() // columns, _WIDEST_TILE_LINES * self._line)
        with QPainter(self) as painter:
            for player in range(count):
                line, place = divmod(player, columns)
                left = (self.width() - width * min(columns, count - line * columns)) // 2
                tile = QRect(left + place * width, line * height, width, height)
                self._draw_tile(painter, tile.adjusted(2, 1, -2, -1), player)

    def _rows(self) -> int:
        return max(1, ceil(len(self._state.players) / _PER_ROW))

    def _tile_height(self) -> int:
        return round(self._line * (3 if self._rows() == 1 else 2.4))

    def _marks(self, player: int) -> str:
        state, play = self._state, self._state.play
        if state.players[player].out or (play is not None and player in play.dropped):
            return self.tr("out", "an eliminated player")
        marks = ["★"] * (player == state.chooser)
        if play is not None and not play.is_finished:
            marks += ["A"] if player in play.answerers else ["P"] * (player in play.allowed)
        return " ".join(marks)

    def _draw_tile(self, painter: QPainter, rect: QRect, player: int) -> None:
        state, play, line = self._state, self._state.play, self._line
        is_out = state.players[player].out
        answers = play is not None and not play.is_finished and player in play.answerers
        ground = style.NIGHT if is_out else style.TILE if answers else style.BLUE
        style.draw_tile(painter, rect, ground, style.GOLD if answers else None)
        is_crowded = self._names is player_name and len(state.players) > _MOST_WITH_NAMES
        name = str(player + 1) if is_crowded else self._names(player)
        top = QRect(rect.left() + 3, rect.top() + 2, rect.width() - 6, line)
        title = f"{name}  {self._marks(player)}".strip()
        style.draw_fitted(painter, top, title, style.PALE, round(line * 0.72), bold=False)
        amount, rest = state.players[player].sum, rect.adjusted(3, line, -3, -2)
        colour = style.PALE if is_out else style.GOLD if amount >= 0 else style.WHITE
        style.draw_fitted(painter, rest, _signed(amount), colour, round(rest.height() * 0.75))


class SetsLine(style.FittedText):
    """P, A, S+ and S− on one line."""

    def __init__(self) -> None:
        super().__init__(style.WHITE, across=28, bold=False)
        self.setFixedHeight(round(self.fontMetrics().height() * 1.3))
        self.setToolTip(
            self.tr(
                "P: who may answer. A: who must answer. "
                "S+ and S−: what a right answer gains and a wrong one costs."
            )
        )

    def show_play(self, play: Play | None) -> None:
        values = [_NOTHING] * 4
        if play is not None:
            concerned = play.answerers or play.allowed or (0,)
            values = [
                ", ".join(str(player + 1) for player in members) or _NOTHING
                for members in (play.allowed, play.answerers)
            ]
            for amounts in (play.rewards, play.penalties):
                each = [_signed(amounts[player]) for player in concerned]
                values.append(each[0] if len(set(each)) == 1 else ", ".join(each))
        pairs = zip(("P", "A", "S+", "S−"), values, strict=True)
        self.show_text("     ".join(f"{name}: {value}" for name, value in pairs))

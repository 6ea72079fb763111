"""Asks who plays in the preview."""

from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QFrame,
    QGridLayout,
    QRadioButton,
    QScrollArea,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from studio.editors.sigame.preview.plays import PlayerSetup
from studio.editors.sigame.preview.wording import player_name
from studio.engines.sigame import Player
from studio.engines.sigame.play import MOST_PLAYERS
from studio.shell.widgets.plain_text import plain_label

_LARGEST_SUM = 9_999_999


class Seat(NamedTuple):
    name: QWidget
    sum: QSpinBox
    out: QCheckBox
    turn: QRadioButton


class _SeatList(QScrollArea):
    """Has room for half of a full table, since all of it is taller than a small screen."""

    def __init__(self, seats: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self._seats, self._height = seats, seats.sizeHint().height() // 2
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(seats)

    def minimumSizeHint(self) -> QSize:
        bar = self.verticalScrollBar().sizeHint().width()
        return QSize(self._seats.sizeHint().width() + bar, self._height)


class PlayersDialog(QDialog):
    def __init__(self, setup: PlayerSetup, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Players"))
        self.count = QSpinBox(minimum=1, maximum=MOST_PLAYERS, value=len(setup.players))
        self.seed = QSpinBox(minimum=0, maximum=_LARGEST_SUM, value=setup.seed)
        self.seed.setToolTip(self.tr("With the same seed, the bots play the same game."))
        form = QFormLayout()
        form.addRow(self.tr("Number of players:"), self.count)
        form.addRow(self.tr("Bots’ seed:"), self.seed)
        seats = QWidget()
        grid = QGridLayout(seats)
        grid.setContentsMargins(0, 0, grid.horizontalSpacing(), 0)
        grid.setRowStretch(MOST_PLAYERS, 1)
        players = setup.players + (Player(),) * (MOST_PLAYERS - len(setup.players))
        self.seats = [self._add_seat(grid, index, player) for index, player in enumerate(players)]
        grid.setColumnMinimumWidth(0, self.seats[-1].name.sizeHint().width())
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        layout = QVBoxLayout(self)
        layout.addLayout(form)
        layout.addWidget(_SeatList(seats), 1)
        layout.addWidget(buttons)
        self.seats[setup.chooser].turn.setChecked(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.count.valueChanged.connect(self._show_seats)
        self._show_seats()

    def setup(self) -> PlayerSetup:
        seats = self.seats[: self.count.value()]
        players = tuple(Player(seat.sum.value(), seat.out.isChecked()) for seat in seats)
        chooser = next((index for index, seat in enumerate(seats) if seat.turn.isChecked()), 0)
        return PlayerSetup(players, chooser, self.seed.value())

    def _add_seat(self, grid: QGridLayout, index: int, player: Player) -> Seat:
        name = player_name(index)
        seat = Seat(
            plain_label(name),
            QSpinBox(minimum=-_LARGEST_SUM, maximum=_LARGEST_SUM, singleStep=100),
            QCheckBox(self.tr("Is out")),
            QRadioButton(self.tr("Has the turn")),
        )
        seat.sum.setValue(player.sum)
        seat.out.setChecked(player.out)
        seat.sum.setAccessibleName(self.tr("Sum of {player}").format(player=name))
        seat.out.setAccessibleName(f"{name}: {seat.out.text()}")
        seat.turn.setAccessibleName(f"{name}: {seat.turn.text()}")
        seat.turn.setToolTip(self.tr("For one question. A round is started by the poorest."))
        for place, widget in enumerate(seat):
            grid.addWidget(widget, index, place)
        return seat

    def _show_seats(self) -> None:
        for index, seat in enumerate(self.seats):
            for widget in seat:
                widget.setVisible(index < self.count.value())
        if any(seat.turn.isChecked() for seat in self.seats[self.count.value() :]):
            self.seats[0].turn.setChecked(True)

"""Asks who plays, with which buttons, and by which rules."""

from __future__ import annotations

from PySide6.QtCore import QRandomGenerator
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QKeySequenceEdit,
    QLineEdit,
    QScrollArea,
    QSpinBox,
    QWidget,
)

from studio.editors.sigame.hosting.record import GameRecord, Seat
from studio.editors.sigame.preview.wording import player_name
from studio.engines.sigame.hosting import Mode, Settings
from studio.engines.sigame.limits import WAIT_SECONDS
from studio.engines.sigame.play import MOST_PLAYERS
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label

SHOWMAN_KEYS = ("Space", "+", "-", "Return", "Enter", "Up", "Down", "Left", "Right", "F11", "Esc")
_USUAL_KEYS = "1234567890/*"
_USUAL_PLAYERS = 3
_LONGEST_NAME = 30
_LONGEST_ROUND = 4 * 3600


class SetupDialog(QDialog):
    def __init__(self, last: GameRecord | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Host a game"))
        seats, settings = (last.seats, last.settings) if last else ((), Settings())
        self.count = QSpinBox(minimum=1, maximum=MOST_PLAYERS, value=len(seats) or _USUAL_PLAYERS)
        self.names: list[QLineEdit] = []
        self.keys: list[QKeySequenceEdit] = []
        self.mode = QComboBox()
        self.switches: dict[str, QCheckBox] = {}
        self.times: dict[str, QSpinBox] = {}
        self.fault = plain_label(wrap=True)
        kinds = QDialogButtonBox.StandardButton
        self._buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        self._buttons.button(kinds.Ok).setText(self.tr("Start"))
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        sides = QWidget()
        row(sides, self._make_seats(seats), self._make_rules(settings), spacing=12)
        column(self, sides, self.fault, self._buttons, margin=10, spacing=6)
        self.count.valueChanged.connect(self._refresh)
        self._refresh()

    def record(self) -> GameRecord:
        values = {name: box.isChecked() for name, box in self.switches.items()}
        times = {name: box.value() for name, box in self.times.items()}
        mode, seed = Mode(self.mode.currentData()), QRandomGenerator.global_().bounded(2**30)
        settings = Settings._make((Settings(mode, seed=seed)._asdict() | values | times).values())
        return GameRecord(self._seats(), settings)

    def _seats(self) -> tuple[Seat, ...]:
        pairs = list(zip(self.names, self.keys, strict=True))[: self.count.value()]
        return tuple(
            Seat(name.text().strip() or name.placeholderText(), key.keySequence().toString())
            for name, key in pairs
        )

    def _make_seats(self, seats: tuple[Seat, ...]) -> QWidget:
        body = QWidget()
        self._form = QFormLayout(body)
        self._form.addRow(self.tr("&Players:"), self.count)
        for number in range(MOST_PLAYERS):
            seat = seats[number] if number < len(seats) else Seat("", _USUAL_KEYS[number])
            name = QLineEdit(
                seat.name, placeholderText=player_name(number), maxLength=_LONGEST_NAME
            )
            name.setAccessibleName(player_name(number))
            key = QKeySequenceEdit(QKeySequence(seat.key), maximumSequenceLength=1)
            key.setAccessibleName(self.tr("Button of {player}").format(player=player_name(number)))
            key.setToolTip(self.tr("Click, then press the key that will be this player's button"))
            key.keySequenceChanged.connect(self._refresh)
            self._form.addRow(name, key)
            self.names.append(name)
            self.keys.append(key)
        area = QScrollArea(widgetResizable=True)
        area.setWidget(body)
        area.setMinimumWidth(body.sizeHint().width() + area.verticalScrollBar().sizeHint().width())
        return area

    def _make_rules(self, settings: Settings) -> QWidget:
        body = QWidget()
        form = QFormLayout(body)
        for mode, title in {
            Mode.CLASSIC: self.tr("Classic"),
            Mode.SEQUENTIAL: self.tr("In order"),
            Mode.QUIZ: self.tr("Quiz"),
            Mode.TURN_TAKING: self.tr("Taking turns"),
        }.items():
            self.mode.addItem(title, mode.value)
        self.mode.setCurrentIndex(self.mode.findData(settings.mode.value))
        form.addRow(self.tr("&Mode:"), self.mode)
        for name, title in {
            "has_false_starts": self.tr("False starts"),
            "has_appeals": self.tr("Appeals"),
            "is_advanced_by_hand": self.tr("The showman advances by hand"),
        }.items():
            self.switches[name] = box = QCheckBox(title)
            box.setChecked(getattr(settings, name))
            form.addRow(box)
        for name, title in {
            "choice": self.tr("To choose or bid:"),
            "press": self.tr("To press:"),
            "answer": self.tr("To answer:"),
            "written_answer": self.tr("To write an answer:"),
            "round": self.tr("For a round:"),
        }.items():
            most = _LONGEST_ROUND if name == "round" else WAIT_SECONDS
            self.times[name] = time = QSpinBox(minimum=1, maximum=most, suffix=self.tr(" s"))
            time.setValue(getattr(settings, name))
            form.addRow(title, time)
        return body

    def _refresh(self) -> None:
        for number in range(MOST_PLAYERS):
            self._form.setRowVisible(number + 1, number < self.count.value())
        keys = [each.key for each in self._seats()]
        fault = ""
        if "" in keys or len(set(keys)) < len(keys):
            fault = self.tr("Each player needs a button of their own.")
        elif taken := set(keys) & set(SHOWMAN_KEYS):
            fault = self.tr("The key “{key}” is the showman's.").format(key=min(taken))
        self.fault.setText(fault)
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not fault)

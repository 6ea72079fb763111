"""Offers the decisions that are legal now, and only those."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QFrame,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from studio.editors.sigame.preview import wording
from studio.editors.sigame.preview.plays import ON_THE_BOARD
from studio.engines.sigame import INTEGER_RANGE, Decision, Do
from studio.engines.sigame.play import Amounts, Offer
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import heading, plain_label, without_mnemonic

_VISIBLE_LINES = 4
_PROMPT_LINES = 1.5
_MOST_NAMED_TARGETS = 3
_WIDEST_LINES = 22


class AmountBox(QSpinBox):
    """Takes only legal amounts."""

    def __init__(self, amounts: Amounts) -> None:
        super().__init__()
        self._amounts = amounts
        low, high = (max(-INTEGER_RANGE[-1], min(n, INTEGER_RANGE[-1])) for n in amounts[:2])
        self.setRange(low, high)
        self.setCorrectionMode(QAbstractSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setToolTip(
            self.tr("From {minimum} to {maximum}, by {step}").format(**amounts._asdict())
        )

    def amount(self) -> int:
        self.interpretText()
        return self._amounts.nearest(self.value())

    def stepBy(self, steps: int) -> None:
        low, high, step = self._amounts
        place = -((low - self.amount()) // step) + steps
        self.setValue(max(self.minimum(), min(low + place * step, high, self.maximum())))


class Button(QPushButton):
    """No wider than its text, and pressed by Enter too."""

    def minimumSizeHint(self) -> QSize:
        return QSize(
            self.fontMetrics().horizontalAdvance(self.text()) + 14, self.sizeHint().height()
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class DecisionPanel(QScrollArea):
    """The showman's line, then a line for each player who has something to decide."""

    decided = Signal(object)

    def __init__(self, names: wording.Names = wording.player_name) -> None:
        super().__init__(widgetResizable=True)
        self._names = names
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.setAccessibleName(self.tr("Decisions"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.buttons: dict[tuple[Do, int | None, object], QPushButton] = {}
        """By the decision's kind, player, and target or label."""
        self.fields: dict[int | None, AmountBox | QLineEdit] = {}
        self.prompt, self.notes = heading(), plain_label(wrap=True)
        """`notes` has the right and wrong answers and the author's note, while judging."""
        self.prompt.setWordWrap(True)
        self._shown: tuple[Sequence[Offer], str] | None = None
        self._line = max(each.sizeHint().height() for each in (QPushButton("X"), QSpinBox())) + 3
        self._lines: float = _VISIBLE_LINES

    def show_offers(self, offers: Sequence[Offer], answer_hint: str = "") -> None:
        """Only the board changes the panel's height, so that a question's screen does not jump."""
        self.prompt.setText(wording.prompt(offers, self._names))
        if (offers, answer_hint) == self._shown:
            return
        self._shown, self.buttons, self.fields = (offers, answer_hint), {}, {}
        self._set_lines(
            _PROMPT_LINES if offers and offers[0].do in ON_THE_BOARD else _VISIBLE_LINES
        )
        lines: dict[int | None, list[QWidget]] = {None: [self.prompt]}
        for offer in offers:
            if offer.do not in ON_THE_BOARD:
                name = self._names(offer.player or 0)
                if offer.player not in lines:
                    lines[offer.player] = [plain_label(name)]
                lines[offer.player] += self._controls(offer, answer_hint)
        body = QWidget()
        layout = column(body, margin=6, spacing=3)
        for widgets in lines.values():
            line = QWidget()
            row(line, *widgets, spacing=4).setStretch(0, 1)
            layout.addWidget(line)
        layout.insertWidget(1, self.notes)
        layout.addStretch()
        # The old body may hold the button whose click is still being handled.
        if (old := self.takeWidget()) is not None:
            old.hide()
            old.deleteLater()
        # On a wide screen this keeps each name near its buttons.
        body.setMaximumWidth(max(_WIDEST_LINES * self._line, body.sizeHint().width()))
        self.setWidget(body)

    def show_notes(self, text: str) -> None:
        self.notes.setText(text)
        self.notes.setVisible(bool(text))

    def first_control(self) -> QWidget | None:
        return next(iter([*self.fields.values(), *self.buttons.values()]), None)

    def first_button_of(self, player: int) -> QPushButton | None:
        return next((button for key, button in self.buttons.items() if key[1] == player), None)

    def sizeHint(self) -> QSize:
        return QSize(200, round(self._lines * self._line) + 9)

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().boundedTo(self.sizeHint())

    def _set_lines(self, lines: float) -> None:
        if lines != self._lines:
            self._lines = lines
            self.updateGeometry()

    def _controls(self, offer: Offer, answer_hint: str) -> list[QWidget]:
        make = partial(Decision, offer.do, offer.player)
        if offer.targets:
            is_few = len(offer.targets) <= _MOST_NAMED_TARGETS
            titles = {t: self._names(t) if is_few else str(t + 1) for t in offer.targets}
            return [
                self._button(offer, title, partial(make, target=t), t)
                for t, title in titles.items()
            ]
        if offer.labels:
            return [
                self._button(offer, text, partial(make, text=text), text) for text in offer.labels
            ]
        verb = wording.verb(offer.do)
        field: AmountBox | QLineEdit
        if offer.amounts is not None:
            field = box = AmountBox(offer.amounts)
            button = self._button(offer, verb, lambda: make(amount=box.amount()))
            box.returnPressed.connect(button.click)
        elif offer.do is Do.ANSWER:
            field = line = QLineEdit(placeholderText=answer_hint)
            button = self._button(offer, verb, lambda: make(text=line.text()))
            line.returnPressed.connect(button.click)
        else:
            return [self._button(offer, verb, make)]
        field.setAccessibleName(button.accessibleName())
        self.fields[offer.player] = field
        return [field, button]

    def _button(
        self, offer: Offer, title: str, decision: Callable[[], Decision], detail: object = None
    ) -> QPushButton:
        button = Button(without_mnemonic(title))
        who = "" if offer.player is None else f"{self._names(offer.player)}: "
        button.setAccessibleName(who + title)
        button.clicked.connect(lambda: self.decided.emit(decision()))
        self.buttons[offer.do, offer.player, detail] = button
        return button

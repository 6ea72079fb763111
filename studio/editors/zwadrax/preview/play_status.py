"""Says in words how a game stands, and why a hero died."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from studio.editors.zwadrax.display.labels import tile_name
from studio.editors.zwadrax.display.tiles import tile_icon
from studio.engines.zwadrax import Event, Play, Refusal, Refused, Status, describe_death
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.widgets.icon_label import IconLabel
from studio.shell.widgets.layouts import row
from studio.shell.widgets.plain_text import plain_label


class PlayStatus(QWidget):
    """It is always two lines high, so that the board above keeps its size."""

    def __init__(self) -> None:
        super().__init__()
        self._message = self._hint = ""
        self._is_unwinnable = False
        self._play: Play | None = None
        self._icon, self._label = IconLabel(22), plain_label(wrap=True)
        self._label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        row(self, self._icon, self._label, spacing=8).setContentsMargins(8, 0, 4, 0)
        self._fit_font()

    @property
    def text(self) -> str:
        return self._label.text()

    def show_play(self, play: Play, events: Iterable[Event]) -> None:
        self._play, self._message = play, _describe(play, events)
        self._refresh()

    def set_hint(self, hint: str, *, unwinnable: bool) -> None:
        self._hint, self._is_unwinnable = hint, unwinnable
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit_font()

    def _fit_font(self) -> None:
        self.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 6)

    def _refresh(self) -> None:
        if self._play is None:
            return
        if self._play.status is Status.WON:
            self._icon.set_icon(icon("success", "success"))
        elif self._play.status is Status.LOST or self._is_unwinnable:
            self._icon.set_icon(icon("error", "error"))
        else:
            self._icon.set_icon(tile_icon(self._play.active))
        self._label.setText(f"{self._message} {self._hint}".strip())
        self.setToolTip(self._label.text())


def _describe(play: Play, events: Iterable[Event]) -> str:
    """Describe the position that `events` led to, in one line."""
    if play.status is Status.WON:
        return QCoreApplication.translate("PlayStatus", "Won! Both heroes are at the exit.")
    if play.status is Status.LOST:
        return " ".join(translate(describe_death(death)) for death in play.deaths)
    refusals = (_refusal(event.reason) for event in events if isinstance(event, Refused))
    if refusal := next(refusals, ""):
        return refusal
    if play.reaching:
        text = QCoreApplication.translate("PlayStatus", "{hero} reaches up, ready to climb a step.")
    else:
        text = QCoreApplication.translate("PlayStatus", "{hero} to move.")
    return text.format(hero=tile_name(play.active))


def _refusal(reason: Refusal) -> str:
    return {
        Refusal.BLOCKED: QCoreApplication.translate("PlayStatus", "There is no way through."),
        Refusal.NO_SWITCH: QCoreApplication.translate("PlayStatus", "There is no lever here."),
        Refusal.NO_BINDING: QCoreApplication.translate("PlayStatus", "This switch is not wired."),
        Refusal.NO_EFFECT: QCoreApplication.translate(
            "PlayStatus", "The lever sticks: what it works is blocked or elsewhere."
        ),
        Refusal.GAME_OVER: QCoreApplication.translate("PlayStatus", "The game is over."),
    }[reason]

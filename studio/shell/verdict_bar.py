"""Shows the state and the result of any background search."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from PySide6.QtGui import QFont, QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from studio.core.problems import ProblemError
from studio.shell.actions import make_action, tool_button
from studio.shell.i18n import describe
from studio.shell.icons import icon
from studio.shell.search import AnySearch
from studio.shell.theme import blend, colours
from studio.shell.widgets.caption import Caption
from studio.shell.widgets.icon_label import IconLabel

_ICONS_AND_COLOURS = {
    "idle": ("info", "muted"),
    "busy": ("clock", "accent"),
    "success": ("success", "success"),
    "warning": ("warning", "warning"),
    "error": ("error", "error"),
}
_PROGRESS_HEIGHT = 2


@dataclass(frozen=True, slots=True)
class Summary:
    """What a game says of its search, in the author's language."""

    tone: Literal["idle", "busy", "success", "warning", "error"]
    title: str
    detail: str = ""
    has_play: bool = False
    has_details: bool = False


class VerdictBar(QWidget):
    """Its buttons are disabled and never hidden, so that none moves under the pointer.

    The search is active while the bar is shown. A button exists only if its slot is given.
    """

    def __init__(
        self,
        search: AnySearch,
        summarize: Callable[[], Summary],
        *,
        watch: Callable[[], object] | None = None,
        save: Callable[[], object] | None = None,
        details: Callable[[], object] | None = None,
    ) -> None:
        super().__init__()
        self.search = search
        self.summary = Summary("idle", "")
        self._summarize = summarize
        action = partial(make_action, self)
        self.details_action = action(self.tr("Show the details"), details, icon="list")
        self.watch_action = action(self.tr("Watch the play that was found"), watch, icon="run")
        self.save_action = action(self.tr("Save the play that was found…"), save, icon="save")
        self.stop_action = action(self.tr("Stop the search"), search.stop, icon="stop")
        self.continue_action = action(
            self.tr("Continue search"), search.resume, icon="find", shortcut="F6"
        )
        optional = {self.details_action: details, self.watch_action: watch, self.save_action: save}
        shown = [each for each, slot in optional.items() if slot is not None]
        self._icon, self._title, self._detail = IconLabel(22), Caption(), Caption(muted=True)
        bold = QFont()
        bold.setBold(True)
        self._title.setFont(bold)
        self._lay_out([*map(tool_button, [*shown, self.stop_action, self.continue_action])])
        search.set_active(False)
        search.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        """Ask the game for its summary again."""
        if (error := self.search.error) is not None:
            summary = Summary("error", self.tr("The search failed"), self._describe(error))
        else:
            summary = self._summarize()
        self.summary = summary
        self._icon.set_icon(icon(*_ICONS_AND_COLOURS[summary.tone]))
        self._title.set_text(summary.title)
        self._detail.set_text(summary.detail)
        self.details_action.setEnabled(summary.has_details)
        self.watch_action.setEnabled(summary.has_play)
        self.save_action.setEnabled(summary.has_play)
        self.stop_action.setEnabled(self.search.is_running)
        self.continue_action.setEnabled(self.search.can_resume)
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self.search.set_active(True)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # a long search goes on in a minimised window
            self.search.set_active(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        colour = getattr(theme, _ICONS_AND_COLOURS[self.summary.tone][1])
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), blend(colour, theme.base, 0.12))
            if (progress := self.search.progress) is not None:
                top, width = self.height() - _PROGRESS_HEIGHT, round(self.width() * progress)
                painter.fillRect(0, top, width, _PROGRESS_HEIGHT, colour)

    def _describe(self, error: Exception) -> str:
        if isinstance(error, ProblemError):
            return describe(error.problem)
        return self.tr("Your work is safe. {cause}").format(
            cause=f"{type(error).__name__}: {error}"
        )

    def _lay_out(self, buttons: list[QWidget]) -> None:
        """The detail has a row of its own, and so the bar's whole width."""
        layout = QGridLayout(self)
        layout.setContentsMargins(8, 2, 4, 5)
        layout.setSpacing(0)
        layout.addWidget(self._icon, 0, 0, 2, 1)
        layout.setColumnMinimumWidth(1, 8)
        layout.addWidget(self._title, 0, 2)
        layout.setColumnStretch(2, 1)
        for column, button in enumerate(buttons, 3):
            layout.addWidget(button, 0, column)
        layout.addWidget(self._detail, 1, 2, 1, -1)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

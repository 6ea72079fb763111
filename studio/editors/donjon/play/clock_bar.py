"""Shows the running timers, and lets the author pause or advance the story's clock."""

from functools import partial
from math import ceil

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QMenu, QWidget

from studio.editors.donjon.play.live_play import LivePlay
from studio.shell.actions import Entry, drop_down, fill, make_action, tool_button
from studio.shell.icons import icon
from studio.shell.widgets.caption import Caption
from studio.shell.widgets.layouts import row

_SECOND = 1000


class ClockBar(QWidget):
    """Each timer with its time left, then the time of day in the story."""

    def __init__(self, live: LivePlay) -> None:
        super().__init__()
        self._live = live
        self.run_action = make_action(self, self.tr("Run the clock"), self._toggle)
        self.skip_action = make_action(
            self,
            self.tr("Advance to the next timer"),
            live.advance_to_next,
            icon="end",
            shortcut="Ctrl+Alt+T",
        )
        leaps = {
            self.tr("Advance ten seconds"): 10,
            self.tr("Advance a minute"): 60,
            self.tr("Advance an hour"): 60 * 60,
            self.tr("Advance a day"): 24 * 60 * 60,
        }
        self.leap_actions = [
            make_action(self, title, partial(live.advance, seconds * _SECOND))
            for title, seconds in leaps.items()
        ]
        self.resume_action = make_action(
            self, self.tr("Resume the save's pending routines"), live.resume_pending
        )
        self.menu = QMenu(self.tr("Story clock"), self)
        self.menu.setIcon(icon("clock"))
        entries: list[Entry] = [self.run_action, None, self.skip_action, *self.leap_actions]
        fill(self.menu, [*entries, None, self.resume_action])
        more = drop_down(tool_button(self.menu.menuAction()), self.menu)
        self.label = Caption(muted=True)
        layout = row(self, more, *map(tool_button, (self.run_action, self.skip_action)), spacing=1)
        layout.addSpacing(4)
        layout.addWidget(self.label, 1)
        live.clock_changed.connect(self._refresh)
        self._refresh()

    def _toggle(self) -> None:
        self._live.set_running(not self._live.is_running)

    def _refresh(self) -> None:
        live = self._live
        title = self.tr("Pause the clock") if live.is_running else self.tr("Run the clock")
        if title != self.run_action.toolTip() or self.run_action.icon().isNull():
            self.run_action.setText(title)
            self.run_action.setToolTip(title)
            self.run_action.setIcon(icon("pause" if live.is_running else "run"))
        self.resume_action.setEnabled(live.can_resume)
        self.skip_action.setEnabled(live.timers.next is not None)
        timers = [
            self.tr("{routine} in {seconds} s").format(
                routine=timer.scheduled.routine,
                seconds=ceil(live.timers.time_left(timer, live.now) / _SECOND),
            )
            for timer in sorted(live.timers.running, key=lambda timer: timer.due)
        ]
        time = QLocale().toString(
            QDateTime.fromMSecsSinceEpoch(live.now), QLocale.FormatType.ShortFormat
        )
        self.label.set_text(" · ".join([*timers, time]))

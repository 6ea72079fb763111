"""Says which key to press next, from any position of the preview."""

from PySide6.QtCore import QObject, Signal

from studio.editors.zwadrax.display.labels import key_name
from studio.editors.zwadrax.solutions.controller import LevelPlayback
from studio.editors.zwadrax.solving.solver import Inquiry, Solver
from studio.engines.zwadrax import Budget, Key, Play, Solvability, Status, step

_BUDGET = Budget(seconds=20)
_SECONDS_TO_SHORTEN = 1.5
"""After these any plan will do, since the level's own verdict waits for the solver."""


class Hints(QObject):
    """While switched on, follows the preview.

    A player who takes the hints stays on one plan: two plans could send a hero to and fro.
    """

    changed = Signal()

    def __init__(
        self, playback: LevelPlayback, solver: Solver, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.inquiry = Inquiry(solver, self)
        self._playback = playback
        self._is_on = False
        self._position: Play | None = None
        self.plan: tuple[Key, ...] = ()
        """The keys that win from the position on show."""
        self.inquiry.changed.connect(self._take_report)
        playback.moved.connect(self._follow)

    @property
    def is_unwinnable(self) -> bool:
        return (
            self.inquiry.report is not None
            and self.inquiry.report.verdict is Solvability.UNSOLVABLE
        )

    @property
    def text(self) -> str:
        if self.plan:
            hint = self.tr("Hint: {key}. %n key(s) to go.", "", len(self.plan))
            return hint.format(key=key_name(self.plan[0]))
        if self.is_unwinnable:
            return self.tr("This can no longer be won.")
        if self.inquiry.is_running:
            return self.tr("Looking for a hint…")
        return self.tr("The solver found no hint in time.") if self.inquiry.report else ""

    def switch(self, on: bool) -> None:
        self._is_on = on
        self._follow()

    def _follow(self) -> None:
        frame, before, plan = self._playback.frame, self._position, self.plan
        wanted = self._is_on and frame is not None and frame.state.status is Status.PLAYING
        position = self._position = frame.state if frame and wanted else None
        if position == before:
            return
        self.plan = ()
        self.inquiry.clear()
        if before is not None and plan and step(before, plan[0])[0] == position:
            self.plan = plan[1:]
        elif position is not None:
            self.inquiry.ask(position, _BUDGET)
        self.changed.emit()

    def _take_report(self) -> None:
        if (report := self.inquiry.report) is not None:
            self.plan = report.keys
            if self.plan and self.inquiry.is_running and report.seconds > _SECONDS_TO_SHORTEN:
                self.inquiry.stop()
        self.changed.emit()

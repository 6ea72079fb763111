"""Says which key to press next, from any position of the preview."""

from PySide6.QtCore import QObject, Signal

from studio.editors.zwadrax.display.labels import key_name
from studio.editors.zwadrax.solutions.branches import LevelPlayback
from studio.editors.zwadrax.solving.solver import Solver
from studio.engines.zwadrax import Budget, Key, Play, Solvability, Status, step

_BUDGET = Budget(seconds=20)
_SECONDS_TO_SHORTEN = 1.5
"""After this long any solution is accepted, since the level's verdict is waiting its turn."""


class Hints(QObject):
    """While enabled, this solves the position that the preview shows.

    A player who takes the hints stays on one plan: two plans could send a hero to and fro.
    """

    changed = Signal()

    def __init__(
        self, playback: LevelPlayback, solver: Solver, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.search = solver.new_search(_BUDGET, self)
        self._playback = playback
        self._is_on = False
        self._position: Play | None = None
        self.plan: tuple[Key, ...] = ()
        """These moves win from the position that is shown."""
        self.search.changed.connect(self._take_report)
        playback.moved.connect(self._follow)

    @property
    def is_unwinnable(self) -> bool:
        return (
            self.search.answer is not None and self.search.answer.verdict is Solvability.UNSOLVABLE
        )

    @property
    def text(self) -> str:
        if self.plan:
            hint = self.tr("Hint: {key}. %n move(s) to go.", "", len(self.plan))
            return hint.format(key=key_name(self.plan[0]))
        if self.is_unwinnable:
            return self.tr("This can no longer be won.")
        if self.search.is_running:
            return self.tr("Looking for a hint…")
        return self.tr("The solver found no hint in time.") if self.search.answer else ""

    def set_enabled(self, on: bool) -> None:
        self._is_on = on
        self._follow()

    def _follow(self) -> None:
        frame, before, plan = self._playback.frame, self._position, self.plan
        wanted = self._is_on and frame is not None and frame.state.status is Status.PLAYING
        position = self._position = frame.state if frame and wanted else None
        if position == before:
            return
        self.plan = ()
        self.search.clear()
        if before is not None and plan and step(before, plan[0])[0] == position:
            self.plan = plan[1:]
        elif position is not None:
            self.search.ask(position)
        self.changed.emit()

    def _take_report(self) -> None:
        if (report := self.search.answer) is not None:
            self.plan = report.keys
            if self.plan and self.search.is_running and report.seconds > _SECONDS_TO_SHORTEN:
                self.search.stop()
        self.changed.emit()

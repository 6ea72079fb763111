"""Finds where the heroes can walk, without holding up the window."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal

from studio.engines.zwadrax import Cell, Play, Tile, walkable_in_slices
from studio.shell.jobs import SlicedJob


class WalkableFinder(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.regions: Mapping[Tile, frozenset[Cell]] = {}
        self._play: Play | None = None
        self._job = SlicedJob(self)
        self._job.finished.connect(self._take)

    def explore(self, play: Play | None) -> None:
        """Search from another position. None clears the regions."""
        if play == self._play:
            return
        self._play = play
        self._job.cancel()
        self._take({})
        if play is not None:
            self._job.start_now(walkable_in_slices(play))

    def _take(self, regions: Mapping[Tile, frozenset[Cell]]) -> None:
        self.regions = regions
        self.changed.emit()

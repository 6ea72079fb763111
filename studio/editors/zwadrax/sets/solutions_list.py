"""The solutions of the chosen level, and how each ends."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from studio.editors.zwadrax.sets.cards import Card, SolutionSummary
from studio.engines.zwadrax import Status
from studio.shell.actions import ICON_SIZE
from studio.shell.icons import icon
from studio.shell.widgets.empty_state import ViewHint


class SolutionsList(QListWidget):
    chosen = Signal(Path)

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[SolutionSummary, ...] = ()
        self.setAccessibleName(self.tr("Solutions"))
        self.setIconSize(ICON_SIZE)
        self.setFrameShape(QListWidget.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemActivated.connect(lambda item: self.chosen.emit(self._shown[self.row(item)].path))
        ViewHint(self, self.tr("No saved solutions."))

    def show_card(self, card: Card | None) -> None:
        solutions = card.solutions if card else ()
        if solutions != self._shown:
            self._shown = solutions
            self.clear()
            for solution in solutions:
                picture, ending = self._ending(solution)
                QListWidgetItem(picture, f"{solution.name}\n{ending}", self)

    def _ending(self, solution: SolutionSummary) -> tuple[QIcon, str]:
        match solution.status:
            case Status.WON:
                return icon("success", "success"), self.tr("Wins in %n move(s)", "", solution.keys)
            case Status.LOST:
                loses = self.tr("Loses at move {move}").format(move=solution.keys)
                return icon("error", "error"), loses
            case Status.PLAYING:
                return icon("pause", "muted"), self.tr("Stops after %n move(s)", "", solution.keys)
        return icon("warning", "warning"), self.tr("Cannot be played")

"""Shows the edits that the solver proposes, as pictures to preview and take."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QSize
from PySide6.QtGui import QFocusEvent, QIcon, QPixmap
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from studio.editors.zwadrax.display.picture import render_level
from studio.editors.zwadrax.tools.edit_state import EditState
from studio.engines.zwadrax.analysis import TileEdit, edited
from studio.shell.i18n import translate
from studio.shell.widgets.plain_text import plain_tooltip

_PICTURE = QSize(72, 52)


class Proposal(NamedTuple):
    edits: tuple[TileEdit, ...]
    result: str

    @property
    def title(self) -> str:
        return "; ".join(translate(edit.describe()) for edit in self.edits)


class ProposalsList(QListWidget):
    """Pointing at a proposal shows it on the grid, and a click or Enter makes it."""

    def __init__(self, state: EditState) -> None:
        super().__init__()
        self._state = state
        self.proposals: Sequence[Proposal] = ()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setIconSize(_PICTURE)
        self.setWordWrap(True)
        self.setMouseTracking(True)
        self.setAccessibleName(self.tr("Suggested edits"))
        self.entered.connect(lambda index: self._preview(index.row()))
        self.viewportEntered.connect(state.drop_draft)
        self.currentRowChanged.connect(self._preview)
        self.clicked.connect(self._take)
        self.activated.connect(self._take)

    def show_proposals(self, proposals: Sequence[Proposal]) -> None:
        """Nothing moves under the pointer: there, new proposals go to the end."""
        if self.underMouse():
            kept = [each for each in self.proposals if each in proposals]
            proposals = [*kept, *(each for each in proposals if each not in kept)]
        if proposals == self.proposals:
            return
        if proposals[: self.count()] != self.proposals:
            self.clear()
        self.proposals = proposals
        for proposal in proposals[self.count() :]:
            self.addItem(self._item(proposal))

    def leaveEvent(self, event: QEvent) -> None:
        self._state.drop_draft()
        super().leaveEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._state.drop_draft()
        super().focusOutEvent(event)

    def _item(self, proposal: Proposal) -> QListWidgetItem:
        level = edited(self._state.level, proposal.edits)
        # Twice the size that is shown, for dense screens.
        cell = min(2 * _PICTURE.width() // level.width, 2 * _PICTURE.height() // level.height)
        picture = render_level(level, cell, framed=[edit.cell for edit in proposal.edits])
        text = f"{proposal.title}\n{proposal.result}"
        item = QListWidgetItem(QIcon(QPixmap.fromImage(picture)), text)
        item.setToolTip(plain_tooltip(text))
        return item

    def _preview(self, row: int) -> None:
        if row in range(len(self.proposals)):
            edits = self.proposals[row].edits
            self._state.update(level=edited(self._state.level, edits), cursor=edits[0].cell)
        else:
            self._state.drop_draft()

    def _take(self, index: QModelIndex) -> None:
        if index.row() in range(len(self.proposals)):
            proposal = self.proposals[index.row()]
            self._state.commit(proposal.title, edited(self._state.level, proposal.edits))

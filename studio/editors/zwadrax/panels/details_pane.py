"""The solver's details under the grid: what it found, and the edits that it proposes."""

from collections.abc import Iterator, Mapping
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from studio.editors.zwadrax.panels.findings_tree import FindingsTree
from studio.editors.zwadrax.panels.proposals_list import Proposal, ProposalsList
from studio.editors.zwadrax.solutions.controller import PlayController
from studio.editors.zwadrax.solving.findings import Finding, Findings, points_of
from studio.editors.zwadrax.solving.study import LevelStudy
from studio.editors.zwadrax.tools.edit_state import EditState
from studio.engines.zwadrax import Cell, Tile
from studio.engines.zwadrax.analysis import Explanation, Goal, without
from studio.shell.actions import make_action, tool_button
from studio.shell.widgets.caption import Caption
from studio.shell.widgets.layouts import column, row


class DetailsPane(QWidget):
    """The solver works for it only while it is shown."""

    def __init__(self, study: LevelStudy, state: EditState, plays: PlayController) -> None:
        super().__init__()
        self._study, self._state, self._plays = study, state, plays
        self._findings = Findings(self)
        self.tree, self.proposals = FindingsTree(), ProposalsList(state)
        self.status = Caption(muted=True)
        self.harder = make_action(
            self,
            self.tr("Harder"),
            partial(self._suggest, Goal.HARDER),
            tip=self.tr("Suggest harder variants of the selection, or of the whole level"),
        )
        self.tighter = make_action(
            self,
            self.tr("Tighter"),
            partial(self._suggest, Goal.TIGHTER),
            tip=self.tr("Suggest variants in which more mistakes are fatal"),
        )
        self._lay_out()
        self.setFocusProxy(self.tree)
        self.tree.chosen.connect(self._follow)
        study.changed.connect(self._refresh)
        self._refresh()

    @property
    def reach(self) -> Mapping[Tile, frozenset[Cell]]:
        """The cells that the heroes of an unsolvable level get to."""
        survey = self._explanation.survey
        return survey.cells if survey is not None and survey.final else {}

    @property
    def _explanation(self) -> Explanation:
        return self._study.explanation.answer or Explanation()

    def showEvent(self, event: QShowEvent) -> None:
        self._study.set_explained(True)
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._study.set_explained(False)

    def _lay_out(self) -> None:
        close = make_action(self, self.tr("Hide the details"), self.hide, icon="close")
        head = QWidget()
        buttons = [tool_button(each, with_text=True) for each in (self.harder, self.tighter)]
        line = row(head, self.status, *buttons, tool_button(close), margin=2, spacing=2)
        line.setStretchFactor(self.status, 1)
        line.insertSpacing(0, 6)
        lists = QSplitter(childrenCollapsible=False)
        lists.addWidget(self.tree)
        lists.addWidget(self.proposals)
        lists.setSizes([6000, 4000])
        column(self, head, lists).setStretchFactor(lists, 1)

    def _refresh(self) -> None:
        study, proposals = self._study, list(self._proposals())
        self.tree.show_findings(self._findings.of(study) if self.isVisible() else ())
        self.proposals.show_proposals(proposals)
        self.proposals.setVisible(bool(proposals))
        for action in (self.harder, self.tighter):
            action.setEnabled(study.is_solvable)
        self.status.set_text(self._status())
        cells = frozenset(remedy.edit.cell for remedy in self._explanation.remedies)
        if cells != self._state.scene.remedies:
            self._state.update(remedies=cells)

    def _status(self) -> str:
        study = self._study
        if any(search.error for search in study.searches):
            return self.tr("The search failed. Your work is safe.")
        if study.level is None:
            return self.tr("The details follow the solver’s verdict.")
        if self._explanation.remedies:
            return self.tr("Each of these edits makes the level solvable. Click one to make it.")
        if study.is_running:
            return self.tr("Studying the level…")
        if study.suggestions.answer is not None and not study.suggestions.answer.variants:
            return self.tr("No such variant was found.")
        return self.tr("Click a row to see it on the grid or in the preview.")

    def _proposals(self) -> Iterator[Proposal]:
        for remedy in self._explanation.remedies:
            yield Proposal((remedy.edit,), self.tr("Solvable in %n move(s)", "", len(remedy.keys)))
        suggestions = self._study.suggestions.answer
        for edits, rating in suggestions.variants if suggestions else ():
            text = self.tr("Difficulty {points}, {share}% fatal")
            share = round(100 * rating.dead.share)
            yield Proposal(edits, text.format(points=points_of(rating), share=share))

    def _suggest(self, goal: Goal) -> None:
        self._study.suggest(goal, self._state.scene.selection)

    def _follow(self, finding: Finding) -> None:
        state, plays = self._state, self._plays
        if finding.cell is not None:
            state.update(cursor=finding.cell, pointed=finding.cell)
            if finding.removes_piece:
                state.commit(self.tr("Remove a spare piece"), without(state.level, finding.cell))
        if finding.keys == plays.keys and finding.move is not None:
            plays.playback.seek(finding.move)
        elif finding.keys:
            plays.watch(finding.keys, finding.move)

"""All that the explorer found, each finding with its line and its play."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from studio.core.problems import TextPlace
from studio.editors.donjon.debugger.detail import RowList, make_row
from studio.editors.donjon.exploring.controller import ExplorerController
from studio.editors.donjon.names import step_label
from studio.engines.donjon import Step
from studio.engines.donjon.explorer import ASSUMPTIONS, Exploration, SourcePlace, UnreachedKind
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.widgets.layouts import column

_FINDING = Qt.ItemDataRole.UserRole
_MOST_UNREACHED = 200


class _Finding(NamedTuple):
    text: str
    source: SourcePlace | None = None
    steps: tuple[Step, ...] | None = None
    branch_name: str = ""


class ReportView(QWidget):
    """A click shows a finding's line, and Enter or a double click plays it."""

    source_requested = Signal(object)
    """A `SourcePlace`."""

    def __init__(self, explorer: ExplorerController) -> None:
        super().__init__()
        self._explorer = explorer
        self._shown: Exploration | None = None
        self._findings: list[_Finding] = []
        self.tree = RowList(self.tr("Exploration"), 2, self.tr("Nothing has been found yet."))
        self.tree.setRootIsDecorated(True)
        column(self, self.tree)
        self.setFocusProxy(self.tree)
        self.tree.itemClicked.connect(self._show_source)
        self.tree.itemActivated.connect(self._activate)
        explorer.search.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        found = self._explorer.search.answer
        if found is self._shown or not self.isVisible():
            return
        self._shown, self._findings = found, []
        self.tree.clear()
        if found is None:
            return
        blockers = [_Finding(translate(each.message), each.source) for each in found.blockers]
        self._add(self.tr("What blocks the way"), ("stop", "error"), blockers)
        self._add(self.tr("Errors"), ("error", "error"), list(self._errors(found)))
        self._add(self.tr("Dead ends"), ("warning", "warning"), list(self._dead_ends(found)))
        self._add(self.tr("Endings"), ("success", "success"), list(self._endings(found)))
        unreached = list(self._unreached(found))
        self._add(self.tr("Reached by no play"), ("unused", "muted"), unreached, is_open=False)
        assumptions = [_Finding(translate(each)) for each in ASSUMPTIONS]
        self._add(self.tr("Assumptions"), ("info", "muted"), assumptions, is_open=False)

    def _add(
        self, title: str, mark: tuple[str, str], some: Sequence[_Finding], *, is_open: bool = True
    ) -> None:
        if not some:
            return
        group = make_row([title, str(len(some))], muted=[1])
        group.setIcon(0, icon(*mark))
        self.tree.addTopLevelItem(group)
        for finding in some:
            line = (
                self.tr("line {line}").format(line=finding.source.place.line)
                if finding.source
                else ""
            )
            item = make_row([finding.text, line], muted=[1])
            item.setData(0, _FINDING, len(self._findings))
            if finding.steps:
                item.setIcon(0, icon("run", "accent"))
            self._findings.append(finding)
            group.addChild(item)
        group.setExpanded(is_open)

    def _errors(self, found: Exploration) -> Iterator[_Finding]:
        for problem, steps in found.errors:
            place = problem.place
            source = SourcePlace(problem.path, place) if isinstance(place, TextPlace) else None
            yield _Finding(translate(problem.message), source, steps, self.tr("Error"))

    def _dead_ends(self, found: Exploration) -> Iterator[_Finding]:
        for steps, command, source in found.dead_ends:
            text = self.tr("After “{command}”: {steps}").format(
                command=command, steps=_typed(steps)
            )
            yield _Finding(text, source, steps, self.tr("Dead end"))

    def _endings(self, found: Exploration) -> Iterator[_Finding]:
        for source, steps in found.endings:
            if steps is not None:
                yield _Finding(_typed(steps), source, steps, self.tr("Walkthrough"))
            elif found.are_endings_settled:
                yield _Finding(self.tr("This ending is proved to be out of reach."), source)
            else:
                yield _Finding(self.tr("No way to this ending was found."), source)

    def _unreached(self, found: Exploration) -> Iterator[_Finding]:
        texts = {
            UnreachedKind.PLACE: self.tr("Place: {name}"),
            UnreachedKind.THING: self.tr("Thing: {name}"),
            UnreachedKind.RULE: self.tr("Rule: {name}"),
            UnreachedKind.TEXT: self.tr("Text: {name}"),
        }
        for kind, name, source in (found.unreached or ())[:_MOST_UNREACHED]:
            yield _Finding(texts[kind].format(name=name), source)

    def _finding(self, item: QTreeWidgetItem) -> _Finding:
        number = item.data(0, _FINDING)
        return _Finding("") if number is None else self._findings[number]

    def _show_source(self, item: QTreeWidgetItem) -> None:
        if (source := self._finding(item).source) is not None:
            self.source_requested.emit(source)

    def _activate(self, item: QTreeWidgetItem) -> None:
        finding = self._finding(item)
        self._show_source(item)
        if finding.steps:
            self._explorer.play(finding.steps, finding.branch_name)


def _typed(steps: Sequence[Step]) -> str:
    return " · ".join(filter(None, map(step_label, steps)))

"""Shows a playback's tree of plays as a table, with a row for each branch."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from itertools import islice
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QCoreApplication, QModelIndex, QObject, Qt
from PySide6.QtGui import QFont, QIcon

from studio.core.play_tree import Branch, Node
from studio.shell.icons import icon
from studio.shell.models import ACCESSIBLE_TEXT, DECORATION, DISPLAY, TOOL_TIP, Index
from studio.shell.playback import AnyPlayback
from studio.shell.widgets.plain_text import plain_tooltip

_FONT = Qt.ItemDataRole.FontRole
_ALIGNMENT = Qt.ItemDataRole.TextAlignmentRole
_INPUTS_IN_TITLE = 8
_BADGE_COLOURS = {"info": "muted", "success": "success", "warning": "warning", "error": "error"}


class Column(IntEnum):
    GRAPH = 0
    TITLE = 1
    STEPS = 2
    VERDICT = 3


@dataclass(frozen=True, slots=True)
class Row:
    node: Node[Any]
    descending: frozenset[int]
    """The forks whose lines go down from this row, or through it, to a later branch."""


def branch_title(playback: AnyPlayback, branch: Branch[Any], fork: int) -> str:
    """Return a branch's name, or else how it goes on after its first `fork` steps."""
    if branch.name:
        return branch.name
    described = filter(None, map(playback.hooks.describe, branch.inputs[fork:]))
    inputs = ", ".join(" ".join(text.split()) for text in islice(described, _INPUTS_IN_TITLE))
    if not inputs and fork == 0:
        return QCoreApplication.translate("Branches", "New play")
    if not inputs:
        text = QCoreApplication.translate("Branches", "Up to step {step}")
        return text.format(step=len(branch.inputs))
    if next(described, None):
        inputs += "…"
    if fork == 0:
        return inputs
    text = QCoreApplication.translate("Branches", "After step {step}: {inputs}")
    return text.format(step=fork, inputs=inputs)


class BranchModel(QAbstractTableModel):
    """It follows the tree only when `refresh` is called, so a closed view costs nothing."""

    def __init__(self, playback: AnyPlayback, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.playback = playback
        self.rows: list[Row] = []

    @property
    def branches(self) -> list[Branch[Any]]:
        return [row.node.branch for row in self.rows]

    def refresh(self) -> None:
        rows = _lay_out(self.playback.tree.walk())
        if [row.node.branch for row in rows] == self.branches:
            self.rows = rows
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, len(Column) - 1))
        else:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> object:
        if role != DISPLAY or orientation != Qt.Orientation.Horizontal:
            return None
        return (self.tr("Tree"), self.tr("Branch"), self.tr("Steps"), self.tr("Verdict"))[section]

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if not index.isValid():
            return None
        node, column = self.rows[index.row()].node, index.column()
        if role in (DISPLAY, ACCESSIBLE_TEXT):
            return self._text(node, column)
        if role == TOOL_TIP:
            return plain_tooltip(self._text(node, column))
        if role == DECORATION:
            return self._icon(node.branch, column)
        if role == _FONT and column == Column.TITLE and node.branch is self.playback.branch:
            font = QFont()
            font.setBold(True)
            return font
        if role == _ALIGNMENT and column == Column.STEPS:
            return Qt.AlignmentFlag.AlignCenter
        return None

    def _text(self, node: Node[Any], column: int) -> str:
        branch = node.branch
        if column == Column.TITLE:
            return branch_title(self.playback, branch, node.fork)
        if column == Column.STEPS:
            return str(len(branch.inputs))
        if column == Column.VERDICT:
            texts = [branch.badge.text] if branch.badge else []
            if self.playback.hooks.why_not_saveable(branch):
                texts.append(self.tr("Cannot be saved"))
            return " · ".join(texts)
        return ""

    def _icon(self, branch: Branch[Any], column: int) -> QIcon | None:
        if column == Column.TITLE:
            return icon("file" if branch.is_file else "find" if branch.is_finding else "person")
        if column == Column.VERDICT and branch.badge is not None:
            return icon(branch.badge.tone, _BADGE_COLOURS[branch.badge.tone])
        return None


def _lay_out(nodes: list[Node[Any]]) -> list[Row]:
    rows: list[Row] = []
    open_lines: dict[Node[Any], set[int]] = {}
    for node in reversed(nodes):
        rows.append(Row(node, frozenset().union(*open_lines.values())))
        open_lines.pop(node, None)
        if node.parent is not None:
            open_lines.setdefault(node.parent, set()).add(node.fork)
    return rows[::-1]

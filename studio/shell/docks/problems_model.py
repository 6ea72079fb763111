"""The rows of the Problems dock: problems, either in one list or under headings."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QFont

from studio.core.messages import Message
from studio.core.problems import Problem
from studio.shell.i18n import describe, translate
from studio.shell.icons import icon, severity_icon
from studio.shell.models import DECORATION, DISPLAY, TOOL_TIP, Index
from studio.shell.widgets.plain_text import plain_tooltip

MESSAGE, FIX, PLACE = range(3)
_FONT = Qt.ItemDataRole.FontRole
_TOP_LEVEL = 0
"""The internal id of a row with no parent. That of any other is its group's row plus one."""


class Grouping(StrEnum):
    NONE = "none"
    KIND = "kind"
    FILE = "file"


@dataclass(frozen=True, slots=True)
class Group:
    key: str
    title: str
    problems: Sequence[Problem]


class ProblemsModel(QAbstractItemModel):
    """Lists errors first, and otherwise keeps the order that the checks gave."""

    def __init__(self, may_fix: Callable[[Problem], bool], parent: QObject) -> None:
        super().__init__(parent)
        self.problems: Sequence[Problem] = ()
        """All the problems, in the order of their rows."""
        self.groups: Sequence[Group] = ()
        self._may_fix = may_fix
        self._names_files = False

    def set_problems(
        self, problems: Sequence[Problem], grouping: Grouping, main_title: str, *, name_files: bool
    ) -> None:
        """`main_title` names the file of the problems that name none."""
        self.beginResetModel()
        ordered = sorted(problems, key=lambda problem: not problem.is_error)
        self.groups = _group(ordered, grouping, main_title)
        self.problems = [each for group in self.groups for each in group.problems] or ordered
        self._names_files = name_files and grouping is not Grouping.FILE
        self.endResetModel()

    def group_at(self, index: Index) -> Group | None:
        is_heading = self.groups and index.isValid() and index.internalId() == _TOP_LEVEL
        return self.groups[index.row()] if is_heading else None

    def problem_at(self, index: Index) -> Problem | None:
        is_problem = index.isValid() and self.group_at(index) is None
        return self.problems[self.position_of(index)] if is_problem else None

    def position_of(self, index: Index) -> int:
        """Return the position in `problems` of a row's problem, or of a heading's first one."""
        if not self.groups:
            return index.row()
        is_heading = index.internalId() == _TOP_LEVEL
        above = self.groups[: index.row() if is_heading else index.internalId() - 1]
        return sum(len(group.problems) for group in above) + (0 if is_heading else index.row())

    def index_at(self, position: int) -> QModelIndex:
        for row, group in enumerate(self.groups):
            if position < len(group.problems):
                return self.index(position, MESSAGE, self.index(row, MESSAGE))
            position -= len(group.problems)
        return self.index(position, MESSAGE)

    def index(self, row: int, column: int, parent: Index = QModelIndex()) -> QModelIndex:
        if not (0 <= row < self.rowCount(parent) and 0 <= column <= PLACE):
            return QModelIndex()
        return self.createIndex(row, column, parent.row() + 1 if parent.isValid() else _TOP_LEVEL)

    def parent(self, child: Index = QModelIndex()) -> QModelIndex:  # type: ignore[override]
        if not child.isValid() or child.internalId() == _TOP_LEVEL:
            return QModelIndex()
        return self.createIndex(child.internalId() - 1, MESSAGE, _TOP_LEVEL)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        if not parent.isValid():
            return len(self.groups or self.problems)
        group = self.group_at(parent)
        return len(group.problems) if group and parent.column() == MESSAGE else 0

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return PLACE + 1

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if role == _FONT and self.group_at(index) is not None:
            font = QFont()
            font.setBold(True)
            return font
        if role not in (DISPLAY, DECORATION, TOOL_TIP):
            return None
        if (group := self.group_at(index)) is not None:
            return self._group_data(group, index.column(), role)
        problem = self.problem_at(index)
        return problem and self._problem_data(problem, index.column(), role)

    def _group_data(self, group: Group, column: int, role: int) -> object:
        if role == TOOL_TIP:
            return plain_tooltip(group.title)
        if column == MESSAGE:
            return group.title if role == DISPLAY else severity_icon(group.problems[0].severity)
        if column == PLACE and role == DISPLAY:
            return self.tr("%n problem(s)", "", len(group.problems))
        return None

    def _problem_data(self, problem: Problem, column: int, role: int) -> object:
        if column == FIX and self._may_fix(problem):
            texts: dict[int, str] = {DISPLAY: self.tr("Fix…"), TOOL_TIP: self.tr("Quick fix")}
            return icon("fix", "accent") if role == DECORATION else texts[role]
        if role == TOOL_TIP:
            return plain_tooltip(describe(problem))
        if column == MESSAGE:
            is_icon = role == DECORATION
            return severity_icon(problem.severity) if is_icon else _one_line(problem.message)
        if column == PLACE and role == DISPLAY:
            where = [problem.path.name] if problem.path and self._names_files else []
            where += [translate(problem.place.describe())] if problem.place else []
            return ", ".join(where)
        return None


def _group(problems: Sequence[Problem], grouping: Grouping, main_title: str) -> list[Group]:
    members: defaultdict[str, list[Problem]] = defaultdict(list)
    if grouping is Grouping.KIND:
        for problem in problems:
            members[problem.code].append(problem)
        return [Group(code, _kind_title(some), some) for code, some in members.items()]
    if grouping is Grouping.FILE:
        for problem in problems:
            members[problem.path.name if problem.path else main_title].append(problem)
    return [Group(name, name, some) for name, some in members.items()]


def _kind_title(problems: Sequence[Problem]) -> str:
    """Return the kind's message, with an ellipsis for whatever differs between its problems."""
    return _one_line(_common_message([problem.message for problem in problems]))


def _common_message(messages: Sequence[Message]) -> Message:
    if len({message.text for message in messages}) > 1:
        messages = list(map(_innermost, messages))
    first = messages[0]
    common: dict[str, object] = {}
    for name, value in first.parameters.items():
        values = [message.parameters.get(name) for message in messages]
        nested = [each for each in values if isinstance(each, Message)]
        if len(nested) == len(values) and len({each.text for each in nested}) == 1:
            common[name] = _common_message(nested)
        else:
            common[name] = value if all(each == value for each in values) else "…"
    return Message(first.text, **common)


def _innermost(message: Message) -> Message:
    """Drop what wraps some messages of a kind and not others, such as a suggestion."""
    inner = message.parameters.get("problem")
    return _innermost(inner) if isinstance(inner, Message) else message


def _one_line(message: Message) -> str:
    return " ".join(translate(message).splitlines())

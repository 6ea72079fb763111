"""The steps of a save, one per row, after a row for the opening."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor, QIcon

from studio.core.timeline import StepBreakpoint
from studio.editors.donjon import names
from studio.editors.donjon.debugger.verification import Verification
from studio.editors.donjon.documents.step_edits import change_step
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon import StepKind
from studio.engines.donjon.replay import step_problems
from studio.engines.donjon.runtime.events import NotParsed
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.models import ACCESSIBLE_TEXT, DECORATION, DISPLAY, EDIT, TOOL_TIP, Index
from studio.shell.theme import colours
from studio.shell.widgets.plain_text import plain_tooltip

NUMBER, TEXT, MARK = range(3)

_FOREGROUND, _ALIGNMENT = Qt.ItemDataRole.ForegroundRole, Qt.ItemDataRole.TextAlignmentRole
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SHOWN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_MOVABLE = _SHOWN | Qt.ItemFlag.ItemIsDragEnabled
_EDITABLE = _MOVABLE | Qt.ItemFlag.ItemIsEditable


class StepsModel(QAbstractTableModel):
    """A row's number is its step's."""

    def __init__(self, session: DebugSession, verification: Verification) -> None:
        super().__init__(session)
        self._session, self._verification = session, verification
        self._entries = session.save.entries
        session.document_changed.connect(self._reset)
        session.spliced.connect(self._splice)
        session.save_changed.connect(self._follow_save)
        playback = session.playback
        for signal in (session.moved, playback.replayed, playback.breakpoints_changed):
            signal.connect(self._repaint)
        session.point_of_no_return_changed.connect(self._repaint)
        verification.changed.connect(self._repaint)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._entries) + 1

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else 3

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.ItemIsDropEnabled
        if index.row() == 0:
            return _SHOWN
        return _EDITABLE if index.column() == TEXT else _MOVABLE

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if not index.isValid():
            return None
        step, column = index.row(), index.column()
        if role == DISPLAY:
            return self._label(step) if column == TEXT else step if column == NUMBER else None
        if role == EDIT:
            return self._text(step)
        if role == DECORATION:
            return self._icon(step, column)
        if role == _FOREGROUND:
            is_quiet = column == NUMBER or step > self._session.playback.cursor.step
            return QColor(colours().muted) if is_quiet else None
        if role == _ALIGNMENT:
            return _RIGHT if column == NUMBER else None
        if role == TOOL_TIP:
            return plain_tooltip(self._description(step))
        return self._description(step) if role == ACCESSIBLE_TEXT else None

    def setData(self, index: Index, value: object, role: int = EDIT) -> bool:
        if role != EDIT or self.flags(index) != _EDITABLE:
            return False
        step = self._entries[index.row() - 1].step
        if str(value) != step.value:
            change_step(
                self._session.edited_document(), index.row(), replace(step, value=str(value))
            )
        return True

    def _text(self, step: int) -> str:
        return self._entries[step - 1].step.value if step else self.tr("Opening")

    def _label(self, step: int) -> str:
        """A seed's digits say nothing, so they are left to its tooltip."""
        given = self._entries[step - 1].step if step else None
        if given is not None and given.kind is StepKind.SEED:
            return self.tr("Random seed")
        return names.step_label(given) if given and given.is_typed else self._text(step)

    def _title(self, step: int) -> str:
        if not step:
            return self._text(step)
        kind = names.kind_name(self._entries[step - 1].step.kind)
        return self.tr("{kind}: {text}").format(kind=kind, text=self._text(step))

    def _icon(self, step: int, column: int) -> QIcon | None:
        if column == TEXT:
            kind = self._entries[step - 1].step.kind if step else None
            return icon("home", "muted") if kind is None else names.kind_icon(kind)
        if column == NUMBER:
            is_set = any(
                isinstance(each, StepBreakpoint) and each.step == step
                for each in self._session.playback.breakpoints
            )
            return icon("breakpoint", "error") if is_set else None
        return next((mark for mark, _ in self._marks(step)), None)

    def _marks(self, step: int) -> list[tuple[QIcon, str]]:
        """What there is to say of a step, the most pressing first."""
        marks = []
        timeline = self._session.playback.timeline
        if timeline is not None and step < timeline.replayed:
            problems = step_problems(step, timeline.events(step))
            marks += [(icon("warning", "warning"), translate(each.message)) for each in problems]
            if any(isinstance(each, NotParsed) for each in timeline.events(step)):
                marks.append((icon("stop", "muted"), self.tr("The command was not understood")))
        if step == self._session.point_of_no_return:
            text = self.tr("The point of no return: from here, no ending can be reached")
            marks.insert(0, (icon("stop", "error"), text))
        if (comparison := self._verification.comparisons.get(step)) is not None:
            verdict = comparison.verdict
            marks.append((names.verdict_icon(verdict), names.verdict_name(verdict)))
        if timeline is not None and step == timeline.divergence:
            marks.append(
                (icon("diverge", "warning"), self.tr("The first step that the edit changed"))
            )
        return marks

    def _description(self, step: int) -> str:
        return "\n".join([self._title(step), *(text for _, text in self._marks(step))])

    def _reset(self) -> None:
        self.beginResetModel()
        self._entries = self._session.save.entries
        self.endResetModel()

    def _splice(self, start: int, removed: int, added: int) -> None:
        entries, first = self._session.save.entries, start + min(removed, added) + 1
        if added > removed:
            self.beginInsertRows(QModelIndex(), first, start + added)
            self._entries = entries
            self.endInsertRows()
        elif removed > added:
            self.beginRemoveRows(QModelIndex(), first, start + removed)
            self._entries = entries
            self.endRemoveRows()

    def _follow_save(self) -> None:
        if len(self._entries) != len(self._session.save.entries):
            self._reset()
        self._entries = self._session.save.entries
        self._repaint()

    def _repaint(self) -> None:
        self.dataChanged.emit(
            self.index(0, NUMBER), self.index(len(self._entries), MARK), [DECORATION]
        )

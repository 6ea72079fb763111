"""The list of steps: choosing one moves the cursor there, and they can be edited in place."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFrame, QHeaderView, QMenu, QTableView

from studio.core.timeline import StepBreakpoint
from studio.editors.donjon import names
from studio.editors.donjon.debugger.step_dialog import StepDialog
from studio.editors.donjon.debugger.steps_model import MARK, NUMBER, TEXT, StepsModel
from studio.editors.donjon.documents import step_edits
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon import Step, StepKind
from studio.shell.actions import Entry, make_action, passing_menu

_ICON = 16


class StepsView(QTableView):
    """Copy gives steps as `c:…` lines, and Paste takes those or bare commands."""

    def __init__(self, session: DebugSession, model: StepsModel) -> None:
        super().__init__()
        self._session = session
        self._is_following = False
        self.setModel(model)
        self.setAccessibleName(self.tr("Steps"))
        self._set_look()
        self._make_actions()
        session.moved.connect(self._follow_cursor)
        for signal in (session.save_changed, session.document_changed):
            signal.connect(self._fit_numbers)
        session.playback.breakpoints_changed.connect(self._fit_numbers)
        self.selectionModel().currentRowChanged.connect(self._seek)
        self.selectionModel().selectionChanged.connect(self._enable_actions)
        self.doubleClicked.connect(self._toggle_breakpoint_at)
        self._fit_numbers()
        self._enable_actions()

    @property
    def selected_steps(self) -> list[int]:
        """The opening is no step of the file, so it is left out."""
        return sorted({step for steps in self._selected_ranges() for step in steps})

    @property
    def entries(self) -> list[Entry]:
        return [
            *(self.insert_action, self.change_action, self.kind_menu, self.delete_action, None),
            *(self.up_action, self.down_action, None, self.truncate_action),
        ]

    def copy(self) -> None:
        entries = self._session.save.entries
        lines = (str(entries[number - 1].step) for number in self.selected_steps)
        QApplication.clipboard().setText("\n".join(lines))

    def cut(self) -> None:
        self.copy()
        self._delete()

    def paste(self) -> None:
        lines = filter(None, map(str.strip, QApplication.clipboard().text().splitlines()))
        self._insert(list(map(_pasted_step, lines)))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        passing_menu(self, [*self.entries, None, self.breakpoint_action]).popup(event.globalPos())

    def dropEvent(self, event: QDropEvent) -> None:
        point = event.position().toPoint()
        index = self.indexAt(point)
        if event.source() is self and self.selected_steps:
            is_above = index.isValid() and point.y() < self.visualRect(index).center().y()
            row = index.row() if index.isValid() else self.model().rowCount() - 1
            self._move_after(max(row - is_above, 0))
        # The move is done: were it reported as one, the view would go on to remove the rows.
        event.setDropAction(Qt.DropAction.IgnoreAction)
        self.stopAutoScroll()
        self.setState(QTableView.State.NoState)

    def sizeHint(self) -> QSize:
        return QSize(190, 200)

    def _set_look(self) -> None:
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setIconSize(QSize(_ICON, _ICON))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setDragDropMode(QTableView.DragDropMode.InternalMove)
        self.setDragDropOverwriteMode(False)
        self.setEditTriggers(QTableView.EditTrigger.DoubleClicked)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        rows, columns = self.verticalHeader(), self.horizontalHeader()
        rows.hide()
        rows.setMinimumSectionSize(1)
        columns.hide()
        columns.setMinimumSectionSize(1)
        columns.setSectionResizeMode(TEXT, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(MARK, _ICON + 8)

    def _make_actions(self) -> None:
        action = partial(make_action, self, local=True)
        self.insert_action = action(self.tr("Insert step…"), self._ask, icon="add", shortcut="Ins")
        self.change_action = action(self.tr("Change step"), self._edit, icon="edit", shortcut="F2")
        self.delete_action = action(
            self.tr("Delete steps"),
            self._delete,
            icon="delete",
            shortcut=QKeySequence.StandardKey.Delete,
        )
        self.up_action = action(
            self.tr("Move steps up"), partial(self._shift, -1), icon="up", shortcut="Alt+Up"
        )
        self.down_action = action(
            self.tr("Move steps down"), partial(self._shift, 1), icon="down", shortcut="Alt+Down"
        )
        self.truncate_action = action(self.tr("Delete the later steps"), self._truncate)
        self.breakpoint_action = action(
            self.tr("Toggle breakpoint"), self._toggle_breakpoint, icon="breakpoint"
        )
        self.kind_menu = QMenu(self.tr("Kind of step"), self)
        for kind in names.STEP_KINDS:
            title = names.kind_name(kind)
            self.kind_menu.addAction(names.kind_icon(kind), title, partial(self._set_kind, kind))

    def _selected_ranges(self) -> list[range]:
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return [range(max(each.top(), 1), each.bottom() + 1) for each in spans]

    def _enable_actions(self) -> None:
        has_steps = any(self._selected_ranges())
        for action in (self.change_action, self.delete_action, self.up_action, self.down_action):
            action.setEnabled(has_steps)
        self.kind_menu.setEnabled(has_steps)

    def _fit_numbers(self) -> None:
        metrics = self.fontMetrics()
        digits = max(2, len(str(len(self._session.save.entries))))
        has_marks = any(isinstance(b, StepBreakpoint) for b in self._session.playback.breakpoints)
        self.setColumnWidth(
            NUMBER, metrics.horizontalAdvance("0" * digits) + 14 + _ICON * has_marks
        )
        self.verticalHeader().setDefaultSectionSize(max(metrics.height(), _ICON) + 5)

    def _follow_cursor(self) -> None:
        step = self._session.playback.cursor.step
        if step != self.currentIndex().row() or not self.selectionModel().hasSelection():
            self._is_following = True
            self._select(range(step, step + 1))
            self._is_following = False

    def _seek(self, current: QModelIndex) -> None:
        # Rows that come and go move the current index too, while the edit is still under way.
        is_settled = self.model().rowCount() == len(self._session.playback.inputs) + 1
        if current.isValid() and is_settled and not self._is_following:
            self._session.playback.seek(current.row())

    def _select(self, steps: range) -> None:
        model, flags = self.model(), QItemSelectionModel.SelectionFlag
        rows = QItemSelection(model.index(steps[0], NUMBER), model.index(steps[-1], MARK))
        self.selectionModel().setCurrentIndex(model.index(steps[-1], TEXT), flags.NoUpdate)
        self.selectionModel().select(rows, flags.ClearAndSelect)

    def _ask(self) -> None:
        dialog = StepDialog(self)
        if dialog.exec():
            self._insert([dialog.step])
        dialog.deleteLater()

    def _insert(self, steps: list[Step]) -> None:
        if steps:
            after = max(self.currentIndex().row(), 0)
            step_edits.insert_steps(self._session.edited_document(), after, steps)

    def _edit(self) -> None:
        index = self.currentIndex().siblingAtColumn(TEXT)
        if index.row() > 0 and self.state() is not QTableView.State.EditingState:
            self.edit(index)

    def _set_kind(self, kind: StepKind) -> None:
        if (number := self.currentIndex().row()) > 0:
            step = replace(self._session.save.entries[number - 1].step, kind=kind)
            step_edits.change_step(self._session.edited_document(), number, step)

    def _delete(self) -> None:
        if steps := self.selected_steps:
            step_edits.delete_steps(self._session.edited_document(), steps)

    def _truncate(self) -> None:
        if later := range(max(self.currentIndex().row(), 0) + 1, self.model().rowCount()):
            step_edits.delete_steps(self._session.edited_document(), later)

    def _shift(self, direction: int) -> None:
        if steps := self.selected_steps:
            after = steps[0] - 2 if direction < 0 else steps[-1] + 1
            if 0 <= after < self.model().rowCount():
                self._move_after(after)

    def _move_after(self, after: int) -> None:
        steps = self.selected_steps
        self._select(step_edits.move_steps(self._session.edited_document(), steps, after))

    def _toggle_breakpoint(self) -> None:
        self._session.playback.toggle_step_breakpoint(max(self.currentIndex().row(), 0))

    def _toggle_breakpoint_at(self, index: QModelIndex) -> None:
        if index.column() == NUMBER:
            self._toggle_breakpoint()


def _pasted_step(line: str) -> Step:
    try:
        return Step.parse(line)
    except ValueError:
        return Step(StepKind.COMMAND, line)

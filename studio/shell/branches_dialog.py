"""The window in which the author switches, names, saves and deletes branches."""

from functools import partial
from typing import Any

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPoint, Qt
from PySide6.QtGui import QKeySequence, QShowEvent
from PySide6.QtWidgets import QDialog, QHeaderView, QTreeView, QWidget

from studio.core.play_tree import Branch
from studio.shell.actions import make_action, passing_menu, tool_button
from studio.shell.branch_graph import BranchGraph
from studio.shell.branch_model import BranchModel, Column
from studio.shell.dialogs import ask_name
from studio.shell.playback import AnyPlayback
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label

_Select = QItemSelectionModel.SelectionFlag


class BranchesDialog(QDialog):
    """It is not modal, so the author can play and edit while it follows the tree."""

    def __init__(self, playback: AnyPlayback, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Branches"))
        self._playback = playback
        self._shown_branch: Branch[Any] | None = None
        self.model = BranchModel(playback, self)
        self.view = self._make_view()
        self.hint = plain_label(wrap=True, muted=True)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.hint.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._make_actions()
        self.save_action.setVisible(playback.hooks.save is not None)
        commands = (self.switch_action, self.rename_action, self.save_action, self.delete_action)
        shown = [tool_button(each, with_text=True) for each in commands if each.isVisible()]
        buttons = QWidget()
        layout = row(buttons, *shown, spacing=2)
        layout.addStretch()
        layout.addWidget(tool_button(self.undo_action))
        column(self, buttons, self.view, self.hint, margin=8, spacing=6)
        self.view.setFocus()
        self.resize(720, 340)
        playback.tree_changed.connect(self._refresh)
        playback.moved.connect(self.view.viewport().update)

    @property
    def selected(self) -> list[Branch[Any]]:
        rows = sorted(index.row() for index in self.view.selectionModel().selectedRows())
        return [self.model.rows[each].node.branch for each in rows]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._shown_branch = None
        self._refresh()

    def _make_view(self) -> QTreeView:
        view = QTreeView(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        view.setAccessibleName(self.windowTitle())
        view.setModel(self.model)
        view.setItemDelegateForColumn(Column.GRAPH, BranchGraph(self.model, view))
        view.setSelectionMode(QTreeView.SelectionMode.ExtendedSelection)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header = view.header()
        header.setSectionsMovable(False)
        header.setStretchLastSection(False)
        header.resizeSection(Column.GRAPH, 120)
        header.setSectionResizeMode(Column.STEPS, QHeaderView.ResizeMode.ResizeToContents)
        header.resizeSection(Column.VERDICT, 210)
        header.setSectionResizeMode(Column.TITLE, QHeaderView.ResizeMode.Stretch)
        view.activated.connect(self._switch)
        view.customContextMenuRequested.connect(self._show_menu)
        view.selectionModel().selectionChanged.connect(self._update_actions)
        return view

    def _make_actions(self) -> None:
        action, keys = partial(make_action, self), QKeySequence.StandardKey
        self.switch_action = action(self.tr("Switch to"), self._switch, icon="branches")
        self.rename_action = action(self.tr("Rename…"), self._rename, icon="edit", shortcut="F2")
        self.save_action = action(self.tr("Save as…"), self._save, icon="save", shortcut=keys.Save)
        self.delete_action = action(self.tr("Delete"), self._delete, icon="delete", shortcut="Del")
        self.clean_action = action(self.tr("Delete the other unnamed branches"), self._clean)
        self.undo_action = action(
            self.tr("Undo the deletion"),
            self._playback.undo_delete,
            icon="undo",
            shortcut=keys.Undo,
        )

    def _refresh(self) -> None:
        """Keep the selection, unless another branch has become current."""
        if not self.isVisible():
            return
        selected, current = set(self.selected), self._playback.branch
        scrolled = self.view.verticalScrollBar().value()
        self.model.refresh()
        branches = self.model.branches
        rows = [index for index, branch in enumerate(branches) if branch in selected]
        if current is not self._shown_branch or not rows:
            self._shown_branch = current
            self._select([branches.index(current)])
        elif not self.selected:
            self._select(rows)
            self.view.verticalScrollBar().setValue(scrolled)
        self.view.setColumnHidden(Column.VERDICT, not self._has_verdicts())
        self._update_actions()

    def _has_verdicts(self) -> bool:
        why_not_saveable = self._playback.hooks.why_not_saveable
        return any(each.badge or why_not_saveable(each) for each in self.model.branches)

    def _select(self, rows: list[int]) -> None:
        indexes, selection = (
            [self.model.index(each, Column.TITLE) for each in rows],
            QItemSelection(),
        )
        for index in indexes:
            selection.select(index, index)
        self.view.selectionModel().setCurrentIndex(indexes[0], _Select.NoUpdate)
        self.view.selectionModel().select(selection, _Select.ClearAndSelect | _Select.Rows)

    def _update_actions(self) -> None:
        playback, selected = self._playback, self.selected
        one = selected[0] if len(selected) == 1 else None
        obstacle = playback.hooks.why_not_saveable(one) if one else ""
        self.switch_action.setEnabled(one is not None and one is not playback.branch)
        self.rename_action.setEnabled(one is not None and not one.is_file)
        self.save_action.setEnabled(one is not None and bool(one.inputs) and not obstacle)
        self.delete_action.setEnabled(bool(self._deletable()))
        self.clean_action.setEnabled(bool(self._other_unnamed()))
        self.undo_action.setEnabled(playback.tree.can_undo_delete)
        self.hint.setText(obstacle or self._hint_for(one))

    def _hint_for(self, branch: Branch[Any] | None) -> str:
        if branch is not None and branch.is_file:
            return self.tr("This branch is a file. Playing from it starts a new branch.")
        if branch is not None and branch.is_finding:
            return self.tr("A search found this branch, and may replace it. Rename it to keep it.")
        return self.tr(
            "Go back and act differently to start a branch. Name those you want to keep."
        )

    def _deletable(self) -> list[Branch[Any]]:
        is_empty = self._playback.tree.is_empty
        return [] if is_empty else [branch for branch in self.selected if not branch.is_file]

    def _other_unnamed(self) -> list[Branch[Any]]:
        current = self._playback.branch
        return [each for each in self.model.branches if each.is_unnamed and each is not current]

    def _show_menu(self, position: QPoint) -> None:
        entries = [self.switch_action, self.rename_action, self.save_action, None]
        entries += [self.delete_action, self.clean_action, self.undo_action]
        passing_menu(self, entries).popup(self.view.viewport().mapToGlobal(position))

    def _switch(self) -> None:
        if self.switch_action.isEnabled():
            self._playback.switch_to(self.selected[0])

    def _rename(self) -> None:
        branch = self.selected[0]
        if (name := ask_name(self, self.tr("Rename the branch"), branch.name)) is not None:
            self._playback.rename_branch(branch, name)

    def _save(self) -> None:
        if (save := self._playback.hooks.save) is not None:
            save(self.selected[0])

    def _delete(self) -> None:
        self._delete_all(self._deletable())

    def _clean(self) -> None:
        self._delete_all(self._other_unnamed())

    def _delete_all(self, branches: list[Branch[Any]]) -> None:
        self._playback.delete_branches(branches)
        keys = self.undo_action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        text = self.tr("%n branch(es) deleted. Press {keys} to undo.", "", len(branches))
        self.hint.setText(text.format(keys=keys))

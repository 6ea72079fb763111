"""The debugger bar's way into the tree of plays."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from studio.shell.actions import ICON_SIZE, make_action
from studio.shell.branch_model import branch_title
from studio.shell.icons import icon
from studio.shell.playback import AnyPlayback
from studio.shell.widgets.plain_text import plain_tooltip, without_mnemonic

if TYPE_CHECKING:
    from studio.shell.branches_dialog import BranchesDialog

_NARROW, _WIDE = 26, 150
_SHORTEST_LABEL = 60
_PADDING, _GAP = 6, 12


class BranchButton(QToolButton):
    """Names the current branch where there is room. Its width never depends on that name."""

    def __init__(self, playback: AnyPlayback, bar: QWidget) -> None:
        super().__init__(autoRaise=True)
        self._playback, self._bar = playback, bar
        self._label = ""
        self.title = ""
        self.dialog: BranchesDialog | None = None
        action = partial(make_action, bar)  # a tool button would show its own actions as a menu
        self.show_action = action(
            self.tr("Show the branches"), self._show_dialog, icon="branches", shortcut="Ctrl+B"
        )
        self.next_action = action(
            self.tr("Next branch"), partial(self._cycle, 1), shortcut="Ctrl+Shift+F8"
        )
        self.previous_action = action(
            self.tr("Previous branch"), partial(self._cycle, -1), shortcut="Ctrl+Shift+F7"
        )
        self.setAccessibleName(self.show_action.text())
        self.setIconSize(ICON_SIZE)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._show_dialog)
        playback.tree_changed.connect(self._refresh)
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(_NARROW, _NARROW)

    def sizeHint(self) -> QSize:
        return QSize(_WIDE, _NARROW)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_label()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.dialog is not None and not event.spontaneous():
            self.dialog.hide()

    def _refresh(self) -> None:
        playback = self._playback
        nodes = playback.tree.nodes()
        fork = next(node.fork for node in nodes if node.branch is playback.branch)
        is_alone = len(nodes) == 1
        self.title = branch_title(playback, playback.branch, fork)
        unnamed = self.tr("Branches") if is_alone else self.tr("Unnamed")
        self._label = playback.branch.name or unnamed
        self.setIcon(icon("branches", "text" if is_alone else "accent"))
        self.setToolTip(plain_tooltip(f"{self.show_action.toolTip()}\n{self.title}"))
        self.setAccessibleDescription(self.title)
        self.next_action.setEnabled(not is_alone)
        self.previous_action.setEnabled(not is_alone)
        self._fit_label()

    def _fit_label(self) -> None:
        room, style = self.width() - _NARROW - _PADDING, Qt.ToolButtonStyle
        shown = self.fontMetrics().elidedText(self._label, Qt.TextElideMode.ElideRight, room)
        self.setText(without_mnemonic(shown))
        is_wide = shown == self._label or room >= _SHORTEST_LABEL
        self.setToolButtonStyle(
            style.ToolButtonTextBesideIcon if is_wide else style.ToolButtonIconOnly
        )

    def _cycle(self, offset: int) -> None:
        """Keep the step, so that branches can be compared. From the end, go to the end."""
        playback = self._playback
        branches = [node.branch for node in playback.tree.walk()]
        wanted = branches[(branches.index(playback.branch) + offset) % len(branches)]
        step = playback.cursor.step
        playback.switch_to(wanted, step if step < len(playback.inputs) else None)

    def _show_dialog(self) -> None:
        if self.dialog is None:
            from studio.shell.branches_dialog import BranchesDialog

            self.dialog = BranchesDialog(self._playback, self)
            self.dialog.addActions(self._bar.actions())
            self._place(self.dialog, self._bar.mapToGlobal(QPoint()))
        self.dialog.show()
        self.dialog.raise_()
        self.dialog.activateWindow()

    def _place(self, dialog: BranchesDialog, corner: QPoint) -> None:
        """Put the dialog above and left of the corner, where it leaves the preview in sight."""
        screen, size = self.screen().availableGeometry(), dialog.size()
        left, top = corner.x() - size.width() - _GAP, corner.y() - size.height() - _GAP
        dialog.move(max(left, screen.left()), max(top, screen.top()))

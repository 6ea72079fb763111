"""Chooses the solution that the preview plays, and offers the commands on solutions."""

from functools import partial

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QMenu, QWidget

from studio.core.play_tree import Branch
from studio.editors.zwadrax.solutions.controller import PlayController
from studio.editors.zwadrax.solutions.files import SolutionFiles
from studio.engines.zwadrax import Key
from studio.shell.actions import Entry, drop_down, fill, make_action, tool_button
from studio.shell.icons import icon
from studio.shell.widgets.layouts import row


class SolutionChooser(QWidget):
    """Lists free play, which stands for all the unnamed branches, and then every other branch."""

    def __init__(self, plays: PlayController, files: SolutionFiles) -> None:
        super().__init__()
        self._plays, self._playback, self._files = plays, plays.playback, files
        self._branches: list[Branch[Key]] = []
        self._shown: list[object] = []
        self.box = QComboBox(minimumContentsLength=8)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.setAccessibleName(self.tr("Solution in play"))
        self.box.setToolTip(self.tr("Solution in play"))
        self.box.addItem(icon("person"), self.tr("Free play"))
        self._make_actions()
        more = tool_button(make_action(self, self.tr("More on solutions"), icon="more"))
        drop_down(more, menu := QMenu(self))
        fill(menu, self.menu_entries[2:])
        buttons = tool_button(self.record), tool_button(self.save), more
        row(self, self.box, *buttons, margin=4, spacing=2).setStretch(0, 1)
        self.box.activated.connect(self._choose)
        self._playback.tree_changed.connect(self._refresh)
        self._playback.moved.connect(self._enable)
        plays.recording_changed.connect(self._enable)
        self._refresh()

    @property
    def menu_entries(self) -> list[Entry]:
        on_solutions = [self.record, self.save, self.rename, self.delete]
        return [*on_solutions, None, self.end_here, self.new_play]

    def _make_actions(self) -> None:
        files, action = self._files, partial(make_action, self)
        self.record = action(
            self.tr("Record"),
            self._toggle_recording,
            shortcut="Ctrl+R",
            tip=self.tr("Record moves into this solution, or into a new one"),
            checkable=True,
        )
        self.record.setIcon(icon("record", "error"))
        self.save = action(self.tr("Save solution…"), self._save, icon="save")
        self.rename = action(self.tr("Rename solution…"), files.rename, icon="edit")
        self.delete = action(self.tr("Delete solution…"), files.delete, icon="delete")
        self.end_here = action(self.tr("End the play here"), self._plays.end_here, icon="cut")
        self.new_play = action(self.tr("Start a new play"), self._start_new_play, icon="new")

    def _refresh(self) -> None:
        current = self._playback.branch
        named = (branch for branch in self._playback.tree.branches if not branch.is_unnamed)
        self._branches = sorted(named, key=lambda branch: (branch.is_file, branch.name))
        shown: list[object] = [(branch.name, branch.badge) for branch in self._branches]
        if shown != self._shown:
            self._shown = shown
            self.box.model().removeRows(1, self.box.count() - 1)
            for branch in self._branches:
                self.box.addItem(_icon_of(branch), self._label_of(branch))
        self.box.setCurrentIndex(0 if current.is_unnamed else 1 + self._branches.index(current))
        self._enable()

    def _label_of(self, branch: Branch[Key]) -> str:
        if branch.badge is None:
            return branch.name
        return self.tr("{name}: {result}").format(name=branch.name, result=branch.badge.text)

    def _enable(self) -> None:
        plays, playback = self._plays, self._playback
        self.record.setChecked(plays.recording is not None)
        self.record.setEnabled(playback.timeline is not None)
        self.save.setEnabled(bool(plays.keys))
        self.rename.setEnabled(plays.path is not None)
        self.delete.setEnabled(playback.branch.is_file)
        self.end_here.setEnabled(playback.cursor.step < len(plays.keys))

    def _choose(self, index: int) -> None:
        branch = self._branches[index - 1] if index else None
        if branch is None:
            self._plays.resume_free_play()
        elif (path := self._plays.branches.path_of(branch)) is not None:
            self._files.open(path)
        else:
            self._playback.switch_to(branch, 0)
        self._refresh()

    def _toggle_recording(self) -> None:
        if self._plays.recording is None:
            self._files.start_recording()
        else:
            self._plays.set_recording(None)

    def _save(self) -> None:
        self._files.save_branch(self._playback.branch)

    def _start_new_play(self) -> None:
        self._playback.start_branch()


def _icon_of(branch: Branch[Key]) -> QIcon:
    if branch.badge is not None and branch.badge.tone != "info":
        return icon(branch.badge.tone, branch.badge.tone)
    return icon("file" if branch.is_file else "branches")

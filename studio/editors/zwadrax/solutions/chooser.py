"""Chooses whose keys the preview plays, and offers the commands on solutions."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QMenu, QWidget

from studio.editors.zwadrax.documents.solution import SolutionDocument
from studio.editors.zwadrax.solutions.controller import Loose, PlayController, Source
from studio.editors.zwadrax.solutions.files import SolutionFiles
from studio.editors.zwadrax.solutions.store import SolutionStore, StoredSolution
from studio.engines.zwadrax import Status
from studio.shell.actions import Entry, drop_down, fill, make_action, tool_button
from studio.shell.icons import icon
from studio.shell.widgets.layouts import row


class SolutionChooser(QWidget):
    def __init__(self, plays: PlayController, store: SolutionStore, files: SolutionFiles) -> None:
        super().__init__()
        self._plays, self._store, self._files = plays, store, files
        self._choices: list[Source | Path] = []
        self.box = QComboBox(minimumContentsLength=8)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.setAccessibleName(self.tr("Solution in play"))
        self.box.setToolTip(self.tr("Solution in play"))
        self._make_actions()
        more = tool_button(make_action(self, self.tr("More on solutions"), icon="more"))
        drop_down(more, menu := QMenu(self))
        fill(menu, self.menu_entries[2:])
        buttons = tool_button(self.record), tool_button(self.save), more
        row(self, self.box, *buttons, margin=4, spacing=2).setStretch(0, 1)
        self.box.activated.connect(self._choose)
        for signal in (store.changed, plays.source_changed):
            signal.connect(self.refresh)
        for signal in (plays.playback.moved, plays.playback.inputs_changed):
            signal.connect(self._enable)
        self.refresh()

    @property
    def menu_entries(self) -> list[Entry]:
        return [self.record, self.save, self.rename, self.delete, None, self.trim, self.afresh]

    def refresh(self) -> None:
        source, stored = self._plays.source, self._store.solutions
        opened = {each.path: each for each in self._files.documents if each.path in stored}
        self._choices = [Loose.FREE_PLAY, *([Loose.SOLVER] if source is Loose.SOLVER else [])]
        self._choices += [opened.get(path, path) for path in stored]
        self._choices += [each for each in self._files.documents if each not in self._choices]
        self.box.clear()
        for choice in self._choices:
            self.box.addItem(*self._describe(choice))
        self.box.setCurrentIndex(self._choices.index(source) if source in self._choices else 0)
        self._enable()

    def _make_actions(self) -> None:
        plays, files, action = self._plays, self._files, partial(make_action, self)
        self.record = action(
            self.tr("Record"),
            self._toggle_recording,
            shortcut="Ctrl+R",
            tip=self.tr("Record keys into this solution, or into a new one"),
            checkable=True,
        )
        self.record.setIcon(icon("record", "error"))
        self.save = action(self.tr("Save solution…"), files.save, icon="save")
        self.rename = action(self.tr("Rename solution…"), files.rename, icon="edit")
        self.delete = action(self.tr("Delete solution…"), files.delete, icon="delete")
        self.trim = action(self.tr("Drop the keys after this one"), self._trim, icon="cut")
        self.afresh = action(self.tr("Play afresh"), partial(plays.play_freely, ()), icon="new")

    def _describe(self, choice: Source | Path) -> tuple[QIcon, str]:
        if choice is Loose.FREE_PLAY:
            return icon("person"), self.tr("Free play")
        if choice is Loose.SOLVER:
            return icon("hint"), self.tr("The solver’s solution")
        if isinstance(choice, Path):
            return self._describe_saved(self._store.solutions[choice])
        if choice.path and not choice.is_modified and choice.path in self._store.solutions:
            return self._describe_saved(self._store.solutions[choice.path])
        name = self._files.name_of(choice)
        if choice.path and not choice.is_modified:
            return icon("file"), name
        return icon("record", "error"), self.tr("{name}: not saved").format(name=name)

    def _describe_saved(self, solution: StoredSolution) -> tuple[QIcon, str]:
        count = len(solution.keys)
        if solution.broken_at is not None:
            picture, text = icon("warning", "warning"), self.tr("{name}: goes wrong at key {key}")
        elif solution.status is Status.WON:
            picture = icon("success", "success")
            text = self.tr("{name}: wins, %n key(s)", "", count)
        elif solution.status is None:
            picture, text = icon("file"), self.tr("{name}: %n key(s)", "", count)
        else:
            picture, text = icon("file"), self.tr("{name}: does not win, %n key(s)", "", count)
        return picture, text.format(name=solution.name, key=solution.broken_at)

    def _enable(self) -> None:
        plays, document = self._plays, self._plays.document
        self.record.setChecked(plays.is_recording)
        self.record.setEnabled(plays.playback.timeline is not None)
        self.save.setEnabled(bool(plays.keys))
        self.rename.setEnabled(document is not None and document.path is not None)
        self.delete.setEnabled(document is not None)
        self.trim.setEnabled(plays.playback.cursor.step < len(plays.playback.inputs))

    def _choose(self, index: int) -> None:
        choice = self._choices[index]
        if isinstance(choice, Path):
            self._files.open(choice)
        elif isinstance(choice, SolutionDocument):
            self._files.adopt(choice)
        elif choice is Loose.FREE_PLAY:
            self._plays.play_freely()
        self.refresh()

    def _toggle_recording(self) -> None:
        if self._plays.is_recording:
            self._plays.stop_recording()
        else:
            self._files.start_recording()

    def _trim(self) -> None:
        self._plays.continue_with((), self._plays.playback.cursor.step)

"""Lists, level by level, what a copy would change on a reader."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from studio.engines.zwadrax.sets import LevelChange, SyncAction
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.widgets.plain_text import plain_tooltip


class SyncTable(QTreeWidget):
    """Broken and unsolvable levels come first."""

    def __init__(self, unsolvable: Collection[Path]) -> None:
        super().__init__()
        self._unsolvable = unsolvable
        self.setRootIsDecorated(False)
        self.setHeaderLabels([self.tr("Level"), self.tr("On the reader"), self.tr("Notes")])
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.setAccessibleName(self.tr("Changes on the reader"))

    def show_changes(self, changes: Iterable[LevelChange]) -> None:
        self.clear()
        for change in sorted(changes, key=self._urgency):
            notes = " ".join(self._notes(change))
            item = QTreeWidgetItem(self, [change.name, self._action(change), notes])
            item.setToolTip(2, plain_tooltip(notes))
            if change.action is SyncAction.SKIP or self._is_unsolvable(change):
                item.setIcon(0, icon("error", "error"))
            elif change.action is SyncAction.REMOVE or (change.source and change.source.problems):
                item.setIcon(0, icon("warning", "warning"))

    def _is_unsolvable(self, change: LevelChange) -> bool:
        return change.source is not None and change.source.path in self._unsolvable

    def _urgency(self, change: LevelChange) -> tuple[bool, bool, int]:
        is_copied = change.action is not SyncAction.SKIP
        return is_copied, not self._is_unsolvable(change), change.action.value

    def _action(self, change: LevelChange) -> str:
        return {
            SyncAction.SKIP: self.tr("Not copied"),
            SyncAction.REMOVE: self.tr("Removed"),
            SyncAction.REPLACE: self.tr("Replaced"),
            SyncAction.RENAME: self.tr("Renamed"),
            SyncAction.ADD: self.tr("Added"),
            SyncAction.KEEP: self.tr("Left there"),
            SyncAction.UNCHANGED: self.tr("Unchanged"),
        }[change.action]

    def _notes(self, change: LevelChange) -> Iterator[str]:
        source = change.source
        if self._is_unsolvable(change):
            yield self.tr("It cannot be won.")
        yield from (translate(each.message) for each in (source.problems[:1] if source else ()))
        if change.old_name not in (None, change.name):
            yield self.tr("It was “{name}”.").format(name=change.old_name)
        if change.restarts_play:
            yield self.tr("The player’s unfinished game starts again.")
        for text, names in {
            self.tr("Solutions copied: {names}."): change.solutions_written,
            self.tr("Solutions removed: {names}."): change.solutions_removed,
        }.items():
            if names:
                yield text.format(names=", ".join(names))

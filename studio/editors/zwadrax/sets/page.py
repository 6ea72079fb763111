"""A data folder's sets beside the levels of the chosen one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QCoreApplication,
    QFileSystemWatcher,
    QItemSelectionModel,
    QPoint,
    QSignalBlocker,
    Qt,
    QTimer,
)
from PySide6.QtGui import QAction, QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSplitter, QToolBar, QWidget

from studio.core.problems import ProblemError
from studio.editors.zwadrax.dialogs.picture_export import export_picture
from studio.editors.zwadrax.documents.level import LevelDocument
from studio.editors.zwadrax.sets.cards import Card
from studio.editors.zwadrax.sets.dragging import LevelDrops
from studio.editors.zwadrax.sets.gallery import Gallery
from studio.editors.zwadrax.sets.levels_model import LevelsModel
from studio.editors.zwadrax.sets.set_operations import SetOperations
from studio.editors.zwadrax.sets.solutions_list import SolutionsList
from studio.editors.zwadrax.solving.solver import Solver
from studio.engines.zwadrax import Solvability
from studio.engines.zwadrax.sets import DataFolder, LevelSet
from studio.shell import dialogs
from studio.shell.actions import ICON_SIZE, Menu, make_action, tool_bar, tool_button
from studio.shell.i18n import describe
from studio.shell.icons import icon
from studio.shell.page import Bookmark, Page
from studio.shell.publishing import publish_action
from studio.shell.tab import EditorTab
from studio.shell.widgets.banner import Banner, FloatingBanner, Tone
from studio.shell.widgets.layouts import column
from studio.shell.widgets.plain_text import heading
from studio.shell.workspace import Workspace

_REFRESH_DELAY_MS = 150
"""A save or a copy changes a folder several times in a row."""


def browse_level_sets(workspace: Workspace, solver: Solver) -> None:
    """Ask for a folder, and show its sets."""
    title = QCoreApplication.translate("SetsPage", "Open a folder of levels")
    in_front = (
        tab.documents[0]
        for tab in workspace.pages
        if isinstance(tab, EditorTab) and tab.isVisible()
    )
    near = next(
        (each.path.parent for each in in_front if isinstance(each, LevelDocument) and each.path),
        None,
    )
    if folder := dialogs.ask_folder(workspace.window, title, near):
        show_level_sets(workspace, solver, folder)


def show_level_sets(workspace: Workspace, solver: Solver, folder: Path) -> "SetsPage":
    """Show a data folder, or one of its sets among the others."""
    data = DataFolder.around(folder)
    pages = (page for page in workspace.pages if isinstance(page, SetsPage) and page.data == data)
    page = next(pages, None) or SetsPage(data, workspace, solver)
    page.refresh(folder)
    workspace.show_page(page)
    return page


class SetsPage(Page):
    MANUAL_PAGE = "zwadrax/guide.md"

    def __init__(self, data: DataFolder, workspace: Workspace, solver: Solver) -> None:
        super().__init__()
        self.data = data
        self._workspace = workspace
        self._sets: list[LevelSet] = []
        self.setWindowTitle(self.tr("Sets in {folder}").format(folder=data.path.name))
        self.setWindowIcon(icon("grid"))
        self.banner = Banner()
        self.notice = FloatingBanner(self, at_bottom=True, at_left=True)
        self.set_list = QListWidget()
        self.set_list.setFrameShape(QListWidget.Shape.NoFrame)
        self.set_list.setIconSize(ICON_SIZE)
        self.set_list.setAccessibleName(self.tr("Sets"))
        self.set_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.levels = LevelsModel(solver, self)
        self.gallery = Gallery(self.levels)
        self.solutions = SolutionsList()
        self._operations = SetOperations(self, workspace, data)
        self._watcher = QFileSystemWatcher(self)
        self._refresh_timer = QTimer(self, singleShot=True, interval=_REFRESH_DELAY_MS)
        self._lay_out(self._make_set_actions(), self._make_level_actions())

        self._operations.changed.connect(self.refresh)
        self._watcher.directoryChanged.connect(lambda: self._refresh_timer.start())
        self._refresh_timer.timeout.connect(self.refresh)
        self.set_list.currentRowChanged.connect(lambda: self.refresh())
        self.gallery.activated.connect(self._open_level)
        self.gallery.selectionModel().currentChanged.connect(self._follow_selection)
        self.levels.dataChanged.connect(self._follow_selection)
        self.solutions.chosen.connect(workspace.open)
        # Queued, so that no question is asked while the drag still holds the pointer.
        queued = Qt.ConnectionType.QueuedConnection
        LevelDrops(self.gallery).dropped.connect(self._drop_among_levels, queued)
        LevelDrops(self.set_list).dropped.connect(self._drop_on_set, queued)

    @property
    def level_set(self) -> LevelSet | None:
        row = self.set_list.currentRow()
        return self._sets[row] if row >= 0 else None

    @property
    def card(self) -> Card | None:
        return self.levels.card_at(self.gallery.currentIndex())

    @property
    def selection(self) -> list[Path]:
        rows = sorted(index.row() for index in self.gallery.selectionModel().selectedIndexes())
        return [self.levels.cards[row].path for row in rows]

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("zwadrax", self.level_set.folder if self.level_set else self.data.path)

    def refresh(self, choice: Path | None = None) -> None:
        """Read the folders again, and choose this set or level, or keep the choice."""
        level, row = self.card, self.gallery.currentIndex().row()
        shown = self.levels.cards[0].path.parent if self.levels.cards else None
        try:
            self._list_sets(choice)
            self.levels.show_set(self.level_set)
            self.banner.clear()
        except ProblemError as error:
            self.levels.show_set(None)
            self.banner.show_message(
                describe(error.problem), Tone.ERROR, {self.tr("Try again"): self.refresh}
            )
        wanted = [self.levels.index_of(path) for path in (choice, level and level.path) if path]
        same_set = self.level_set is not None and self.level_set.folder == shown
        wanted.append(
            self.levels.index(max(0, min(row, self.levels.rowCount() - 1)) if same_set else 0)
        )
        current = next((index for index in wanted if index.isValid()), wanted[-1])
        if current != self.gallery.currentIndex() or not self.selection:
            flag = QItemSelectionModel.SelectionFlag.ClearAndSelect
            self.gallery.selectionModel().setCurrentIndex(current, flag)
        self._follow_selection()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()  # a file that was rewritten in place leaves its folder's watcher silent
        self.levels.set_solving(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.levels.set_solving(False)

    def shut_down(self) -> None:
        self._refresh_timer.stop()
        self.levels.set_solving(False)
        super().shut_down()

    def _list_sets(self, choice: Path | None) -> None:
        wanted = [choice, choice and choice.parent, self.level_set and self.level_set.folder]
        sets = self.data.sets()
        folders = [level_set.folder for level_set in sets]
        with QSignalBlocker(self.set_list):
            if sets != self._sets:
                self._sets = sets
                self.set_list.clear()
                for level_set in sets:
                    QListWidgetItem(icon("folder"), level_set.name, self.set_list)
            self.set_list.setCurrentRow(
                next((folders.index(at) for at in wanted if at in folders), 0)
            )
        # Windows will not rename or delete a folder's parent while it is watched, so watch few.
        watched = {str(self.data.path), str(folders[self.set_list.currentRow()])}
        if watched != set(self._watcher.directories()):
            for folder in self._watcher.directories():
                self._watcher.removePath(folder)
            self._watcher.addPaths(list(watched))

    def _follow_selection(self) -> None:
        card, level_set = self.card, self.level_set
        self.solutions.show_card(card)
        for action in self._need_a_level:
            action.setEnabled(card is not None)
        for action in self._need_a_subfolder:
            action.setEnabled(level_set is not None and not level_set.is_root)
        self._export.setEnabled(card is not None and card.level is not None)
        for action in (self._copy, self._publish):
            action.setEnabled(self.levels.rowCount() > 0)

    def _open_level(self) -> None:
        if card := self.card:
            self._workspace.open(card.path)

    def _export_picture(self) -> None:
        if (card := self.card) and card.level:
            export_picture(self._workspace, card.level, card.path)

    def _copy_to_reader(self, level_set: LevelSet) -> None:
        cards = (each for each in self.levels.cards if each.verdict is Solvability.UNSOLVABLE)
        self._operations.copy_to_reader(level_set, {each.path for each in cards})

    def _delete_set(self, level_set: LevelSet) -> None:
        """On Windows a deleted folder stays listed for as long as it is watched."""
        self._watcher.removePath(str(level_set.folder))
        self._operations.delete_set(level_set)
        self.refresh()

    def _delete_levels(self, level_set: LevelSet) -> None:
        if self.selection:
            self._operations.delete_levels(level_set, self.selection)

    def _drop_among_levels(self, point: QPoint) -> None:
        self._move_selection(self.gallery.gap_at(point))

    def _drop_on_set(self, point: QPoint) -> None:
        if (row := self.set_list.indexAt(point).row()) >= 0 and self.level_set is not None:
            self._operations.move_levels(self.level_set, self.selection, self._sets[row])

    def _shift_selection(self, gap: int) -> None:
        self._move_selection(max(self.gallery.currentIndex().row() + gap, 0))

    def _move_selection(self, gap: int) -> None:
        paths, moved = [card.path for card in self.levels.cards], self.selection
        before, after = ([p for p in part if p not in moved] for part in (paths[:gap], paths[gap:]))
        if moved and self.level_set is not None:
            self._operations.reorder(self.level_set, [*before, *moved, *after], moved[0])

    def _with_set(self, operation: Callable[[LevelSet], None]) -> Callable[[], None]:
        def run() -> None:
            if self.level_set is not None:
                operation(self.level_set)

        return run

    def _with_level(self, operation: Callable[[LevelSet, Path], None]) -> Callable[[], None]:
        def run() -> None:
            if self.level_set is not None and self.card is not None:
                operation(self.level_set, self.card.path)

        return run

    def _make_set_actions(self) -> list[QAction]:
        operations, action = self._operations, partial(make_action, self.set_list, local=True)
        self._need_a_subfolder = [
            action(
                self.tr("Rename set…"),
                self._with_set(operations.rename_set),
                icon="edit",
                shortcut="F2",
            ),
            action(
                self.tr("Delete set…"),
                self._with_set(self._delete_set),
                icon="delete",
                shortcut=QKeySequence.StandardKey.Delete,
            ),
        ]
        self._copy = action(
            self.tr("Copy set to a reader…"),
            self._with_set(self._copy_to_reader),
            icon="reader",
        )
        self._publish = publish_action(
            self, self._with_set(partial(operations.publish_set, self.notice))
        )
        self.add_to_menu(Menu.FILE, [self._publish])
        return [
            action(self.tr("New set…"), operations.add_set, icon="add"),
            *self._need_a_subfolder,
            self._copy,
        ]

    def _make_level_actions(self) -> list[QAction]:
        operations, action = self._operations, partial(make_action, self.gallery, local=True)
        self._need_a_level = [
            action(self.tr("Open level"), self._open_level, icon="open"),
            action(
                self.tr("Duplicate level…"),
                self._with_level(operations.duplicate_level),
                icon="clone",
                shortcut="Ctrl+D",
            ),
            action(
                self.tr("Rename level…"),
                self._with_level(operations.rename_level),
                icon="edit",
                shortcut="F2",
            ),
            action(
                self.tr("Delete level…"),
                self._with_set(self._delete_levels),
                icon="delete",
                shortcut=QKeySequence.StandardKey.Delete,
            ),
            action(
                self.tr("Move earlier"),
                partial(self._shift_selection, -1),
                icon="left",
                shortcut="Ctrl+Left",
            ),
            action(
                self.tr("Move later"),
                partial(self._shift_selection, 2),
                icon="right",
                shortcut="Ctrl+Right",
            ),
        ]
        self._export = action(self.tr("Export picture…"), self._export_picture, icon="image")
        return [
            action(
                self.tr("New level in this set…"),
                self._with_set(operations.add_level),
                icon="add",
                shortcut="Ins",
            ),
            action(
                self.tr("Add level files…"), self._with_set(operations.add_files), icon="import"
            ),
            *self._need_a_level,
            self._export,
        ]

    def _lay_out(self, set_actions: list[QAction], level_actions: list[QAction]) -> None:
        for view, actions in ((self.set_list, set_actions), (self.gallery, level_actions)):
            view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
            self.add_to_menu(Menu.EDIT, actions)
        set_bar = tool_bar(
            self.tr("Sets"), (each for each in set_actions if each is not self._copy)
        )
        level_bar = tool_bar(self.tr("Levels"), [*level_actions, None])
        level_bar.addWidget(tool_button(self._copy, with_text=True))
        solution_bar = tool_bar(self.tr("Solutions"))
        solution_bar.setMinimumHeight(set_bar.sizeHint().height())
        side = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        side.addWidget(_pane(set_bar, self.set_list))
        side.addWidget(_pane(solution_bar, self.solutions))
        whole = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        whole.addWidget(side)
        whole.addWidget(_pane(level_bar, self.gallery))
        whole.setStretchFactor(1, 1)
        whole.setSizes([30 * self.fontMetrics().averageCharWidth(), 1])
        column(self, self.banner).addWidget(whole, 1)
        self.setFocusProxy(self.gallery)


def _pane(bar: QToolBar, view: QWidget) -> QWidget:
    """Put a view under its tool bar, and start the bar with its title."""
    title = heading(bar.windowTitle())
    title.setContentsMargins(6, 0, 10, 0)
    bar.insertWidget(next(iter(bar.actions()), QAction(bar)), title)
    pane = QWidget()
    column(pane, bar, view)
    return pane

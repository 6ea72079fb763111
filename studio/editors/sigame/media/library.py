"""The page that lists a package's files, with their sizes and uses."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QLineEdit,
    QMenu,
    QSplitter,
    QToolBar,
    QToolButton,
    QWidget,
)

from studio.editors.sigame.common.units import size_text
from studio.editors.sigame.media.file_details import FileDetails
from studio.editors.sigame.media.file_table import FileTable
from studio.editors.sigame.media.incoming import can_take
from studio.editors.sigame.media.tools import MediaTools
from studio.engines.sigame import MediaFile, Package
from studio.engines.sigame.media import KINDS, Key, uses
from studio.shell.actions import fill, make_action, passing_menu, tool_bar, tool_button
from studio.shell.icons import icon
from studio.shell.widgets.empty_state import ViewHint
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label


class MediaLibrary(QWidget):
    """Rows can be dragged onto questions, and files dropped in. It does no work while hidden."""

    use_activated = Signal(int)
    """The id of a question that uses the selected file."""

    def __init__(self, tools: MediaTools, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._tools = tools
        self._package = self._shown = Package()
        self.table = FileTable(tools.thumbnails)
        self.table.setDragDropMode(QAbstractItemView.DragDropMode.DragOnly)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.details = FileDetails()
        self.filter = QLineEdit(placeholderText=self.tr("Filter"), clearButtonEnabled=True)
        self.filter.setAccessibleName(self.tr("Filter files by name"))
        self._hint = ViewHint(self.table, "")
        self._totals = plain_label(muted=True)
        self._totals.setMargin(4)
        self._make_actions()
        splitter = QSplitter(childrenCollapsible=False)
        listing, filtering = QWidget(), QWidget()
        row(filtering, self.filter, margin=4)
        column(listing, filtering, self.table)
        splitter.addWidget(listing)
        splitter.addWidget(self.details)
        splitter.setSizes([5800, 4200])
        column(self, self._tool_bar(), splitter, self._totals).setStretch(1, 1)
        self.setAcceptDrops(True)
        self.setFocusProxy(self.table)
        self.filter.textChanged.connect(self.table.set_filter)
        self.table.selectionModel().selectionChanged.connect(self._follow_selection)
        self.table.activated.connect(self._edit_row)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.details.use_activated.connect(self.use_activated)

    def set_package(self, package: Package) -> None:
        self._package = package
        if self.isVisible():
            self._refresh()

    def select(self, key: Key) -> None:
        self.filter.clear()
        self._refresh()
        self.table.select_file(key)

    def paste(self) -> None:
        mime = QApplication.clipboard().mimeData()
        if mime is not None and can_take(mime):
            self._tools.take(mime, None)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        """Always a copy: after a move, the file manager would delete the originals."""
        if event.source() is not self.table and can_take(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self._tools.take(event.mimeData(), None)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def _make_actions(self) -> None:
        def on_file(
            text: str, command: Callable[[MediaFile], None], name: str, keys: str = ""
        ) -> QAction:
            slot = partial(self._on_selected, command)
            return make_action(self.table, text, slot, icon=name, shortcut=keys, local=True)

        commands = self._tools.on_file
        self.edit_action = on_file(self.tr("Crop or trim…"), commands.edit, "crop")
        self.replace_action = on_file(self.tr("Replace file…"), commands.replace, "replace")
        self.rename_action = on_file(self.tr("Rename file…"), commands.rename, "edit", "F2")
        self.remove_action = make_action(
            self.table,
            self.tr("Remove from the package"),
            self._remove_selected,
            icon="delete",
            shortcut="Del",
            local=True,
        )

    def _tool_bar(self) -> QToolBar:
        on_package = self._tools.on_package
        on_file = [self.edit_action, self.replace_action, self.rename_action, self.remove_action]
        bar = tool_bar(self.tr("Media"), [self._tools.add_action, *on_file, None])
        menu = QMenu(self.tr("Clean up"), self, icon=icon("fix"))
        fill(menu, on_package.tidying_actions)
        tidy = tool_button(menu.menuAction(), with_text=True)
        tidy.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        for widget in (tidy, tool_button(on_package.fit_action, with_text=True)):
            bar.addWidget(widget)
        return bar

    def _refresh(self) -> None:
        package = self._package
        if package is self._shown:
            return
        self._shown = package
        selected, place = self.table.selected_files(), self.table.currentIndex().row()
        used = uses(package)
        self.table.files.show_files(package.media, used)
        lost = selected and not self.table.selected_files()
        if not selected or (lost and not self.table.select_file(selected[0].key)):
            self.table.selectRow(max(0, min(place, self.table.model().rowCount() - 1)))
        self._show_totals(package, [file for file in package.media if file.key not in used])
        self._follow_selection()

    def _show_totals(self, package: Package, idle: list[MediaFile]) -> None:
        parts = [(self.tr("%n file(s), {size}", "", len(package.media)), [*package.media])]
        if idle:
            parts.append((self.tr("%n unused, {size}", "", len(idle)), idle))
        sizes = ((text, size_text(sum(file.blob.size for file in files))) for text, files in parts)
        self._totals.setText("  ·  ".join(text.format(size=size) for text, size in sizes))
        invitation = self.tr("Drop images, sounds and videos here, or straight onto a question.")
        self._hint.setText(self.tr("No file has such a name.") if package.media else invitation)

    def _follow_selection(self) -> None:
        files = self.table.selected_files()
        only = files[0] if len(files) == 1 else None
        self.remove_action.setEnabled(bool(files))
        self.replace_action.setEnabled(only is not None)
        self.rename_action.setEnabled(only is not None)
        self.edit_action.setEnabled(only is not None and KINDS[only.folder] != "html")
        users = self.table.files.uses.get(only.key, ()) if only else ()
        self.details.show_file(self._shown, only, users)

    def _on_selected(self, command: Callable[[MediaFile], None]) -> None:
        for file in self.table.selected_files()[:1]:
            command(file)

    def _remove_selected(self) -> None:
        self._tools.on_package.remove(self.table.selected_files())

    def _edit_row(self, index: QModelIndex) -> None:
        self._tools.on_file.edit(self.table.file_at(index))

    def _show_menu(self, position: QPoint) -> None:
        menu, files = passing_menu(self), self.table.selected_files()
        if len(files) == 1:
            fill(menu, self._tools.on_file.actions(files[0], menu))
        fill(menu, [self.remove_action, None, *self._tools.package_actions()])
        menu.popup(self.table.viewport().mapToGlobal(position))

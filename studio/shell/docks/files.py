"""The dock that browses a folder for files that the studio opens."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QDir, QModelIndex, Signal
from PySide6.QtWidgets import QFileSystemModel, QFrame, QTreeView, QWidget

from studio.shell import dialogs
from studio.shell.actions import make_action, tool_button
from studio.shell.docks.dock import Dock
from studio.shell.icons import icon
from studio.shell.models import DECORATION, DISPLAY, Index
from studio.shell.plugin import Plugin
from studio.shell.widgets.caption import Caption
from studio.shell.widgets.empty_state import ViewHint
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_tooltip


class _GameFiles(QFileSystemModel):
    def __init__(self, plugins: Sequence[Plugin], parent: QWidget) -> None:
        super().__init__(parent)
        self._plugins = plugins
        self.setOption(QFileSystemModel.Option.DontUseCustomDirectoryIcons)
        self.setFilter(QDir.Filter.AllDirs | QDir.Filter.Files | QDir.Filter.NoDotAndDotDot)
        kinds = (kind for plugin in plugins for kind in plugin.file_types)
        self.setNameFilters([f"*{end}" for kind in kinds for end in kind.suffixes])
        self.setNameFilterDisables(False)

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if role != DECORATION or index.column():
            return super().data(index, role)
        if self.isDir(index):
            return icon("folder", "muted")
        path = Path(self.filePath(index))
        plugin = next((each for each in self._plugins if each.file_types[0].matches(path)), None)
        return icon(plugin.name) if plugin else icon("file", "muted")


class FilesDock(Dock):
    """Follows the document in front, unless that is already under the folder shown."""

    open_requested = Signal(Path)

    def __init__(self, plugins: Sequence[Plugin]) -> None:
        content = QWidget()
        super().__init__("files", "", content)
        self.setWindowTitle(self.tr("Files"))
        self.folder = Path.home()
        self._model = _GameFiles(plugins, self)
        self.tree = QTreeView(headerHidden=True, uniformRowHeights=True, indentation=14)
        self.tree.setFrameShape(QFrame.Shape.NoFrame)
        self.tree.setAccessibleName(self.windowTitle())
        self.tree.setModel(self._model)
        for hidden in range(1, self._model.columnCount()):
            self.tree.hideColumn(hidden)
        self.tree.activated.connect(self._activate)
        self._hint = ViewHint(self.tree, self.tr("No game files in this folder."))
        self._name = Caption()
        up = make_action(self, self.tr("Parent folder"), self._go_up, icon="up")
        choose = make_action(self, self.tr("Open folder…"), self.choose_folder, icon="open")
        header = QWidget()
        row(header, tool_button(up), self._name, tool_button(choose), margin=2, spacing=4)
        column(content, header, self.tree)
        content.setFocusProxy(self.tree)
        self.show_folder(self.folder)
        self._is_chosen = False

    def show_folder(self, folder: Path) -> None:
        self.folder, self._is_chosen = folder.absolute(), True
        self._name.set_text(self.folder.name or str(self.folder))
        self._name.setToolTip(plain_tooltip(str(self.folder)))
        self.tree.setRootIndex(self._model.setRootPath(str(self.folder)))
        self._hint.refresh()

    def choose_folder(self) -> None:
        if folder := dialogs.ask_folder(self, self.tr("Open folder"), self.folder):
            self.show_folder(folder)
            self.bring_forward()

    def follow(self, path: Path) -> None:
        if not (self._is_chosen and path.is_relative_to(self.folder)):
            self.show_folder(path.parent)
        self.tree.setCurrentIndex(self._model.index(str(path)))

    def _go_up(self) -> None:
        self.show_folder(self.folder.parent)

    def _activate(self, index: QModelIndex) -> None:
        if not self._model.isDir(index):
            self.open_requested.emit(Path(self._model.filePath(index)))

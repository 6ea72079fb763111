"""Searches a folder of packages, and opens the one that is chosen at the match."""

from pathlib import Path

from PySide6.QtCore import QSettings, Qt, Signal
from PySide6.QtWidgets import QDialog, QSizePolicy, QTreeWidget, QTreeWidgetItem, QWidget

from studio.core.search import QueryError
from studio.editors.sigame.common import labels
from studio.editors.sigame.dialogs.size import resize_within_screen
from studio.editors.sigame.search.model import excerpt
from studio.engines.sigame import Place
from studio.engines.sigame.editing.folder_search import PackageMatches, search_folder
from studio.shell import dialogs
from studio.shell.actions import make_action, tool_button
from studio.shell.code import SearchForm
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.jobs import ProcessJob
from studio.shell.widgets.empty_state import ViewHint
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label

_FOLDER = "sigame/search_folder"
_TARGET = Qt.ItemDataRole.UserRole
_MOST_ROWS_OF_A_PACKAGE = 100


class FolderSearchDialog(QDialog):
    chosen = Signal(Path, Place)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Find in a folder of packages"))
        self._folder = str(QSettings().value(_FOLDER, ""))
        self._searched = self._found = 0
        self._job = ProcessJob(self)
        self.form, self.results = SearchForm(), QTreeWidget(columnCount=2)
        self.results.setHeaderHidden(True)
        self.results.setAccessibleName(self.tr("Matches"))
        self.results.setUniformRowHeights(True)
        self.results.setColumnWidth(0, 20 * self.fontMetrics().height())
        ViewHint(self.results, self.tr("Type a text and press Enter to see where it was used."))
        self._folder_label = plain_label(self._folder, muted=True)
        self._folder_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        choose = make_action(self, self.tr("Choose the folder…"), self.choose_folder, icon="folder")
        line = QWidget()
        row(line, tool_button(choose, with_text=True), margin=4, spacing=8).addWidget(
            self._folder_label, 1
        )
        column(self, line, self.form).addWidget(self.results, 1)
        unit = self.fontMetrics().height()
        resize_within_screen(self, 54 * unit, 30 * unit)
        self.form.begin("", replacing=False)
        self.form.sought.returnPressed.connect(self._search)
        self.form.dismissed.connect(self.reject)
        self.results.itemActivated.connect(self._choose)
        self._job.produced.connect(self._add)
        self._job.running_changed.connect(self._show_status)
        self._job.failed.connect(self.form.show_fault)
        self.finished.connect(self._job.close)

    def choose_folder(self) -> None:
        if folder := dialogs.ask_folder(
            self, self.windowTitle(), Path(self._folder) if self._folder else None
        ):
            self._folder = str(folder)
            self._folder_label.setText(self._folder)
            QSettings().setValue(_FOLDER, self._folder)

    def _search(self) -> None:
        query = self.form.query()
        try:
            list(query.find(""))
        except QueryError as fault:
            self.form.show_fault(fault)
            return
        if not self._folder:
            self.choose_folder()
        if query.text and self._folder:
            self.results.clear()
            self._searched = self._found = 0
            self._job.start(search_folder, Path(self._folder), query)

    def _add(self, searched: PackageMatches) -> None:
        path, hits, problem = searched
        self._searched, self._found = self._searched + 1, self._found + bool(hits)
        self._show_status()
        if not (hits or problem):
            return
        note = translate(problem.message) if problem else self.tr("%n match(es)", "", len(hits))
        package = QTreeWidgetItem(self.results, [path.name, note])
        package.setIcon(0, icon("warning", "warning") if problem else icon("sigame"))
        for hit in hits[:_MOST_ROWS_OF_A_PACKAGE]:
            item = QTreeWidgetItem(
                package, [labels.one_line(hit.place), excerpt(hit.text, hit.start)]
            )
            item.setData(0, _TARGET, str(path))
            item.setData(1, _TARGET, Place(hit.address, field=hit.field))
        package.setExpanded(True)

    def _show_status(self) -> None:
        text = self.tr("In {found} of %n package(s)", "", self._searched).format(found=self._found)
        self.form.show_status(text + ("…" if self._job.is_running else ""))

    def _choose(self, item: QTreeWidgetItem) -> None:
        if path := item.data(0, _TARGET):
            self.chosen.emit(Path(path), item.data(1, _TARGET))

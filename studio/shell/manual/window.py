"""The manual's own window, so that its steps can be followed beside the studio."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QUrl
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLineEdit, QSplitter, QTreeWidget, QTreeWidgetItem, QWidget

from studio.shell.actions import make_action, tool_button
from studio.shell.i18n import current_language
from studio.shell.manual.contents import anchor_of, in_language, manual_pages, manual_path, search
from studio.shell.manual.view import ManualView
from studio.shell.widgets.empty_state import ViewHint
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label

_URL = Qt.ItemDataRole.UserRole
_USUAL_SIZE = QSize(1000, 680)
_Key = QKeySequence.StandardKey


class ManualWindow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(self.tr("Triptych’s manual"))
        self._language = current_language()
        self.view = ManualView()
        self.query = QLineEdit(
            placeholderText=self.tr("Search the manual"), clearButtonEnabled=True
        )
        self.query.setAccessibleName(self.query.placeholderText())
        self.contents = QTreeWidget()
        self.contents.setHeaderHidden(True)
        self.contents.setRootIsDecorated(False)
        self.contents.setAccessibleName(self.tr("Contents"))
        ViewHint(self.contents, self.tr("No page has these words."))
        note = plain_label(
            self.tr("Apart from the first steps, the manual is in English."), wrap=True, muted=True
        )
        back = make_action(
            self, self.tr("Back"), self.view.backward, icon="left", shortcut=_Key.Back
        )
        back.setEnabled(False)
        for title, slot, keys in (
            (self.tr("Search the manual"), self.query.setFocus, _Key.Find),
            (self.tr("Close"), self.close, _Key.Cancel),
        ):
            make_action(self, title, slot, shortcut=keys)
        top, side, splitter = QWidget(), QWidget(), QSplitter(childrenCollapsible=False)
        row(top, tool_button(back), self.query, spacing=4)
        column(side, top, self.contents, note, margin=6, spacing=6)
        note.setVisible(self._language != "en")
        splitter.addWidget(side)
        splitter.addWidget(self.view)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([270, 730])
        column(self, splitter)
        self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.9))
        self.view.backwardAvailable.connect(back.setEnabled)
        self.view.sourceChanged.connect(self._follow_view)
        self.query.textChanged.connect(self._list)
        self.query.returnPressed.connect(self._show_first_result)
        self.contents.currentItemChanged.connect(self._show_item)
        self._list()

    def show_page(self, name: str) -> None:
        self.query.clear()
        self.showNormal()
        self.view.setSource(_url(in_language(manual_path(name), self._language)))
        self.raise_()
        self.activateWindow()

    def _list(self) -> None:
        with QSignalBlocker(self.contents):
            self.contents.clear()
            if query := self.query.text().strip():
                for page, section in search(self._language, query):
                    titles = dict.fromkeys((section.heading, page.title))
                    item = QTreeWidgetItem(self.contents, [" — ".join(titles).replace("`", "")])
                    item.setToolTip(0, item.text(0))
                    item.setData(0, _URL, _url(page.path, anchor_of(section.heading)))
            else:
                self._list_pages()

    def _list_pages(self) -> None:
        parts: dict[str, QTreeWidgetItem] = {}
        for page in manual_pages(self._language):
            if page.part not in parts:
                parts[page.part] = part = QTreeWidgetItem(self.contents, [page.part])
                bold = part.font(0)
                bold.setBold(True)
                part.setFont(0, bold)
                part.setFlags(Qt.ItemFlag.ItemIsEnabled)
            QTreeWidgetItem(parts[page.part], [page.title]).setData(0, _URL, _url(page.path))
        self.contents.expandAll()

    def _show_first_result(self) -> None:
        if (first := self.contents.topLevelItem(0)) is not None:
            self.contents.setCurrentItem(first)
            self.contents.setFocus()

    def _show_item(self, item: QTreeWidgetItem | None) -> None:
        if item is not None and (url := item.data(0, _URL)):
            self.view.setSource(url)
            self.view.mark(self.query.text().split())

    def _follow_view(self, source: QUrl) -> None:
        page, everywhere = QUrl.fromLocalFile(source.toLocalFile()), Qt.MatchFlag.MatchRecursive
        for item in self.contents.findItems("", everywhere | Qt.MatchFlag.MatchContains):
            if item.data(0, _URL) == page:
                with QSignalBlocker(self.contents):
                    self.contents.setCurrentItem(item)


def _url(path: Path, anchor: str = "") -> QUrl:
    url = QUrl.fromLocalFile(path)
    if anchor:
        url.setFragment(anchor)
    return url

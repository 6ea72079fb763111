"""The open pages, and the tab bar that chooses among them."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar

from studio.shell.document import AnyDocument
from studio.shell.page import Page
from studio.shell.tab import EditorTab
from studio.shell.widgets.plain_text import plain_tooltip, without_mnemonic


class PageTabs(QStackedWidget):
    """Holds the pages, and keeps each one's tab up to date.

    The window puts `bar` above the docks. Inside a `QTabWidget`, the tabs would move under the
    pointer whenever a page with an outline followed one without.
    """

    page_added = Signal(Page)
    page_removed = Signal(Page)
    close_requested = Signal(Page)
    labels_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._pages: list[Page] = []
        self.bar = bar = QTabBar(tabsClosable=True, movable=True, documentMode=True)
        bar.setObjectName("documents")
        bar.setAccessibleName(self.tr("Open documents"))
        bar.setExpanding(False)
        bar.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        bar.installEventFilter(self)
        bar.currentChanged.connect(self._show_page_at)
        bar.tabMoved.connect(self._move_page)
        bar.tabCloseRequested.connect(self._request_closing)

    @property
    def pages(self) -> list[Page]:
        """The pages in the order of their tabs."""
        return list(self._pages)

    @property
    def editor_tabs(self) -> list[EditorTab]:
        return [page for page in self.pages if isinstance(page, EditorTab)]

    @property
    def current_page(self) -> Page | None:
        widget = self.currentWidget()
        return widget if isinstance(widget, Page) else None

    @property
    def current_tab(self) -> EditorTab | None:
        widget = self.currentWidget()
        return widget if isinstance(widget, EditorTab) else None

    def documents(self) -> Iterator[tuple[EditorTab, AnyDocument]]:
        return ((tab, document) for tab in self.editor_tabs for document in tab.documents)

    def show_page(self, page: Page) -> None:
        if page not in self._pages:
            self._pages.append(page)
            self.bar.addTab("")
            self.addWidget(page)
            page.windowTitleChanged.connect(self._relabel)
            page.status_changed.connect(self._relabel)
            self._relabel()
            self.page_added.emit(page)
        self.bar.setCurrentIndex(self._pages.index(page))
        page.setFocus()

    def remove_page(self, page: Page) -> None:
        if page not in self._pages:
            return
        index = self._pages.index(page)
        del self._pages[index]
        self.bar.removeTab(index)
        self.removeWidget(page)
        self.page_removed.emit(page)
        page.shut_down()
        page.deleteLater()

    def cycle(self, by: int) -> None:
        self.bar.setCurrentIndex((self.bar.currentIndex() + by) % max(self.count(), 1))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QMouseEvent)
            and event.type() == QEvent.Type.MouseButtonRelease
            and event.button() == Qt.MouseButton.MiddleButton
        ):
            self._request_closing(self.bar.tabAt(event.position().toPoint()))
        return False

    def _show_page_at(self, index: int) -> None:
        if 0 <= index < self.count():
            self.setCurrentWidget(self._pages[index])

    def _move_page(self, source: int, target: int) -> None:
        self._pages.insert(target, self._pages.pop(source))

    def _request_closing(self, index: int) -> None:
        if index >= 0:
            self.close_requested.emit(self._pages[index])

    def _relabel(self) -> None:
        for index, page in enumerate(self.pages):
            mark = " ●" if page.is_modified else ""
            self.bar.setTabText(index, without_mnemonic(page.windowTitle()) + mark)
            self.bar.setTabIcon(index, page.windowIcon())
            self.bar.setTabToolTip(index, plain_tooltip(page.windowFilePath()))
        self.labels_changed.emit()

"""The row of tabs."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QTabWidget

from studio.shell.document import AnyDocument
from studio.shell.page import Page
from studio.shell.tab import EditorTab
from studio.shell.widgets.plain_text import plain_tooltip, without_mnemonic


class PageTabs(QTabWidget):
    """Holds the pages, and keeps each one's label up to date."""

    page_added = Signal(Page)
    page_removed = Signal(Page)
    close_requested = Signal(Page)
    labels_changed = Signal()

    def __init__(self) -> None:
        super().__init__(tabsClosable=True, movable=True, documentMode=True)
        bar = self.tabBar()
        bar.setObjectName("documents")
        bar.setAccessibleName(self.tr("Open documents"))
        bar.setExpanding(False)
        bar.installEventFilter(self)
        self.tabCloseRequested.connect(self._request_closing)

    @property
    def pages(self) -> list[Page]:
        widgets = map(self.widget, range(self.count()))
        return [widget for widget in widgets if isinstance(widget, Page)]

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
        if self.indexOf(page) < 0:
            self.addTab(page, "")
            page.windowTitleChanged.connect(self._relabel)
            page.status_changed.connect(self._relabel)
            self._relabel()
            self.page_added.emit(page)
        self.setCurrentWidget(page)
        page.setFocus()

    def remove_page(self, page: Page) -> None:
        self.removeTab(self.indexOf(page))
        self.page_removed.emit(page)
        page.shut_down()
        page.deleteLater()

    def cycle(self, by: int) -> None:
        self.setCurrentIndex((self.currentIndex() + by) % max(self.count(), 1))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QMouseEvent)
            and event.type() == QEvent.Type.MouseButtonRelease
            and event.button() == Qt.MouseButton.MiddleButton
        ):
            self._request_closing(self.tabBar().tabAt(event.position().toPoint()))
        return False

    def _request_closing(self, index: int) -> None:
        if index >= 0:
            self.close_requested.emit(self.widget(index))

    def _relabel(self) -> None:
        for index, page in enumerate(self.pages):
            mark = " ●" if page.is_modified else ""
            self.setTabText(index, without_mnemonic(page.windowTitle()) + mark)
            self.setTabIcon(index, page.windowIcon())
            self.setTabToolTip(index, plain_tooltip(page.windowFilePath()))
        self.labels_changed.emit()

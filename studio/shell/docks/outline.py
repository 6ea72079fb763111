"""The dock that shows the structure of the page in front."""

from PySide6.QtWidgets import QStackedWidget

from studio.shell.docks.dock import Dock
from studio.shell.page import Page
from studio.shell.widgets.empty_state import EmptyState


class OutlineDock(Dock):
    """Holds each page's outline for as long as the page is open, under the outline's own title."""

    def __init__(self) -> None:
        stack = QStackedWidget()
        super().__init__("outline", "", stack)
        self._stack = stack
        self._hint = EmptyState(self.tr("The structure of the open document appears here."))
        stack.addWidget(self._hint)
        self.show_page(None)

    def show_page(self, page: Page | None) -> None:
        shown = self._hint if page is None or page.outline is None else page.outline
        if self._stack.indexOf(shown) < 0:
            self._stack.addWidget(shown)
        self._stack.setCurrentWidget(shown)
        self._stack.setFocusProxy(shown)
        self.setWindowTitle(shown.windowTitle() or self.tr("Outline"))

    def release(self, page: Page) -> None:
        """Give a closing page its outline back, so that the two are deleted together."""
        if page.outline is not None:
            self._stack.removeWidget(page.outline)
            page.outline.setParent(page)

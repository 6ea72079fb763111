"""A page that costs nothing until it is looked at."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from studio.shell.widgets.layouts import column

Content = TypeVar("Content", bound=QWidget)


class LazyPage(QWidget, Generic[Content]):
    """Makes its content when that is first shown or asked for.

    Under a style sheet, each change of parent restyles all of a widget's children. Content that
    is made in its final place is styled only once.
    """

    def __init__(self, make: Callable[[], Content]) -> None:
        super().__init__()
        self._make = make
        self._content: Content | None = None

    @property
    def is_made(self) -> bool:
        return self._content is not None

    @property
    def content(self) -> Content:
        if self._content is None:
            self._content = self._make()
            column(self, self._content)
            self.setFocusProxy(self._content)
            self._content.show()
        return self._content

    def showEvent(self, event: QShowEvent) -> None:
        if not self.is_made:
            # In a turn of its own, so that a new tab does not hold the window for too long.
            QTimer.singleShot(0, self, lambda: self.content)


def content_of(page: QWidget) -> QWidget:
    """Return what a page shows. A lazy one is made now, so that it can take the focus."""
    return page.content if isinstance(page, LazyPage) else page

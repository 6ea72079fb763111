"""The base class of the docks."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QAction, QCloseEvent
from PySide6.QtWidgets import QDockWidget, QWidget

from studio.shell.actions import make_action, tool_button
from studio.shell.widgets.layouts import row
from studio.shell.widgets.plain_text import plain_label


class Dock(QDockWidget):
    """A panel that its key brings forward and focuses, or hides if it has the focus already.

    It is shown while the user wants it, unless the page in front has no use or no room for it.
    """

    opened = Signal()
    """The user asked for the dock while it was hidden."""

    def __init__(self, name: str, title: str, content: QWidget) -> None:
        super().__init__(title)
        self.setObjectName(name)
        self.setWidget(content)
        feature = QDockWidget.DockWidgetFeature
        self.setFeatures(feature.DockWidgetClosable | feature.DockWidgetMovable)
        self._content = content
        self.is_wanted = False
        self.setTitleBarWidget(self._make_title_bar())

    def make_toggle(self, window: QWidget, shortcut: str) -> QAction:
        return make_action(window, self.windowTitle(), self.toggle, shortcut=shortcut)

    def bring_forward(self) -> None:
        was_hidden, self.is_wanted = self.isHidden(), True
        self.show()
        self.raise_()
        if was_hidden:
            self.opened.emit()

    def toggle(self) -> None:
        if self.isVisible() and self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.close()
        else:
            self.bring_forward()
            self._content.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.is_wanted = False
        super().closeEvent(event)

    def _make_title_bar(self) -> QWidget:
        # Fusion's own close button is too small to hit, and fades in the dark.
        bar, title = QWidget(), plain_label(self.windowTitle())
        close = tool_button(make_action(bar, self.tr("Hide"), self.close, icon="close"))
        close.setIconSize(QSize(14, 14))
        row(bar, title, close).setContentsMargins(8, 1, 2, 1)
        self.windowTitleChanged.connect(title.setText)
        return bar

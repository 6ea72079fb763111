"""What the docks have in common."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDockWidget, QWidget

from studio.shell.actions import make_action


class Dock(QDockWidget):
    """A panel that its key brings forward and focuses, or hides if it has the focus already."""

    def __init__(self, name: str, title: str, content: QWidget) -> None:
        super().__init__(title)
        self.setObjectName(name)
        self.setWidget(content)
        feature = QDockWidget.DockWidgetFeature
        self.setFeatures(feature.DockWidgetClosable | feature.DockWidgetMovable)
        self._content = content

    def make_toggle(self, window: QWidget, shortcut: str) -> QAction:
        return make_action(window, self.windowTitle(), self.toggle, shortcut=shortcut)

    def bring_forward(self) -> None:
        self.show()
        self.raise_()

    def toggle(self) -> None:
        if self.isVisible() and self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.hide()
        else:
            self.bring_forward()
            self._content.setFocus()

"""The views that explain a step, in tabs that fold down to their bar."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QTabWidget, QWidget

from studio.shell.actions import make_action, tool_button
from studio.shell.icons import icon

NO_SIZE_LIMIT = (1 << 24) - 1  # Qt's own maximum size of a widget


class DetailTabs(QTabWidget):
    """It starts folded, and a click on any tab opens it."""

    opened = Signal()

    def __init__(self) -> None:
        super().__init__(documentMode=True, elideMode=Qt.TextElideMode.ElideNone)
        self.toggle_action = make_action(self, self.tr("Show the step's details"), checkable=True)
        self.toggle_action.toggled.connect(self._fold)
        self.setCornerWidget(tool_button(self.toggle_action))
        self.tabBarClicked.connect(lambda: self.set_open(True))
        self._fold(False)

    @property
    def is_open(self) -> bool:
        return self.toggle_action.isChecked()

    def set_open(self, is_open: bool) -> None:
        self.toggle_action.setChecked(is_open)

    def show_view(self, view: QWidget) -> None:
        self.setCurrentWidget(view)
        self.set_open(True)

    def tabInserted(self, index: int) -> None:
        self._fold(self.is_open)

    def _fold(self, is_open: bool) -> None:
        self.toggle_action.setIcon(icon("down" if is_open else "up"))
        pages = self.findChild(QStackedWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        assert pages is not None
        pages.setVisible(is_open)
        self.setMaximumHeight(NO_SIZE_LIMIT if is_open else self.tabBar().sizeHint().height())
        if is_open:
            self.opened.emit()

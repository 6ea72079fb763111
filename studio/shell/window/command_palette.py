"""Finds any command of the menus by typing part of its name."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QLineEdit,
    QMainWindow,
    QMenu,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from studio.shell.widgets.empty_state import ViewHint
from studio.shell.widgets.layouts import column

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def commands_under(menu_or_bar: QWidget, prefix: str = "") -> Iterator[tuple[str, QAction]]:
    """Yield each enabled command, named with the menus that lead to it."""
    for action in menu_or_bar.actions():
        if action.isSeparator() or not action.isEnabled() or not action.isVisible():
            continue
        name = prefix + action.text().replace("&&", "\0").replace("&", "").replace("\0", "&")
        if isinstance(menu := QMenu.menuInAction(action), QMenu):
            menu.aboutToShow.emit()  # some fill themselves only then
            yield from commands_under(menu, f"{name} › ")
        else:
            yield name, action


class CommandPalette(QFrame):
    """Lists the commands whose names contain every word typed, in any order."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setObjectName("palette")
        self._commands = list(commands_under(window.menuBar()))
        self._matches: list[QAction] = []
        self.field = QLineEdit(placeholderText=self.tr("Type a command"))
        self.field.setAccessibleName(self.tr("Command"))
        self.list = QTreeWidget(columnCount=2)
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setAccessibleName(self.tr("Matching commands"))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        ViewHint(self.list, self.tr("No matching commands."))
        column(self, self.field, self.list, margin=6, spacing=6)
        self.field.textChanged.connect(self._filter)
        self.field.returnPressed.connect(self._run)
        self.field.installEventFilter(self)
        self.list.itemClicked.connect(self._run)
        self._filter("")
        self.resize(min(620, window.width() - 40), min(420, window.height() - 80))
        self.move(window.mapToGlobal(QPoint((window.width() - self.width()) // 2, 56)))
        self.field.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in _LIST_KEYS:
            return QCoreApplication.sendEvent(self.list, event)
        return False

    def _filter(self, typed: str) -> None:
        words = typed.casefold().split()
        found = [each for each in self._commands if all(w in each[0].casefold() for w in words)]
        found.sort(key=lambda each: not each[1].iconText().casefold().startswith(typed.casefold()))
        self._matches = [action for _, action in found]
        self.list.clear()
        for name, action in found:
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            item = QTreeWidgetItem(self.list, [name + (" ✓" if action.isChecked() else ""), keys])
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.list.setCurrentIndex(self.list.model().index(0, 0))

    def _run(self) -> None:
        if (current := self.list.currentIndex()).isValid():
            action = self._matches[current.row()]
            self.close()
            action.trigger()

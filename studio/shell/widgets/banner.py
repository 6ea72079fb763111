"""A message across the top of a pane, which blocks nothing."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QToolButton, QWidget

from studio.shell.actions import ICON_SIZE
from studio.shell.icons import icon
from studio.shell.theme import blend, colours
from studio.shell.widgets.icon_label import IconLabel
from studio.shell.widgets.plain_text import plain_label


class Tone(Enum):
    """An icon, and a colour of the theme."""

    INFO = ("info", "accent")
    SUCCESS = ("success", "success")
    WARNING = ("warning", "warning")
    ERROR = ("error", "error")


class Banner(QWidget):
    """Hidden until it has something to say. Choosing one of its buttons hides it again."""

    def __init__(self, parent: QWidget | None = None, *, closable: bool = True) -> None:
        super().__init__(parent)
        self._tone = Tone.INFO
        self._icon = IconLabel(ICON_SIZE.width())
        self._label = plain_label(wrap=True)
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._label.setMinimumWidth(1)  # a long word must not widen the window
        self._buttons: list[QPushButton] = []
        self._layout = QHBoxLayout(self)
        self._layout.setContentsMargins(10, 5, 6, 5)
        self._layout.addWidget(self._icon)
        self._layout.addWidget(self._label, 1)
        if closable:
            close = QToolButton(autoRaise=True)
            close.setIcon(icon("close"))
            close.setAccessibleName(self.tr("Dismiss"))
            close.setToolTip(self.tr("Dismiss"))
            close.clicked.connect(self.clear)
            self._layout.addWidget(close)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    @property
    def text(self) -> str:
        return self._label.text()

    def show_message(
        self,
        text: str,
        tone: Tone = Tone.INFO,
        choices: Mapping[str, Callable[[], object]] | None = None,
    ) -> None:
        self._remove_buttons()
        self._tone = tone
        self._icon.set_icon(icon(*tone.value))
        self._label.setText(text)
        self.setAccessibleName(text)
        for title, act in (choices or {}).items():
            button = QPushButton(title)
            button.clicked.connect(partial(self._choose, act))
            self._layout.insertWidget(2 + len(self._buttons), button)
            self._buttons.append(button)
        self.show()
        self.update()

    def clear(self) -> None:
        self._remove_buttons()
        self._label.clear()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        shade = getattr(theme, self._tone.value[1])
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), blend(shade, theme.base, 0.14))
            painter.fillRect(0, self.height() - 1, self.width(), 1, blend(shade, theme.base, 0.4))

    def _choose(self, act: Callable[[], object]) -> None:
        self.clear()
        act()

    def _remove_buttons(self) -> None:
        for button in self._buttons:
            self._layout.removeWidget(button)
            button.hide()
            button.deleteLater()
        self._buttons = []

"""Notices along the edge of a pane, which block nothing."""

from collections.abc import Callable, Hashable, Mapping
from enum import Enum
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QToolButton, QWidget

from studio.shell.actions import ICON_SIZE
from studio.shell.icons import icon
from studio.shell.theme import blend, colours
from studio.shell.widgets.icon_label import IconLabel
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label

Choices = Mapping[str, Callable[[], object]]

_FLOATING_WIDTH = 560


class Tone(Enum):
    """A notice's severity. Each value names an icon and a colour of the theme."""

    INFO = ("info", "accent")
    SUCCESS = ("success", "success")
    WARNING = ("warning", "warning")
    ERROR = ("error", "error")


class Banner(QWidget):
    """Shows one notice for each key, and is hidden while it has none."""

    def __init__(self, parent: QWidget | None = None, *, closable: bool = True) -> None:
        super().__init__(parent)
        self._closable = closable
        self._notices: dict[Hashable, _Notice] = {}
        self._layout = column(self)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    @property
    def text(self) -> str:
        """The texts of all the notices, each on its own line."""
        return "\n".join(notice.label.text() for notice in self._notices.values())

    def has(self, key: Hashable) -> bool:
        return key in self._notices

    def show_message(
        self,
        text: str,
        tone: Tone = Tone.INFO,
        choices: Choices | None = None,
        *,
        key: Hashable = "",
    ) -> None:
        """Add a notice, or replace the one with this key. Choosing a button withdraws it."""
        if key not in self._notices:
            self._notices[key] = _Notice(self, closable=self._closable)
            self._notices[key].answered.connect(self._withdraw_notice)
            self._layout.addWidget(self._notices[key])
        self._notices[key].present(text, tone, choices or {})
        self._refresh()

    def withdraw(self, key: Hashable) -> None:
        """Remove the notice with this key, if there is one."""
        if (notice := self._notices.pop(key, None)) is not None:
            _discard(notice)
            self._refresh()

    def clear(self) -> None:
        for key in list(self._notices):
            self.withdraw(key)

    def _withdraw_notice(self, notice: QWidget) -> None:
        for key in [key for key, each in self._notices.items() if each is notice]:
            self.withdraw(key)

    def _refresh(self) -> None:
        self.setAccessibleName(self.text)
        self.setVisible(bool(self._notices))


class FloatingBanner(Banner):
    """Lies over a corner of a widget, so that nothing moves when a notice comes or goes."""

    def __init__(
        self,
        host: QWidget,
        *,
        closable: bool = True,
        at_bottom: bool = False,
        at_left: bool = False,
    ) -> None:
        super().__init__(host, closable=closable)
        self._at_bottom, self._at_left = at_bottom, at_left
        host.installEventFilter(self)

    def float_over(self, host: QWidget) -> None:
        if (former := self.parent()) is not None and former is not host:
            former.removeEventFilter(self)
            self.setParent(host)
            host.installEventFilter(self)
            self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self._place()
        return False

    def _refresh(self) -> None:
        super()._refresh()
        self._place()
        self.raise_()

    def _place(self) -> None:
        if self._notices and (host := self.parentWidget()) is not None:
            width = min(host.width(), _FLOATING_WIDTH)
            height = min(host.height(), self.heightForWidth(width))
            top = host.height() - height if self._at_bottom else 0
            left = 0 if self._at_left else host.width() - width
            self.setGeometry(left, top, width, height)


class _Notice(QWidget):
    answered = Signal(QWidget)

    def __init__(self, parent: QWidget, *, closable: bool) -> None:
        super().__init__(parent)
        self._tone = Tone.INFO
        self._icon = IconLabel(ICON_SIZE.width())
        self.label = plain_label(wrap=True)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.label.setMinimumWidth(1)  # a long word must not widen the window
        self._buttons: list[QPushButton] = []
        self._layout = row(self, self._icon, self.label, spacing=6)
        self._layout.setContentsMargins(10, 5, 6, 5)
        self._layout.setStretchFactor(self.label, 1)
        if closable:
            close = QToolButton(autoRaise=True)
            close.setIcon(icon("close"))
            close.setAccessibleName(self.tr("Dismiss"))
            close.setToolTip(self.tr("Dismiss"))
            close.clicked.connect(self._dismiss)
            self._layout.addWidget(close)

    def present(self, text: str, tone: Tone, choices: Choices) -> None:
        while self._buttons:
            _discard(self._buttons.pop())
        self._tone = tone
        self._icon.set_icon(icon(*tone.value))
        self.label.setText(text)
        for title, act in choices.items():
            button = QPushButton(title)
            button.clicked.connect(partial(self._choose, act))
            self._layout.insertWidget(2 + len(self._buttons), button)
            self._buttons.append(button)
            button.show()
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        shade = getattr(theme, self._tone.value[1])
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), blend(shade, theme.base, 0.14))
            painter.fillRect(0, self.height() - 1, self.width(), 1, blend(shade, theme.base, 0.4))

    def _dismiss(self) -> None:
        self.answered.emit(self)

    def _choose(self, act: Callable[[], object]) -> None:
        self._dismiss()
        act()


def _discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()

"""How much of the server's limit a package takes."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolButton, QWidget

from studio.editors.sigame.common.units import size_text
from studio.engines.sigame import Package
from studio.engines.sigame.limits import packed_size, size_limit
from studio.shell.icons import icon
from studio.shell.theme import colours

_NEARLY_FULL = 0.9
_BAR_HEIGHT, _BAR_MARGIN = 3, 5


class SizeGauge(QToolButton):
    """A button that reads `12 MB of 100 MB` over a thin bar."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, autoRaise=True)
        self.fraction = 0.0
        self.setAccessibleName(self.tr("Package size"))
        self.set_package(Package())

    def set_package(self, package: Package) -> None:
        size, limit = packed_size(package), size_limit(package)
        self.fraction = size / limit
        self.setText(
            self.tr("{size} of {limit}").format(size=size_text(size), limit=size_text(limit))
        )
        self.setAccessibleDescription(self.text())
        if size > limit:
            tip = self.tr("The package is {size} over the server's limit.")
            self.setIcon(icon("error", "error"))
            self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        else:
            tip = self.tr("The server takes {size} more.")
            self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.setToolTip(tip.format(size=size_text(abs(limit - size))))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, width = colours(), self.width() - 2 * _BAR_MARGIN
        shade = theme.warning if self.fraction > _NEARLY_FULL else theme.accent
        shade = theme.error if self.fraction > 1 else shade
        filled = max(_BAR_HEIGHT, width * min(1, self.fraction))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for colour, length in ((theme.border, width), (shade, filled)):
                painter.setBrush(QColor(colour))
                bar = QRectF(_BAR_MARGIN, self.height() - _BAR_HEIGHT - 1, length, _BAR_HEIGHT)
                painter.drawRoundedRect(bar, _BAR_HEIGHT / 2, _BAR_HEIGHT / 2)

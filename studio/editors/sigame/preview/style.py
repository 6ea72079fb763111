"""The colours and text_view of the show, which are the same in both themes."""

from bisect import bisect_left
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

NIGHT = "#070b2e"
BLUE = "#1a2c9b"
TILE = "#2440c8"
GOLD = "#ffd257"
WHITE = "#ffffff"
PALE = "#b4c0f5"
GREEN = "#1c9a52"
RED = "#b8323c"

_CENTRED = int(Qt.AlignmentFlag.AlignCenter) | int(Qt.TextFlag.TextWordWrap)
_SMALLEST_PIXELS = 7
_MOST_CHARACTERS = 1500


def draw_tile(painter: QPainter, rect: QRect, colour: str, outline: str | None = None) -> None:
    shading = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    shading.setColorAt(0, QColor(colour).lighter(112))
    shading.setColorAt(1, QColor(colour).darker(128))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(shading)
    painter.setPen(QPen(QColor(outline), 2) if outline else QPen(QColor(colour).lighter(135), 1))
    painter.drawRoundedRect(QRectF(rect).adjusted(1, 1, -1, -1), 5, 5)


def draw_fitted(
    painter: QPainter, rect: QRect, text: str, colour: str, largest: int, *, bold: bool = True
) -> None:
    """Centres plain text, in the largest letters up to `largest` pixels that let it fit."""
    font, text = QFont(painter.font()), text[:_MOST_CHARACTERS]
    font.setBold(bold)
    font.setPixelSize(_fitted_size(font.toString(), rect.width(), rect.height(), text, largest))
    painter.save()
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, _CENTRED, text)
    painter.restore()


@lru_cache(maxsize=512)
def _fitted_size(font_name: str, width: int, height: int, text: str, largest: int) -> int:
    font = QFont()
    font.fromString(font_name)

    def overflows(size: int) -> bool:
        font.setPixelSize(size)
        needed = QFontMetrics(font).boundingRect(QRect(0, 0, width, height), _CENTRED, text)
        return needed.width() > width or needed.height() > height

    sizes = range(_SMALLEST_PIXELS, max(largest, _SMALLEST_PIXELS) + 1)
    if not overflows(sizes[-1]):
        return sizes[-1]
    return sizes[max(0, bisect_left(sizes, True, key=overflows) - 1)]


class FittedText(QWidget):
    """An author's text, as large as its room allows."""

    def __init__(self, colour: str = WHITE, *, across: float = 14, bold: bool = True) -> None:
        """The letters are at most as tall as the width divided by `across`."""
        super().__init__()
        self.text = ""
        self._colour, self._across, self._bold = colour, across, bold
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_text(self, text: str, colour: str | None = None) -> None:
        if (text, colour or self._colour) != (self.text, self._colour):
            self.text, self._colour = text, colour or self._colour
            self.setAccessibleName(text)
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(20, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            largest, margin = round(self.width() / self._across), self.width() // 30
            room = self.rect().adjusted(margin, 0, -margin, 0)
            draw_fitted(painter, room, self.text, self._colour, largest, bold=self._bold)

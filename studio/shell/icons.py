"""Our SVG icons, drawn in the theme's colours."""

from functools import cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from studio.core.data import data_path
from studio.core.problems import Severity
from studio.shell.theme import blend, colours


@cache
def icon(name: str, colour: str = "text") -> QIcon:
    """`resources/icons/<name>.svg`, its `currentColor` being a field of the theme's `Colours`."""
    drawing = data_path("resources", "icons", f"{name}.svg").read_text("utf-8")
    return QIcon(_ThemedIcon(name, drawing, colour))


def severity_icon(severity: Severity) -> QIcon:
    return icon(severity.value, severity.value)


class _ThemedIcon(QIconEngine):
    """Looks its colour up when it is drawn, so a change of theme needs no new icons."""

    def __init__(self, name: str, drawing: str, colour: str) -> None:
        super().__init__()
        self._name, self._drawing, self._colour = name, drawing, colour

    def clone(self) -> QIconEngine:
        return _ThemedIcon(self._name, self._drawing, self._colour)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        scale = painter.device().devicePixelRatio()
        painter.drawPixmap(rect, self.scaledPixmap(rect.size(), mode, state, scale))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        return self.scaledPixmap(size, mode, state, 1.0)

    def scaledPixmap(
        self, size: QSize, mode: QIcon.Mode, state: QIcon.State, scale: float
    ) -> QPixmap:
        shade, pixels = self._shade(mode), size * scale
        key = f"icon {self._name} {shade} {pixels.width()}x{pixels.height()}"
        pixmap = QPixmap()
        if not pixels.isEmpty() and not QPixmapCache.find(key, pixmap):
            pixmap = QPixmap(pixels)
            pixmap.fill(Qt.GlobalColor.transparent)
            renderer = QSvgRenderer(self._drawing.replace("currentColor", shade).encode())
            renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
            with QPainter(pixmap) as painter:
                renderer.render(painter)
            QPixmapCache.insert(key, pixmap)
        pixmap.setDevicePixelRatio(scale)
        return pixmap

    def _shade(self, mode: QIcon.Mode) -> str:
        theme = colours()
        if mode == QIcon.Mode.Disabled:
            return blend(theme.text, theme.window, 0.32).name()
        return theme.on_accent if mode == QIcon.Mode.Selected else getattr(theme, self._colour)

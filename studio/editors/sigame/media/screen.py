"""A surface that shows one picture, or says why it cannot."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPalette, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from studio.editors.sigame.media.decoding import to_image
from studio.engines.sigame.media import Picture


class Screen(QWidget):
    """Fits a picture into its middle, keeping its proportions."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._image = QImage()
        self._scaled = QPixmap()
        self._full_size = QSize()
        self._message = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def image(self) -> QImage:
        """What is shown; a null image if nothing is."""
        return self._image

    @property
    def message(self) -> str:
        return self._message

    @property
    def full_size(self) -> QSize:
        """The size of the picture in its file."""
        return self._full_size

    def aspect(self) -> float:
        """Width over height."""
        size = self._full_size
        return 1.0 if size.isEmpty() else size.width() / size.height()

    def show_picture(self, picture: Picture) -> None:
        self._show(to_image(picture), QSize(*picture.full_size), "")

    def show_message(self, text: str = "") -> None:
        self._show(QImage(), QSize(), text)

    def picture_rect(self) -> QRectF:
        room = QRectF(self.contentsRect())
        size = QSizeF(self._image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        rect = QRectF(0, 0, size.width(), size.height())
        rect.moveCenter(room.center())
        return rect

    def sizeHint(self) -> QSize:
        return QSize(240, 160)

    def minimumSizeHint(self) -> QSize:
        return QSize(48, 36)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._image.isNull():
                painter.setPen(self.palette().color(QPalette.ColorRole.PlaceholderText))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(8, 4, -8, -4), flags, self._message)
                return
            rect = self.picture_rect()
            painter.drawPixmap(rect.topLeft(), self._pixmap(rect))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_over(painter, rect)

    def paint_over(self, painter: QPainter, rect: QRectF) -> None:
        """For subclasses: draws on the picture, which lies in `rect`."""

    def _pixmap(self, rect: QRectF) -> QPixmap:
        ratio = self.devicePixelRatioF()
        size = (rect.size() * ratio).toSize().expandedTo(QSize(1, 1))
        if self._scaled.size() != size:
            smooth = Qt.TransformationMode.SmoothTransformation
            scaled = self._image.scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)
            self._scaled = QPixmap.fromImage(scaled)
            self._scaled.setDevicePixelRatio(ratio)
        return self._scaled

    def _show(self, image: QImage, full_size: QSize, message: str) -> None:
        self._image, self._full_size, self._scaled = image, full_size, QPixmap()
        if message != self._message:
            self._message = message
            self.setAccessibleDescription(message)
        self.update()

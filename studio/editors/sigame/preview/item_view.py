"""Shows one item of content. Pages are never run, and links are opened only on request."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QPalette
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from studio.editors.sigame.media import ImageView, MediaPlayer
from studio.editors.sigame.preview import style
from studio.engines.sigame import Blob, Item
from studio.engines.sigame.limits import SHOWN_PAIRINGS
from studio.shell.widgets.layouts import column

_LINK_CHARACTERS = 120


class ItemView(QWidget):
    def __init__(self, *, across: float = 14) -> None:
        super().__init__()
        self.text_view = style.FittedText(across=across)
        self.image = ImageView()
        _darken(self.image)
        self.player: MediaPlayer | None = None
        self.open_link = QPushButton(self.tr("Open in the browser"))
        self.open_link.clicked.connect(self._open_link)
        self._shown: tuple[Item, Blob | None, str] | None = None
        self._link = QUrl()
        self._clip: tuple[Blob, str] | None = None
        self._layout = column(self, self.text_view, self.image, spacing=2)
        self._layout.addWidget(self.open_link, 0, Qt.AlignmentFlag.AlignHCenter)

    def show_item(
        self, item: Item, blob: Blob | None, *, colour: str = style.WHITE, autoplay: bool = False
    ) -> None:
        if (item, blob, colour) == self._shown:
            return
        self._shown = item, blob, colour
        notice = self._notice(item, blob)
        kind = "text" if notice else item.type
        self.text_view.show_text(notice or item.value, style.PALE if notice else colour)
        self.text_view.setVisible(kind == "text")
        self.image.set_blob(blob if kind == "image" else None)
        self.image.setVisible(kind == "image")
        self._link = QUrl(item.value) if notice and not item.is_ref else QUrl()
        self.open_link.setVisible(self._link.scheme() in ("http", "https"))
        self._show_clip((blob, kind) if blob and kind in ("audio", "video") else None, autoplay)
        height = QSizePolicy.Policy.Maximum if kind == "audio" else QSizePolicy.Policy.Expanding
        self.setSizePolicy(QSizePolicy.Policy.Expanding, height)

    def clear(self) -> None:
        self.show_item(Item(), None)

    def _notice(self, item: Item, blob: Blob | None) -> str:
        """Why the item itself is not shown, if it is not."""
        name = item.value[:_LINK_CHARACTERS]
        if (item.type, item.placement) not in SHOWN_PAIRINGS:
            return self.tr("The game skips this item: {name}").format(name=name)
        if item.type == "text":
            return ""
        if not item.is_ref:
            return self.tr("A link, which the preview does not fetch: {name}").format(name=name)
        if blob is None:
            return self.tr("The package has no file {name}").format(name=name)
        if item.type == "html":
            return self.tr("A web page, which the preview does not run: {name}").format(name=name)
        return ""

    def _show_clip(self, clip: tuple[Blob, str] | None, autoplay: bool) -> None:
        if clip == self._clip:
            return
        self._clip = clip
        if self.player is None:
            self.player = MediaPlayer()
            self.player.setAutoFillBackground(True)  # its controls are in the theme's colours
            self.player.picture.setAutoFillBackground(True)
            _darken(self.player.picture)
            self._layout.insertWidget(0, self.player)
        self.player.setVisible(clip is not None)
        if clip is None:
            self.player.stop()
        else:
            (self.player.play if autoplay else self.player.load)(*clip)

    def _open_link(self) -> None:
        QDesktopServices.openUrl(self._link)


def _darken(screen: QWidget) -> None:
    palette = screen.palette()
    palette.setColor(QPalette.ColorRole.Window, QColor(style.NIGHT))
    palette.setColor(QPalette.ColorRole.PlaceholderText, QColor(style.PALE))
    screen.setPalette(palette)

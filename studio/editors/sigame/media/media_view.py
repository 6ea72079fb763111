"""Shows a file of any kind."""

from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget, QWidget

from studio.editors.sigame.media.image_view import ImageView
from studio.editors.sigame.media.player import MediaPlayer
from studio.engines.sigame import Blob
from studio.shell.theme import fixed_font
from studio.shell.widgets.layouts import column

_SOURCE_BYTES = 16_000


class MediaView(QStackedWidget):
    """An image, a clip, or the start of a web page's source: a page is never run."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._shown: tuple[Blob | None, str] = (None, "")
        self.image = ImageView()
        self.player = MediaPlayer()
        self.source = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.source.setAccessibleName(self.tr("Source of the web page"))
        self.source.setFont(fixed_font())
        self._stage = QWidget()
        self._stage_layout = column(self._stage, self.player)
        self._stage_layout.addStretch()
        for page in (self.image, self._stage, self.source):
            self.addWidget(page)

    def set_media(self, blob: Blob | None, kind: str, *, play: bool = False) -> None:
        if (blob, kind) == self._shown:
            return
        self._shown = blob, kind
        self.player.stop()
        self.image.set_blob(blob if kind == "image" else None)
        if blob is None or kind == "image":
            self.setCurrentWidget(self.image)
        elif kind in ("audio", "video"):
            self.setCurrentWidget(self._stage)
            self._stage_layout.setStretchFactor(self.player, int(kind == "video"))
            (self.player.play if play else self.player.load)(blob, kind)
        else:
            self.setCurrentWidget(self.source)
            self.source.setPlainText(self._source_of(blob))

    def _source_of(self, blob: Blob) -> str:
        try:
            text = blob.head(_SOURCE_BYTES).decode("utf-8-sig", "replace")
        except OSError:
            return self.tr("The file is damaged.")
        return text + "…" * (blob.size > _SOURCE_BYTES)

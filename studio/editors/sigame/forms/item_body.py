"""The value of one item: a text, a packed file or a link."""

from dataclasses import replace

from PySide6.QtCore import QMimeData, QSize, Signal
from PySide6.QtGui import QHideEvent, QIcon
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from studio.editors.sigame.common import labels
from studio.editors.sigame.common.units import size_text, time_text
from studio.editors.sigame.forms.text_fields import TextField
from studio.editors.sigame.media import MediaView
from studio.editors.sigame.media.decoding import clip_seconds
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Blob, Item
from studio.shell.icons import icon
from studio.shell.jobs import ThreadJob
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label

_THUMBNAIL = QSize(56, 36)
_THUMBNAIL_SIDE = 96
_VIEW_HEIGHT = 200
_CLIPS = ("audio", "video")


class ItemBody(QWidget):
    edited = Signal(object)
    entered = Signal()
    media_offered = Signal(QMimeData)

    def __init__(self, session: PackageSession, *, takes_media: bool) -> None:
        super().__init__()
        self._session = session
        self.item = Item()
        self.text = TextField(enter_moves_on=True)
        self.text.takes_media = takes_media
        self.text.setAccessibleName(self.tr("Text"))
        self.text.edited.connect(self._type)
        self.text.entered.connect(self.entered)
        self.text.media_offered.connect(self.media_offered)
        self._file: _FileChip | None = None
        self._layout = column(self, self.text)
        self.setFocusProxy(self.text)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_item(self, item: Item, placeholder: str) -> None:
        self.item, is_file = item, item.media_key is not None
        if is_file and self._file is None:
            self._file = _FileChip(self._session)
            self._layout.addWidget(self._file)
        if self._file is not None:
            self._file.setVisible(is_file)
            if is_file:
                self._file.show_item(item)
        self.text.setVisible(not is_file)
        self.setFocusProxy(self._file if is_file and self._file else self.text)
        if not is_file:
            link = self.tr("{kind}: a link, https://…").format(kind=labels.item_title(item.type))
            hint = placeholder if item.type == "text" else link
            if hint != self.text.placeholderText():
                self.text.setPlaceholderText(hint)
                self.text.setAccessibleName(hint)
            self.text.show_value(item.value)

    def _type(self, value: str) -> None:
        self.edited.emit(replace(self.item, value=value))


class _FileChip(QWidget):
    """A thumbnail with the file's name. Pressing it shows or plays the file in place."""

    def __init__(self, session: PackageSession) -> None:
        super().__init__()
        self._session, self._item = session, Item()
        self._blob: Blob | None = None
        self._view: MediaView | None = None
        self._button = QToolButton()
        self._button.setCheckable(True)
        self._button.setIconSize(_THUMBNAIL)
        self._button.setToolTip(self.tr("Show or play the file"))
        self._button.toggled.connect(self._open)
        self._name = plain_label()
        self._name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        line = QWidget()
        row(line, self._button, spacing=8).addWidget(self._name, 1)
        self._layout = column(self, line, spacing=3)
        self.setFocusProxy(self._button)
        self._measuring = ThreadJob(self)
        self._measuring.finished.connect(self._show_length)
        self._measuring.failed.connect(self._show_damage)
        session.thumbnails.ready.connect(self._show_thumbnail)

    def show_item(self, item: Item) -> None:
        blob = self._session.package.blob_of(item)
        if (item.media_key, blob) == (self._item.media_key, self._blob):
            return
        self._item, self._blob = item, blob
        self._button.setChecked(False)
        self._button.setEnabled(blob is not None)
        self._button.setAccessibleName(item.value)
        size = size_text(blob.size) if blob else self.tr("the file is missing")
        self._name.setText(f"{item.value}\n{labels.item_title(item.type)} · {size}")
        self._show_thumbnail()
        self._measuring.cancel()
        if blob is not None and item.type in _CLIPS:
            self._measuring.start(lambda _progress: clip_seconds(blob))

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._button.setChecked(False)

    def _show_length(self, seconds: float) -> None:
        self._name.setText(f"{self._name.text()} · {time_text(seconds)}")

    def _show_damage(self) -> None:
        self._button.setIcon(icon("error", "error"))

    def _show_thumbnail(self) -> None:
        if self._blob is None:
            self._show_damage()
        elif picture := self._session.thumbnails.pixmap(self._blob, _THUMBNAIL_SIDE):
            self._button.setIcon(QIcon(picture))
        else:
            kind = self._item.type
            self._button.setIcon(icon("run") if kind in _CLIPS else labels.item_icon(kind))

    def _open(self, is_open: bool) -> None:
        if self._view is None:
            self._view = MediaView(self)
            self._layout.addWidget(self._view)
        self._view.setVisible(is_open)
        self._view.setMinimumHeight(0 if self._item.type == "audio" else _VIEW_HEIGHT)
        self._view.set_media(self._blob if is_open else None, self._item.type, play=True)

"""One file of the library: what it shows, what it is, and who uses it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from studio.editors.sigame.common.units import kind_title
from studio.editors.sigame.media.media_view import MediaView
from studio.engines.sigame import MediaFile, Package, walk_questions
from studio.engines.sigame.media import KINDS, format_of
from studio.shell.widgets.empty_state import ViewHint
from studio.shell.widgets.layouts import column
from studio.shell.widgets.plain_text import heading, plain_label

_UID = Qt.ItemDataRole.UserRole


class FileDetails(QWidget):
    """Activating a use tells its question's id."""

    use_activated = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._file: MediaFile | None = None
        self.view = MediaView()
        self.facts = plain_label(wrap=True, muted=True)
        self.users = QListWidget()
        self.users.setAccessibleName(self.tr("Used in"))
        self.users.setToolTip(self.tr("Double-click to go to the question"))
        self.users.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._hint = ViewHint(self.users, "")
        title = heading(self.tr("Used in"))
        layout = column(self, self.view, self.facts, title, self.users, margin=8, spacing=6)
        layout.setStretchFactor(self.view, 3)
        layout.setStretchFactor(self.users, 1)
        self.view.image.loaded.connect(self._show_facts)
        self.view.player.playback.opened.connect(self._show_facts)
        self.users.itemActivated.connect(self._activate)

    def show_file(
        self, package: Package, file: MediaFile | None, users: Sequence[int | None]
    ) -> None:
        self._file = file
        self.view.set_media(file.blob if file else None, KINDS[file.folder] if file else "")
        self._show_facts()
        unused = self.tr("Nothing uses this file. Drag it onto a question.")
        self._hint.setText(unused if file else self.tr("Select one file to see it."))
        self.users.clear()
        if None in users:
            self.users.addItem(self.tr("The package's logo"))
        wanted = set(users)
        for _, round_, theme, question in walk_questions(package) if wanted else ():
            if question.uid in wanted:
                item = QListWidgetItem(f"{theme.name} · {question.price} · {round_.name}")
                item.setData(_UID, question.uid)
                self.users.addItem(item)

    def _show_facts(self) -> None:
        if self._file is None:
            self.facts.clear()
            return
        format_, clip = format_of(self._file.blob), self.view.player.playback.clip
        facts = [format_.name if format_ else kind_title(KINDS[self._file.folder])]
        size = self.view.image.full_size.toTuple()
        plays = format_ is None or format_.plays_in_browsers
        if clip is not None:
            codecs = (clip.info.video_codec.upper(), clip.info.audio_codec.upper())
            facts += [codec for codec in codecs if codec and codec != facts[0].upper()]
            size = clip.info.size
            plays = (
                plays and clip.info.video_plays_in_browsers and clip.info.audio_plays_in_browsers
            )
        if min(size) > 0:
            facts.append("{} × {}".format(*size))
        if not plays:
            facts.append(self.tr("browsers cannot play it"))
        self.facts.setText(" · ".join(facts))

    def _activate(self, item: QListWidgetItem) -> None:
        if (uid := item.data(_UID)) is not None:
            self.use_activated.emit(uid)

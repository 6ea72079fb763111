"""Asks which part of a clip to keep."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFormLayout,
    QPushButton,
    QWidget,
)

from studio.core.progress import Progress
from studio.editors.sigame.common.units import size_text
from studio.editors.sigame.dialogs.size import resize_within_screen
from studio.editors.sigame.media.player import MediaPlayer
from studio.editors.sigame.media.waveform import Waveform
from studio.engines.sigame import MEDIA_FOLDERS, MediaFile
from studio.engines.sigame.limits import QUALITY_RULES
from studio.engines.sigame.media import KINDS, Recipe
from studio.shell.icons import icon
from studio.shell.jobs import ThreadJob
from studio.shell.widgets.layouts import column, row

_SHORTEST_SECONDS = 0.1
_FADE_SECONDS = 1
_PEAKS = 600
_VIDEO_SIDES = (("1080p", 1920), ("720p", 1280), ("480p", 854), ("360p", 640))


class TrimDialog(QDialog):
    """The ends are dragged on the waveform, typed, or taken from the player's position."""

    def __init__(self, file: MediaFile, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Trim “{name}”").format(name=file.name))
        is_video = KINDS[file.folder] == "video"
        self._folder = file.folder
        self.player = MediaPlayer()
        self.waveform = Waveform()
        self.start, self.end = self._seconds_field(), self._seconds_field()
        self.level = QCheckBox(self.tr("&Level the loudness"))
        self.fade = QCheckBox(self.tr("&Fade the sound in and out"))
        self.kept = QComboBox()
        self.kept.addItem(self.tr("The picture and the sound"), "")
        self.kept.addItem(self.tr("Only the frame at the start"), "image")
        self.limit = QCheckBox()
        self.limit.setChecked(True)
        self.side = QComboBox()
        self.side.addItem(self.tr("As it is"))
        for title, side in _VIDEO_SIDES:
            self.side.addItem(title, side)
        self._form = self._make_form(is_video=is_video)
        widgets = (self.player, self.waveform, self._form, self._make_buttons())
        column(self, *widgets, margin=12, spacing=8).setStretch(0 if is_video else 1, 1)
        self._peaks_job = ThreadJob(self)
        self._peaks_job.finished.connect(self.waveform.set_peaks)
        self.waveform.start_dragged.connect(self.start.setValue)
        self.waveform.end_dragged.connect(self.end.setValue)
        self.player.playback.opened.connect(self._take_clip)
        self.player.playback.changed.connect(self._show_times)
        self.kept.currentIndexChanged.connect(self._follow_kept)
        self._follow_kept()
        self._set_ready(False)
        self.player.load(file.blob, KINDS[file.folder])
        resize_within_screen(self, 680, 620 if is_video else 370)

    def recipe(self) -> Recipe:
        return Recipe(
            start=self.start.value(),
            end=None if self.end.value() == self.end.maximum() else self.end.value(),
            level=self.level.isChecked(),
            fade=_FADE_SECONDS if self.fade.isChecked() else 0,
            max_side=self.side.currentData(),
            max_bytes=self._max_bytes if self.limit.isChecked() else None,
            extract=self.kept.currentData(),
        )

    def done(self, result: int) -> None:
        self._peaks_job.cancel()
        self.player.stop()
        super().done(result)

    @property
    def _max_bytes(self) -> int:
        return QUALITY_RULES[MEDIA_FOLDERS.get(self.kept.currentData(), self._folder)].max_bytes

    def _follow_kept(self) -> None:
        kept, clip = self.kept.currentData(), self.player.playback.clip
        limit = self.tr("&Keep within {size}, as quality control asks")
        self.limit.setText(limit.format(size=size_text(self._max_bytes)))
        self.side.setEnabled(kept != "audio")
        for box in (self.level, self.fade):
            box.setEnabled(kept != "image" and clip is not None and bool(clip.info.audio_codec))

    def _seconds_field(self) -> QDoubleSpinBox:
        field = QDoubleSpinBox(decimals=2, singleStep=_SHORTEST_SECONDS)
        field.setKeyboardTracking(False)
        field.setSuffix(self.tr(" s"))
        field.setMinimumWidth(110)
        field.valueChanged.connect(self._move_end)
        return field

    def _make_form(self, *, is_video: bool) -> QWidget:
        holder = QWidget()
        form = QFormLayout(
            holder, fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint
        )
        form.setContentsMargins(0, 0, 0, 0)
        ends = (
            (self.tr("&Start:"), self.start, self.tr("Start at the player's position")),
            (self.tr("&End:"), self.end, self.tr("End at the player's position")),
        )
        for label, field, title in ends:
            button, pair = QPushButton(title, autoDefault=False), QWidget()
            button.clicked.connect(partial(self._take_position, field))
            row(pair, field, button, spacing=8)
            pair.setFocusProxy(field)
            field.setAccessibleName(label.replace("&", "").rstrip(" :"))
            form.addRow(label, pair)
        for label, box in ((self.tr("&Take:"), self.kept), (self.tr("&Picture:"), self.side)):
            form.addRow(label, box)
            form.setRowVisible(box, is_video)
        form.addRow(self.level)
        form.addRow(self.fade)
        form.addRow(self.limit)
        return holder

    def _make_buttons(self) -> QDialogButtonBox:
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self._ok = buttons.button(standard.Ok)
        self.listen = QPushButton(icon("run"), self.tr("Play the pa&rt"), autoDefault=False)
        buttons.addButton(self.listen, QDialogButtonBox.ButtonRole.ResetRole)
        self.listen.clicked.connect(self._play_part)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        return buttons

    def _set_ready(self, ready: bool) -> None:
        for widget in (self.waveform, self._form, self._ok, self.listen):
            widget.setEnabled(ready)

    def _take_clip(self) -> None:
        playback = self.player.playback
        if playback.clip is None:
            return
        self.end.setMaximum(playback.length)
        self.end.setValue(playback.length)
        playback.seek(0)
        self._set_ready(True)
        self.player.play_button.setFocus()
        if playback.clip.info.audio_codec:
            self.kept.addItem(self.tr("Only the sound"), "audio")
        self._follow_kept()
        self._peaks_job.start(partial(_peaks_of, playback.clip.path))

    def _take_position(self, field: QDoubleSpinBox) -> None:
        field.setValue(self.player.playback.position)

    def _move_end(self, seconds: float) -> None:
        self.start.setMaximum(max(0, self.end.value() - _SHORTEST_SECONDS))
        self.end.setMinimum(min(self.end.maximum(), self.start.value() + _SHORTEST_SECONDS))
        if not self.player.playback.is_playing:
            self.player.playback.seek(seconds)
        self._show_times()

    def _show_times(self) -> None:
        playback = self.player.playback
        ends = self.start.value(), self.end.value()
        self.waveform.set_times(playback.length, *ends, playback.position)

    def _play_part(self) -> None:
        self.player.playback.seek(self.start.value())
        self.player.playback.play(self.end.value())


def _peaks_of(path: Path, progress: Progress) -> list[float]:
    from studio.engines.sigame.media.sound import waveform_peaks

    return waveform_peaks(path, _PEAKS, progress)

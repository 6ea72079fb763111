"""The audio and video player."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from studio.editors.sigame.common.units import time_text
from studio.editors.sigame.media.clip_playback import ClipPlayback
from studio.editors.sigame.media.screen import Screen
from studio.engines.sigame import Blob
from studio.shell.actions import make_action, tool_button
from studio.shell.icons import icon
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label
from studio.shell.widgets.scrubber import Scrubber

_STEPS_PER_SECOND = 100


class MediaPlayer(QWidget):
    """A picture over a bar of controls; for audio, the bar alone. It pauses when hidden."""

    finished = Signal()
    failed = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.playback = ClipPlayback(self)
        self.picture = Screen()
        self.picture.setAccessibleName(self.tr("Video"))
        self._notice = plain_label(wrap=True, muted=True)
        self._toggle = make_action(self, self.tr("Play"), self._play_or_pause, icon="run")
        self._mute = make_action(self, self.tr("Mute"), icon="audio", checkable=True)
        self._slider = Scrubber()
        self._slider.setAccessibleName(self.tr("Position"))
        self._slider.setSingleStep(_STEPS_PER_SECOND)
        self._slider.setPageStep(10 * _STEPS_PER_SECOND)
        self._time = plain_label()
        self.play_button = tool_button(self._toggle)
        bar = QWidget()
        row(bar, self.play_button, self._slider, self._time, tool_button(self._mute), spacing=2)
        layout = column(self, self.picture, self._notice, bar, spacing=2)
        layout.setStretch(0, 1)
        self._shows_playing = False
        self._slider.valueChanged.connect(self._seek)
        self._mute.toggled.connect(self._set_muted)
        self.playback.changed.connect(self._follow)
        self.playback.pictured.connect(self.picture.show_picture)
        self.playback.finished.connect(self.finished)
        self.playback.failed.connect(self._show_failure)
        self.picture.hide()
        self.stop()

    @property
    def message(self) -> str:
        return self._notice.text()

    def play(self, blob: Blob, kind: str) -> None:
        self._open(blob, kind, play=True)

    def load(self, blob: Blob, kind: str) -> None:
        """Shows the clip, paused at its start."""
        self._open(blob, kind, play=False)

    def stop(self) -> None:
        """Lets go of the clip."""
        self.playback.close()
        self.picture.show_message()
        self._notice.clear()
        self._notice.hide()

    def hideEvent(self, event: QHideEvent) -> None:
        self.playback.pause()

    def _open(self, blob: Blob, kind: str, *, play: bool) -> None:
        self.stop()
        self.picture.setVisible(kind == "video")
        self.playback.open(blob, with_pictures=kind == "video", play=play)

    def _play_or_pause(self) -> None:
        if self.playback.is_playing:
            self.playback.pause()
        else:
            self.playback.play()

    def _seek(self, steps: int) -> None:
        self.playback.seek(steps / _STEPS_PER_SECOND)

    def _set_muted(self, muted: bool) -> None:
        self._mute.setIcon(icon("mute" if muted else "audio"))
        self.playback.speaker.set_muted(muted)

    def _follow(self) -> None:
        playback = self.playback
        for control in (self._toggle, self._slider):
            control.setEnabled(playback.clip is not None)
        self._slider.blockSignals(True)
        self._slider.setMaximum(round(playback.length * _STEPS_PER_SECOND))
        self._slider.setValue(round(playback.position * _STEPS_PER_SECOND))
        self._slider.blockSignals(False)
        self._time.setText(f"{time_text(playback.position)} / {time_text(playback.length)}")
        if playback.is_playing != self._shows_playing:
            self._shows_playing = playback.is_playing
            title = self.tr("Pause") if playback.is_playing else self.tr("Play")
            self._toggle.setText(title)
            self._toggle.setToolTip(title)
            self._toggle.setIcon(icon("pause" if playback.is_playing else "run"))

    def _show_failure(self, text: str) -> None:
        self._notice.setText(text)
        self._notice.show()
        self.failed.emit(text)

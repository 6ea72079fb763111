"""Plays sound through QtMultimedia, which a system may lack."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl, Signal

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaPlayer


class Speaker(QObject):
    """Without QtMultimedia it says so once for each clip, and stays silent."""

    reached = Signal(float)
    """The second that is being heard."""
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._player: QMediaPlayer | None = None
        self._path: Path | None = None
        self._start: float | None = None
        self._is_muted = False

    @property
    def source(self) -> Path | None:
        return self._path

    def set_source(self, path: Path | None) -> None:
        """A file, never a device: replacing a device that is still loading deadlocks Qt."""
        self._path, self._start = path, None
        if self._player is not None:
            self._player.stop()
            self._player.setSource(QUrl())

    def set_muted(self, muted: bool) -> None:
        self._is_muted = muted
        if self._player is not None:
            self._player.audioOutput().setMuted(muted)

    def play_from(self, seconds: float, *, times: int | None = 1) -> None:
        """With `times` as `None`, it repeats until it is stopped."""
        if self._path is None:
            return
        try:
            player = self._player = self._player or self._new_player()
        except ImportError as error:
            text = self.tr("There is no sound, since Qt Multimedia does not load: {cause}")
            self._give_up(text.format(cause=error))
            return
        self._start = seconds
        player.setLoops(-1 if times is None else times)
        if player.source().isEmpty():
            player.setSource(QUrl.fromLocalFile(self._path))
        self._start_when_loaded()

    def pause(self) -> None:
        self._start = None
        if self._player is not None and self._player.isPlaying():
            self._player.pause()

    def _new_player(self) -> "QMediaPlayer":
        from PySide6.QtMultimedia import QAudioOutput, QMediaPlayer

        QLoggingCategory.setFilterRules("qt.multimedia.*.info=false")  # it describes every clip
        player = QMediaPlayer(self)
        player.setAudioOutput(QAudioOutput(player))
        player.audioOutput().setMuted(self._is_muted)
        player.mediaStatusChanged.connect(self._start_when_loaded)
        player.positionChanged.connect(self._tell_position)
        player.errorOccurred.connect(self._tell_error)
        return player

    def _start_when_loaded(self) -> None:
        player = self._player
        if player is None or self._start is None:
            return
        if player.mediaStatus() in (player.MediaStatus.NoMedia, player.MediaStatus.LoadingMedia):
            return
        start, self._start = self._start, None
        player.setPosition(round(start * 1000))
        player.play()

    def _tell_position(self, milliseconds: int) -> None:
        if self._player is not None and self._player.isPlaying() and self._start is None:
            self.reached.emit(milliseconds / 1000)

    def _tell_error(self, _code: object, cause: str) -> None:
        self._give_up(self.tr("The sound cannot be played: {cause}").format(cause=cause))

    def _give_up(self, text: str) -> None:
        self._path, self._start = None, None
        self.failed.emit(text)

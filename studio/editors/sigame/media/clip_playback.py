"""Plays a clip: our own decoder for the picture, since Qt cannot show AV1, and Qt for the sound."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from studio.core.progress import Progress
from studio.editors.sigame.media.decoding import failure_text
from studio.editors.sigame.media.frame_queue import FrameQueue
from studio.engines.sigame import Blob
from studio.engines.sigame.media import Picture, TemporaryFiles
from studio.shell.jobs import ThreadJob
from studio.shell.speaker import Speaker

if TYPE_CHECKING:
    from studio.engines.sigame.media.clips import ClipInfo

_TICK_MS = 15
_MAX_DRIFT_SECONDS = 0.15
_MAX_SIDE = 960


@dataclass(frozen=True, slots=True)
class OpenClip:
    """A clip unpacked to a file of its own, which no save disturbs. The file goes with it."""

    path: Path
    info: "ClipInfo"
    temporary_files: TemporaryFiles


class _Clock:
    """Holds no Qt object, so the decoder's thread may read it."""

    def __init__(self) -> None:
        self._seconds = 0.0
        self._since: float | None = None

    def now(self) -> float:
        since = self._since
        return self._seconds + (0 if since is None else monotonic() - since)

    def set(self, seconds: float, *, running: bool) -> None:
        self._seconds, self._since = seconds, monotonic() if running else None


class ClipPlayback(QObject):
    """Runs on its own clock, which follows the sound wherever there is any."""

    opened = Signal()
    changed = Signal()
    pictured = Signal(object)
    finished = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.clip: OpenClip | None = None
        self.is_playing = False
        self._wants_pictures = False
        self._awaits_picture = False
        self._end: float | None = None
        self._clock = _Clock()
        self._opening = ThreadJob(self)
        self._opening.finished.connect(self._take_clip)
        self._opening.failed.connect(self._give_up)
        self._frame_queue = FrameQueue(self)
        self._frame_queue.arrived.connect(self._show_due_picture)
        self._frame_queue.failed.connect(self.failed)
        self.speaker = Speaker(self)
        self.speaker.reached.connect(self._follow_sound)
        self.speaker.failed.connect(self.failed)
        self._ticker = QTimer(self, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)

    @property
    def length(self) -> float:
        return self.clip.info.seconds if self.clip else 0

    @property
    def position(self) -> float:
        return min(self._clock.now(), self.length)

    def open(self, blob: Blob, *, with_pictures: bool, play: bool) -> None:
        self.close()
        self._wants_pictures, self.is_playing = with_pictures, play
        self._opening.start(lambda progress: _open(blob, progress))

    def close(self) -> None:
        self._opening.cancel()
        self._frame_queue.stop()
        self.speaker.set_source(None)
        self.clip, self._end = None, None
        self._halt(0)

    def play(self, end: float | None = None) -> None:
        """Goes on from here, or from the start after the end; stops by itself at `end`."""
        if self.clip is None:
            return
        if self.position >= self.length:
            self.seek(0)
        self.is_playing, self._end = True, end
        self._clock.set(self.position, running=True)
        self._ticker.start()
        self.speaker.play_from(self.position)
        self.changed.emit()

    def pause(self) -> None:
        self.speaker.pause()
        self._halt(self.position)

    def seek(self, seconds: float) -> None:
        if self.clip is None:
            return
        self._clock.set(seconds, running=self.is_playing)
        if self._wants_pictures and self.clip.info.video_codec:
            self._awaits_picture = True
            self._frame_queue.start(_pictures(self.clip, seconds, self._clock))
        if self.is_playing:
            self.speaker.play_from(seconds)
        self.changed.emit()

    def _take_clip(self, clip: OpenClip) -> None:
        plays, self.is_playing, self.clip = self.is_playing, False, clip
        self.speaker.set_source(clip.path if clip.info.audio_codec else None)
        self.seek(0)
        self.opened.emit()
        if plays:
            self.play()

    def _give_up(self, error: Exception) -> None:
        self._halt(0)
        self.failed.emit(failure_text(error))

    def _halt(self, seconds: float) -> None:
        self.is_playing = False
        self._ticker.stop()
        self._clock.set(seconds, running=False)
        self.changed.emit()

    def _follow_sound(self, seconds: float) -> None:
        if self.is_playing and abs(seconds - self._clock.now()) > _MAX_DRIFT_SECONDS:
            self._clock.set(seconds, running=True)

    def _tick(self) -> None:
        self._show_due_picture()
        end = self.length if self._end is None else min(self._end, self.length)
        if self._clock.now() < end:
            self.changed.emit()
            return
        self.speaker.pause()
        self._halt(end)
        self.finished.emit()

    def _show_due_picture(self) -> None:
        due, now = None, self._clock.now()
        while (picture := self._frame_queue.peek()) and (
            self._awaits_picture or picture.seconds <= now
        ):
            due, self._awaits_picture = self._frame_queue.pop(), False
        if due is not None:
            self.pictured.emit(due)


def _open(blob: Blob, progress: Progress) -> OpenClip:
    from studio.engines.sigame.media.clips import probe

    temporary_files = TemporaryFiles()
    path = temporary_files.unpack(blob, progress)
    return OpenClip(path, probe(path), temporary_files)


def _pictures(clip: OpenClip, start: float, clock: _Clock) -> Iterator[Picture]:
    from studio.engines.sigame.media.video_frames import video_pictures

    yield from video_pictures(clip.path, _MAX_SIDE, start, clock.now)

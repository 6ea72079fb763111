"""Finds a story's images and sounds, and plays the sounds."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl, Signal

from studio.core.files import is_inside
from studio.engines.donjon.compiler.build import Build
from studio.engines.donjon.runtime.events import AudioPlayed, AudioStopped, Event, Restarted

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaPlayer

IMAGES, MUSIC, SOUNDS = "images", "musiques", "sons"

# The story's own folder, then the two ways in which a published game lays out its files.
_ROOTS = ("", "ressources", "assets/ressources")


def media_file(build: Build, kind: str, name: str) -> Path | None:
    """A file that the story names. It is never outside the story's folder."""
    root = build.files[0].span.path
    if root is None:
        return None
    folder = root.parent
    subfolders = dict.fromkeys((build.story.media_folder, ""))
    candidates = [folder / top / sub / kind / name for top in _ROOTS for sub in subfolders]
    return next(filter(lambda path: _is_file_in(path, folder), [*candidates, folder / name]), None)


def _is_file_in(path: Path, folder: Path) -> bool:
    try:
        return is_inside(path, folder) and path.is_file()
    except OSError:  # a name that is too long
        return False


class Speaker(QObject):
    """One music and one sound at a time, as in the game."""

    unavailable = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._players: dict[bool, QMediaPlayer] = {}
        self._is_muted = False

    def hear(self, build: Build, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, AudioPlayed) and not self._is_muted:
                self._play(build, event)
            elif isinstance(event, AudioStopped) and event.music in self._players:
                self._players[event.music].stop()
            elif isinstance(event, Restarted):
                self.stop()

    def source(self, *, music: bool) -> Path | None:
        """The file that was last started."""
        player = self._players.get(music)
        return None if player is None else Path(player.source().toLocalFile())

    def set_muted(self, muted: bool) -> None:
        self._is_muted = muted
        if muted:
            self.stop()

    def stop(self) -> None:
        for player in self._players.values():
            player.stop()

    def _play(self, build: Build, event: AudioPlayed) -> None:
        path = media_file(build, MUSIC if event.music else SOUNDS, event.file)
        player = None if path is None else self._player(music=event.music)
        if player is not None:
            player.stop()
            player.setSource(QUrl.fromLocalFile(str(path)))
            player.setLoops(-1 if event.times is None else min(max(event.times, 1), 1000))
            player.play()

    def _player(self, *, music: bool) -> QMediaPlayer | None:
        try:
            from PySide6.QtMultimedia import QAudioOutput, QMediaPlayer
        except ImportError:
            self.unavailable.emit()
            return None
        if music not in self._players:
            self._players[music] = player = QMediaPlayer(self)
            player.setAudioOutput(QAudioOutput(player))
        return self._players[music]

"""Finds a story's images and sounds, and plays the sounds."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from studio.core.files import is_inside
from studio.engines.donjon import Build
from studio.engines.donjon.runtime.events import AudioPlayed, AudioStopped, Event, Restarted
from studio.shell.speaker import Speaker

IMAGES, MUSIC, SOUNDS = "images", "musiques", "sons"

# The story's own folder, then the two ways in which a published game lays out its files.
_ROOTS = ("", "ressources", "assets/ressources")
_MAX_REPEATS = 1000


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


class Soundtrack(QObject):
    """One music and one sound at a time, as in the game."""

    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.music, self.sound = self._speakers = Speaker(self), Speaker(self)
        for speaker in self._speakers:
            speaker.failed.connect(self.failed)

    def hear(self, build: Build, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, AudioPlayed):
                speaker = self.music if event.music else self.sound
                speaker.set_source(media_file(build, MUSIC if event.music else SOUNDS, event.file))
                speaker.play_from(0, times=event.times and min(event.times, _MAX_REPEATS))
            elif isinstance(event, AudioStopped):
                (self.music if event.music else self.sound).set_source(None)
            elif isinstance(event, Restarted):
                self.stop()

    def set_audible(self, audible: bool) -> None:
        for speaker in self._speakers:
            speaker.set_muted(not audible)

    def stop(self) -> None:
        for speaker in self._speakers:
            speaker.set_source(None)

"""Plays a story's music and sounds."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from studio.engines.donjon import Build
from studio.engines.donjon.analysis import MUSIC, SOUNDS, media_file
from studio.engines.donjon.runtime.events import AudioPlayed, AudioStopped, Event, Restarted
from studio.shell.speaker import Speaker

_MAX_REPEATS = 1000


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

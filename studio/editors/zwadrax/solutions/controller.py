"""Decides whose keys the preview plays, and where new keys go."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import TypeAlias

from PySide6.QtCore import QObject, Signal

from studio.editors.zwadrax.documents.solution import SolutionDocument
from studio.engines.zwadrax import Event, Key, Level, Play, Refused, Rules, Status, step
from studio.shell.playback import Playback

LevelPlayback: TypeAlias = Playback[Play, Key, Event]


class Loose(Enum):
    """Keys that belong to no file."""

    FREE_PLAY = auto()
    SOLVER = auto()


Source: TypeAlias = Loose | SolutionDocument


class PlayController(QObject):
    """A solution changes only while it is being recorded.

    Otherwise going on differently branches off into free play, so that a stray key and a habitual
    Ctrl+S cannot cost an author a solution.
    """

    source_changed = Signal()
    refused = Signal(Refused)
    """A key did nothing, and so was not kept."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.playback: LevelPlayback = Playback(self)
        self._rules: Rules | None = None
        self._source: Source = Loose.FREE_PLAY
        self._keys: tuple[Key, ...] = ()
        self._free_keys: tuple[Key, ...] = ()
        self._first_step = 0
        self._is_recording = False

    @property
    def source(self) -> Source:
        return self._source

    @property
    def document(self) -> SolutionDocument | None:
        return self._source if isinstance(self._source, SolutionDocument) else None

    @property
    def keys(self) -> tuple[Key, ...]:
        return self._keys

    @property
    def is_recording(self) -> bool:
        return self._is_recording

    def set_level(self, level: Level) -> None:
        """Take a version of the level that has no errors."""
        if self._rules is not None and self._rules.level == level:
            return
        self._rules = Rules(level)
        if self.playback.timeline is None:
            self.playback.load(self._rules, self._keys, self._first_step)
        else:
            self.playback.set_engine(self._rules)

    def play_freely(self, keys: Sequence[Key] | None = None, step: int | None = None) -> None:
        """Go back to the keys last played outside any solution, or take others."""
        self._free_keys = self._free_keys if keys is None else tuple(keys)
        self._take(Loose.FREE_PLAY, self._free_keys, len(self._free_keys) if step is None else step)

    def watch(self, keys: Sequence[Key]) -> None:
        self._take(Loose.SOLVER, tuple(keys), 0)
        self.playback.run()

    def open(self, document: SolutionDocument, step: int = 0, *, recording: bool = False) -> None:
        self._take(document, document.keys, step, recording=recording)

    def stop_recording(self) -> None:
        self._is_recording = False
        self.source_changed.emit()

    def press(self, key: Key) -> None:
        frame = self.playback.frame
        if frame is None or frame.step != self.playback.cursor.step:
            return
        done = frame.step
        if self._keys[done : done + 1] == (key,):
            self.playback.seek(done + 1)
            return
        after, events = step(frame.state, key)
        refusal = next((event for event in events if isinstance(event, Refused)), None)
        is_idle = after == frame.state or frame.state.status is not Status.PLAYING
        if refusal is not None and is_idle:
            self.refused.emit(refusal)
        else:
            self.continue_with([key], done + 1)

    def continue_with(self, keys: Sequence[Key], step: int) -> None:
        """Replace whatever follows the cursor, and go to `step`."""
        done = self.playback.cursor.step
        if self._is_recording and (document := self.document) is not None:
            title = self.tr("Record keys") if keys else self.tr("Drop later keys")
            document.record(done, keys, title)
            self.playback.seek(step)
            return
        self._keys = self._free_keys = (*self._keys[:done], *keys)
        self.playback.set_inputs(self._keys, step)
        if self._source is not Loose.FREE_PLAY:
            self._set_source(Loose.FREE_PLAY, recording=False)

    def _take(
        self, source: Source, keys: tuple[Key, ...], step: int, *, recording: bool = False
    ) -> None:
        self._keys, self._first_step = keys, step
        if self._rules is not None:
            self.playback.load(self._rules, keys, step)
        self._set_source(source, recording=recording)

    def _set_source(self, source: Source, *, recording: bool) -> None:
        if (old := self.document) is not None:
            old.changed.disconnect(self._follow_document)
        self._source, self._is_recording = source, recording
        if (new := self.document) is not None:
            new.changed.connect(self._follow_document)
        self.source_changed.emit()

    def _follow_document(self) -> None:
        if (document := self.document) is not None:
            at_the_end = self.playback.cursor.step == len(self._keys)
            self._keys = document.keys
            self.playback.set_inputs(self._keys, len(self._keys) if at_the_end else None)

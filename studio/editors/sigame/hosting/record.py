"""A hosted game as its tab stores it, so that it outlives a crash."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, NamedTuple

from studio.editors.sigame.preview.plays import Places
from studio.engines.sigame import Package
from studio.engines.sigame.hosting import Input, InputKind, Mode, Settings
from studio.engines.sigame.play import MOST_PLAYERS

VERSION = 1


class Seat(NamedTuple):
    """A player's name, and their button as `QKeySequence` writes it."""

    name: str
    key: str


class GameRecord(NamedTuple):
    seats: tuple[Seat, ...]
    settings: Settings
    inputs: tuple[Input, ...] = ()

    def to_json(self, package: Package) -> dict[str, object]:
        encode = Places(package).codec.encode
        return {
            "version": VERSION,
            "seats": [list(each) for each in self.seats],
            "settings": self.settings._asdict(),
            "inputs": [
                [at, kind, decision and encode(decision), player, factor]
                for at, kind, decision, player, factor in self.inputs
            ],
        }

    @classmethod
    def from_json(cls, stored: Any, package: Package) -> GameRecord | None:
        """None if it is damaged, or from a later version."""
        decode = Places(package).codec.decode
        with suppress(TypeError, ValueError, KeyError, OverflowError):
            seats = tuple(Seat(str(name), str(key)) for name, key in stored["seats"])
            usual = Settings()._asdict()
            values = {name: type(each)(stored["settings"][name]) for name, each in usual.items()}
            inputs = tuple(
                Input(
                    int(at),
                    InputKind(kind),
                    decision and decode(decision),
                    int(player),
                    float(factor),
                )
                for at, kind, decision, player, factor in stored["inputs"]
            )
            if stored["version"] == VERSION and 0 < len(seats) <= MOST_PLAYERS:
                return cls(seats, Settings(**values)._replace(mode=Mode(values["mode"])), inputs)
        return None

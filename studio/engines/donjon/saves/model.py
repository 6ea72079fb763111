"""A save or a recording, whatever layout it came in."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from studio.engines.donjon.saves.steps import Step, StepKind

GAME_VERSION: Final = 31101
"""The release of Donjon FI that we follow: major × 10000 + minor × 100 + patch."""

DEFAULT_SEED: Final = "0.5"
"""Stands in for the seed of a save that has none, so that its replays are all alike."""

SAVE_SUFFIXES: Final = (".sol", ".sav")
RECORDING_SUFFIXES: Final = (".rec", ".tst")


class Layout(StrEnum):
    """How a file arranges its steps."""

    GAME = "game"
    MANUAL = "manual"
    RECORDING = "recording"
    TEST = "test"
    OCTOBER_2024 = "october-2024"
    COMMANDS = "commands"
    PLAIN_TEXT = "plain-text"

    @property
    def holds_outputs(self) -> bool:
        return self in (Layout.RECORDING, Layout.TEST)

    @property
    def is_current(self) -> bool:
        """Whether today's official engine loads it."""
        return self in (Layout.GAME, Layout.RECORDING)


@dataclass(frozen=True, slots=True)
class Expected:
    """What a recording says that a step gives.

    Only a step that was recorded or accepted here has a `digest` of the state after it. Since
    version 2 of our mark it also has the entries of the snapshot that it `changes`.
    """

    output: str
    digest: str | None = None
    changes: Mapping[str, object] | None = field(default=None, hash=False)

    @property
    def is_ours(self) -> bool:
        return self.digest is not None


@dataclass(frozen=True, slots=True)
class SaveEntry:
    """A step as a file holds it. `extras` are its keys that we do not know."""

    step: Step
    expected: Expected | None = None
    extras: tuple[tuple[str, object], ...] = ()


@dataclass(frozen=True, slots=True)
class PendingRoutine:
    """A timer that was running when the game was saved. No engine restores it."""

    routine: str
    milliseconds: int


@dataclass(frozen=True, slots=True)
class JsonStyle:
    """The key order and white space of a file, so that it can be written back unchanged."""

    fields: Mapping[str, object] = field(default_factory=dict)
    indent: str | None = None
    line_ending: str = "\n"
    separator: str = "\n"


@dataclass(frozen=True, slots=True)
class Save:
    """The steps of one game. Step `n` is `entries[n - 1]`, and step 0 is the opening."""

    entries: tuple[SaveEntry, ...] = ()
    layout: Layout = Layout.GAME
    version: int | None = GAME_VERSION
    story_version: str | None = None
    scenario: str | None = None
    pending_routines: tuple[PendingRoutine, ...] = ()
    opening_clock: tuple[int, ...] = ()
    opening: Expected | None = None
    timezone: str | None = None
    spelling: JsonStyle = field(default_factory=JsonStyle, compare=False)

    @classmethod
    def of(cls, steps: Iterable[Step]) -> Save:
        return cls(tuple(map(SaveEntry, steps)))

    @property
    def steps(self) -> list[Step]:
        return [entry.step for entry in self.entries]

    @property
    def seed(self) -> str:
        """The seed of the opening, which is the first one in the file."""
        seeds = (entry.step.value for entry in self.entries if entry.step.kind is StepKind.SEED)
        return next(seeds, DEFAULT_SEED)

    @property
    def starts_with_seed(self) -> bool:
        return bool(self.entries) and self.entries[0].step.kind is StepKind.SEED

    def expected(self, step: int) -> Expected | None:
        return self.entries[step - 1].expected if step else self.opening


def version_name(version: int) -> str:
    """`3.11.1` for 31101."""
    return f"{version // 10000}.{version // 100 % 100}.{version % 100}"

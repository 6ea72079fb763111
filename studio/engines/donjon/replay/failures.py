"""Ranks what testers typed in vain, and guesses what they meant from what they typed next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from studio.engines.donjon.commands.abbreviations import expand
from studio.engines.donjon.commands.interpreter import (
    actions_named,
    likeliest_reading,
    parse_command,
)
from studio.engines.donjon.commands.matching import match_things
from studio.engines.donjon.commands.meaning import Command, Question
from studio.engines.donjon.french.phrases import join_words
from studio.engines.donjon.replay.replayer import Replayer, Turn
from studio.engines.donjon.runtime.events import NotParsed
from studio.engines.donjon.saves.steps import Step, StepKind
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import Element, Thing
from studio.engines.donjon.world.working_copy import World


class FailureKind(Enum):
    """What the story did not know."""

    VERB = auto()
    NAME = auto()
    COMMAND = auto()
    """Each word is known, but they do not go together there."""


@dataclass(slots=True)
class Failure:
    """Some words that failed. `saves` gives the first step at which they did in each save."""

    kind: FailureKind
    words: str
    count: int = 0
    saves: dict[Hashable, int] = field(default_factory=dict)
    retries: Counter[str] = field(default_factory=Counter)
    """The verbs or the names that were understood just afterwards."""

    @property
    def likely_meaning(self) -> str | None:
        return next((name for name, _ in self.retries.most_common(1)), None)


class FailureReport:
    """Gathers the failures of any number of saves of one story."""

    def __init__(self) -> None:
        self._failures: dict[tuple[FailureKind, str], Failure] = {}

    @property
    def ranked(self) -> list[Failure]:
        """What the most testers tried comes first."""
        return sorted(self._failures.values(), key=lambda f: (-len(f.saves), -f.count, f.words))

    def add(self, name: Hashable, replayer: Replayer, steps: Sequence[Step]) -> Iterator[None]:
        """Play one save, and yield after each step."""
        story, last = replayer.build.story, None
        for turn in replayer.turns(steps):
            if turn.input and turn.before and turn.input.kind is StepKind.COMMAND:
                world = World(story, turn.before)
                line = expand(turn.input.value, story.abbreviations, story.verbs)
                if found := _failed_words(world, line, turn):
                    last = self._failures.setdefault(found, Failure(*found))
                    last.count += 1
                    last.saves.setdefault(name, turn.step)
                elif last is not None:
                    last.retries.update(_meanings(world, line, last.kind))
                    last = None
            yield None


def possible_meanings(story: Story, kind: FailureKind) -> list[str]:
    """What unknown words could be made a synonym of."""
    if kind is FailureKind.VERB:
        return sorted({action.verb for action in story.actions})
    things = (each for each in story.elements if each.span and each.kind.is_a(kinds.ELEMENT))
    return sorted({_definite(each) for each in things}) if kind is FailureKind.NAME else []


def synonym_sentence(words: str, meaning: str) -> str:
    return f"Interpréter {words} comme {meaning}."


def _failed_words(world: World, line: str, turn: Turn) -> tuple[FailureKind, str] | None:
    is_refused = any(isinstance(each, NotParsed) for each in turn.events)
    if not is_refused and not isinstance(turn.state.pending, Question):
        return None
    reading = likeliest_reading(world, line)
    if reading is not None and not actions_named(world.story, reading.verb):
        return FailureKind.VERB, reading.verb
    for _, phrase in reading.complements if reading and is_refused else ():
        is_known = match_things(world, phrase, with_secret=True)
        if not is_known and not kinds.direction_named(phrase.key):
            return FailureKind.NAME, phrase.bare.lower()
    return (FailureKind.COMMAND, line.lower()) if is_refused else None


def _meanings(world: World, line: str, kind: FailureKind) -> list[str]:
    command = parse_command(world, line, None)
    if not isinstance(command, Command) or kind is FailureKind.COMMAND:
        return []
    if kind is FailureKind.VERB:
        return [command.action.verb]
    values = (each.value for each in command.arguments)
    return [_definite(each.element) for each in values if isinstance(each, Thing)]


def _definite(element: Element) -> str:
    label = element.names.label
    return join_words([label.article.lower(), label.bare])

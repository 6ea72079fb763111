"""What a typed line turns out to mean: a command, a question to ask back, or a refusal."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from studio.engines.donjon.french.phrases import NounPhrase
from studio.engines.donjon.world.bound.blocks import Action
from studio.engines.donjon.world.things import Value


class Complement(NamedTuple):
    """The words for one object of a verb."""

    preposition: str
    phrase: NounPhrase


class Reading(NamedTuple):
    """One way to cut a line into a verb and its complements."""

    verb: str
    complements: tuple[Complement, ...] = ()


class Argument(NamedTuple):
    """An object of a command, and how many of it were asked for."""

    value: Value
    preposition: str = ""
    quantity: int = 1


class Command(NamedTuple):
    """An action with its ceci and cela."""

    action: Action
    arguments: tuple[Argument, ...] = ()


@dataclass(frozen=True, slots=True)
class Question:
    """The line can mean several things. `listed` holds the number and label of each answer."""

    prompt: str
    answers: tuple[Command | Reading, ...]
    listed: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Refusal:
    """The line means nothing here, and this is what to tell the player."""

    reason: str

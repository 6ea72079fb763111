"""What all bound nodes share."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar, dataclass_transform

from studio.engines.donjon.syntax.source import Span

_T = TypeVar("_T")


@dataclass_transform(eq_default=False, frozen_default=True)
def bound(cls: type[_T]) -> type[_T]:
    """Declare a node class. Only the type checker freezes it: a frozen class is slow to build."""
    return dataclass(eq=False, repr=False, slots=True)(cls)


class ValueType(Enum):
    """What the compiler knows of an operand's value. `WORDS` name nothing in the story."""

    NUMBER = auto()
    TEXT = auto()
    WORDS = auto()
    DIRECTION = auto()
    COUNTER = auto()
    LIST = auto()
    PLAYER = auto()
    INVENTORY = auto()
    PLACE = auto()
    RESOURCE = auto()
    LIVING = auto()
    DOOR = auto()
    OBSTACLE = auto()
    CONTAINER = auto()
    SUPPORT = auto()
    OBJECT = auto()
    CONCEPT = auto()
    GAME = auto()
    ANY = auto()


@bound
class Node:
    """A piece of code, with its place in the source. Nodes compare by identity."""

    span: Span

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.span.text[:60]!r}>"


@bound
class Operand(Node):
    """Something that gives a value."""

    type: ValueType


@bound
class Condition(Node):
    """Something that is true or false."""


@bound
class Part(Node):
    """A piece of a text."""


@bound
class Instruction(Node):
    """One sentence of a block."""


def children(parent: Node) -> Iterator[Node]:
    for name in parent.__match_args__:
        value = getattr(parent, name)
        if isinstance(value, Node):
            yield value
        elif type(value) is tuple:
            yield from (item for item in value if isinstance(item, Node))


def walk(root: Node) -> Iterator[Node]:
    """A node and all that it holds, parents first."""
    pending = [root]
    while pending:
        current = pending.pop()
        yield current
        pending += reversed(list(children(current)))

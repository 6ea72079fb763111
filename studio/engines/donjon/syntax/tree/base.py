"""What all nodes share, and the small nodes that the others are made of."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tokens import Token

_T = TypeVar("_T")


@dataclass_transform(eq_default=False, frozen_default=True)
def node(cls: type[_T]) -> type[_T]:
    """Declare a node class."""
    return dataclass(frozen=True, eq=False, repr=False)(cls)


@node
class Node:
    """A piece of a story, with its place in the source."""

    span: Span

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.span.text[:60]!r}>"


@node
class Name(Node):
    """Words that stand for something: an element, a kind, a state, a verb, a property of…

    The span leaves out the article. `key` is the folded text. What the words mean is for the
    compiler to say, since `le bout de papier` and `le poids du sac` look alike.
    """

    article: str
    text: str
    key: str
    tokens: tuple[Token, ...]


@node
class Number(Node):
    """A number as written."""

    value: int | float


@node
class Condition(Node):
    """Something that is true or false. Texts hold conditions, and conditions hold texts."""


@node
class Position(Node):
    """`dans le coffre`, `au nord du salon`, `ici`, `dessus`.

    `relation` is dans, sur, sous, vers, or the name of a direction. With no `target`, it is the
    element declared last.
    """

    relation: str
    target: Name | None


@node
class Placement(Node):
    """A corner of the status bar, and what is shown there."""

    top: bool
    left: bool
    with_title: bool = True
    with_unit: bool = True


def children(parent: Node) -> Iterator[Node]:
    for value in vars(parent).values():
        if isinstance(value, Node):
            yield value
        elif type(value) is tuple and value and isinstance(value[0], Node):
            yield from value


def walk(root: Node) -> Iterator[Node]:
    """A node and all that it holds, parents first."""
    pending = [root]
    while pending:
        current = pending.pop()
        yield current
        if not isinstance(current, Name):
            pending += reversed(list(children(current)))

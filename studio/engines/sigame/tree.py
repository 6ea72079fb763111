"""Finding and replacing nodes. Every function returns a new package that shares the rest."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from studio.engines.sigame.model import (
    Content,
    Group,
    Item,
    Package,
    Param,
    Question,
    Round,
    Theme,
    new_uid,
)

Node: TypeAlias = Round | Theme | Question
Address: TypeAlias = tuple[int, ...]
"""Indexes from 0: () is the package, (r,) a round, (r, t) a theme, (r, t, q) a question."""

NodeT = TypeVar("NodeT", bound=Node)
_CHILDREN = ("rounds", "themes", "questions")


def walk_questions(package: Package) -> Iterator[tuple[Address, Round, Theme, Question]]:
    for r, round_ in enumerate(package.rounds):
        for t, theme in enumerate(round_.themes):
            for q, question in enumerate(theme.questions):
                yield (r, t, q), round_, theme, question


def locate(package: Package, uid: int) -> Address | None:
    """The address of the round, theme or question with this id."""
    for r, round_ in enumerate(package.rounds):
        if round_.uid == uid:
            return (r,)
        for t, theme in enumerate(round_.themes):
            if theme.uid == uid:
                return r, t
            for q, question in enumerate(theme.questions):
                if question.uid == uid:
                    return r, t, q
    return None


def children_at(package: Package, parent: Address) -> tuple[Node, ...]:
    holder = node_at(package, parent) if parent else package
    children: tuple[Node, ...] = getattr(holder, _CHILDREN[len(parent)])
    return children


def node_at(package: Package, address: Address) -> Node:
    return children_at(package, address[:-1])[address[-1]]


def with_children(package: Package, parent: Address, children: tuple[Node, ...]) -> Package:
    """Replaces all rounds, all themes of a round or all questions of a theme."""
    change: dict[str, Any] = {_CHILDREN[len(parent)]: children}
    if not parent:
        return replace(package, **change)
    return replace_at(package, parent, replace(node_at(package, parent), **change))


def replace_at(package: Package, address: Address, node: Node) -> Package:
    return _splice(package, address, 1, (node,))


def insert_at(package: Package, address: Address, *nodes: Node) -> Package:
    """Inserts nodes so that the first gets this address."""
    return _splice(package, address, 0, nodes)


def remove_at(package: Package, address: Address) -> Package:
    return _splice(package, address, 1, ())


def _splice(package: Package, address: Address, removed: int, added: tuple[Node, ...]) -> Package:
    parent, index = address[:-1], address[-1]
    siblings = children_at(package, parent)
    return with_children(package, parent, siblings[:index] + added + siblings[index + removed :])


def clone(node: NodeT) -> NodeT:
    """An equal node with new ids throughout."""
    if isinstance(node, Round):
        return replace(node, uid=new_uid(), themes=tuple(map(clone, node.themes)))
    if isinstance(node, Theme):
        return replace(node, uid=new_uid(), questions=tuple(map(clone, node.questions)))
    return replace(node, uid=new_uid())


def map_questions(package: Package, change: Callable[[Question], Question]) -> Package:
    """Applies `change` to every question; what it returns as it was stays shared."""

    def in_theme(theme: Theme) -> Theme:
        return _map_field(theme, "questions", change)

    def in_round(round_: Round) -> Round:
        return _map_field(round_, "themes", in_theme)

    return _map_field(package, "rounds", in_round)


def map_items(question: Question, change: Callable[[Item], Item]) -> Question:
    """Applies `change` to every item of a question, in its options and script too."""

    def in_param(param: Param) -> Param:
        value = param.value
        if isinstance(value, Content):
            value = _map_field(value, "items", change)
        elif isinstance(value, Group):
            value = _map_field(value, "params", in_param)
        return param if value is param.value else replace(param, value=value)

    question = _map_field(question, "params", in_param)
    return _map_field(question, "script", lambda step: _map_field(step, "params", in_param))


_HolderT = TypeVar("_HolderT", bound=Any)


def _map_field(holder: _HolderT, name: str, change: Callable[[Any], Any]) -> _HolderT:
    before = getattr(holder, name)
    after = tuple(map(change, before))
    if all(old is new for old, new in zip(before, after, strict=True)):
        return holder
    return replace(holder, **{name: after})

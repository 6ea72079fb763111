"""Adding, removing, moving and ordering rounds, themes and questions.

With `reprice`, prices stay with their places in the table and questions pass through them.
"""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from studio.engines.sigame.editing import templates
from studio.engines.sigame.editing.changes import children_of, descend
from studio.engines.sigame.editing.completion import is_placeholder
from studio.engines.sigame.editing.prices import (
    BASE_PRICE,
    column_prices,
    place_prices,
    with_prices,
)
from studio.engines.sigame.model import EMPTY_PRICE, Package, Question, Round, Theme
from studio.engines.sigame.tree import (
    Address,
    Node,
    children_at,
    clone,
    insert_at,
    map_questions,
    node_at,
    replace_at,
    with_children,
)

ROUND, THEME, QUESTION = 1, 2, 3
"""The levels of the tree: the length of a node's address."""


def level_of(node: Node) -> int:
    return ROUND if isinstance(node, Round) else THEME if isinstance(node, Theme) else QUESTION


def outermost(addresses: Iterable[Address]) -> list[Address]:
    """Of a mixed selection, the nodes of its highest level, in reading order."""
    ordered = sorted(set(addresses) - {()})
    level = min(map(len, ordered), default=0)
    return [address for address in ordered if len(address) == level]


def new_question(package: Package, theme: Address) -> Question:
    """A blank question at the price that comes next in a theme."""
    count = len(children_at(package, theme)) + 1
    return Question(_place_prices(package, theme, count)[-1])


def new_theme(package: Package, round_index: int) -> Theme:
    """A blank theme as wide as the others of its round."""
    round_ = package.rounds[round_index]
    usual = 1 if round_.is_final else templates.CLASSIC.questions
    width = max((len(theme.questions) for theme in round_.themes), default=usual)
    return templates.new_theme(column_prices(round_, round_index, width))


def new_round(package: Package, index: int, name: str) -> Round:
    """A blank round shaped like the last table before `index`, and priced one step higher."""
    tables = [round_ for round_ in package.rounds[:index] if round_.themes and not round_.is_final]
    if not tables:
        places = range(1, templates.CLASSIC.questions + 1)
        return templates.new_round(name, 1, [BASE_PRICE * place for place in places])
    width = max(len(theme.questions) for theme in tables[-1].themes)
    first, last = (column_prices(table, 0, width) for table in (tables[0], tables[-1]))
    prices = [low + high for low, high in zip(first, last, strict=True)]
    return templates.new_round(name, len(tables[-1].themes), prices)


def place_after(package: Package, current: Address, level: int) -> Address:
    """The place for a new node of a level: after `current` or what holds it, else at its end."""
    if len(current) >= level:
        return (*current[: level - 1], current[level - 1] + 1)
    count = len(children_at(package, current))
    if count and len(current) < level - 1:
        return place_after(package, (*current, count - 1), level)
    return (*current, count, *[0] * (level - len(current) - 1))


def with_parents(package: Package, at: Address) -> Package:
    """Adds the round and the theme that an address runs through, where they are yet to exist."""
    for length, holder in ((ROUND, Round), (THEME, Theme)):
        if length < len(at) and at[length - 1] == len(children_at(package, at[: length - 1])):
            package = insert_at(package, at[:length], holder())
    return package


def insert(package: Package, at: Address, nodes: Sequence[Node], *, reprice: bool) -> Package:
    """Inserts nodes so that the first gets the address `at`."""
    after = insert_at(package, at, *nodes)
    return _with_newcomers_priced(package, after, at, len(nodes)) if reprice else after


def fill(package: Package, at: Address, nodes: Sequence[Node], *, reprice: bool) -> Package:
    """Puts nodes over the run of placeholders that starts at `at`, and inserts the rest."""
    siblings, start = children_at(package, at[:-1]), at[-1]
    end = start
    while end < min(len(siblings), start + len(nodes)) and is_vacant(siblings[end]):
        end += 1
    after = with_children(package, at[:-1], (*siblings[:start], *nodes, *siblings[end:]))
    return _with_newcomers_priced(package, after, at, len(nodes)) if reprice else after


def is_vacant(node: Node) -> bool:
    """Whether a question or a theme is still as a template made it."""
    if isinstance(node, Theme):
        bare = replace(node, questions=()) == Theme()
        return bare and all(map(is_placeholder, node.questions))
    return isinstance(node, Question) and is_placeholder(node)


def remove(package: Package, addresses: Iterable[Address], *, reprice: bool) -> Package:
    ordered = outermost(addresses)
    after = _without(package, ordered)
    return _with_place_prices(package, after, [a[:-1] for a in ordered]) if reprice else after


def duplicate(
    package: Package, addresses: Iterable[Address], *, reprice: bool
) -> tuple[Package, list[Node]]:
    """Puts copies after the last of the nodes; returns the copies too."""
    ordered = outermost(addresses)
    copies = [clone(node_at(package, address)) for address in ordered]
    at = (*ordered[-1][:-1], ordered[-1][-1] + 1)
    return insert(package, at, copies, reprice=reprice and len(at) == QUESTION), copies


def move(package: Package, addresses: Iterable[Address], to: Address, *, reprice: bool) -> Package:
    """Moves nodes to just before the one now at `to`, which may be one past the last."""
    package, ordered = with_parents(package, to), outermost(addresses)
    nodes = [node_at(package, address) for address in ordered]
    left = sum(address[:-1] == to[:-1] and address[-1] < to[-1] for address in ordered)
    at = (*to[:-1], to[-1] - left)
    after = insert_at(_without(package, ordered), at, *nodes)
    if not reprice:
        return after
    if len(at) == THEME and any(address[0] != at[0] for address in ordered):
        return _with_round_prices(package, after, at, len(nodes))
    return _with_place_prices(package, after, [address[:-1] for address in (*ordered, at)])


def swap(package: Package, one: Address, other: Address, *, reprice: bool) -> Package:
    """Exchanges two questions, which keeps the table's shape."""
    after = replace_at(package, one, node_at(package, other))
    after = replace_at(after, other, node_at(package, one))
    return _with_place_prices(package, after, [one[:-1], other[:-1]]) if reprice else after


def shuffle(package: Package, parent: Address, chance: random.Random, *, reprice: bool) -> Package:
    children = children_at(package, parent)
    after = with_children(package, parent, tuple(chance.sample(children, len(children))))
    return _with_place_prices(package, after, [parent]) if reprice else after


def sort(package: Package, parent: Address) -> Package:
    """Orders a theme's questions by price, or a round's themes by name. Empty cells stay put."""
    children = children_at(package, parent)
    fixed = [isinstance(node, Question) and node.is_empty_cell for node in children]
    movable = (node for node, stays in zip(children, fixed, strict=True) if not stays)
    ordered = iter(sorted(movable, key=_sort_key))
    pairs = zip(children, fixed, strict=True)
    return with_children(
        package, parent, tuple(n if stays else next(ordered) for n, stays in pairs)
    )


def _sort_key(node: Node) -> tuple[int, str]:
    return (node.price, "") if isinstance(node, Question) else (0, node.name.casefold())


def set_empty(package: Package, addresses: Iterable[Address], *, empty: bool) -> Package:
    """Turns questions into empty cells or back. What was written in them is kept."""
    after = package
    for address in addresses:
        question = node_at(package, address)
        if isinstance(question, Question) and question.is_empty_cell != empty:
            price = _place_prices(package, address[:-1], address[-1] + 1)[-1]
            after = replace_at(
                after, address, replace(question, price=EMPTY_PRICE if empty else price)
            )
    return after


def change_questions(
    package: Package, addresses: Iterable[Address], change: Callable[[Question], Question]
) -> Package:
    """Applies `change` to the questions at, or anywhere under, some addresses."""
    nodes = [node_at(package, address) for address in addresses]
    chosen = {node.uid for node in nodes} | {q.uid for node in nodes for _, q in descend(node)}
    return map_questions(package, lambda q: change(q) if q.uid in chosen else q)


def _without(package: Package, ordered: Sequence[Address]) -> Package:
    for parent, group in groupby(ordered, key=lambda address: address[:-1]):
        gone = {address[-1] for address in group}
        kept = (node for i, node in enumerate(children_at(package, parent)) if i not in gone)
        package = with_children(package, parent, tuple(kept))
    return package


def _place_prices(package: Package, theme: Address, count: int) -> list[int]:
    round_ = package.rounds[theme[0]]
    return place_prices(round_.themes[theme[1]], round_, theme[0], count)


def _with_newcomers_priced(before: Package, after: Package, at: Address, count: int) -> Package:
    if len(at) == THEME:
        return _with_round_prices(before, after, at, count)
    return _with_place_prices(before, after, [at[:-1]])


def _with_place_prices(before: Package, after: Package, parents: Iterable[Address]) -> Package:
    """Gives the questions of some themes the prices that their places had before the edit."""
    for theme in {parent for parent in parents if len(parent) == THEME}:
        questions = after.rounds[theme[0]].themes[theme[1]].questions
        prices = _place_prices(before, theme, len(questions))
        after = with_children(after, theme, with_prices(questions, prices))
    return after


def _with_round_prices(before: Package, after: Package, at: Address, count: int) -> Package:
    """Gives themes that came from elsewhere the prices of the round that they joined."""
    round_index, start = at
    round_, themes = before.rounds[round_index], list(after.rounds[round_index].themes)
    if not any(map(children_of, round_.themes)):
        return after
    width = max((len(theme.questions) for theme in themes[start : start + count]), default=0)
    prices = column_prices(round_, round_index, width)
    for index in range(start, start + count):
        themes[index] = replace(
            themes[index], questions=with_prices(themes[index].questions, prices)
        )
    return with_children(after, (round_index,), tuple(themes))

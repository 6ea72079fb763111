"""Pushes and pulls: the keys that change more than a hero's place."""

from collections.abc import Iterable
from typing import NamedTuple

from studio.engines.zwadrax.events import Changed, Event, Motion, Moved
from studio.engines.zwadrax.play import Play
from studio.engines.zwadrax.rules import step
from studio.engines.zwadrax.tiles import Cell, Key


class Action(NamedTuple):
    """A push or a pull, with the cell where the hero stood."""

    cell: Cell
    key: Key


def actions_of(play: Play, keys: Iterable[Key]) -> list[Action]:
    """Return the pushes, and the pulls that moved a lever, among these keys."""
    actions = []
    for key in keys:
        cell = play.heroes[play.active]
        play, events = step(play, key)
        if is_action(events):
            actions.append(Action(cell, key))
    return actions


def is_action(events: Iterable[Event]) -> bool:
    """Return whether the key with these events was a push or a pull."""
    return any(
        isinstance(event, Changed) or (isinstance(event, Moved) and event.motion is Motion.PUSH)
        for event in events
    )

"""Turns the type and atoms of a version 3 or 4 question into parameters."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from studio.engines.sigame.model import Content, Item, NumberSet, Unknown, Value
from studio.engines.sigame.scalars import parse_integer

_RENAMED_TYPES = {"simple": "", "auction": "stake", "sponsored": "noRisk"}
_SECRET_TYPES = {"before": "secretPublicPrice", "never": "secretNoQuestion"}
_ATOM_TYPES = {"say": ("text", "replic"), "voice": ("audio", "background")}
_RANGE = re.compile(r"\[([0-9]+);([0-9]+)\](?:/([0-9]+))?")
_WITH_NEXT = -1


class Atom(NamedTuple):
    type: str
    text: str
    time: int
    unknown: Unknown


class Upgraded(NamedTuple):
    type: str
    values: dict[str, Value]
    keeps_atoms: bool = True


def upgrade(old_type: str, old_params: Mapping[str, str], atoms: Sequence[Atom]) -> Upgraded:
    if old_type in ("cat", "bagcat"):
        upgraded = _secret(old_params, old_params if old_type == "bagcat" else {})
    elif old_type in _RENAMED_TYPES:
        upgraded = Upgraded(_RENAMED_TYPES[old_type], {})
    else:
        upgraded = Upgraded(old_type, dict(old_params))
    if upgraded.keeps_atoms:
        marker = next((i for i, atom in enumerate(atoms) if atom.type == "marker"), len(atoms))
        for name, part in (("question", atoms[:marker]), ("answer", atoms[marker:])):
            if items := tuple(_item(atom) for atom in part if atom.type != "marker"):
                upgraded.values[name] = Content(items)
    return upgraded


def _secret(params: Mapping[str, str], options: Mapping[str, str]) -> Upgraded:
    knows = options.get("knows", "")
    values: dict[str, Value] = {
        **({} if knows == "never" else {"theme": params.get("theme", "")}),
        "price": _price_range(params.get("cost", "")),
        "selectionMode": "any" if options.get("self") == "true" else "exceptCurrent",
    }
    return Upgraded(_SECRET_TYPES.get(knows, "secret"), values, keeps_atoms=knows != "never")


def _price_range(cost: str) -> NumberSet:
    if (price := parse_integer(cost)) is not None:
        return NumberSet(price, price)
    if not (match := _RANGE.search(cost)):
        return NumberSet()
    low, high, step = map(parse_integer, match.groups())
    low, high = low or 0, high or 0
    return NumberSet(low, high, high - low if step is None else step)


def _item(atom: Atom) -> Item:
    item_type, placement = _ATOM_TYPES.get(atom.type, (atom.type, "screen"))
    is_ref, waits = atom.text.startswith("@"), atom.time != _WITH_NEXT
    value, duration = atom.text.removeprefix("@"), atom.time if waits else 0
    return Item(value, item_type, is_ref, placement, duration, waits, atom.unknown)

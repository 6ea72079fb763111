"""The states that things can be in, and how they bear on each other."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from studio.engines.donjon.french.words import feminine, plural
from studio.engines.donjon.syntax.source import Span

_TOGGLES = (
    *(("présent", "absent"), ("dénombrable", "indénombrable"), ("unique", "multiple")),
    *(("ouvert", "fermé"), ("verrouillé", "déverrouillé"), ("transportable", "fixé")),
    *(("opaque", "transparent"), ("clair", "obscur"), ("allumé", "éteint")),
    *(("actionné", "arrêté"), ("parlant", "muet"), ("perméable", "imperméable")),
)
_GROUPS = (("possédé", "disponible", "occupé"), ("solide", "liquide", "gazeux"))
_SIMPLE = (
    *("mentionné", "vu", "familier", "visité", "intact", "déplacé", "modifié", "lu", "décoratif"),
    *("discret", "caché", "secret", "couvert", "couvrant", "invisible", "inaccessible", "illimité"),
    *("mangeable", "buvable", "portable", "enfilable", "équipable", "chaussable", "ouvrable"),
    *("verrouillable", "lisible", "éclairé"),
)
_IMPLICATIONS = (("vu", "mentionné"), ("secret", "caché"))
_EXCLUSIONS = (
    *(("intact", "déplacé"), ("intact", "modifié"), ("intact", "lu"), ("unique", "illimité")),
    *(("caché", "vu"), ("secret", "vu"), ("secret", "mentionné")),
)
WORN = ("enfilé", "chaussé", "équipé", "porté")
COMPUTED = frozenset({"visible", "accessible", "obstrué", "adjacent", "vide", *WORN})
"""The engine works these out: a story can test them, but not set them."""

BUILT_IN_STATES = COMPUTED.union(_SIMPLE, *_TOGGLES, *_GROUPS)

_AGREEMENT = re.compile(r"(?<=.)e?s?$")


@dataclass(eq=False)
class StateRules:
    """One state. `span` is where the story first names it, `declared` or in passing."""

    name: str
    span: Span | None = None
    declared: bool = True
    opposite: str | None = None
    excludes: set[str] = field(default_factory=set)
    implies: list[str] = field(default_factory=list)


class StateTable:
    """Every state of a story. The compiler fills it; a game only reads it."""

    def __init__(self) -> None:
        self._rules: dict[str, StateRules] = {}
        self._by_form: dict[str, str] = {}
        self._added: dict[tuple[frozenset[str], tuple[str, ...]], frozenset[str]] = {}
        for name in sorted(BUILT_IN_STATES):
            self.declare(name)
        for first, second in _TOGGLES:
            self.toggle(first, second)
        for group in _GROUPS:
            self.group(group)
        for pair in _EXCLUSIONS:
            self.group(pair)
        for state, implied in _IMPLICATIONS:
            self.imply(state, implied)

    def __iter__(self) -> Iterator[StateRules]:
        return iter(self._rules.values())

    def __getitem__(self, name: str) -> StateRules:
        return self._rules[name]

    def find(self, adjective: str) -> str | None:
        """The state that an adjective names, in any gender and number."""
        found = self._by_form.get(adjective)
        return found or next(filter(None, map(self._by_form.get, _forms(adjective))), None)

    def declare(self, name: str, span: Span | None = None, *, declared: bool = True) -> str:
        self._rules[name] = StateRules(name, span, declared)
        for form in _forms(name):
            self._by_form.setdefault(form, name)
        return name

    def toggle(self, first: str, second: str) -> None:
        self._rules[first].opposite, self._rules[second].opposite = second, first
        self.group((first, second))

    def group(self, names: Iterable[str]) -> None:
        members = set(names)
        self._added.clear()
        for name in members:
            self._rules[name].excludes |= members - {name}

    def imply(self, name: str, implied: str) -> None:
        self._rules[name].implies.append(implied)
        self._added.clear()

    def adding(self, states: frozenset[str], *names: str) -> frozenset[str]:
        """`states` with these, all that they imply, and nothing that they exclude."""
        known = self._added.get((states, names))
        if known is None:
            known = self._added[states, names] = self._add(states, names)
        return known

    def _add(self, states: frozenset[str], names: tuple[str, ...]) -> frozenset[str]:
        result, pending, done = set(states), list(reversed(names)), set()
        while pending:
            rules = self._rules[pending.pop()]
            result -= rules.excludes
            result.add(rules.name)
            done.add(rules.name)
            pending += [implied for implied in rules.implies if implied not in done]
        return frozenset(result)

    def removing(self, states: frozenset[str], name: str) -> frozenset[str]:
        """`states` without this one. The other half of a toggle takes its place."""
        opposite = self._rules[name].opposite
        if opposite is None:
            return states - {name} if name in states else states
        return (states - self._rules[opposite].excludes) | {opposite}


@lru_cache(maxsize=4096)
def _forms(adjective: str) -> tuple[str, ...]:
    stem, female = _AGREEMENT.sub("", adjective, count=1), feminine(adjective.removesuffix("s"))
    return adjective, stem, female, feminine(adjective), plural(adjective), plural(female)

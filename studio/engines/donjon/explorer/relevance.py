"""Works back from a story's endings to the facts and the commands that bear on them.

Each fact that matters is *wanted* true, false, or both. A change towards the one wanted value can
never hurt the player, so the search makes it at once instead of branching on it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from studio.engines.donjon.explorer.commands import CommandTable, GroundCommand
from studio.engines.donjon.explorer.facts import (
    PLAYER_KEY,
    PLAYER_POSITION,
    Aspect,
    Effect,
    EffectKind,
    Fact,
    Need,
)
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.kinds import Kind
from studio.engines.donjon.world.things import Element

ACCESS = {"vu": True, "ouvert": True, "fermé": False, "opaque": False}
ACCESS |= dict.fromkeys(
    ("secret", "caché", "invisible", "couvert", "couvrant", "inaccessible"), False
)
"""The states that decide whether a thing can be got at, and the value that lets the player."""

_ROUTINE_VERBS = ("prendre", "ouvrir")
_HOLDERS = (kinds.CONTAINER, kinds.SUPPORT, kinds.LIVING, kinds.OBSTACLE, kinds.PLACE)
_CONFINING = {**ACCESS, "verrouillé": False, "ouvrable": True, "fixé": False}


class Relevance:
    """What matters from one state on. With `everything`, all the author's code counts as a goal."""

    def __init__(self, table: CommandTable, state: State, *, everything: bool = False) -> None:
        self.table, self.story = table, table.story
        self.wanted: dict[Fact, set[bool]] = {}
        self.effects: dict[GroundCommand, list[Effect]] = {}
        """The commands that matter, with those of their effects that do."""
        self.needs: dict[GroundCommand, set[Need]] = defaultdict(set)
        self._state, self._everything = state, everything
        self._keys_of = cache(self._find_keys)
        self._pending: dict[GroundCommand, None] = {}
        self._writers: dict[Fact, list[GroundCommand]] = defaultdict(list)
        self._things: set[str] = set()
        for command in (*table.walks, *table.commands, *table.timers.values()):
            self._register(command)
        if any(each.general for walk in table.walks for each in walk.effects):
            self._register_idling()
        self._open_the_map()
        while self._pending:
            command, _ = self._pending.popitem()
            self._examine(command)

    def facts_of(self, fact: Fact) -> Iterable[Fact]:
        """The fact itself or, if it is about a kind, that of each of its elements."""
        if not isinstance(fact.subject, Kind):
            return (fact,)
        return (Fact(key, fact.aspect) for key in self._keys_of(fact.subject))

    def is_wanted(self, fact: Fact, value: bool | None) -> bool:
        """Whether this is the one value that the fact is ever needed to have."""
        return self.wanted.get(fact) == {value}

    def is_routine(self, command: GroundCommand) -> bool:
        """Whether a command is one of walking, taking and opening, which serve all the others."""
        is_standard = command.action is not None and command.action.span.source.stock
        is_plain = command.verb in _ROUTINE_VERBS and len(command.arguments) == 1
        return command.origin is not None or (is_standard and is_plain)

    def reads(self, command: GroundCommand, aspect: Aspect) -> bool:
        return any(need.fact.aspect is aspect for need in self.needs[command])

    def is_threatened(self, command: GroundCommand) -> bool:
        """Whether another command can take away something that this one needs."""
        return any(
            value is not need.value and self._writes(other) != self._writes(command)
            for need in self.needs[command]
            if need.fact != PLAYER_POSITION
            for other, value in self._changers.get(need.fact, ())
        )

    def may_use_up(self, command: GroundCommand, facts: Iterable[Fact]) -> bool:
        """Whether only this command would miss these facts, and it can gain nothing by waiting."""
        if len({effect.guard for effect in self.effects[command]}) > 1:
            return False
        for fact in facts:
            element = (
                self.story.lexicon.element(fact.subject) if isinstance(fact.subject, str) else None
            )
            if element is None or fact.aspect is Aspect.VALUE:
                return False
            is_access = isinstance(fact.aspect, Aspect) or fact.aspect in _CONFINING
            if is_access and any(map(element.kind.is_a, _HOLDERS)):
                return False
            if any(self._writes(each) != self._writes(command) for each in self._readers[fact]):
                return False
        gains = (e for e in self.effects[command] if self.is_wanted(e.fact, e.value))
        return all(self._is_gain_safe(command, each) for each in gains)

    def _writes(self, command: GroundCommand) -> set[tuple[Span, Fact]]:
        """Commands that differ only in their verb have the same."""
        return {(each.span, each.fact) for each in self.effects[command]}

    @cached_property
    def is_exact(self) -> bool:
        """Whether the search tries all that could matter, and so can prove that nothing works."""
        if any(
            self.reads(each, Aspect.CLOCK) or self.reads(each, Aspect.COMMAND)
            for each in self.effects
        ):
            return False
        for thing in self.story.things:
            is_counted = self.wanted.get(Fact(thing.element.key, Aspect.POSITION)) == {True, False}
            if is_counted and thing.quantity != 1 and thing.is_a(kinds.OBJECT):
                return False
        return True

    @cached_property
    def can_confine(self) -> bool:
        """Whether the story can part the player from something, other than by moving them."""
        every = (*self.table.walks, *self.table.commands, *self.table.timers.values())
        if any(self._confines(each) for command in every for each in command.effects):
            return True
        timers = (each for each in self.effects if each.action is None)
        if not all(self._is_gain(each) for timer in timers for each in self.effects[timer]):
            return True
        gates = (each for each in self.effects if self.is_routine(each))
        return any(self._is_unsteady(need, gate) for gate in gates for need in self.needs[gate])

    def conditions_of(self, walk: GroundCommand) -> set[Need]:
        """What the author's rules ask of a walk."""
        return {each for each in self._gates[walk] if each.fact != PLAYER_POSITION}

    @cached_property
    def _changers(self) -> dict[Fact, list[tuple[GroundCommand, bool | None]]]:
        found = defaultdict(list)
        for command, effects in self.effects.items():
            for effect in effects:
                is_routine = self.is_routine(command) and effect.span.source.stock
                for fact in () if is_routine else self.facts_of(effect.fact):
                    found[fact].append((command, effect.value))
        return found

    @cached_property
    def _readers(self) -> dict[Fact, set[GroundCommand]]:
        """A standard command that only serves to get at a thing is no reader of it."""
        found = defaultdict(set)
        for command, needs in self.needs.items():
            own = {each.key for each in command.elements}
            serves = all(
                e.span.source.stock and e.fact.subject in own for e in self.effects[command]
            )
            for need in needs:
                if not (serves and need.fact.subject in own):
                    found[need.fact].add(command)
        return found

    def _is_gain_safe(self, command: GroundCommand, gain: Effect) -> bool:
        changers = self._changers.get(gain.fact, ())
        if all(value is gain.value for _, value in changers):
            return True
        element = self.story.lexicon.element(str(gain.fact.subject))
        is_off_stage = element is not None and self._state.things[element.id].holder is None
        return is_off_stage and all(each is command or not value for each, value in changers)

    def _confines(self, effect: Effect) -> bool:
        subject, aspect = effect.fact
        if effect.kind is not EffectKind.WRITE or effect.span.source.stock:
            return False
        if aspect is Aspect.POSITION and (subject == PLAYER_KEY or isinstance(subject, Kind)):
            return subject != PLAYER_KEY
        elements = map(
            self.story.lexicon.element, (str(each.subject) for each in self.facts_of(effect.fact))
        )
        for element in filter(None, elements):
            holds = any(map(element.kind.is_a, _HOLDERS))
            if aspect is Aspect.POSITION and holds and not element.kind.is_a(kinds.OBSTACLE):
                return True
            is_lost = isinstance(aspect, str) and _CONFINING.get(aspect) is (not effect.value)
            if is_lost and (holds or element.key in self._things):
                return True
        return False

    def _is_unsteady(self, need: Need, gate: GroundCommand) -> bool:
        """Whether a condition on walking, taking or opening may hold once and not again."""
        fact = need.fact
        if need in gate.needs or fact.aspect is Aspect.FIRINGS or need not in self._gates[gate]:
            return False
        if fact.aspect is Aspect.POSITION and (fact != PLAYER_POSITION or gate.origin is None):
            return True
        return any(value is not need.value for _, value in self._changers.get(fact, ()))

    @cached_property
    def _gates(self) -> dict[GroundCommand, set[Need]]:
        """What each command's standard effects need."""
        found: dict[GroundCommand, set[Need]] = defaultdict(set)
        for command, effects in self.effects.items():
            for effect in (each for each in effects if each.span.source.stock):
                found[command].update(self._expanded(self._guard_of(effect, command)))
        return found

    def _find_keys(self, kind: Kind) -> list[str]:
        elements = (each for each in self.story.elements if each.kind.is_a(kind))
        return list(dict.fromkeys(each.key for each in elements if each.span))

    def _register(self, command: GroundCommand) -> None:
        for effect in command.effects:
            for fact in self.facts_of(effect.fact) if effect.kind is EffectKind.WRITE else ():
                self._writers[fact].append(command)
        self._pending[command] = None

    def _register_idling(self) -> None:
        """One command that does nothing stands for all that only set off a rule on any action."""
        if idling := self.table.command("attendre"):
            self._register(idling)

    def _open_the_map(self) -> None:
        for element in self.story.elements:
            if element.kind.is_a(kinds.OBSTACLE):
                self._want(Need(Fact(element.key, Aspect.EXISTENCE), False))
                self._include(element.key)
            elif element.kind.is_a(kinds.PLACE):
                for state in ("caché", "invisible"):
                    self._want(Need(Fact(element.key, state), False))

    def _matters(self, effect: Effect) -> bool:
        if effect.kind is not EffectKind.WRITE:
            return effect.kind is EffectKind.END or self._everything
        if effect.fact == PLAYER_POSITION:
            return True
        values = (self.wanted.get(fact, ()) for fact in self.facts_of(effect.fact))
        return any(effect.value in each if effect.reversible else each for each in values)

    def _is_gain(self, effect: Effect) -> bool:
        if effect.kind is not EffectKind.WRITE:
            return effect.kind is EffectKind.SHOW
        if effect.fact == PLAYER_POSITION:
            return effect.reversible
        facts = (fact for fact in self.facts_of(effect.fact) if fact in self.wanted)
        return all(self.is_wanted(fact, effect.value) for fact in facts)

    def _examine(self, command: GroundCommand) -> None:
        effects = [each for each in command.effects if self._matters(each)]
        if all(each.general for each in effects) and not (effects and command.verb == "attendre"):
            return
        self.effects[command] = effects
        guards = [self._guard_of(effect, command) for effect in effects]
        needs = command.needs.union(*guards)
        if not all(map(self._is_gain, effects)) or self._everything:
            # What comes with a loss depends on these, so no value of theirs is the better one.
            varying = frozenset().union(*guards) - frozenset.intersection(*guards)
            needs |= {Need(need.fact, None) for need in varying}
        if self.is_routine(command):
            needs |= set(self._needs_to_repeat(command, effects))
        if command.action is None:
            needs |= {Need(Fact(str(command.arguments[0]), Aspect.TIMER), None)}
        for need in self._expanded(needs):
            self.needs[command].add(need)
            self._want(need)

    def _guard_of(self, effect: Effect, command: GroundCommand) -> frozenset[Need]:
        """Taking is refused for what is held already, which is no reason to put anything down."""
        if command.verb != "prendre" or not self.is_routine(command) or not command.elements:
            return effect.guard
        own = Fact(command.elements[0].key, Aspect.POSITION)
        return effect.guard - {Need(own, False), Need(own, None)}

    def _needs_to_repeat(self, command: GroundCommand, effects: list[Effect]) -> Iterator[Need]:
        """If a rule may do more when a thing is taken or opened again, undoing that matters."""
        standard = {self._guard_of(each, command) for each in effects if each.span.source.stock}
        own = (each for each in effects if not each.span.source.stock and not each.general)
        for effect in own:
            is_final = effect.kind is not EffectKind.WRITE or self._is_gain(effect)
            is_alike = not standard or self._guard_of(effect, command) in standard
            if command.elements and not (is_final and is_alike):
                aspect = Aspect.POSITION if command.verb == "prendre" else "ouvert"
                yield Need(Fact(command.elements[0].key, aspect), None)

    def _expanded(self, needs: Iterable[Need]) -> Iterator[Need]:
        return (Need(fact, need.value) for need in needs for fact in self.facts_of(need.fact))

    def _want(self, need: Need) -> None:
        fact = need.fact
        values = {True, False} if need.value is None else {need.value}
        if fact == PLAYER_POSITION or fact.subject == "" or values <= self.wanted.get(fact, set()):
            return
        self.wanted[fact] = self.wanted.get(fact, set()) | values
        self._pending.update(dict.fromkeys(self._writers.get(fact, ())))
        if fact.aspect is Aspect.POSITION:
            self._include(str(fact.subject))
            if False in values:
                self._add_placings(str(fact.subject))

    def _include(self, key: str) -> None:
        """A thing that matters must be got at, and so must whatever holds it or may come to."""
        if key in self._things or key == PLAYER_KEY:
            return
        self._things.add(key)
        for element in self.story.lexicon.namesakes(key):
            if not element.kind.is_a(kinds.OBJECT):
                continue
            for state, value in ACCESS.items():
                self._want(Need(Fact(key, state), value))
            if not element.kind.is_a(kinds.OBSTACLE):
                self._want(Need(Fact(key, Aspect.POSITION), True))
            if (holder := self._state.things[element.id].holder) is not None:
                self._include(self._state.things[holder].element.key)
            for subject in _subjects(element):
                for destination in self.table.guards.destinations.get(subject, ()):
                    self._include(destination)

    def _add_placings(self, key: str) -> None:
        """Putting the thing wherever a condition asks for it to be."""
        element = self.story.lexicon.element(key)
        if element is None:
            return
        asked = self.table.guards.holders
        holders = {each for subject in _subjects(element) for each in asked.get(subject, ())}
        for fact in self._facts_about(holders, Aspect.POSITION):
            target = self.story.lexicon.element(str(fact.subject))
            for verb in ("mettre", "donner"):
                if target and (command := self.table.command(verb, element, target)):
                    self._register(command)

    def _facts_about(self, subjects: Iterable[str | Kind], aspect: Aspect) -> Iterator[Fact]:
        return (fact for each in subjects for fact in self.facts_of(Fact(each, aspect)))


def _subjects(element: Element) -> list[str | Kind]:
    """All the ways in which a fact may be about an element."""
    return [element.key, *element.kind.lineage]

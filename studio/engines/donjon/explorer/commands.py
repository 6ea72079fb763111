"""Lists the commands that can do anything in a story, each with its objects filled in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import product
from typing import TypeAlias

from studio.engines.donjon.explorer.effects import EffectReader
from studio.engines.donjon.explorer.facts import Aspect, Effect, EffectKind, Fact, Guard, Need
from studio.engines.donjon.explorer.guards import GuardReader, Known, Named, can_fill
from studio.engines.donjon.french.phrases import join_words
from studio.engines.donjon.french.words import contracted, fold
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import conditions, operands
from studio.engines.donjon.world.bound.blocks import Action, Slot
from studio.engines.donjon.world.kinds import Direction
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import INVENTORY, Element

ANY_WORDS = "autre chose"
"""What is typed to reach the case that no particular word does."""

# These work on the game rather than in it, or only stand for another command.
_LEFT_OUT = ("annuler", "recommencer", "commencer", "répéter", "effacer", "continuer", "générer")
_WAYS = {
    Direction.UP: "monter",
    Direction.DOWN: "descendre",
    Direction.IN: "entrer",
    Direction.OUT: "sortir",
}
_SAMPLES = 3
_Uses: TypeAlias = frozenset[tuple[EffectKind, Span]]
_SEEING = ("visible", "accessible", "présent")


@dataclass(frozen=True, eq=False)
class GroundCommand:
    """An action with its objects. A walk starts from `origin`, and a timer has no action."""

    action: Action | None
    arguments: tuple[Named, ...]
    effects: tuple[Effect, ...] = field(repr=False)
    origin: int | None = None
    destination: int | None = None

    @property
    def verb(self) -> str:
        return self.action.verb if self.action else ""

    @cached_property
    def elements(self) -> tuple[Element, ...]:
        return tuple(each for each in self.arguments if isinstance(each, Element))

    @cached_property
    def near(self) -> tuple[Element, ...]:
        """The objects that must be where the player is."""
        pairs = zip(self.action.slots if self.action else (), self.arguments, strict=False)
        return tuple(
            named
            for slot, named in pairs
            if isinstance(named, Element) and named.kind.is_a(kinds.OBJECT) and _needs_near(slot)
        )

    @cached_property
    def needs(self) -> Guard:
        """What the parser asks of the objects."""
        needs = set()
        for slot, named in zip(
            self.action.slots if self.action else (), self.arguments, strict=False
        ):
            if isinstance(named, Element):
                states = (each for each in slot.states if each not in (*_SEEING, "possédé"))
                needs |= {Need(Fact(named.key, each), True) for each in states}
                is_barrier = named.kind.is_a(kinds.OBSTACLE)
                if named.kind.is_a(kinds.OBJECT):
                    aspect = Aspect.EXISTENCE if is_barrier else Aspect.POSITION
                    needs.add(Need(Fact(named.key, aspect), True))
        return frozenset(needs)

    def typed(self, state: State) -> str:
        """The line that a player would type, with the names that things have now."""
        assert self.action is not None, "a timer is not typed"
        if self.origin is not None and isinstance(way := self.arguments[0], Direction):
            return _WAYS.get(way, way.value)
        words = [self.action.verb]
        for slot, named in zip(self.action.slots, self.arguments, strict=True):
            name = typed_name(named, state)
            is_on = isinstance(named, Element) and named.kind.is_a(kinds.SUPPORT)
            prepositions = (
                ["sur"] if is_on and "sur" in slot.other_prepositions else slot.prepositions
            )
            words.append(contracted(prepositions[0], name) if prepositions else name)
        return join_words(words)


def typed_name(named: Named, state: State) -> str:
    if not isinstance(named, Element):
        return named if isinstance(named, str) else f"le {named.value}"
    label, _, _, synonyms = state.things[named.id].names
    if not label.keywords and synonyms:
        return " ".join(synonyms[0])
    return join_words([label.article.lower(), label.bare])


def _needs_near(slot: Slot) -> bool:
    is_near = [each in (*_SEEING, "possédé", "porté") for each in slot.states]
    return bool(is_near) and (all(is_near) if slot.any_state else any(is_near))


class CommandTable:
    """Every command of a story that may change something or reach the author's code."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.guards = GuardReader(story)
        self._effects = cache(self._read_effects)
        self._made: dict[tuple[Action, tuple[Named, ...]], GroundCommand] = {}
        self._elements = [
            each for each in story.elements if each is story.lexicon.element(each.key)
        ]
        self.words = list(dict.fromkeys([*self._compared_words(), ANY_WORDS]))
        """The words that some condition or reaction waits for."""
        self.walks = list(self._walks())
        self.timers = {
            name: self._timer(name)
            for name in story.routines
            if not story.routines[name][0].span.source.stock
        }
        playable = (
            each
            for each in story.actions
            if each.verb not in _LEFT_OUT or not each.span.source.stock
        )
        others = (each for each in playable if each.moves_to is None or not each.span.source.stock)
        every = (command for action in others for command in self._ground(action))
        self.commands = list({_purpose(each): each for each in every}.values())

    def command(self, verb: str, *arguments: Named) -> GroundCommand | None:
        """One command by its verb, whether or not it is in the table."""
        for action in self.story.verbs.get(verb, ()):
            if len(action.slots) == len(arguments) and all(map(can_fill, action.slots, arguments)):
                return self._make(action, arguments)
        return None

    def _make(self, action: Action, arguments: tuple[Named, ...]) -> GroundCommand:
        if (action, arguments) not in self._made:
            effects = self._effects(action, *arguments)
            self._made[action, arguments] = GroundCommand(action, arguments, effects)
        return self._made[action, arguments]

    def _ground(self, action: Action) -> Iterator[GroundCommand]:
        """Fill in the objects, giving up as soon as nothing can come of it."""
        if not self._uses(action):
            return
        candidates = [list(self._candidates(slot)) for slot in action.slots]
        choices = self._pairs(action, *candidates) if len(candidates) == 2 else product(*candidates)
        yield from (self._make(action, each) for each in choices if self._uses(action, *each))

    def _pairs(
        self, action: Action, firsts: list[Named], seconds: list[Named]
    ) -> Iterator[tuple[Named, ...]]:
        """Of the first objects that only show the same texts with a second one, a few will do."""
        uses = {first: self._uses(action, first) for first in firsts}
        for second in seconds:
            possible, counts = self._uses(action, None, second), Counter[_Uses]()
            for first in firsts if possible else ():
                if first is second or not (both := uses[first] & possible):
                    continue
                if any(kind is not EffectKind.SHOW for kind, _ in both):
                    yield first, second
                elif counts[both] < _SAMPLES and not self._is_fixed(first):
                    counts[both] += 1
                    yield first, second

    def _is_fixed(self, named: Named) -> bool:
        return isinstance(named, Element) and "fixé" in self.story.things[named.id].states

    def _uses(self, action: Action, *given: Named | None) -> _Uses:
        """What a command may do that is worth trying it for."""
        # Of the many ways of putting a thing down, one is enough.
        may_undo = action.verb not in ("poser", "jeter") and len(action.slots) == 1
        effects = (each for each in self._effects(action, *given) if not each.general)
        return frozenset((e.kind, e.span) for e in effects if may_undo or not e.reversible)

    def _read_effects(self, action: Action, *given: Named | None) -> tuple[Effect, ...]:
        reader = EffectReader(self.story, self.guards)
        this, that, *_ = *given, None, None
        reader.turn(action, Known(this, that))
        return tuple(reader.effects)

    def _candidates(self, slot: Slot) -> Iterator[Named]:
        if slot.name:
            yield self.story.lexicon.element(slot.name) or slot.name
            return
        yield from (
            each for each in self._elements if each.id != INVENTORY and can_fill(slot, each)
        )
        if slot.kind is kinds.DIRECTION:
            yield from Direction
        elif slot.kind is kinds.LABEL:
            words = (kinds.direction_named(fold(each)) or each for each in self.words)
            yield from dict.fromkeys([*words, Direction.NORTH])

    def _walks(self) -> Iterator[GroundCommand]:
        """A way that leads nowhere is tried too, if a rule waits for that."""
        actions = (each for each in self.story.verbs.get("aller", ()) if each.moves_to == 0)
        action = next((each for each in actions if can_fill(each.slots[0], Direction.NORTH)), None)
        if action is None:
            return
        nowhere = {way: self._walk(action, way, None) for way in Direction}
        for place in (each for each in self._elements if each.kind.is_a(kinds.PLACE)):
            exits = {way.direction: way.target for way in reversed(place.exits)}
            for way, effects in nowhere.items():
                if way in exits:
                    effects = self._walk(action, way, self.story.elements[exits[way]])
                elif all(each.span.source.stock or each.general for each in effects):
                    continue
                yield GroundCommand(action, (way,), effects, place.id, exits.get(way))

    def _walk(self, action: Action, way: Direction, place: Element | None) -> tuple[Effect, ...]:
        reader = EffectReader(self.story, self.guards)
        reader.turn(action, Known(way, destination=place))
        return tuple(reader.effects)

    def _timer(self, name: str) -> GroundCommand:
        reader = EffectReader(self.story, self.guards)
        for routine in self.story.routines[name]:
            reader.block(routine.body, Known())
        return GroundCommand(None, (name,), tuple(reader.effects))

    def _compared_words(self) -> Iterator[str]:
        story = self.story
        found = [topic for each in story.elements for r in each.reactions for topic in r.topics]
        found += [p.key for some in story.rules.values() for t in some for p in t.patterns or ()]
        for node in story.own_code():
            match node:
                case conditions.IsNamed(name=operands.Phrase(text=text)):
                    found.append(text)
                case conditions.Comparison(
                    subject=operands.Argument() | operands.Answer(), other=other
                ):
                    found.append(other.span.text.strip('"'))
                case conditions.HasState(
                    subject=operands.Argument() | operands.Answer(), word=word
                ):
                    found.append(word)
        is_taken = story.lexicon.element
        return (
            each for each in found if each and each != "sujet inconnu" and not is_taken(fold(each))
        )


def _purpose(command: GroundCommand) -> Hashable:
    """Of the topics that only set the same states and show the same texts, one will do."""
    is_plain = all(
        e.kind is EffectKind.SHOW or isinstance(e.fact.aspect, str) for e in command.effects
    )
    if command.action is None or not is_plain:
        return command
    pairs = zip(command.action.slots, command.arguments, strict=True)
    objects = tuple(named for slot, named in pairs if slot.kind is not kinds.LABEL)
    has_topic = len(command.arguments) == 2 and len(objects) == 1
    return (command.action, objects, command.effects) if has_topic else command

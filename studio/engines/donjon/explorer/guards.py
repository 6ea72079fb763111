"""Works out, before play, what a condition or a value depends on."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from studio.engines.donjon.explorer.facts import (
    PLAYER_KEY,
    PLAYER_POSITION,
    Aspect,
    Fact,
    Guard,
    Need,
    negated,
)
from studio.engines.donjon.french.phrases import phrase_of
from studio.engines.donjon.french.words import fold, keywords
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import conditions, instructions, operands
from studio.engines.donjon.world.bound.base import Condition, Node, Operand, ValueType, walk
from studio.engines.donjon.world.bound.blocks import Rule, Slot
from studio.engines.donjon.world.kinds import Direction, Kind
from studio.engines.donjon.world.states import COMPUTED
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import INVENTORY, PLAYER, Element

Named: TypeAlias = Element | Direction | str
"""What a player can give a command: an element, a direction or mere words."""

_NOTHING: Guard = frozenset()
_AT_HAND = {"possédé": True, "présent": True, "visible": True, "accessible": True}
_AT_HAND |= {"disponible": False, "occupé": False, "absent": False, "obstrué": False}
_SET_BY_ENGINE = {"vu", "mentionné", "familier", "visité", "déplacé", "modifié", "intact", "caché"}
_SET_BY_ENGINE |= {"secret", "discret", "lisible", "illimité", *_AT_HAND, *COMPUTED}
_WHEREABOUTS = Need(PLAYER_POSITION, None)


class Known(NamedTuple):
    """What is known of a turn before it is played. None is not known."""

    this: Named | None = None
    that: Named | None = None
    verb: str | None = None
    destination: Element | None = None
    rule: Rule | None = None


class Truth(NamedTuple):
    """A condition's value if it never changes, and else what it needs in order to hold."""

    value: bool | None
    needs: Guard = _NOTHING


class GuardReader:
    """Reads the conditions of one story, and notes what the search must try because of them."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self.holders: dict[str | Kind, set[str | Kind]] = defaultdict(set)
        """Where some condition asks for each thing to be."""
        self.destinations: dict[str | Kind, set[str]] = defaultdict(set)
        """Where the author's code may move each thing."""
        self.assigned_texts: dict[str, list[operands.Text]] = defaultdict(list)
        """The texts that each property may be given during play."""
        self.draws: dict[Span, int] = {}
        """How many results each random draw has."""
        self.firings: dict[Rule, int] = defaultdict(int)
        """The latest firing of each rule that it tells apart from later ones."""
        nodes = [node for block in story.blocks() for node in walk(block)]
        self._changing = set(_SET_BY_ENGINE)
        for node in nodes:
            if isinstance(node, instructions.SetStates):
                for state in node.states:
                    self._changing.update(
                        name for name, _ in self.consequences(state, node.negated)
                    )
            elif isinstance(node, instructions.SetProperty) and isinstance(
                node.value, operands.Text
            ):
                self.assigned_texts[node.target.name].append(node.value)
        changed = {n.target.name for n in nodes if isinstance(n, instructions.SetProperty)}
        self._changed_properties = changed
        renames = any(isinstance(node, instructions.SetSynonyms) for node in nodes)
        self._names_change = renames or "intitulé" in changed

    def consequences(self, state: str, removed: bool) -> list[tuple[str, bool]]:
        """Each state that setting or removing one decides, and how."""
        table = self._story.states
        if removed:
            opposite = table[state].opposite
            return self.consequences(opposite, False) if opposite else [(state, False)]
        added = table.adding(frozenset(), state)
        excluded = {name for each in added for name in table[each].excludes}
        return [*((name, True) for name in added), *((name, False) for name in excluded)]

    def named(self, name: Operand, known: Known) -> Named | None:
        match name:
            case operands.Argument(index=index):
                return known.that if index else known.this
            case operands.ElementRef(id=index):
                return self._story.elements[PLAYER if index == INVENTORY else index]
            case operands.Movement(part="destination"):
                return known.destination
            case operands.OrNothing(inner=inner):
                return self.named(inner, known)
        return None

    def subject(self, name: Operand, known: Known) -> str | Kind | None:
        """The key of what a name stands for, or else the kind of all that it might."""
        if (named := self.named(name, known)) is not None:
            return named.key if isinstance(named, Element) else None
        match name:
            case operands.Selection(of=of):
                return of if isinstance(of, Kind) else self.subject(of, known)
            case operands.Towards(kind=kind):
                return kind
            case operands.Here() | operands.Movement():
                return kinds.PLACE
            case operands.Argument(type=ValueType.NUMBER | ValueType.TEXT):
                return None
            case operands.Argument():
                return kinds.LABEL
        return None

    def reads(self, operand: Node, known: Known) -> Guard:
        """All that an operand's value depends on."""
        facts: list[Fact] = []
        for node in walk(operand):
            facts += self._read_by(node, known)
        return frozenset(Need(fact, None) for fact in facts)

    def truth(self, condition: Condition, known: Known) -> Truth:
        if isinstance(condition, conditions.Junction):
            return self._junction(condition, known)
        assert isinstance(condition, conditions.Test), "there is no third kind of condition"
        value, needs = self._test(condition, known)
        if value is not None:
            return Truth(value != condition.negated)
        return Truth(None, negated(needs) if condition.negated else needs)

    def _read_by(self, node: Node, known: Known) -> list[Fact]:
        match node:
            case operands.ElementRef() | operands.Argument() | operands.ArgumentValue():
                return self._value_read_by(node, known)
            case operands.PropertyOf(name=name, owner=owner) if of := self.subject(owner, known):
                return [Fact(of, Aspect.POSITION if name == "quantité" else Aspect.VALUE)]
            case operands.Selection(states=states, holder=holder) if of := self.subject(
                node, known
            ):
                if holder and (within := self.subject(holder, known)):
                    self.holders[of].add(within)
                aspects = [Aspect.POSITION if each in _AT_HAND else each for each in states]
                aspects += [Aspect.EXISTENCE, *[Aspect.POSITION] * bool(holder)]
                return [Fact(of, aspect) for aspect in aspects]
            case operands.Here() | operands.Movement() | operands.Towards():
                return [PLAYER_POSITION]
            case operands.ClockReading():
                return [Fact("", Aspect.CLOCK)]
            case operands.DrawnNumber():
                return [Fact("", Aspect.CHANCE)]
            case operands.AskedQuantity() | operands.Preposition() if not node.span.source.stock:
                return [Fact("", Aspect.COMMAND)]
        return []

    def _value_read_by(self, node: Operand, known: Known) -> list[Fact]:
        if isinstance(node, operands.ArgumentValue):
            named = known.that if node.index else known.this
        else:
            named = self.named(node, known)
        if isinstance(named, Element):
            has_value = named.kind.is_a(kinds.COUNTER) or named.kind.is_a(kinds.LIST)
            return [Fact(named.key, Aspect.VALUE)] * has_value
        return []

    def _junction(self, junction: conditions.Junction, known: Known) -> Truth:
        parts = [self.truth(each, known) for each in junction.conditions]
        needs = _NOTHING.union(*(part.needs for part in parts))
        values = [part.value for part in parts]
        if isinstance(junction, conditions.ExactlyOne):
            return Truth(None, needs | negated(needs))
        decisive = isinstance(junction, conditions.AnyOf)
        if decisive in values:
            return Truth(decisive)
        return Truth(None, needs) if None in values else Truth(not decisive)

    def _test(self, test: conditions.Test, known: Known) -> Truth:
        match test:
            case conditions.Chance():
                self.draws[test.span] = 1 + (test.chances < test.out_of)
                return _needing(Fact("", Aspect.CHANCE), None)
            case conditions.Firing() if known.rule:
                self.firings[known.rule] = max(self.firings[known.rule], test.time)
                return _needing(Fact(known.rule, Aspect.FIRINGS), None)
            case conditions.HasPreposition() if not test.span.source.stock:
                return _needing(Fact("", Aspect.COMMAND), None)
            case conditions.Equals(
                subject=operands.AskedQuantity(), other=operands.Number(value=number)
            ) if test.span.source.stock:
                return Truth(number == 1)  # no quantity is ever typed
            case conditions.NeverHolds():
                return Truth(False)
            case conditions.Predicate():
                if (value := self._constant(test, known)) is not None:
                    return Truth(value)
                return Truth(None, self._needs(test, known))
        return Truth(None)

    def _constant(self, test: conditions.Predicate, known: Known) -> bool | None:
        named = self.named(test.subject, known)
        if isinstance(test.subject, operands.Infinitive):
            named = known.verb
        if isinstance(named, Element):
            return self._constant_of_element(test, named)
        if named is None:
            return None
        key = fold(named.value) if isinstance(named, Direction) else phrase_of(named).key
        match test:
            case conditions.IsNamed(name=name):
                return name.key == key
            case conditions.HasState(word=word):
                return word == key
            case conditions.Equals(other=operands.Text(raw=raw)):
                return fold(raw) == key
            case conditions.IsKind(kind=kind):
                own = kinds.DIRECTION if isinstance(named, Direction) else kinds.LABEL
                return own.is_a(kind)
        return None

    def _constant_of_element(self, test: conditions.Predicate, element: Element) -> bool | None:
        match test:
            case conditions.IsKind(kind=kind):
                return element.kind.is_a(kind)
            case conditions.IsNamed(name=name) if not self._names_change:
                is_synonym = bool(name.article) and keywords(name.key) in element.names.synonyms
                return element.names.label.key == name.key or is_synonym
            case conditions.HasState(state=state, or_named=False) if state not in self._changing:
                return state in self._story.things[element.id].states
            case conditions.Reacts():
                return bool(element.reactions)
            case conditions.HasProperty(name=name) if name not in self._changed_properties:
                return None if name in element.properties or name == "quantité" else False
        return None

    def _needs(self, test: conditions.Predicate, known: Known) -> Guard:
        subject, needs = self.subject(test.subject, known), set[Need]()
        if isinstance(test, conditions.Comparison | conditions.Holds):
            needs |= self.reads(test.other, known)
        is_list = test.subject.type is ValueType.LIST
        match test:
            case conditions.HasState(state="vide") if subject and not is_list:
                needs |= self._held_by(kinds.OBJECT, subject, None)
            case conditions.HasState(state=state) if subject and state in _AT_HAND:
                needs.add(Need(Fact(subject, Aspect.POSITION), _AT_HAND[state]))
                needs |= {_WHEREABOUTS} if state not in ("possédé", "disponible") else set()
            case conditions.HasState(state=state) if subject and not is_list:
                needs.add(_WHEREABOUTS if state == "adjacent" else Need(Fact(subject, state), True))
            case conditions.IsIn(holder=holder) if subject:
                needs |= self._held_by(subject, self.subject(holder, known), True)
                needs |= self.reads(holder, known)
            case conditions.Holding() if subject:
                needs |= self._holding(test, subject, known)
            case conditions.ExitExists() | conditions.BarrierExists() if not test.span.source.stock:
                needs.add(Need(Fact(kinds.DOOR, "ouvert"), None))
                needs |= {Need(Fact(kinds.OBSTACLE, Aspect.EXISTENCE), None), _WHEREABOUTS}
            case conditions.IsNamed() | conditions.HasProperty() if subject:
                may_change = self._names_change or self._changed_properties
                needs |= {Need(Fact(subject, Aspect.VALUE), None)} if may_change else set()
        return self.reads(test.subject, known) | needs

    def _holding(self, test: conditions.Holding, holder: str | Kind, known: Known) -> set[Need]:
        if isinstance(test, conditions.Holds):
            held, value = self.subject(test.other, known), True
        else:
            held = test.kind if isinstance(test, conditions.HoldsKind) else kinds.OBJECT
            value = isinstance(test, conditions.HoldsKind)
        if held is None:
            return set()
        worn = {Need(Fact(held, "porté"), value)} if test.worn else set()
        return self._held_by(held, holder, value) | worn

    def _held_by(
        self, held: str | Kind, holder: str | Kind | None, value: bool | None
    ) -> set[Need]:
        if held == PLAYER_KEY:
            return {_WHEREABOUTS}
        if holder == PLAYER_KEY:
            return {Need(Fact(held, Aspect.POSITION), value)}
        if holder is not None:
            self.holders[held].add(holder)
        return {Need(Fact(held, Aspect.POSITION), None)}


def _needing(fact: Fact, value: bool | None) -> Truth:
    return Truth(None, frozenset({Need(fact, value)}))


def can_fill(slot: Slot, named: Named) -> bool:
    if slot.name:
        return slot.name == (named.key if isinstance(named, Element) else named)
    if isinstance(named, Element):
        return (
            slot.kind is not None and named.kind.is_a(slot.kind) and named.kind.is_a(kinds.CONCEPT)
        )
    return slot.kind is kinds.LABEL or (
        isinstance(named, Direction) and slot.kind is kinds.DIRECTION
    )

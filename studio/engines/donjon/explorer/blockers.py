"""Explains why no ending can be reached, by following what each one needs until it runs out."""

from __future__ import annotations

from collections.abc import Iterator

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.engines.donjon.explorer.commands import GroundCommand
from studio.engines.donjon.explorer.facts import Aspect, Effect, EffectKind, Fact, Need
from studio.engines.donjon.explorer.report import Blocker, SourcePlace
from studio.engines.donjon.explorer.search import Search
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.things import PLAYER, Element

_NEEDS = QT_TRANSLATE_NOOP("donjon.explorer", "Line {line} needs {thing}.")
_NEVER_RUNS = QT_TRANSLATE_NOOP("donjon.explorer", "No play gets as far as line {line}.")
_BEHIND = QT_TRANSLATE_NOOP("donjon.explorer", "{thing} is in {place}, behind {barrier}.")
_NO_WAY = QT_TRANSLATE_NOOP(
    "donjon.explorer", "{thing} is in {place}, which the player never reaches."
)
_PLACE_BEHIND = QT_TRANSLATE_NOOP("donjon.explorer", "{place} is behind {barrier}.")
_UNREACHED = QT_TRANSLATE_NOOP("donjon.explorer", "The player never reaches {place}.")
_NOWHERE = QT_TRANSLATE_NOOP(
    "donjon.explorer", "{thing} is nowhere, and is never brought into play."
)
_INSIDE = QT_TRANSLATE_NOOP("donjon.explorer", "{thing} is in {holder}.")
_NEVER_UNLOCKED = QT_TRANSLATE_NOOP("donjon.explorer", "{thing} is never unlocked.")
_NEVER_CLEARED = QT_TRANSLATE_NOOP("donjon.explorer", "{thing} never lets the player by.")
_NEVER_SO = QT_TRANSLATE_NOOP("donjon.explorer", "{thing} is never “{state}”.")
_ALWAYS_SO = QT_TRANSLATE_NOOP("donjon.explorer", "{thing} is always “{state}”.")
_NEVER_TAKEN = QT_TRANSLATE_NOOP("donjon.explorer", "{thing} can never be taken.")
_NOTHING_DOES = QT_TRANSLATE_NOOP("donjon.explorer", "No instruction changes that.")

_LONGEST = 12


class BlockerFinder:
    """Reads a finished search that found no ending."""

    def __init__(self, search: Search, start: State) -> None:
        self._search, self._start = search, start
        self._relevance = search.finder.relevance
        self._story = self._relevance.story
        self._told: set[object] = set()

    def blockers(self) -> list[Blocker]:
        endings = self._endings()
        return [each for found in endings[:3] for each in self._effect(*found)][:_LONGEST]

    def _endings(self) -> list[tuple[GroundCommand, Effect]]:
        pairs = ((c, e) for c, some in self._relevance.effects.items() for e in some)
        found = {e.span: (c, e) for c, e in pairs if e.kind is EffectKind.END}
        return sorted(found.values(), key=lambda each: each[1].span.start)

    def _is_new(self, subject: object) -> bool:
        is_new = subject not in self._told
        self._told.add(subject)
        return is_new

    def _effect(self, command: GroundCommand, effect: Effect) -> Iterator[Blocker]:
        span = effect.span
        if not self._is_new(span):
            return
        held = {each.fact for each in effect.guard if each.value}
        for need in sorted(command.needs | effect.guard, key=_order):
            element = self._story.lexicon.element(str(need.fact.subject))
            if element and not self._is_ever_met(need, element, is_held=need.fact in held):
                yield _blocker(Message(_NEEDS, line=span.line, thing=_name(element)), span)
                yield from self._unmet(need, element)
                return
        places = (each for each in (command.origin, command.destination) if each is not None)
        if (index := next((p for p in places if p not in self._search.places), None)) is None:
            yield _blocker(Message(_NEVER_RUNS, line=span.line), span)
        else:
            place = self._story.elements[index]
            yield _blocker(Message(_NEEDS, line=span.line, thing=_name(place)), span)
            yield from self._place(place, None)

    def _is_ever_met(self, need: Need, element: Element, *, is_held: bool) -> bool:
        if need.value is None or element.id == PLAYER:
            return True
        if need.fact.aspect is Aspect.EXISTENCE:
            return self._is_near(element)
        if need.fact.aspect is not Aspect.POSITION:
            return (need.fact, need.value) in self._search.seen
        holders = self._holders(element)
        is_movable = "fixé" not in self._start.things[element.id].states
        return (
            not need.value
            or PLAYER in holders
            or (self._is_near(element) and not (is_held and is_movable))
        )

    def _holders(self, element: Element) -> set[int]:
        fact = Fact(element.key, Aspect.POSITION)
        values = (value for each, value in self._search.seen if each == fact)
        return {pile[0] for value in values if isinstance(value, frozenset) for pile in value}

    def _is_near(self, element: Element) -> bool:
        places = (self._story.elements[each] for each in self._search.places if each is not None)
        if element.kind.is_a(kinds.OBSTACLE):
            return any(way.target == element.id for place in places for way in place.barriers)
        return (Fact(element.key, "vu"), True) in self._search.seen

    def _unmet(self, need: Need, element: Element) -> Iterator[Blocker]:
        aspect = need.fact.aspect
        if isinstance(aspect, str) and (aspect != "vu" or self._is_near(element)):
            text = _NEVER_SO if need.value else _ALWAYS_SO
            yield _blocker(Message(text, thing=_name(element), state=aspect), element.span)
            yield from self._writers(need)
        else:
            yield from self._out_of_reach(element)

    def _out_of_reach(self, element: Element) -> Iterator[Blocker]:
        thing, name = self._start.things[element.id], _name(element)
        sides = (e for e in self._story.elements if any(w.target == element.id for w in e.barriers))
        holder = (
            self._story.elements[thing.holder] if thing.holder is not None else next(sides, None)
        )
        if holder is None:
            yield _blocker(Message(_NOWHERE, thing=name), element.span)
            yield from self._writers(Need(Fact(element.key, Aspect.POSITION), None))
        elif holder.kind.is_a(kinds.PLACE) and holder.id not in self._search.places:
            yield from self._place(holder, element)
        elif not holder.kind.is_a(kinds.PLACE) and not self._is_near(holder):
            yield _blocker(Message(_INSIDE, thing=name, holder=_name(holder)), element.span)
            yield from self._out_of_reach(holder)
        elif "fermé" in self._start.things[holder.id].states and not self._is_ever(
            holder, "ouvert", True
        ):
            yield _blocker(Message(_INSIDE, thing=name, holder=_name(holder)), element.span)
            yield from self._barrier(holder)
        elif not self._is_near(element):
            yield _blocker(Message(_NEVER_SO, thing=name, state="vu"), element.span)
            yield from self._writers(Need(Fact(element.key, "vu"), True))
        else:
            yield _blocker(Message(_NEVER_TAKEN, thing=name), element.span)

    def _is_ever(self, element: Element, state: str, value: bool) -> bool:
        return (Fact(element.key, state), value) in self._search.seen

    def _place(self, place: Element, thing: Element | None) -> Iterator[Blocker]:
        barrier = self._first_barrier(place)
        names = {"place": _name(place), "thing": _name(thing or place)}
        span = (thing or place).span or place.span
        if barrier is None:
            yield _blocker(Message(_NO_WAY if thing else _UNREACHED, **names), span)
        else:
            text = _BEHIND if thing else _PLACE_BEHIND
            yield _blocker(Message(text, barrier=_name(barrier), **names), span)
            yield from self._barrier(barrier)

    def _first_barrier(self, goal: Element) -> Element | None:
        """What stands at the edge of the places reached, on the shortest way to one that is not."""
        elements, reached = self._story.elements, [goal.id]
        for index in reached:
            for way in elements[index].exits:
                if way.target in self._search.places:
                    outward = [(way.target, way.direction.opposite), (index, way.direction)]
                    found = (
                        b for p, d in outward for b in elements[p].barriers if b.direction is d
                    )
                    return next((elements[each.target] for each in found), None)
                if way.target not in reached:
                    reached.append(way.target)
        return None

    def _barrier(self, barrier: Element) -> Iterator[Blocker]:
        if not self._is_new(barrier):
            return
        is_locked = "verrouillé" in self._start.things[barrier.id].states
        if is_locked and not self._is_ever(barrier, "verrouillé", False):
            yield _blocker(Message(_NEVER_UNLOCKED, thing=_name(barrier)), barrier.span)
            yield from self._writers(Need(Fact(barrier.key, "verrouillé"), False))
        else:
            yield _blocker(Message(_NEVER_CLEARED, thing=_name(barrier)), barrier.span)
            is_door = barrier.kind is not kinds.OBSTACLE
            fact = Fact(barrier.key, "ouvert" if is_door else Aspect.EXISTENCE)
            yield from self._writers(Need(fact, is_door))

    def _writers(self, need: Need) -> Iterator[Blocker]:
        writers = [
            (command, effect)
            for command, effect in self._own_writes()
            if effect.fact == need.fact and need.value in (None, effect.value)
            if not (need.value is None and effect.value is False and _erases(command, effect.span))
        ]
        if not writers:
            yield _blocker(Message(_NOTHING_DOES), None)
        for command, effect in writers[:2]:
            yield from self._effect(command, effect)

    def _own_writes(self) -> Iterator[tuple[GroundCommand, Effect]]:
        for command, effects in self._relevance.effects.items():
            yield from ((command, each) for each in effects if not each.span.source.stock)


def _blocker(message: Message, span: Span | None) -> Blocker:
    return Blocker(message, SourcePlace.of(span))


def _erases(command: GroundCommand, span: Span) -> bool:
    return any(e.span == span and e.fact.aspect is Aspect.EXISTENCE for e in command.effects)


def _order(need: Need) -> tuple[bool, str, str]:
    """Where a thing is comes before what state it is in."""
    return isinstance(need.fact.aspect, str), str(need.fact.subject), str(need.fact.aspect)


def _name(element: Element) -> str:
    label = element.names.label
    return str(label._replace(article=label.article.lower()))

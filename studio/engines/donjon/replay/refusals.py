"""Explains a command that the parser refused: what it looked for, and why nothing would do."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.engines.donjon.commands.interpreter import actions_named, likeliest_reading
from studio.engines.donjon.commands.matching import match_things
from studio.engines.donjon.commands.slots import unmet
from studio.engines.donjon.french.phrases import NounPhrase
from studio.engines.donjon.replay.facts import Aspect, Subject, inflected_state, value_of
from studio.engines.donjon.replay.replayer import Replayer, Turn
from studio.engines.donjon.replay.watches import changing_instruction
from studio.engines.donjon.replay.why import Reason, ReasonKind, first_line
from studio.engines.donjon.runtime.events import NotParsed
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound.blocks import Slot
from studio.engines.donjon.world.things import Thing
from studio.engines.donjon.world.working_copy import World

_NO_VERB = QT_TRANSLATE_NOOP("donjon.replay", "The line does not start with an infinitive.")
_UNKNOWN_VERB = QT_TRANSLATE_NOOP("donjon.replay", "No action or synonym is named “{verb}”.")
_OTHER_FORM = QT_TRANSLATE_NOOP("donjon.replay", "“{action}” takes another number of objects.")
_LOOKED_FOR = QT_TRANSLATE_NOOP("donjon.replay", "“{action}” looked for “{words}”")
_NO_NAME = QT_TRANSLATE_NOOP("donjon.replay", "Nothing has that name or that synonym.")
_OTHER_KIND = QT_TRANSLATE_NOOP("donjon.replay", "{thing} is not of the kind “{kind}”.")
_OTHER_NAME = QT_TRANSLATE_NOOP("donjon.replay", "It takes only “{name}”.")
_ELSEWHERE = QT_TRANSLATE_NOOP("donjon.replay", "{thing} is not here, but {position}.")
_NOWHERE = QT_TRANSLATE_NOOP("donjon.replay", "{thing} is nowhere.")
_SHUT_IN = QT_TRANSLATE_NOOP("donjon.replay", "{thing} is here, but in {holder}, which is closed.")
_HERE_BUT = QT_TRANSLATE_NOOP("donjon.replay", "{thing} is here, but “{state}” since line {line}.")
_LACKS = QT_TRANSLATE_NOOP("donjon.replay", "{thing} is here, but not “{state}”.")
_SUITS = QT_TRANSLATE_NOOP("donjon.replay", "{thing} would do.")

_HIDING = ("secret", "invisible", "couvert", "caché", "inaccessible", "discret", "décoratif")
_MOST_CANDIDATES = 12


def why_not(replayer: Replayer, turn: Turn, turn_at: Callable[[int], Turn]) -> list[Reason]:
    """The reasons for a typed line's refusal, if it was refused. `turn_at` gives earlier turns."""
    refused = next((each for each in turn.events if isinstance(each, NotParsed)), None)
    if refused is None or turn.before is None:
        return []
    return list(_Inquiry(replayer, turn, turn.before, turn_at).reasons(refused.line))


class _Inquiry:
    def __init__(
        self, replayer: Replayer, turn: Turn, state: State, turn_at: Callable[[int], Turn]
    ) -> None:
        self._replayer, self._step, self._turn_at = replayer, turn.step, turn_at
        self._state, self._world = state, World(replayer.build.story, state)

    def reasons(self, line: str) -> Iterator[Reason]:
        reading = likeliest_reading(self._world, line)
        if reading is None:
            yield _failure(Message(_NO_VERB), None)
            return
        actions = actions_named(self._world.story, reading.verb)
        forms = [each for each in actions if len(each.slots) == len(reading.complements)]
        if not actions:
            yield _failure(Message(_UNKNOWN_VERB, verb=reading.verb), None)
        for action in () if forms else actions:
            yield _failure(Message(_OTHER_FORM, action=_title(action.heading)), action.heading)
        for action in forms:
            for slot, (_, phrase) in zip(action.slots, reading.complements, strict=True):
                text = Message(_LOOKED_FOR, action=_title(action.heading), words=phrase.bare)
                found = list(self._candidates(slot, phrase))
                if slot.kind is not kinds.LABEL:
                    yield Reason(ReasonKind.UNDERSTOOD, text, action.heading, children=found)

    def _candidates(self, slot: Slot, phrase: NounPhrase) -> Iterator[Reason]:
        things = match_things(self._world, phrase, with_secret=True)
        if slot.name:
            yield _failure(Message(_OTHER_NAME, name=slot.name), None)
        elif not things:
            yield _failure(Message(_NO_NAME), None)
        else:
            yield from (self._verdict(slot, each) for each in things[:_MOST_CANDIDATES])

    def _verdict(self, slot: Slot, thing: Thing) -> Reason:
        name, span = _name(thing), thing.element.span
        if slot.kind is not None and not thing.is_a(slot.kind):
            return _failure(Message(_OTHER_KIND, thing=name, kind=slot.kind.name), span)
        lacking = unmet(self._world, slot, thing)
        if not lacking and "secret" not in thing.states:
            return Reason(ReasonKind.TRUE, Message(_SUITS, thing=name), span)
        if thing.is_a(kinds.OBJECT) and thing.id not in self._state.present:
            position = value_of(self._state, Subject(thing.id, Aspect.PLACE))
            text = _ELSEWHERE if position else _NOWHERE
            return _failure(Message(text, thing=name, position=position), span)
        is_unseen = lacking[:1] != ["possédé"]
        hiding = next((each for each in _HIDING if each in thing.states), None)
        if hiding and (is_unseen or hiding == "secret") and (cause := self._cause(thing, hiding)):
            state = inflected_state(thing, hiding)
            return _failure(Message(_HERE_BUT, thing=name, state=state, line=cause.line), cause)
        if is_unseen and (holder := self._closed_holder(thing)):
            return _failure(
                Message(_SHUT_IN, thing=name, holder=_name(holder)), holder.element.span
            )
        state = inflected_state(thing, lacking[0] if lacking else "visible")
        return _failure(Message(_LACKS, thing=name, state=state), span)

    def _closed_holder(self, thing: Thing) -> Thing | None:
        while thing.holder is not None:
            thing = self._world[thing.holder]
            if "fermé" in thing.states:
                return thing
        return None

    def _cause(self, thing: Thing, state_name: str) -> Span | None:
        """The instruction that last gave the thing this state, or else its declaration."""

        def has_it(state: State) -> bool:
            return (then := state.things.get(thing.id)) is not None and state_name in then.states

        for turn in map(self._turn_at, reversed(range(self._step))):
            if turn.before is None or not has_it(turn.before):
                number = changing_instruction(self._replayer, turn, has_it)
                if number is not None:
                    return self._replayer.trace(turn).instructions[number].span
        return thing.element.span


def _failure(text: Message, span: Span | None) -> Reason:
    return Reason(ReasonKind.REFUSAL, text, span)


def _title(heading: Span) -> str:
    return first_line(heading).removesuffix(":").removeprefix("action ")


def _name(thing: Thing) -> str:
    label = thing.names.label
    return str(label._replace(article=label.article.lower()))

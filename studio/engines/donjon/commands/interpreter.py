"""Matches a line to an action and its objects."""

import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from studio.engines.donjon.commands import replies
from studio.engines.donjon.commands.matching import match_things
from studio.engines.donjon.commands.meaning import Argument, Command, Question, Reading, Refusal
from studio.engines.donjon.commands.readings import form_score, readings
from studio.engines.donjon.commands.slots import Candidates, fit
from studio.engines.donjon.french.phrases import NounPhrase, join_words
from studio.engines.donjon.french.spelling import is_typo
from studio.engines.donjon.french.vocabulary import COMMON_VERBS
from studio.engines.donjon.french.words import fold, looks_plural
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound.blocks import Action
from studio.engines.donjon.world.kinds import direction_named
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import UNLIMITED, Thing, Value
from studio.engines.donjon.world.working_copy import World

_PRONOUN = re.compile(
    r"(?i)(?<= )(?:ce dernier|cette derni[èe]re|ces derni(?:er|[èe]re)s|lui|elles?|eux)(?= |$)"
)
_MAX_ANSWERS = 100


class _Attempt(NamedTuple):
    score: int
    reading: Reading
    candidates: list[Candidates]


def parse_command(
    world: World, line: str | Reading, last: int | None
) -> Command | Question | Refusal:
    """Parse a typed line in this world. Pronouns refer to the `last` thing mentioned."""
    if not isinstance(line, str):
        return _resolve(world, _attempt(world, line, 0))
    if _PRONOUN.search(line):
        if last is None:
            return Refusal("Vous n’avez encore désigné personne, ni aucun objet.")
        name = _definite(world[last])
        line = _PRONOUN.sub(lambda _: name, line)
    attempts = [_attempt(world, reading, bonus) for reading, bonus in readings(line)]
    if not attempts:
        return replies.not_a_command(line)
    first, *others = sorted(attempts, key=lambda attempt: -attempt.score)
    if others and others[0].score == first.score:
        return replies.which_reading([first.reading, others[0].reading])
    meaning = _resolve(world, first)
    if others and others[0].score and not isinstance(meaning, Command):
        second = _resolve(world, others[0])
        if isinstance(second, Command) or (
            isinstance(meaning, Refusal) and isinstance(second, Question)
        ):
            return second
    return meaning


def _definite(thing: Thing) -> str:
    return join_words(["les" if thing.plural else "le", thing.names.label.bare])


def _actions(story: Story, verb: str) -> tuple[Action, ...]:
    return story.verbs.get(verb) or story.verbs.get(fold(verb), ())


def _attempt(world: World, reading: Reading, bonus: int) -> _Attempt:
    """Score a reading by whether its words name things, and whether its verb takes that many."""
    candidates = [_candidates(world, phrase) for _, phrase in reading.complements]
    named = [each for each in candidates if each.things or each.direction]
    score = 100
    if len(named) < len(candidates):
        score = sum(30 + len(each.phrase.keywords) for each in named)
    elif len(candidates) == 2:
        first, second = _apart(*candidates)
        candidates = [first, second]
        if first.things and first.things[:1] == second.things[:1]:
            score = 30
    return _Attempt(
        score + bonus + form_score(reading, _actions(world.story, reading.verb)),
        reading,
        candidates,
    )


def _candidates(world: World, phrase: NounPhrase) -> Candidates:
    direction = None if phrase.complement else direction_named(phrase.noun)
    return Candidates(phrase, direction, [] if direction else match_things(world, phrase))


def _apart(first: Candidates, second: Candidates) -> tuple[Candidates, Candidates]:
    """If one phrase can only mean one thing, the other means something else."""

    def without(many: Candidates, one: Candidates) -> Candidates:
        if len(one.things) != 1 or len(many.things) < 2:
            return many
        return many._replace(things=[t for t in many.things if t.id != one.things[0].id])

    return without(first, second), without(second, first)


def _resolve(world: World, attempt: _Attempt) -> Command | Question | Refusal:
    _, reading, candidates = attempt
    known = _actions(world.story, reading.verb)
    if not known:
        return _unknown_verb(world.story, reading)
    forms = [action for action in known if len(action.slots) == len(candidates)]
    if not forms:
        return replies.wrong_form(known, reading)
    ranked = []
    for action in forms:
        slots = action.slots
        fits = [fit(world, slot, each) for slot, each in zip(slots, candidates, strict=True)]
        if all(values for _, values in fits):
            ranked.append((sum(score for score, _ in fits), action, [values for _, values in fits]))
    if not ranked:
        return replies.unsuitable(world, forms, candidates)
    top = max(score for score, _, _ in ranked)
    best = [(action, values) for score, action, values in ranked if score == top]
    if len(best) > 1:
        return Refusal("Cette commande peut se comprendre de plusieurs façons. Précisez-la.")
    action, values = best[0]
    combinations = zip(range(_MAX_ANSWERS), product(*map(_known_piles, values)), strict=False)
    commands = [_command(action, reading, chosen) for _, chosen in combinations]
    return commands[0] if len(commands) == 1 else replies.which_objects(world, commands)


def _unknown_verb(story: Story, reading: Reading) -> Question | Refusal:
    typed = reading.verb
    similar = {
        action.verb: None
        for verb, actions in story.verbs.items()
        if fold(typed) not in COMMON_VERBS and is_typo(typed, verb)
        for action in actions
        if action.verb not in story.hidden_verbs
    }
    if not similar:
        return replies.unknown_verb(typed)
    return replies.which_verb([reading._replace(verb=verb) for verb in similar])


def _known_piles(values: Sequence[Value]) -> Sequence[Value]:
    """Among piles of one resource, the player means those that have been spoken of."""
    piles = [value for value in values if isinstance(value, Thing) and value.is_a(kinds.RESOURCE)]
    if len(piles) < len(values) or len({pile.element.family for pile in piles}) > 1:
        return values
    return [pile for pile in piles if "mentionné" in pile.states] or values


def _command(action: Action, reading: Reading, values: Sequence[Value]) -> Command:
    arguments = (
        Argument(value, preposition, _quantity(phrase, value))
        for (preposition, phrase), value in zip(reading.complements, values, strict=True)
    )
    return Command(action, tuple(arguments))


def _quantity(phrase: NounPhrase, value: Value) -> int:
    """A plural with no number asks for the whole pile."""
    article = phrase.determiner
    if article.isdecimal():
        return int(article[:18])
    is_all = article in ("les", "des", "du", "de la", "de l'")
    if is_all or (not article and not phrase.complement and looks_plural(phrase.noun)):
        return value.quantity if isinstance(value, Thing) else UNLIMITED
    return 1

"""Matches a line to an action and its objects."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from studio.engines.donjon.commands import replies
from studio.engines.donjon.commands.matching import match_things
from studio.engines.donjon.commands.meaning import Argument, Command, Question, Reading, Refusal
from studio.engines.donjon.commands.readings import form_score, readings
from studio.engines.donjon.commands.slots import Candidates, fit
from studio.engines.donjon.french.phrases import NounPhrase, join_words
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
        return _resolve(world, line, _candidates(world, line))
    if _has_pronoun(line):
        if last is None:
            return Refusal("Vous n’avez encore désigné personne, ni aucun objet.")
        name = _definite(world[last])
        line = _PRONOUN.sub(lambda _: name, line)
    found = readings(line)
    if not found:
        return replies.not_a_command(line)
    if len(found) == 1:
        return _resolve(world, found[0][0], _candidates(world, found[0][0]))
    attempts = [_attempt(world, reading, bonus) for reading, bonus in found]
    first, *others = sorted(attempts, key=lambda attempt: -attempt.score)
    if others and others[0].score == first.score:
        return replies.which_reading([first.reading, others[0].reading])
    meaning = _resolve(world, first.reading, first.candidates)
    if others and others[0].score and not isinstance(meaning, Command):
        second = _resolve(world, others[0].reading, others[0].candidates)
        if isinstance(second, Command) or (
            isinstance(meaning, Refusal) and isinstance(second, Question)
        ):
            return second
    return meaning


def likeliest_reading(world: World, line: str) -> Reading | None:
    attempts = (_attempt(world, reading, bonus) for reading, bonus in readings(line))
    best = max(attempts, key=lambda attempt: attempt.score, default=None)
    return best.reading if best else None


@lru_cache(maxsize=4096)
def _has_pronoun(line: str) -> bool:
    return _PRONOUN.search(line) is not None


def _definite(thing: Thing) -> str:
    return join_words(["les" if thing.plural else "le", thing.names.label.bare])


def actions_named(story: Story, verb: str) -> tuple[Action, ...]:
    return story.verbs.get(verb) or story.verbs.get(fold(verb), ())


def _attempt(world: World, reading: Reading, bonus: int) -> _Attempt:
    """Score a reading by whether its words name things, and whether its verb takes that many."""
    candidates = _candidates(world, reading)
    named = [each for each in candidates if each.things or each.direction]
    score = 100
    if len(named) < len(candidates):
        score = sum(30 + len(each.phrase.keywords) for each in named)
    elif len(candidates) == 2:
        first, second = candidates
        if first.things and first.things[:1] == second.things[:1]:
            score = 30
    return _Attempt(
        score + bonus + form_score(reading, actions_named(world.story, reading.verb)),
        reading,
        candidates,
    )


def _candidates(world: World, reading: Reading) -> list[Candidates]:
    found = []
    for _, phrase in reading.complements:
        direction = None if phrase.complement else direction_named(phrase.noun)
        things = [] if direction else match_things(world, phrase)
        found.append(Candidates(phrase, direction, things))
    return [*_apart(*found)] if len(found) == 2 else found


def _apart(first: Candidates, second: Candidates) -> tuple[Candidates, Candidates]:
    """If one phrase can only mean one thing, the other means something else."""

    def without(many: Candidates, one: Candidates) -> Candidates:
        if len(one.things) != 1 or len(many.things) < 2:
            return many
        return many._replace(things=[t for t in many.things if t.id != one.things[0].id])

    return without(first, second), without(second, first)


def _resolve(
    world: World, reading: Reading, candidates: Sequence[Candidates]
) -> Command | Question | Refusal:
    known = actions_named(world.story, reading.verb)
    if not known:
        return _unknown_verb(world.story, reading)
    forms = [action for action in known if len(action.slots) == len(candidates)]
    if not forms:
        return replies.wrong_form(known, reading)
    best = _best_forms(world, forms, candidates)
    if not best:
        return replies.unsuitable(world, forms, candidates)
    if len(best) > 1:
        return Refusal("Cette commande peut se comprendre de plusieurs façons. Précisez-la.")
    action, values = best[0]
    if sum(map(len, values)) == len(values):
        return _command(action, reading, next(product(*values)))
    combinations = islice(product(*map(_known_piles, values)), _MAX_ANSWERS)
    commands = [_command(action, reading, chosen) for chosen in combinations]
    return commands[0] if len(commands) == 1 else replies.which_objects(world, commands)


def _best_forms(
    world: World, forms: Sequence[Action], candidates: Sequence[Candidates]
) -> list[tuple[Action, list[Sequence[Value]]]]:
    """The forms that the candidates suit best, each with what could fill each of its slots."""
    top, best = -1, []
    for action in forms:
        total, values = 0, []
        for index, slot in enumerate(action.slots):
            score, fitting = fit(world, slot, candidates[index])
            if not fitting:
                break
            total += score
            values.append(fitting)
        else:
            if total > top:
                top, best = total, [(action, values)]
            elif total == top:
                best.append((action, values))
    return best


def _unknown_verb(story: Story, reading: Reading) -> Question | Refusal:
    typed = reading.verb
    verbs = () if fold(typed) in COMMON_VERBS else story.verb_typos.words_like(typed)
    similar = {
        action.verb: None
        for verb in verbs
        for action in story.verbs[verb]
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
    arguments = []
    for index, (preposition, phrase) in enumerate(reading.complements):
        value, asked = values[index], _quantity(phrase)
        if asked is None:
            asked = value.quantity if isinstance(value, Thing) else UNLIMITED
        arguments.append(Argument(value, preposition, asked))
    return Command(action, tuple(arguments))


@lru_cache(maxsize=4096)
def _quantity(phrase: NounPhrase) -> int | None:
    """A plural with no number asks for the whole pile, which is None."""
    article = phrase.determiner
    if article.isdecimal():
        return int(article[:18])
    is_all = article in ("les", "des", "du", "de la", "de l'")
    if is_all or (not article and not phrase.complement and looks_plural(phrase.noun)):
        return None
    return 1

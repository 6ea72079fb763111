"""Seeded players, who play a package through and report the questions that do not work."""

from collections.abc import Generator, Sequence
from random import Random
from typing import NamedTuple

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemKind, Severity
from studio.core.slices import run_to_end
from studio.engines.sigame.model import Package
from studio.engines.sigame.place import Place
from studio.engines.sigame.play.game import Game
from studio.engines.sigame.play.question import decide, offers_of, start_question
from studio.engines.sigame.runtime.decisions import Decision, Do, Kind, Offer
from studio.engines.sigame.runtime.state import Play, Player
from studio.engines.sigame.scripts.library import script_of
from studio.engines.sigame.steps.nearest import parse_number
from studio.engines.sigame.tree import walk_questions

NO_STEPS = ProblemKind(
    Severity.ERROR,
    "play-no-steps",
    QT_TRANSLATE_NOOP("sigame", "The question has no step that can be played."),
)
STUCK = ProblemKind(
    Severity.ERROR,
    "play-stuck",
    QT_TRANSLATE_NOOP("sigame", "The question does not finish, whatever the players decide."),
)
NOBODY_ANSWERS = ProblemKind(
    Severity.ERROR,
    "play-nobody-answers",
    QT_TRANSLATE_NOOP("sigame", "The question ends without anybody being asked."),
)
CANNOT_BE_WON = ProblemKind(
    Severity.ERROR,
    "play-cannot-be-won",
    QT_TRANSLATE_NOOP("sigame", "A player who knows the right answer is judged wrong."),
)

_WEIGHTS = {Do.PRESS: 4, Do.STAKE: 4, Do.PASS: 2, Do.RIGHT: 3, Do.ALL_IN: 0.3, Do.PLAY_ON: 3}
_EAGER = (Do.PRESS, Do.RIGHT, Do.ANSWER, Do.PLAY_ON)
_KNOWLEDGE = 0.75
_DECISIONS_PER_QUESTION = 5000
_EAGER_DECISIONS = 200
"""A scenario may go round for as long as the players are right, so in the end they err."""
_HIGHEST_RAISE = 4
_WIDEST_MISS = 20


class BotReport(NamedTuple):
    decisions: tuple[Decision, ...]
    """The game that was played, to be replayed."""
    sums: tuple[int, ...]
    problems: tuple[Problem, ...]


def choose(offers: Sequence[Offer], play: Play | None, random: Random) -> Decision:
    """A legal decision of a fairly able player."""
    offer = random.choices(offers, [_WEIGHTS.get(offer.do, 1) for offer in offers])[0]
    amount = text = None
    if offer.amounts is not None:
        low, high, step = offer.amounts
        top = low + _HIGHEST_RAISE * step if offer.do is Do.STAKE else high
        amount = offer.amounts.nearest(random.randint(low, top))
    if offer.do is Do.ANSWER and play is not None:
        knows = random.random() < _KNOWLEDGE
        text = _right_text(offer, play) if knows else _guess(offer, play, random)
    elif offer.labels:
        text = random.choice(offer.labels)
    target = random.choice(offer.targets) if offer.targets else None
    return Decision(offer.do, offer.player, amount, target, text)


def play_through(game: Game, seed: int = 0) -> Generator[float, None, BotReport]:
    """Plays the game, then tries each question of its scope. Yields the fraction done."""
    random = Random(seed)
    cells = [
        (Place(address, question.uid), round_, question)
        for address, round_, _, question in walk_questions(game.package)
        if address[: len(game.scope)] == game.scope and not question.is_empty_cell
    ]
    total = 2 * len(cells) or 1
    done = last_end = 0
    decisions: list[Decision] = []
    state, _ = game.start()
    while (offers := game.offers(state)) and len(decisions) < last_end + _DECISIONS_PER_QUESTION:
        decisions.append(choose(offers, state.play, random))
        state, events = game.step(state, decisions[-1])
        if any(event.kind is Kind.QUESTION_ENDED for event in events):
            done, last_end = done + 1, len(decisions)
        yield done / total
    # Luck decides which final themes a game reaches, and who can afford a stake.
    problems = []
    for place, round_, question in cells:
        prices = game.round_prices(place.address[0])
        solvent = tuple(Player(rank * prices.highest) for rank in (3, 2, 1))
        play = start_question(question, script_of(question, round_), solvent, 0, prices)
        if kind := _fault_of(play, random):
            problems.append(kind.at(place))
        done += 1
        yield done / total
    return BotReport(tuple(decisions), state.sums, tuple(problems))


def play_with_bots(package: Package, players: int = 3, seed: int = 0) -> BotReport:
    """Has bots play a whole package. The same seed gives the same game."""
    return run_to_end(play_through(Game(package, (Player(),) * players), seed))


def _right_text(offer: Offer, play: Play) -> str:
    return play.answer if not offer.labels or play.answer in offer.labels else offer.labels[0]


def _guess(offer: Offer, play: Play, random: Random) -> str:
    if offer.labels or (number := parse_number(play.answer)) is None:
        return random.choice(offer.labels or ("?",))
    return str(round(number) + random.randint(-_WIDEST_MISS, _WIDEST_MISS))


def _fault_of(play: Play, random: Random) -> ProblemKind | None:
    """Plays a question with players who always try, and always know the answer."""
    if not play.plan:
        return NO_STEPS
    kinds = {event.kind for event in play.events}
    for number in range(_DECISIONS_PER_QUESTION):
        if not (offers := offers_of(play)):
            break
        decision, is_eager = choose(offers, play, random), number < _EAGER_DECISIONS
        if is_eager and (able := next((offer for offer in offers if offer.do in _EAGER), None)):
            decision = Decision(able.do, able.player, text=_right_text(able, play))
        play = decide(play, decision) or play
        kinds.update(e.kind for e in play.events if is_eager or e.kind is not Kind.LOST)
    if not play.is_finished or Kind.LOOP_BROKEN in kinds:
        return STUCK
    if Kind.LOST in kinds:
        return CANNOT_BE_WON
    return NOBODY_ANSWERS if Kind.NOBODY_TO_ANSWER in kinds or Kind.GAINED not in kinds else None

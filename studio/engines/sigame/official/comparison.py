"""Bots play each question as its scenario says, and repeat their decisions as SIGame will."""

from collections.abc import Generator, Iterator
from random import Random

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemKind, Severity
from studio.engines.sigame.model import Package
from studio.engines.sigame.official.game import OfficialGame
from studio.engines.sigame.official.rules import Halted
from studio.engines.sigame.place import Place
from studio.engines.sigame.play.bots import choose
from studio.engines.sigame.play.game import Game, GameState
from studio.engines.sigame.runtime.decisions import Decision, Do, Kind
from studio.engines.sigame.runtime.state import Player, RoundPrices
from studio.engines.sigame.scripts.library import builtin_types
from studio.engines.sigame.tree import Address, walk_questions

HALTS = ProblemKind(
    Severity.ERROR,
    "compare-halts",
    QT_TRANSLATE_NOOP("sigame", "SIGame stops with an error in a game that the bots played."),
)
OTHER_SUMS = ProblemKind(
    Severity.WARNING,
    "compare-sums",
    QT_TRANSLATE_NOOP(
        "sigame", "The same decisions score {meant} by the scenario, and {played} in SIGame."
    ),
)
OTHER_TURN = ProblemKind(
    Severity.WARNING,
    "compare-turn",
    QT_TRANSLATE_NOOP("sigame", "The same decisions give the turn to another player in SIGame."),
)
OTHER_DECISIONS = ProblemKind(
    Severity.WARNING,
    "compare-decisions",
    QT_TRANSLATE_NOOP("sigame", "SIGame asks the players for other decisions than the scenario."),
)

_BY_WEIGHT = [kind.code for kind in (HALTS, OTHER_SUMS, OTHER_TURN, OTHER_DECISIONS)]
_TRIALS = 12
_MOST_DECISIONS = 500
_NEXT = Decision(Do.NEXT)


def compare_with_bots(package: Package, seed: int = 0) -> Generator[float, None, list[Problem]]:
    """Return the weightiest difference of each question that has one. Yields the fraction done."""
    cells = [
        (address, question, round_)
        for address, round_, _, question in walk_questions(package)
        if not question.is_empty_cell
        and (question.script or question.type not in ("", *builtin_types()))
    ]
    problems = []
    for done, (address, question, round_) in enumerate(cells):
        random, place = Random(f"{seed} {address}"), Place(address, question.uid)
        highest = RoundPrices.of(q.price for t in round_.themes for q in t.questions).highest
        players = [Player(rank * highest) for rank in (3, 2, 1)]
        found: list[Problem] = []
        for trial in range(_TRIALS):
            found += _compare(package, players, place, trial % len(players), random)
            yield done / len(cells)
        problems += sorted(found, key=lambda problem: _BY_WEIGHT.index(problem.code))[:1]
    return problems


def _compare(
    package: Package, players: list[Player], place: Place, chooser: int, random: Random
) -> Iterator[Problem]:
    scope: Address = place.address
    game, official = (rules(package, players, scope, chooser) for rules in (Game, OfficialGame))
    meant, played = _settled(game, game.start()[0]), _settled(official, official.start()[0])
    is_in_step = True
    for _ in range(_MOST_DECISIONS):
        if not (offers := game.offers(meant)):
            break
        decision = choose(offers, meant.play, random)
        meant = _settled(game, game.step(meant, decision)[0])
        played, events = official.step(played, decision)
        played = _settled(official, played)
        is_in_step &= all(event.kind is not Kind.REFUSED for event in events)
    if played.play is not None and isinstance(played.play.phase, Halted):
        yield HALTS.at(place)
    elif official.offers(played):
        yield OTHER_DECISIONS.at(place)
    elif meant.sums != played.sums:
        yield OTHER_SUMS.at(place, meant=_gains(players, meant), played=_gains(players, played))
    elif meant.chooser != played.chooser:
        yield OTHER_TURN.at(place)
    elif not is_in_step:
        yield OTHER_DECISIONS.at(place)


def _settled(game: Game, state: GameState) -> GameState:
    """Go past the screens, up to the next decision that matters."""
    while [offer.do for offer in game.offers(state)] == [Do.NEXT]:
        state, _ = game.step(state, _NEXT)
    return state


def _gains(before: list[Player], after: GameState) -> str:
    changes = (now - player.sum for player, now in zip(before, after.sums, strict=True))
    return " / ".join(f"{change:+}".replace("-", "−") if change else "0" for change in changes)

"""Plays one question: runs its plan until a decision is needed."""

from collections.abc import Iterator

from studio.engines.sigame.model import Question, Script
from studio.engines.sigame.runtime.decisions import Decision, Do, Kind, Offer
from studio.engines.sigame.runtime.outcomes import DONE
from studio.engines.sigame.runtime.state import Phase, Planned, Play, Player, RoundPrices, in_game
from studio.engines.sigame.steps.registry import plan_of

NEXT = Decision(Do.NEXT)


class Pause(Phase):
    """Leaves on the screen what the next action would replace."""

    __slots__ = ()

    def offers(self, play: Play) -> Iterator[Offer]:
        yield Offer(Do.NEXT)

    def decide(self, play: Play, decision: Decision) -> Play:
        return play


def start_question(
    question: Question,
    script: Script,
    players: tuple[Player, ...],
    chooser: int,
    round_prices: RoundPrices,
) -> Play:
    return start_plan(question, plan_of(question, script), players, chooser, round_prices)


def start_plan(
    question: Question,
    plan: tuple[Planned, ...],
    players: tuple[Player, ...],
    chooser: int,
    round_prices: RoundPrices,
) -> Play:
    nominal = (question.price,) * len(players)
    return _run(
        Play(
            question,
            plan,
            round_prices,
            players,
            chooser,
            allowed=in_game(players),
            answerers=(),
            rewards=nominal,
            penalties=nominal,
            stakes=nominal,
            opening=players,
        )
    )


def offers_of(play: Play) -> tuple[Offer, ...]:
    return () if play.phase is None else tuple(play.phase.offers(play))


def decide(play: Play, decision: Decision) -> Play | None:
    """The play after a decision, with the events since it; None if the decision is illegal."""
    play = play._replace(events=(), trace=())
    return _take(play if decision.do is Do.NEXT else skip_pauses(play), decision)


def skip_pauses(play: Play) -> Play:
    while isinstance(play.phase, Pause):
        play = _run(play._replace(phase=None, is_unseen=False))
    return play


def _take(play: Play, decision: Decision) -> Play | None:
    phase = play.phase
    if phase is None or not any(offer.admits(decision) for offer in phase.offers(play)):
        return None
    laps = play.laps if decision.do is Do.NEXT else 0
    return _run(phase.decide(play._replace(phase=None, is_unseen=False, laps=laps), decision))


def _run(play: Play) -> Play:
    while play.phase is None and play.begun < len(play.plan):
        step, action = play.plan[play.begun]
        if action.takes_screen and play.is_unseen:
            return play.waiting(Pause())
        if not play.begun or play.plan[play.begun - 1].step != step:
            entered = play._replace(step=step, outcome=DONE, trace=(), phase=Pause())
            play = entered._replace(trace=(*play.trace, entered), phase=None)
        play = action.run(play._replace(begun=play.begun + 1))
        if action.ends_question:
            play = play._replace(begun=len(play.plan))
    return play.telling(Kind.QUESTION_ENDED) if play.phase is None else play

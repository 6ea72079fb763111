"""The state of one question in play, and the two things that change it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from studio.engines.sigame.json_form import Json
from studio.engines.sigame.model import Item, NumberSet, Question
from studio.engines.sigame.runtime import outcomes
from studio.engines.sigame.runtime.answers import TEXT_ANSWER, AnswerType
from studio.engines.sigame.runtime.decisions import Decision, Event, Kind, Obligation, Offer
from studio.engines.sigame.runtime.formulas import Values, evaluate
from studio.engines.sigame.runtime.outcomes import Outcome


class Player(NamedTuple):
    sum: int = 0
    out: bool = False
    """An eliminated player takes part in nothing, and keeps the sum."""


class RoundPrices(NamedTuple):
    """The lowest and highest positive prices of a round."""

    lowest: int = 1
    highest: int = 1

    @classmethod
    def of(cls, prices: Iterable[int]) -> RoundPrices:
        positive = [price for price in prices if price > 0]
        return cls(min(positive), max(positive)) if positive else cls()


def in_game(players: tuple[Player, ...]) -> tuple[int, ...]:
    return tuple(index for index, player in enumerate(players) if not player.out)


def poorest(players: tuple[Player, ...], among: Iterable[int]) -> tuple[int, ...]:
    """Everybody who shares the lowest sum."""
    sums = {index: players[index].sum for index in among}
    lowest = min(sums.values(), default=0)
    return tuple(index for index, amount in sums.items() if amount == lowest)


class Action(ABC):
    """What a step does, with its references resolved."""

    __slots__ = ()

    takes_screen: ClassVar[bool] = False
    """Whether the play first pauses on a screen that nobody has had time to see."""
    takes_answer: ClassVar[bool] = False
    ends_question: ClassVar[bool] = False

    @property
    def names_answerer(self) -> bool:
        return False

    @property
    def needs_answerer(self) -> bool:
        return False

    @abstractmethod
    def run(self, play: Play) -> Play:
        """Does the work, or sets a `phase` to wait for decisions."""

    @abstractmethod
    def to_json(self) -> Json:
        """The action as `triptych sigame steps` prints it."""


class Phase(ABC):
    """A wait for decisions."""

    __slots__ = ()

    @abstractmethod
    def offers(self, play: Play) -> Iterable[Offer]:
        """Everything that is legal now."""

    @abstractmethod
    def decide(self, play: Play, decision: Decision) -> Play:
        """Takes a legal decision. `play` comes with no phase: set one to go on waiting."""


class Planned(NamedTuple):
    step: int
    action: Action


class Play(NamedTuple):
    """One question in play. A tuple, since a replay copies it several times a step."""

    question: Question
    plan: tuple[Planned, ...]
    round_prices: RoundPrices
    players: tuple[Player, ...]
    chooser: int
    allowed: tuple[int, ...]
    """P: who may answer."""
    answerers: tuple[int, ...]
    """A: who must answer."""
    rewards: tuple[int, ...]
    """S+ of every player."""
    penalties: tuple[int, ...]
    """S− of every player."""
    stakes: tuple[int, ...]
    """What every player last bid or picked to play for; at first, the question's price."""
    opening: tuple[Player, ...]
    """The players as the question found them."""
    begun: int = 0
    """The index in the plan of the next action."""
    step: int | None = None
    """The index in the script of the step that is running, or that ran last."""
    outcome: Outcome = outcomes.DONE
    """How that step has turned out so far."""
    phase: Phase | None = None
    answer_type: AnswerType = TEXT_ANSWER
    tried: tuple[str, ...] = ()
    """Options that were answered wrongly on the button, or removed."""
    own_answers: tuple[str, ...] = ()
    """The right answers of the latest ask, if they are not the question's."""
    missed: tuple[int, ...] = ()
    """Who was wrong in the latest ask."""
    ever_missed: frozenset[int] = frozenset()
    dropped: frozenset[int] = frozenset()
    """Who has left this question, or was put out of it."""
    last_in_turn: int | None = None
    """Who was last named as the next in turn."""
    theme: str = ""
    announced: NumberSet | None = None
    batch: tuple[Item, ...] = ()
    """The content shown last."""
    screen: tuple[Item, ...] = ()
    """What is on the screen; a batch of speech or sound leaves it there."""
    is_answer_shown: bool = False
    is_unseen: bool = False
    """Whether something was shown since the last decision."""
    events: tuple[Event, ...] = ()
    """What has happened since the last decision."""
    trace: tuple[Play, ...] = ()
    """The play as it stood on entering each step since the last decision."""
    laps: int = 0
    """How often the scenario has jumped back since a player last decided anything."""

    @property
    def is_finished(self) -> bool:
        return self.phase is None

    @property
    def right_answers(self) -> tuple[str, ...]:
        return self.own_answers or self.question.right

    @property
    def answer(self) -> str:
        """The first right answer of the latest ask."""
        return next(iter(self.right_answers), "")

    @property
    def active(self) -> tuple[int, ...]:
        """Who still takes part in this question."""
        return tuple(player for player in in_game(self.players) if player not in self.dropped)

    @property
    def acting_chooser(self) -> int | None:
        """The chooser; the poorest player stands in for one who is out."""
        if self.chooser in self.active:
            return self.chooser
        return next(iter(poorest(self.players, self.active)), None)

    def won(self, player: int) -> int:
        """What a player has gained, or lost, in this question."""
        return self.players[player].sum - self.opening[player].sum

    def amount(self, formula: str, player: int) -> int:
        """What a sound formula comes to for a player."""
        stake, own = self.stakes[player], self.players[player].sum
        return evaluate(formula, Values(self.question.price, stake, own, self.won(player)))

    def waiting(self, phase: Phase) -> Play:
        return self._replace(phase=phase)

    def telling(self, kind: Kind, player: int | None = None, amount: int = 0) -> Play:
        return self._replace(events=(*self.events, Event(kind, player, amount)))

    def obliging(self, answerers: tuple[int, ...]) -> Play:
        rewards = tuple(self.rewards[player] for player in answerers)
        penalties = tuple(self.penalties[player] for player in answerers)
        obligation = Obligation(self.allowed, answerers, rewards, penalties)
        event = Event(Kind.OBLIGED, obligation=obligation)
        return self._replace(answerers=answerers, events=(*self.events, event))

    def priced(self, amount: int, player: int | None = None) -> Play:
        """Sets the stake, S+ and S−, of one player or of all."""

        def changed(amounts: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(amount if player in (None, i) else old for i, old in enumerate(amounts))

        rewards, penalties = changed(self.rewards), changed(self.penalties)
        return self._replace(rewards=rewards, penalties=penalties, stakes=changed(self.stakes))

    def without(self, player: int) -> Play:
        """The player takes no further part in this question."""
        return self._replace(
            allowed=tuple(other for other in self.allowed if other != player),
            answerers=tuple(other for other in self.answerers if other != player),
            dropped=self.dropped | {player},
        )

    def judged(self, player: int, *, is_right: bool, scores: bool = True) -> Play:
        """Takes the verdict on an answer, which also decides how the ask turns out."""
        play = self.scoring(player, is_right=is_right) if scores else self
        if is_right:
            return play._replace(outcome=outcomes.RIGHT)
        return play._replace(
            outcome=outcomes.RIGHT if self.outcome == outcomes.RIGHT else outcomes.WRONG,
            missed=(*self.missed, player),
            ever_missed=self.ever_missed | {player},
        )

    def scoring(self, player: int, *, is_right: bool) -> Play:
        amount = (self.rewards if is_right else self.penalties)[player]
        players = list(self.players)
        players[player] = Player(players[player].sum + (amount if is_right else -amount))
        event = Event(Kind.GAINED if is_right else Kind.LOST, player, amount)
        return self._replace(players=tuple(players), events=(*self.events, event))

    def with_turn(self, player: int) -> Play:
        if player == self.chooser:
            return self
        return self._replace(chooser=player).telling(Kind.TURN_TAKEN, player)

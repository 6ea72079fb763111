"""The state of one question in play, and the two things that change it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from studio.engines.sigame.json_form import Json
from studio.engines.sigame.model import Item, NumberSet, Question
from studio.engines.sigame.runtime.answers import TEXT_ANSWER, AnswerType
from studio.engines.sigame.runtime.decisions import Decision, Event, Kind, Obligation, Offer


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
    begun: int = 0
    """How many actions of the plan have begun."""
    phase: Phase | None = None
    answer_type: AnswerType = TEXT_ANSWER
    tried: tuple[str, ...] = ()
    """Options that were answered wrongly on the button."""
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

    @property
    def is_finished(self) -> bool:
        return self.phase is None

    @property
    def step(self) -> int | None:
        """The index in the script of the step that is running, or that ran last."""
        return self.plan[self.begun - 1].step if self.begun else None

    @property
    def acting_chooser(self) -> int | None:
        """The chooser; the poorest player stands in for one who is out."""
        if not self.players[self.chooser].out:
            return self.chooser
        return next(iter(poorest(self.players, in_game(self.players))), None)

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
        """Sets S+ and S−, of one player or of all."""

        def changed(amounts: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(amount if player in (None, i) else old for i, old in enumerate(amounts))

        return self._replace(rewards=changed(self.rewards), penalties=changed(self.penalties))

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

"""Steps that announce and set S+ and S−."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.sigame.json_form import Json, range_to_json
from studio.engines.sigame.model import NumberSet, Param, Ref, Step
from studio.engines.sigame.runtime.decisions import Amounts, Decision, Do, Offer
from studio.engines.sigame.runtime.state import Action, Phase, Play, RoundPrices
from studio.engines.sigame.steps.step_type import Arguments, ParamSpec, StepType

FACTOR = 2


def price_choices(numbers: NumberSet, prices: RoundPrices) -> Amounts:
    """What a corrected range offers. Zero stands for the round's lowest or highest price."""
    if numbers.maximum == 0:
        return Amounts(prices.lowest, prices.highest, prices.highest - prices.lowest or 1)
    return Amounts(numbers.minimum, numbers.maximum, numbers.step or 1)


@dataclass(frozen=True, slots=True)
class AnnouncePrice(Action):
    numbers: NumberSet

    def run(self, play: Play) -> Play:
        return play._replace(announced=self.numbers, is_unseen=True)

    def to_json(self) -> Json:
        return {"step": "announcePrice", "range": range_to_json(self.numbers)}


@dataclass(frozen=True, slots=True)
class SetPrice(Action):
    mode: str
    numbers: NumberSet | None
    penalty: str
    """Ours alone: `none` makes S− zero, `keep` leaves it as it was."""

    def run(self, play: Play) -> Play:
        if self.mode == "multiply":
            rewards = tuple(FACTOR * amount for amount in play.rewards)
            penalties = tuple(FACTOR * amount for amount in play.penalties)
            return self.settled(play, play._replace(rewards=rewards, penalties=penalties))
        if self.numbers is None:
            return self.settled(play, play)
        amounts, chooser = price_choices(self.numbers, play.round_prices), play.acting_chooser
        if amounts.minimum == amounts.maximum or chooser is None:
            return self.settled(play, play.priced(amounts.minimum))
        return play.waiting(PriceChoice(self, amounts, play.answerers or (chooser,)))

    def settled(self, before: Play, after: Play) -> Play:
        """Sets S− apart from the new S+, if the step says so."""
        if self.penalty == "none":
            return after._replace(penalties=(0,) * len(after.players))
        return after._replace(penalties=before.penalties) if self.penalty == "keep" else after

    def to_json(self) -> Json:
        numbers = {} if self.numbers is None else {"range": range_to_json(self.numbers)}
        return {"step": "setPrice", "mode": self.mode, **numbers}


@dataclass(frozen=True, slots=True)
class ComputePrice(Action):
    """Works out S+ and S− for each player, as the sums now stand."""

    gain: str
    loss: str

    def run(self, play: Play) -> Play:
        rewards, penalties = (
            tuple(play.amount(formula, player) for player in range(len(play.players)))
            for formula in (self.gain, self.loss)
        )
        return play._replace(rewards=rewards, penalties=penalties)

    def to_json(self) -> Json:
        return {"step": "setPrice", "mode": "formula", "gain": self.gain, "loss": self.loss}


@dataclass(frozen=True, slots=True)
class PriceChoice(Phase):
    """One player picks the price for all; of several answerers, each picks their own."""

    action: SetPrice
    amounts: Amounts
    pending: tuple[int, ...]

    def offers(self, play: Play) -> Iterator[Offer]:
        return (Offer(Do.PRICE, player, self.amounts) for player in self.pending)

    def decide(self, play: Play, decision: Decision) -> Play:
        owner = decision.player if len(play.answerers) > 1 else None
        play = self.action.settled(play, play.priced(decision.amount or 0, owner))
        pending = tuple(player for player in self.pending if player != decision.player)
        return play.waiting(replace(self, pending=pending)) if pending else play


def _range(arguments: Arguments) -> NumberSet | None:
    value = arguments.value("content")
    return value.corrected() if isinstance(value, NumberSet) else None


def _announce_price(arguments: Arguments) -> Iterator[Action]:
    if (numbers := _range(arguments)) is not None:
        yield AnnouncePrice(numbers)


def _set_price(arguments: Arguments) -> Iterator[Action]:
    mode = arguments.literal("mode")
    if mode == "formula":
        if gain := arguments.formula("gain"):
            yield ComputePrice(gain, arguments.formula("loss") or gain)
    elif mode:
        numbers = _range(arguments) if mode == "select" else None
        yield SetPrice(mode, numbers, arguments.literal("penalty"))


_PRICES = QT_TRANSLATE_NOOP("sigame", "Prices")

ANNOUNCE_PRICE = StepType(
    "announcePrice",
    QT_TRANSLATE_NOOP("sigame", "Announce the price"),
    QT_TRANSLATE_NOOP("sigame", "Tells the players a price or a range, and changes nothing."),
    (ParamSpec("content", "numberSet", (), _PRICES, is_required=True),),
    _announce_price,
    Step("announcePrice", (Param("content", Ref("price")),)),
)
SET_PRICE = StepType(
    "setPrice",
    QT_TRANSLATE_NOOP("sigame", "Set the price"),
    QT_TRANSLATE_NOOP("sigame", "Sets S+ and S−: from a range, by a formula, or by doubling them."),
    (
        ParamSpec(
            "mode",
            "choice",
            ("multiply", "select", "formula"),
            QT_TRANSLATE_NOOP("sigame", "New price"),
            may_refer=False,
            is_required=True,
            unofficial_choices=("formula",),
        ),
        ParamSpec(
            "gain",
            "formula",
            title=QT_TRANSLATE_NOOP("sigame", "Gain (S+)"),
            is_required=True,
            only_if=("mode", ("formula",)),
        ),
        ParamSpec(
            "loss",
            "formula",
            title=QT_TRANSLATE_NOOP("sigame", "Penalty (S−)"),
            only_if=("mode", ("formula",)),
        ),
        ParamSpec("content", "numberSet", (), _PRICES, only_if=("mode", ("select",))),
        ParamSpec(
            "penalty",
            "choice",
            ("none", "keep"),
            QT_TRANSLATE_NOOP("sigame", "Penalty (S−)"),
            may_refer=False,
            is_official=False,
            only_if=("mode", ("multiply", "select")),
        ),
    ),
    _set_price,
    Step("setPrice", (Param("mode", "multiply"),)),
)

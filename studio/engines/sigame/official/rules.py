"""What the official game makes of a script, where that is not what the scenario says.

It keeps one answerer, who outlasts the ask, and one price. It treats a whole question as a button
question if any of its asks is one.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from studio.engines.sigame.json_form import Json
from studio.engines.sigame.model import Question, Script, Step
from studio.engines.sigame.runtime.decisions import Amounts, Decision, Do, Offer
from studio.engines.sigame.runtime.state import Action, Phase, Planned, Play
from studio.engines.sigame.steps.answer_types import SetAnswerType
from studio.engines.sigame.steps.answerers import HiddenStakes, SetAnswerer
from studio.engines.sigame.steps.asking import (
    Accept,
    AskAnswer,
    Button,
    ButtonAnswer,
    DirectAnswers,
)
from studio.engines.sigame.steps.declarations import steps_of
from studio.engines.sigame.steps.prices import SetPrice, price_choices
from studio.engines.sigame.steps.registry import outcomes_of, plan_of, specs_of, unofficial_parts


def official_steps(script: Script) -> Script:
    """The steps without all that the game does not know. Each keeps its index."""

    def known(step: Step) -> Step:
        ours = {spec.name for spec in specs_of(step) if not spec.is_official}
        ours |= {outcome.name for outcome in outcomes_of(step)}
        step = replace(step, params=tuple(p for p in step.params if p.name not in ours))
        return Step("") if unofficial_parts(step) else step

    return tuple(map(known, steps_of(script)))


def script_plan(question: Question, script: Script) -> tuple[Planned, ...]:
    """The plan by which the game plays a `<script>`."""
    plan = plan_of(question, official_steps(script))
    has_buttons = any(is_ask(action, "button") for _, action in plan)
    has_hidden_stakes = False
    adapted = []
    for step, action in plan:
        has_hidden_stakes |= takes_hidden_stakes(action)
        if not (isinstance(action, SetAnswerType) and action.answer_type.name == "text"):
            actions = _adapted(action, has_buttons=has_buttons, is_hidden=has_hidden_stakes)
            adapted += [Planned(step, each) for each in actions]
    return tuple(adapted)


def builtin_plan(question: Question, script: Script) -> tuple[Planned, ...]:
    """The plan of a built-in type, under the game's default settings."""
    return tuple(
        Planned(step, _OpenHiddenStakes(action) if takes_hidden_stakes(action) else action)
        for step, action in plan_of(question, script)
    )


def is_ask(action: Action, mode: str) -> bool:
    return isinstance(action, AskAnswer) and action.mode == mode


def takes_hidden_stakes(action: Action) -> bool:
    return (
        isinstance(action, SetAnswerer)
        and action.names_answerer
        and action.visibility == "hidden"
        and action.mode == "stake"
    )


def names_several(action: Action) -> bool:
    return takes_hidden_stakes(action) or (isinstance(action, SetAnswerer) and action.mode == "all")


class Halted(Phase):
    """The game has sent an error to everybody, and goes no further."""

    __slots__ = ()

    def offers(self, play: Play) -> Iterable[Offer]:
        return ()

    def decide(self, play: Play, decision: Decision) -> Play:
        return play.waiting(self)


def _adapted(action: Action, *, has_buttons: bool, is_hidden: bool) -> Iterator[Action]:
    if takes_hidden_stakes(action):
        yield _OpenHiddenStakes(action)
    elif isinstance(action, SetAnswerer) and action.names_answerer and not names_several(action):
        yield from (action, _KeepAnswerer(action))
    elif is_ask(action, "button"):
        yield _OpenButtons(action, is_final=is_hidden)
    elif is_ask(action, "direct"):
        yield _AskDirectly(action, has_buttons and not is_hidden)
    elif isinstance(action, SetPrice):
        yield _SetPrice(action, is_ignored=is_hidden)
    elif isinstance(action, Accept):
        yield _Accept(action, is_nominal=is_hidden)
    else:
        yield action


@dataclass(frozen=True, slots=True)
class _Variant(Action):
    """The game's way with one of our actions. Its one answerer is `Play.last_in_turn`."""

    original: Action

    def to_json(self) -> Json:
        return self.original.to_json()


@dataclass(frozen=True, slots=True)
class _KeepAnswerer(_Variant):
    def run(self, play: Play) -> Play:
        return play._replace(last_in_turn=next(iter(play.answerers), None))


@dataclass(frozen=True, slots=True)
class _OpenHiddenStakes(_Variant):
    """Everybody plays. Whoever has no more than 1 stakes 1."""

    def run(self, play: Play) -> Play:
        pending = tuple(player for player in play.active if play.players[player].sum > 1)
        play = play._replace(answerers=play.active).priced(1)
        return play.waiting(HiddenStakes(pending)) if pending else play


@dataclass(frozen=True, slots=True)
class _SetPrice(_Variant):
    original: SetPrice
    is_ignored: bool

    def run(self, play: Play) -> Play:
        numbers = self.original.numbers
        amounts = price_choices(numbers, play.round_prices) if numbers else None
        if amounts is None or amounts.minimum == amounts.maximum:
            return play if self.is_ignored else self.original.run(play)
        if play.last_in_turn is None:
            return play.waiting(Halted())
        return play.waiting(_PriceChoice(play.last_in_turn, amounts, self.is_ignored))


@dataclass(frozen=True, slots=True)
class _PriceChoice(Phase):
    player: int
    amounts: Amounts
    is_ignored: bool

    def offers(self, play: Play) -> Iterator[Offer]:
        yield Offer(Do.PRICE, self.player, self.amounts)

    def decide(self, play: Play, decision: Decision) -> Play:
        return play if self.is_ignored else play.priced(decision.amount or 0)


@dataclass(frozen=True, slots=True)
class _Accept(_Variant):
    is_nominal: bool
    ends_question = True

    def run(self, play: Play) -> Play:
        if (player := play.last_in_turn) is None:
            return play.waiting(Halted())
        play = play.priced(play.question.price) if self.is_nominal else play
        return play.scoring(player, is_right=True).with_turn(player)


@dataclass(frozen=True, slots=True)
class _OpenButtons(_Variant):
    is_final: bool
    """After hidden stakes, the first answer ends the ask and moves no turn."""
    takes_answer = True

    def run(self, play: Play) -> Play:
        return play.waiting(_Buttons(self.is_final)) if play.allowed else play


class _Buttons(Button):
    __slots__ = ("_is_final",)

    def __init__(self, is_final: bool = False) -> None:
        self._is_final = is_final

    def decide(self, play: Play, decision: Decision) -> Play:
        player = decision.player or 0
        if decision.do is Do.PRESS:
            play = _without_button(play.obliging((player,)), player)
            answer = _LoneAnswer(has_buttons=not self._is_final)
            return play._replace(last_in_turn=player).waiting(answer)
        if decision.do is Do.PASS and (play := _without_button(play, player)).allowed:
            return play.waiting(self)
        return play


class _LoneAnswer(ButtonAnswer):
    __slots__ = ("_has_buttons",)

    def __init__(self, *, has_buttons: bool) -> None:
        self._has_buttons = has_buttons

    def decide(self, play: Play, decision: Decision) -> Play:
        player = play.answerers[0]
        play = DirectAnswers((player,)).decide(play._replace(missed=()), decision)
        if not play.missed:
            return play.with_turn(player) if self._has_buttons else play
        options = play.answer_type.options
        play = play._replace(tried=(*play.tried, decision.text or "")) if options else play
        play = _without_button(play, player)
        reopens = self._has_buttons and play.allowed and len(options) - len(play.tried) != 1
        return play.waiting(_Buttons()) if reopens else play


@dataclass(frozen=True, slots=True)
class _AskDirectly(_Variant):
    has_buttons: bool
    takes_answer = True

    def run(self, play: Play) -> Play:
        answerers = play.answerers
        if len(answerers) > 1:  # they are judged from the poorest, and the last stays the answerer
            richest = max(reversed(answerers), key=lambda player: play.players[player].sum)
            play = play._replace(last_in_turn=richest)
            return play.obliging(answerers).waiting(DirectAnswers(answerers))
        answer = _LoneAnswer(has_buttons=self.has_buttons)
        return play.obliging(answerers).waiting(answer) if answerers else play


def _without_button(play: Play, player: int) -> Play:
    return play._replace(allowed=tuple(other for other in play.allowed if other != player))

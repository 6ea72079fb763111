"""Says whether the official game plays a question as it is written, and if not, how."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import reduce
from typing import NamedTuple

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.engines.sigame.model import Item, Question, Round, Storage
from studio.engines.sigame.official.nearest import (
    Outline,
    actions_in,
    answer_type_in,
    nearest_to,
    outline_of,
    with_wait,
)
from studio.engines.sigame.official.script_faults import BY_HAND, differences_of, halts_of
from studio.engines.sigame.runtime.state import Action, Planned
from studio.engines.sigame.scripts.library import builtin_aliases, builtin_script, type_of
from studio.engines.sigame.steps.answer_types import SetAnswerType
from studio.engines.sigame.steps.answerers import SetAnswerer
from studio.engines.sigame.steps.asking import Ask, AskAnswer
from studio.engines.sigame.steps.nearest import AskNearest
from studio.engines.sigame.steps.prices import AnnouncePrice, ComputePrice, SetPrice
from studio.engines.sigame.steps.registry import STEP_TYPES, plan_of
from studio.engines.sigame.steps.showing import SetTheme, Show, ShowLatestAnswer, ShowRightAnswer
from studio.engines.sigame.steps.transitions import Jump

_SKIPPED = QT_TRANSLATE_NOOP("sigame", "It does not know the type, and skips the question.")
_DOUBLE_LOSS = QT_TRANSLATE_NOOP("sigame", "A wrong answer costs twice the price.")
_EVERYBODY_STAKES = QT_TRANSLATE_NOOP(
    "sigame", "By default, players without a positive sum also play, for a stake of 1."
)
_ALL_CLUES = QT_TRANSLATE_NOOP("sigame", "It shows all the clues, and then asks once.")
_FIRST_ONLY = QT_TRANSLATE_NOOP("sigame", "It asks only the first question, once.")
_JUDGED_BY_HAND = QT_TRANSLATE_NOOP("sigame", "The showman must pick out the nearest number.")
_LATE_CONTENT = QT_TRANSLATE_NOOP("sigame", "It shows nothing until it is known who answers.")
_NO_CONTENT = QT_TRANSLATE_NOOP("sigame", "It shows no content.")
_LEFT_OUT = QT_TRANSLATE_NOOP("sigame", "It leaves out the step “{title}”.")
_SHOWS_ANSWER = QT_TRANSLATE_NOOP("sigame", "It ends by showing the right answer.")
_OWN_ORDER = QT_TRANSLATE_NOOP("sigame", "It follows the steps of that type, in their order.")
_GIVEN = QT_TRANSLATE_NOOP("sigame", "The chooser says who gets the question.")
_WHO = {
    "simple": QT_TRANSLATE_NOOP("sigame", "Anybody may press the button."),
    "stake": QT_TRANSLATE_NOOP("sigame", "Bids are open, and the highest bidder answers."),
    "noRisk": QT_TRANSLATE_NOOP("sigame", "The chooser answers."),
    "forAll": QT_TRANSLATE_NOOP("sigame", "Everybody answers in writing."),
    "stakeAll": QT_TRANSLATE_NOOP("sigame", "Everybody stakes in secret, and answers."),
}
_ONE_PRICE = QT_TRANSLATE_NOOP("sigame", "A right answer gains the price; a wrong one loses it.")
_THE_STAKE = QT_TRANSLATE_NOOP("sigame", "A right answer gains the stake; a wrong one loses it.")
_PRICES = {
    "stake": _THE_STAKE,
    "stakeAll": _THE_STAKE,
    "noRisk": QT_TRANSLATE_NOOP(
        "sigame", "A right answer gains twice the price; a wrong one costs nothing."
    ),
}
_SENTENCES = QT_TRANSLATE_NOOP("sigame", "{first} {second}")


class Verdict(StrEnum):
    SAME = "same"
    OTHERWISE = "otherwise"
    NOT_AT_ALL = "notAtAll"


class Fidelity(NamedTuple):
    verdict: Verdict
    type: str = ""
    """The built-in type that is played; empty for a script, and for an unknown type."""
    remarks: tuple[Message, ...] = ()
    """What is different. With `SAME`, what a setting of the game may change."""

    @property
    def how(self) -> Message | str:
        """The remarks as one text."""
        if not self.remarks:
            return ""
        return reduce(lambda head, last: Message(_SENTENCES, first=head, second=last), self.remarks)


def fidelity_of(question: Question, round_: Round) -> Fidelity:
    """How the official game plays a question once it is saved."""
    if question.script and question.storage is Storage.SCRIPT:
        if halts := tuple(halts_of(question)):
            return Fidelity(Verdict.NOT_AT_ALL, remarks=halts[:1])
        return Fidelity(Verdict.OTHERWISE, remarks=tuple(dict.fromkeys(differences_of(question))))
    if question.script:
        return nearest_fidelity(question)
    name = type_of(question, round_)
    if name not in builtin_aliases():
        return Fidelity(Verdict.NOT_AT_ALL, remarks=(Message(_SKIPPED),))
    if builtin_aliases()[name] != name:
        texts = (BY_HAND, _DOUBLE_LOSS) if name == "forYourself" else (BY_HAND,)
        return Fidelity(Verdict.OTHERWISE, name, tuple(map(Message, texts)))
    return _same(name)


def nearest_fidelity(question: Question) -> Fidelity:
    """How a scenario plays if it is stored as its nearest type."""
    stored = nearest_to(question).question
    meant, played = plan_of(question, question.script), plan_of(stored, builtin_script(stored.type))
    if _essence(meant, stored) == _essence(played, stored):
        return _same(stored.type)
    remarks = dict.fromkeys(_differences(question, meant, stored, played))
    return Fidelity(Verdict.OTHERWISE, stored.type, tuple(remarks) or (Message(_OWN_ORDER),))


def _same(name: str) -> Fidelity:
    return Fidelity(Verdict.SAME, name, (Message(_EVERYBODY_STAKES),) * (name == "stakeAll"))


def _essence(plan: Sequence[Planned], stored: Question) -> list[object]:
    """The plan without what players cannot notice, such as which step shows an item."""
    answer_type = answer_type_in(plan)
    essence: list[object] = [answer_type]
    has_asked = False
    for _, action in plan:
        if isinstance(action, Show):
            essence.append(with_wait(action.items, wait=True))
        elif isinstance(action, ShowRightAnswer | ShowLatestAnswer):
            is_marked = answer_type.name in ("select", "point")
            answer = action.value if isinstance(action, ShowRightAnswer) else stored.answer
            essence.append(answer if is_marked else (Item(answer),))
        elif isinstance(action, AskAnswer):
            essence.append((action.mode, action.duration, action.allows_silence))
            has_asked = True
        elif has_asked or not isinstance(action, SetAnswerType):
            essence.append(_rule(action))
    return essence


def _rule(action: Action) -> object:
    """A rule for the answerer, without the parameters that its mode ignores."""
    if not isinstance(action, SetAnswerer):
        return action
    details: dict[str, list[object]] = {
        "byCurrent": [action.select == "any"],
        "stake": [action.select, action.visibility],
    }
    return [action.mode, *details.get(action.mode, ())]


def _differences(
    question: Question, meant: Sequence[Planned], stored: Question, played: Sequence[Planned]
) -> Iterator[Message]:
    outline, usual = outline_of(question, meant), outline_of(stored, played)
    asks = [action for _, action in meant if isinstance(action, Ask)]
    is_loop = any(
        target <= step for step, a in meant if isinstance(a, Jump) for _, target in a.targets
    )
    if any(action.takes_screen for _, action in outline.clues):
        yield Message(_ALL_CLUES)
    elif len(asks) > 1 or (asks and is_loop):
        yield Message(_FIRST_ONLY)
    if _answerers(outline) != _answerers(usual):
        yield Message(_WHO.get(stored.type, _GIVEN))
    if isinstance(outline.ask, AskNearest):
        yield Message(_JUDGED_BY_HAND)
    if _prices(meant) != _prices(played) or isinstance(outline.ask, AskNearest):
        yield Message(_PRICES.get(stored.type, _ONE_PRICE))
    if usual.ask is not None and usual.ask.ends_question and actions_in(meant, Show):
        yield Message(_NO_CONTENT)
    elif stored.type != "simple" and _shows_before_naming(outline):
        yield Message(_LATE_CONTENT)
    kinds = {type(action) for _, action in played}
    for step, action in meant:
        is_announcement = isinstance(action, SetTheme | AnnouncePrice) and type(action) not in kinds
        step_type = STEP_TYPES[question.script[step].type]
        is_told = isinstance(action, Jump) or action.takes_screen or action.names_answerer
        if is_announcement or not (step_type.is_official or is_told):
            yield Message(_LEFT_OUT, title=step_type.title)
    if usual.closing and not any(action.takes_screen for _, action in outline.closing):
        yield Message(_SHOWS_ANSWER)


def _answerers(outline: Outline) -> list[object]:
    ask = outline.ask
    if isinstance(ask, AskAnswer) and ask.mode == "button":
        return [ask.mode]
    naming = [_rule(action) for _, action in outline.opening if action.names_answerer]
    return [*naming[-1:], type(ask)]


def _prices(plan: Sequence[Planned]) -> list[Action]:
    return [action for _, action in plan if isinstance(action, SetPrice | ComputePrice)]


def _shows_before_naming(outline: Outline) -> bool:
    is_shown = False
    for _, action in outline.opening:
        if is_shown and action.names_answerer:
            return True
        is_shown |= action.takes_screen
    return False

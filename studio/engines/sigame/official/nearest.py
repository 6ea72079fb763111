"""The built-in type that comes nearest to a scenario, and the question filled in for it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile
from typing import NamedTuple, TypeVar

from studio.engines.sigame.model import (
    Content,
    Group,
    Item,
    NumberSet,
    Param,
    Question,
    Ref,
    Storage,
)
from studio.engines.sigame.runtime import outcomes
from studio.engines.sigame.runtime.answers import TEXT_ANSWER, AnswerType
from studio.engines.sigame.runtime.state import Action, Planned
from studio.engines.sigame.scripts.library import builtin_script
from studio.engines.sigame.steps.answer_types import SetAnswerType
from studio.engines.sigame.steps.answerers import SetAnswerer
from studio.engines.sigame.steps.asking import Ask, AskAnswer
from studio.engines.sigame.steps.nearest import AskNearest
from studio.engines.sigame.steps.prices import AnnouncePrice, SetPrice
from studio.engines.sigame.steps.registry import outcomes_of, plan_of
from studio.engines.sigame.steps.sealed_bids import TakeSealedBids
from studio.engines.sigame.steps.showing import SetTheme, Show, ShowLatestAnswer, ShowRightAnswer
from studio.engines.sigame.steps.transitions import Jump

_ActionT = TypeVar("_ActionT", bound=Action)


class Part(NamedTuple):
    """A run of items in content that was put together from several steps."""

    source: str
    """The question's parameter that was moved here; empty for the scenario's own content."""
    items: tuple[Item, ...]


class Nearest(NamedTuple):
    """A scenario's question as a built-in type, with its content still in parts."""

    settled: Question
    """It has the type and its settings, and lacks the parameters that `parts` take or make."""
    parts: dict[str, tuple[Part, ...]]
    """What `question` and `answer` are made of, where that is more than themselves."""

    @property
    def question(self) -> Question:
        question = self.settled
        for name, parts in self.parts.items():
            items = tuple(item for part in parts for item in with_wait(part.items, wait=True))
            question = question.with_items(name, items)
        return question


class Outline(NamedTuple):
    """What a scenario plays if nobody answers, cut where a built-in type takes its one answer."""

    opening: tuple[Planned, ...]
    """All before the first ask."""
    ask: Action | None
    clues: tuple[Planned, ...]
    """All between that ask and the last one for the same answer."""
    closing: tuple[Planned, ...]


def nearest_to(question: Question) -> Nearest:
    """For a question that has a script."""
    outline = outline_of(question, plan_of(question, question.script))
    taken: set[str] = set()
    contents = {
        "question": tuple(_parts(question, outline.opening + outline.clues, taken)),
        "answer": tuple(_parts(question, outline.closing, taken)),
    }
    if all(isinstance(a, ShowRightAnswer | ShowLatestAnswer) for a in _shown(outline.closing)):
        contents["answer"] = ()
    parts = {
        name: found
        for name, found in contents.items()
        if found and [part.source for part in found] != [name]
    }
    moved = {*parts, *(part.source for found in parts.values() for part in found if part.source)}
    plain = replace(
        question,
        type=_type_of(outline),
        params=tuple(param for param in question.params if param.name not in moved),
        script=(),
        storage=Storage.NEAREST_TYPE,
    )
    return Nearest(_with_secret(_with_answer(plain, outline), outline), parts)


def outline_of(question: Question, plan: Sequence[Planned]) -> Outline:
    path = tuple(_main_path(question, plan))
    opening = tuple(takewhile(lambda each: not _ends_opening(each.action), path))
    rest = path[len(opening) :]
    if not rest or _shows_answer(rest[0].action):
        return Outline(opening, None, (), rest)
    ask, last = rest[0].action, 0
    for index, (_, action) in enumerate(rest):
        if _shows_answer(action) or (isinstance(action, Ask) and not _is_same_ask(ask, action)):
            break
        last = index if isinstance(action, Ask) else last
    closing = tuple(takewhile(lambda each: not each.action.takes_answer, rest[last + 1 :]))
    if last + 1 + len(closing) < len(rest):  # the other content leads up to another question
        closing = tuple(each for each in closing if _shows_answer(each.action))
    return Outline(opening, ask, rest[1:last], closing)


def actions_in(planned: Sequence[Planned], kind: type[_ActionT]) -> list[_ActionT]:
    return [action for _, action in planned if isinstance(action, kind)]


def answer_type_in(planned: Sequence[Planned]) -> AnswerType:
    found = actions_in(planned, SetAnswerType)
    return found[-1].answer_type if found else TEXT_ANSWER


def with_wait(items: tuple[Item, ...], *, wait: bool) -> tuple[Item, ...]:
    """Say whether the last item plays alone. At the end of a step it does, whatever it says."""
    return (*items[:-1], *(replace(item, wait=wait) for item in items[-1:]))


def _main_path(question: Question, plan: Sequence[Planned]) -> Iterator[Planned]:
    """Each action at most once, as players go who play on but never answer rightly."""
    index, seen = 0, set()
    while index < len(plan) and index not in seen:
        seen.add(index)
        step, action = planned = plan[index]
        index += 1
        if not isinstance(action, Jump):
            yield planned
            index = len(plan) if action.ends_question else index
            continue
        usual, targets = outcomes_of(question.script[step])[0], dict(action.targets)
        if usual == outcomes.RIGHT:
            must_answer = plan[index - 2].action.needs_answerer
            usual = outcomes.WRONG if must_answer else outcomes.NO_ANSWER
        if usual in targets:
            index = bisect_left(plan, targets[usual], key=lambda each: each.step)


def _ends_opening(action: Action) -> bool:
    return action.takes_answer or action.ends_question or _shows_answer(action)


def _shows_answer(action: Action) -> bool:
    if isinstance(action, Show):
        return action.is_answer
    return isinstance(action, ShowRightAnswer | ShowLatestAnswer)


def _is_same_ask(first: Action, other: Ask) -> bool:
    return isinstance(first, Ask) and first.answers == other.answers


def _shown(planned: Sequence[Planned]) -> list[Action]:
    return [action for _, action in planned if action.takes_screen]


def _parts(question: Question, planned: Sequence[Planned], taken: set[str]) -> Iterator[Part]:
    """A parameter is moved to where it is first shown, and copied to any later place."""
    for step, group in groupby(planned, key=lambda each: each.step):
        actions = _shown(list(group))
        items = tuple(item for show in actions if isinstance(show, Show) for item in show.items)
        content = question.script[step].param("content")
        name = content.name if isinstance(content, Ref) else ""
        if items and name not in taken and question.param(name) is not None:
            taken.add(name)
            yield Part(name, items)
        elif items:
            yield Part("", items)
        elif actions and question.answer and question.param("answerType") != "select":
            yield Part("", (Item(question.answer),))


def _type_of(outline: Outline) -> str:
    ask, opening = outline.ask, outline.opening
    naming = [index for index, (_, action) in enumerate(opening) if action.names_answerer]
    if isinstance(ask, AskNearest):
        return "forAll"
    if ask is None or ask.names_answerer or not naming:
        return "simple"
    rule = opening[naming[-1]].action
    if isinstance(rule, TakeSealedBids) or not isinstance(rule, SetAnswerer):
        return "stake"
    if rule.mode == "stake":
        return "stake" if rule.select == "highest" else "stakeAll"
    if rule.mode == "all" or (rule.mode == "next" and ask.takes_answer):
        return "forAll"
    if ask.ends_question:
        return "secretNoQuestion"
    if rule.mode != "byCurrent":
        return "noRisk" if _price_range(opening) is None else "secretPublicPrice"
    is_public = any(isinstance(a, SetTheme | AnnouncePrice) for _, a in opening[: naming[-1]])
    return "secretPublicPrice" if is_public else "secret"


def _price_range(planned: Sequence[Planned]) -> NumberSet | None:
    ranges = [action.numbers for action in actions_in(planned, SetPrice) if action.numbers]
    return ranges[-1] if ranges else None


def _with_secret(question: Question, outline: Outline) -> Question:
    if not question.type.startswith("secret"):
        return question
    themes, rules = actions_in(outline.opening, SetTheme), actions_in(outline.opening, SetAnswerer)
    may_keep = rules[-1].mode != "byCurrent" or rules[-1].select == "any"
    return (
        question.with_param("theme", themes[-1].theme if themes else None)
        .with_param("price", _price_range(outline.opening))
        .with_param("selectionMode", "any" if may_keep else "exceptCurrent")
    )


def _with_answer(question: Question, outline: Outline) -> Question:
    """Have the built-in type take the answer in the form, and the time, that the scenario does."""
    ask, usual = outline.ask, plan_of(question, builtin_script("simple"))
    if not isinstance(ask, AskAnswer | AskNearest):
        return question
    # Judged automatically, every number but the exact one would be wrong.
    wanted = TEXT_ANSWER if isinstance(ask, AskNearest) else answer_type_in(outline.opening)
    if wanted != answer_type_in(usual):
        options = Group(tuple(Param(label, Content((item,))) for label, item in wanted.options))
        question = question.with_param("answerType", None if wanted == TEXT_ANSWER else wanted.name)
        question = question.with_param("answerOptions", options if wanted.options else None)
    if ask.duration != actions_in(usual, AskAnswer)[0].duration:
        question = question.with_param("answerDuration", str(ask.duration or "") or None)
    return replace(question, right=ask.answers) if ask.answers else question

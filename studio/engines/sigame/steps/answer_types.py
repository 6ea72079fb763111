"""Steps that say how an answer is given, and from which options."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.sigame.json_form import Json, item_to_json
from studio.engines.sigame.model import Content, Group, Param, Ref, Step
from studio.engines.sigame.runtime.answers import TEXT_ANSWER, AnswerType
from studio.engines.sigame.runtime.decisions import Kind
from studio.engines.sigame.runtime.state import Action, Play
from studio.engines.sigame.scalars import parse_fraction, parse_integer
from studio.engines.sigame.steps.asking import RIGHT_ANSWER
from studio.engines.sigame.steps.step_type import Arguments, ParamSpec, StepType

FEWEST_OPTIONS = 2


@dataclass(frozen=True, slots=True)
class SetAnswerType(Action):
    answer_type: AnswerType

    def run(self, play: Play) -> Play:
        return play._replace(answer_type=self.answer_type, tried=())

    def to_json(self) -> Json:
        name, options, deviation = self.answer_type
        event: Json = {"step": "setAnswerType", "type": name}
        if options:
            event["options"] = [{"label": label, "item": item_to_json(i)} for label, i in options]
        return event | ({"deviation": deviation} if name in ("number", "point") else {})


@dataclass(frozen=True, slots=True)
class RemoveOptions(Action):
    """Which wrong options go looks random, but depends on the options alone."""

    count: int
    """0 removes all that may go."""
    answers: tuple[str, ...]

    def run(self, play: Play) -> Play:
        right = (self.answers or (play.question.answer,))[0]
        left = [label for label in play.answer_type.labels if label not in play.tried]
        wrong = [label for label in left if label != right]
        Random(str([item.value for _, item in play.answer_type.options])).shuffle(wrong)
        spare = max(0, len(left) - FEWEST_OPTIONS)
        removed = sorted(wrong[: min(self.count or spare, spare)])
        play = play._replace(tried=(*play.tried, *removed))
        return play.telling(Kind.OPTIONS_REMOVED, amount=len(removed)) if removed else play

    def to_json(self) -> Json:
        return {"step": "removeOptions", "count": self.count}


def _remove_options(arguments: Arguments) -> Iterator[Action]:
    count = max(0, parse_integer(arguments.text("count")) or 0)
    yield RemoveOptions(count, arguments.answers(RIGHT_ANSWER.name))


def _set_answer_type(arguments: Arguments) -> Iterator[Action]:
    name = arguments.text("type")
    if name in ("number", "point"):
        parse = parse_integer if name == "number" else parse_fraction
        deviation = parse(arguments.question.text_param("answerDeviation")) or 0
        yield SetAnswerType(AnswerType(name, deviation=deviation))
    elif name == "client":
        yield SetAnswerType(AnswerType(name))
    elif name == "text" and any(isinstance(each, SetAnswerType) for _, each in arguments.earlier):
        yield SetAnswerType(TEXT_ANSWER)
    elif name == "select" and isinstance(group := arguments.value("options"), Group):
        options = tuple(
            (option.name, option.value.items[0])
            for option in group.params
            if isinstance(option.value, Content) and option.value.items
        )
        if len(options) >= FEWEST_OPTIONS:
            yield SetAnswerType(AnswerType(name, options))


SET_ANSWER_TYPE = StepType(
    "setAnswerType",
    QT_TRANSLATE_NOOP("sigame", "Set the form of the answer"),
    QT_TRANSLATE_NOOP("sigame", "Has the answer given as an option, a number or a point."),
    (
        ParamSpec(
            "type",
            "choice",
            ("text", "select", "number", "point", "client"),
            QT_TRANSLATE_NOOP("sigame", "Form"),
        ),
        ParamSpec(
            "options",
            "group",
            title=QT_TRANSLATE_NOOP("sigame", "Options"),
            only_if=("type", ("select",)),
        ),
    ),
    _set_answer_type,
    Step(
        "setAnswerType", (Param("type", Ref("answerType")), Param("options", Ref("answerOptions")))
    ),
)
REMOVE_OPTIONS = StepType(
    "removeOptions",
    QT_TRANSLATE_NOOP("sigame", "Remove wrong options"),
    QT_TRANSLATE_NOOP("sigame", "Strikes out wrong options. At least two options are left."),
    (ParamSpec("count", "integer", (), QT_TRANSLATE_NOOP("sigame", "How many")), RIGHT_ANSWER),
    _remove_options,
    Step("removeOptions"),
    is_official=False,
)

"""The step that says how an answer is given."""

from collections.abc import Iterator
from dataclasses import dataclass

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.sigame.json_form import Json, item_to_json
from studio.engines.sigame.model import Content, Group, Param, Ref, Step
from studio.engines.sigame.runtime.answers import AnswerType
from studio.engines.sigame.runtime.state import Action, Play
from studio.engines.sigame.siq.scalars import parse_fraction, parse_integer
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


def _set_answer_type(arguments: Arguments) -> Iterator[Action]:
    name = arguments.text("type")
    if name in ("number", "point"):
        parse = parse_integer if name == "number" else parse_fraction
        deviation = parse(arguments.question.text_param("answerDeviation")) or 0
        yield SetAnswerType(AnswerType(name, deviation=deviation))
    elif name == "client":
        yield SetAnswerType(AnswerType(name))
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

"""Steps that show content or announce a theme."""

from collections.abc import Iterator
from dataclasses import dataclass

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.sigame.json_form import Json, item_to_json
from studio.engines.sigame.model import Content, Item, Param, Ref, Step
from studio.engines.sigame.runtime.state import Action, Play
from studio.engines.sigame.steps.answer_types import SetAnswerType
from studio.engines.sigame.steps.step_type import Arguments, ParamSpec, StepType

RIGHT_ANSWER = "right"


@dataclass(frozen=True, slots=True)
class Show(Action):
    """Shows items that play together."""

    items: tuple[Item, ...]
    is_answer: bool = False
    takes_screen = True

    def run(self, play: Play) -> Play:
        screen = tuple(item for item in self.items if item.placement == "screen") or play.screen
        shown = play.is_answer_shown or self.is_answer
        return play._replace(batch=self.items, screen=screen, is_answer_shown=shown, is_unseen=True)

    def to_json(self) -> Json:
        return {"step": "show", "items": [item_to_json(item) for item in self.items]}


@dataclass(frozen=True, slots=True)
class ShowRightAnswer(Action):
    """Shows the first right answer: as a text, or by marking an option or a point."""

    form: str
    value: str
    takes_screen = True

    def run(self, play: Play) -> Play:
        if self.form == "text":
            return Show((Item(self.value),), is_answer=True).run(play)
        return play._replace(batch=(), is_answer_shown=True, is_unseen=True)

    def to_json(self) -> Json:
        return {"step": "rightAnswer", "as": self.form, "value": self.value}


@dataclass(frozen=True, slots=True)
class ShowLatestAnswer(Action):
    """Shows the right answer of whichever ask was played last."""

    takes_screen = True

    def run(self, play: Play) -> Play:
        form = {"select": "option", "point": "point"}.get(play.answer_type.name, "text")
        return ShowRightAnswer(form, play.answer).run(play)

    def to_json(self) -> Json:
        return {"step": "showAnswer"}


@dataclass(frozen=True, slots=True)
class SetTheme(Action):
    theme: str

    def run(self, play: Play) -> Play:
        return play._replace(theme=self.theme, is_unseen=True)

    def to_json(self) -> Json:
        return {"step": "setTheme", "theme": self.theme}


def _show_content(arguments: Arguments) -> Iterator[Action]:
    content = arguments.value("content")
    is_answer = arguments.literal("fallbackRefId") == RIGHT_ANSWER
    if isinstance(content, Content):
        start = 0
        for end, item in enumerate(content.items, start=1):
            if item.wait or end == len(content.items):
                yield Show(content.items[start:end], is_answer)
                start = end
    elif content is None and is_answer and arguments.step.param("content"):
        yield ShowRightAnswer(_answer_form(arguments), arguments.question.answer)


def _answer_form(arguments: Arguments) -> str:
    actions = (planned.action for planned in arguments.earlier)
    types = {action.answer_type.name for action in actions if isinstance(action, SetAnswerType)}
    if arguments.question.answer and "select" in types:
        return "option"
    return "point" if arguments.question.answer and "point" in types else "text"


def _set_theme(arguments: Arguments) -> Iterator[Action]:
    if arguments.value("content") is not None:
        yield SetTheme(arguments.text("content"))


SHOW_CONTENT = StepType(
    "showContent",
    QT_TRANSLATE_NOOP("sigame", "Show content"),
    QT_TRANSLATE_NOOP("sigame", "Shows texts and media, one after another or together."),
    (
        ParamSpec(
            "content", "content", (), QT_TRANSLATE_NOOP("sigame", "Content"), is_required=True
        ),
        ParamSpec(
            "fallbackRefId",
            "choice",
            (RIGHT_ANSWER,),
            QT_TRANSLATE_NOOP("sigame", "If there is none"),
            may_refer=False,
        ),
    ),
    _show_content,
    Step("showContent", (Param("content", Ref("question")),)),
)
SHOW_ANSWER = StepType(
    "showAnswer",
    QT_TRANSLATE_NOOP("sigame", "Show the right answer"),
    QT_TRANSLATE_NOOP("sigame", "Shows the right answer to whatever was asked last."),
    (),
    lambda arguments: [ShowLatestAnswer()],
    Step("showAnswer"),
    is_official=False,
)
SET_THEME = StepType(
    "setTheme",
    QT_TRANSLATE_NOOP("sigame", "Announce a theme"),
    QT_TRANSLATE_NOOP("sigame", "Tells the players what the question is about."),
    (ParamSpec("content", "text", (), QT_TRANSLATE_NOOP("sigame", "Theme"), is_required=True),),
    _set_theme,
    Step("setTheme", (Param("content", Ref("theme")),)),
)

"""The words for question types, parameters and steps. An author's own names stay as they are."""

from PySide6.QtCore import QLocale

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.sigame import Content, Group, Ref, Step, Value
from studio.engines.sigame.scripts import STEP_TYPES, builtin_aliases, specs_of, type_label
from studio.shell.i18n import translate

_EXAMPLES = {
    "Toss-up and bonus": QT_TRANSLATE_NOOP("Scenario", "Toss-up and bonus"),
    "Ladder": QT_TRANSLATE_NOOP("Scenario", "Ladder"),
    "Name your price": QT_TRANSLATE_NOOP("Scenario", "Name your price"),
    "Auction with a hint": QT_TRANSLATE_NOOP("Scenario", "Auction with a hint"),
    "Pub quiz": QT_TRANSLATE_NOOP("Scenario", "Pub quiz"),
}
_PARAMS = {
    "question": QT_TRANSLATE_NOOP("Scenario", "Question"),
    "answer": QT_TRANSLATE_NOOP("Scenario", "Answer shown"),
    "theme": QT_TRANSLATE_NOOP("Scenario", "Announced theme"),
    "price": QT_TRANSLATE_NOOP("Scenario", "Played for"),
    "selectionMode": QT_TRANSLATE_NOOP("Scenario", "Can be given to"),
    "answerType": QT_TRANSLATE_NOOP("Scenario", "Form of the answer"),
    "answerOptions": QT_TRANSLATE_NOOP("Scenario", "Options"),
    "answerDeviation": QT_TRANSLATE_NOOP("Scenario", "Allowed deviation"),
    "answerDuration": QT_TRANSLATE_NOOP("Scenario", "Time to answer"),
    "hint": QT_TRANSLATE_NOOP("Scenario", "Hint"),
    "bonus": QT_TRANSLATE_NOOP("Scenario", "Bonus question"),
    "bonusAnswer": QT_TRANSLATE_NOOP("Scenario", "Bonus answer"),
    "secondQuestion": QT_TRANSLATE_NOOP("Scenario", "Second question"),
    "secondAnswer": QT_TRANSLATE_NOOP("Scenario", "Second answer"),
    "thirdQuestion": QT_TRANSLATE_NOOP("Scenario", "Third question"),
    "thirdAnswer": QT_TRANSLATE_NOOP("Scenario", "Third answer"),
}
_CHOICES = {
    "current": QT_TRANSLATE_NOOP("Scenario", "The chooser"),
    "byCurrent": QT_TRANSLATE_NOOP("Scenario", "The chooser’s pick"),
    "all": QT_TRANSLATE_NOOP("Scenario", "Everybody"),
    "stake": QT_TRANSLATE_NOOP("Scenario", "By stakes"),
    "exceptCurrent": QT_TRANSLATE_NOOP("Scenario", "Another player"),
    "any": QT_TRANSLATE_NOOP("Scenario", "Any player, the chooser too"),
    "highest": QT_TRANSLATE_NOOP("Scenario", "The highest bidder"),
    "allPossible": QT_TRANSLATE_NOOP("Scenario", "All with a positive sum"),
    "visible": QT_TRANSLATE_NOOP("Scenario", "Open"),
    "hidden": QT_TRANSLATE_NOOP("Scenario", "Hidden"),
    "button": QT_TRANSLATE_NOOP("Scenario", "On the button"),
    "direct": QT_TRANSLATE_NOOP("Scenario", "Directly, of all in A"),
    "multiply": QT_TRANSLATE_NOOP("Scenario", "Doubled"),
    "select": QT_TRANSLATE_NOOP("Scenario", "Picked from a choice"),
    "none": QT_TRANSLATE_NOOP("Scenario", "No penalty"),
    "keep": QT_TRANSLATE_NOOP("Scenario", "Penalty as before"),
    "right": QT_TRANSLATE_NOOP("Scenario", "Show the right answer"),
    "text": QT_TRANSLATE_NOOP("Scenario", "A text"),
    "number": QT_TRANSLATE_NOOP("Scenario", "A number"),
    "point": QT_TRANSLATE_NOOP("Scenario", "A point on the picture"),
    "client": QT_TRANSLATE_NOOP("Scenario", "Judged by a web page"),
}
_UNSET_CHOICES = {
    "penalty": QT_TRANSLATE_NOOP("Scenario", "The same as S+"),
    "fallbackRefId": QT_TRANSLATE_NOOP("Scenario", "Show nothing"),
}
_UNSET = QT_TRANSLATE_NOOP("Scenario", "Not set")
_SUMMARY_CHARACTERS = 80


def type_title(name: str) -> str:
    if name in _EXAMPLES:
        return translate(_EXAMPLES[name])
    return type_label(builtin_aliases().get(name, name), QLocale().name()[:2])


def param_title(name: str) -> str:
    return translate(_PARAMS[name]) if name in _PARAMS else name


def choice_title(value: str) -> str:
    return translate(_CHOICES[value]) if value in _CHOICES else value


def unset_title(name: str) -> str:
    """What it means to leave out a step's parameter."""
    return translate(_UNSET_CHOICES.get(name, _UNSET))


def step_title(step: Step) -> str:
    return translate(STEP_TYPES[step.type].title) if step.type in STEP_TYPES else step.type


def step_summary(step: Step) -> str:
    """The step's values in a few words; `@` marks a reference."""
    words = [
        _value_title(value, is_choice=bool(spec.choices), may_refer=spec.may_refer)
        for spec in specs_of(step)
        if (value := step.param(spec.name)) is not None
    ]
    return " ".join(", ".join(words)[:_SUMMARY_CHARACTERS].split())


def _value_title(value: Value, *, is_choice: bool, may_refer: bool) -> str:
    if isinstance(value, Ref):
        return f"@{value.name}" if may_refer else choice_title(value.name)
    if isinstance(value, Content):
        return " / ".join(item.value for item in value.items)
    if isinstance(value, Group):
        return " ".join(param.name for param in value.params)
    return choice_title(str(value)) if is_choice else str(value)

"""The words for question types, parameters and steps. An author's own names stay as they are."""

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.sigame import Content, Group, Ref, Script, Step, Value
from studio.engines.sigame.scripts import (
    OWN_PARAMS,
    STEP_TYPES,
    ParamSpec,
    builtin_aliases,
    parameter_label,
    specs_of,
    type_label,
)
from studio.shell.i18n import current_language, translate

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
    "next": QT_TRANSLATE_NOOP("Scenario", "The next in turn"),
    "formula": QT_TRANSLATE_NOOP("Scenario", "By a formula"),
    "notWrong": QT_TRANSLATE_NOOP("Scenario", "All who have not been wrong"),
    "notOver": QT_TRANSLATE_NOOP("Scenario", "The nearest that is not over"),
    "lose": QT_TRANSLATE_NOOP("Scenario", "Lose S−"),
    "wrong": QT_TRANSLATE_NOOP("Scenario", "Who was just wrong"),
    "answerers": QT_TRANSLATE_NOOP("Scenario", "All of A"),
    "poorest": QT_TRANSLATE_NOOP("Scenario", "The poorest"),
    "question": QT_TRANSLATE_NOOP("Scenario", "For this question"),
    "game": QT_TRANSLATE_NOOP("Scenario", "For the rest of the game"),
}
_UNSET_CHOICES = {
    "penalty": QT_TRANSLATE_NOOP("Scenario", "The same as S+"),
    "fallbackRefId": QT_TRANSLATE_NOOP("Scenario", "Show nothing"),
    "loss": QT_TRANSLATE_NOOP("Scenario", "The same as S+"),
    "admit": QT_TRANSLATE_NOOP("Scenario", "Who is still in P"),
    "nearest": QT_TRANSLATE_NOOP("Scenario", "The nearest"),
    "others": QT_TRANSLATE_NOOP("Scenario", "Lose nothing"),
    "right": QT_TRANSLATE_NOOP("Scenario", "The question’s answer"),
    "duration": QT_TRANSLATE_NOOP("Scenario", "The game’s default"),
    "count": QT_TRANSLATE_NOOP("Scenario", "All but one"),
    "minimum": QT_TRANSLATE_NOOP("Scenario", "One point"),
}
_KINDS = {
    "content": QT_TRANSLATE_NOOP("Scenario", "Content"),
    "answer": QT_TRANSLATE_NOOP("Scenario", "Answer"),
    "text": QT_TRANSLATE_NOOP("Scenario", "A text"),
    "integer": QT_TRANSLATE_NOOP("Scenario", "A number"),
    "formula": QT_TRANSLATE_NOOP("Scenario", "Formula"),
    "numberSet": QT_TRANSLATE_NOOP("Scenario", "Prices"),
    "group": QT_TRANSLATE_NOOP("Scenario", "Options"),
    "choice": QT_TRANSLATE_NOOP("Scenario", "Setting"),
}
_FORMULA_HELP = QT_TRANSLATE_NOOP(
    "Scenario",
    "For example: 2N / 3. N is the question’s price; stake, sum and won are each player’s own.",
)
_UNSET = QT_TRANSLATE_NOOP("Scenario", "Not set")
_SUMMARY_CHARACTERS = 80


def type_title(name: str) -> str:
    return type_label(builtin_aliases().get(name, name), current_language())


def param_title(name: str, script: Script = ()) -> str:
    return translate(parameter_label(name, script))


def choice_title(value: str) -> str:
    return translate(_CHOICES[value]) if value in _CHOICES else value


def kind_titles() -> dict[str, str]:
    return {kind: translate(title) for kind, title in _KINDS.items()}


def formula_help() -> str:
    return translate(_FORMULA_HELP)


def unset_title(name: str) -> str:
    """What it means to leave out a step's parameter."""
    return translate(_UNSET_CHOICES.get(name, _UNSET))


def step_title(step: Step) -> str:
    return translate(STEP_TYPES[step.type].title) if step.type in STEP_TYPES else step.type


def step_summary(step: Step, script: Script) -> str:
    """The step's values in a few words. A parameter's label stands in brackets."""
    words = [
        _value_title(value, spec, script)
        for spec in specs_of(step)
        if (value := step.param(spec.name)) is not None
        and (spec.is_required or not (isinstance(value, Ref) and value.name in OWN_PARAMS))
    ]
    return " ".join(", ".join(words)[:_SUMMARY_CHARACTERS].split())


def _value_title(value: Value, spec: ParamSpec, script: Script) -> str:
    if isinstance(value, Ref):
        return (
            f"[{param_title(value.name, script)}]" if spec.may_refer else choice_title(value.name)
        )
    if isinstance(value, Content):
        return " / ".join(item.value for item in value.items)
    if isinstance(value, Group):
        return " ".join(param.name for param in value.params)
    return choice_title(str(value)) if spec.choices else str(value)

"""The words and icons for the debugger's kinds of thing."""

from pathlib import Path
from typing import Final

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QIcon

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.engines.donjon import Span, Step, StepKind
from studio.engines.donjon.replay import CARRIED, Intervention, InterventionKind, StepVerdict
from studio.shell.i18n import translate
from studio.shell.icons import icon

_KINDS: Final = {
    StepKind.COMMAND: (QT_TRANSLATE_NOOP("donjon", "Command"), "prompt"),
    StepKind.ANSWER: (QT_TRANSLATE_NOOP("donjon", "Answer"), "answer"),
    StepKind.ROUTINE: (QT_TRANSLATE_NOOP("donjon", "Routine"), "clock"),
    StepKind.SEED: (QT_TRANSLATE_NOOP("donjon", "Seed"), "die"),
}
_VERDICTS: Final = {
    StepVerdict.SAME: (QT_TRANSLATE_NOOP("donjon", "Same as recorded"), "check", "success"),
    StepVerdict.UNCONFIRMED: (
        QT_TRANSLATE_NOOP("donjon", "Unconfirmed: what differs may be only stock wording"),
        "help",
        "warning",
    ),
    StepVerdict.DIFFERENT: (
        QT_TRANSLATE_NOOP("donjon", "Different from the recording"),
        "error",
        "error",
    ),
}
_INTERVENTIONS: Final = {
    InterventionKind.ADD_STATE: QT_TRANSLATE_NOOP("donjon", "By hand: {name} is {value}"),
    InterventionKind.REMOVE_STATE: QT_TRANSLATE_NOOP(
        "donjon", "By hand: {name} is no longer {value}"
    ),
    InterventionKind.SET_COUNTER: QT_TRANSLATE_NOOP("donjon", "By hand: {name} = {value}"),
    InterventionKind.MOVE: QT_TRANSLATE_NOOP("donjon", "By hand: {name} → {value}"),
}

STEP_KINDS: Final = tuple(_KINDS)


def kind_name(kind: StepKind) -> str:
    return translate(_KINDS[kind][0])


def step_label(step: Step) -> str:
    """Return a step's part of a branch's title. A seed has none, since it says nothing."""
    if step.kind is StepKind.SEED:
        return ""
    if (intervention := Intervention.of(step)) is not None:
        return translate(
            Message(
                _INTERVENTIONS[intervention.kind], name=intervention.key, value=intervention.value
            )
        )
    if step.is_typed:
        return step.value
    text = QCoreApplication.translate("StepNames", "{kind}: {text}")
    return text.format(kind=kind_name(step.kind), text=step.value)


def kind_icon(kind: StepKind) -> QIcon:
    return icon(_KINDS[kind][1], "muted")


def verdict_name(verdict: StepVerdict) -> str:
    return translate(_VERDICTS[verdict][0])


def verdict_icon(verdict: StepVerdict) -> QIcon:
    return icon(*_VERDICTS[verdict][1:])


def short_place(span: Span | None, root: Path | None) -> str:
    """A line, with its file unless that is the root of the story."""
    if span is None:
        return ""
    if span.path is None or span.path == root:
        return QCoreApplication.translate("donjon", "line {line}").format(line=span.line)
    return f"{span.path.name}:{span.line}"


def shown_value(value: object) -> str:
    if value is True:
        return QCoreApplication.translate("donjon", "true")
    if value is False:
        return QCoreApplication.translate("donjon", "false")
    return "—" if value is None or value == "" else with_carried(str(value))


def with_carried(value: str) -> str:
    """The engine says that a carried thing is in the player."""
    carried = QCoreApplication.translate("donjon", "carried")
    return " · ".join(carried if part == CARRIED else part for part in value.split(" · "))


def changed_first(now: object, was: object) -> str:
    """A value in words, with those of its parts that have just changed before the others."""
    old = shown_value(was).split(" · ")
    return " · ".join(sorted(shown_value(now).split(" · "), key=lambda part: part in old))

"""What can be wrong with a save, and where."""

from collections.abc import Mapping
from dataclasses import dataclass

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Place, ProblemKind, Severity

_STEP = QT_TRANSLATE_NOOP("donjon.saves", "step {step}")


@dataclass(frozen=True, slots=True)
class StepPlace(Place):
    """A step of a save, from 1. Step 0 is the opening."""

    step: int

    def __str__(self) -> str:
        return f"step {self.step}"

    def describe(self) -> Message:
        return Message(_STEP, step=self.step)

    def to_json(self) -> Mapping[str, object]:
        return {"step": self.step}


EMPTY = ProblemKind(
    Severity.ERROR, "save-empty", QT_TRANSLATE_NOOP("donjon.saves", "The file is empty.")
)
BAD_JSON = ProblemKind(
    Severity.ERROR,
    "save-bad-json",
    QT_TRANSLATE_NOOP("donjon.saves", "The file is not valid JSON: {cause}."),
)
TOO_DEEP = ProblemKind(
    Severity.ERROR,
    "save-too-deep",
    QT_TRANSLATE_NOOP("donjon.saves", "The file nests values deeper than the limit of {limit}."),
)
NO_STEPS = ProblemKind(
    Severity.ERROR,
    "save-no-steps",
    QT_TRANSLATE_NOOP(
        "donjon.saves", "This is not a Donjon save: it has no list of steps such as “{key}”."
    ),
)
TOO_MANY_STEPS = ProblemKind(
    Severity.ERROR,
    "save-too-many-steps",
    QT_TRANSLATE_NOOP("donjon.saves", "The save has more steps than the limit of {limit}."),
)
BAD_STEP = ProblemKind(
    Severity.ERROR,
    "save-bad-step",
    QT_TRANSLATE_NOOP(
        "donjon.saves",
        "{found} is not a step. A step is a seed (g), a command (c), an answer (r) "
        "or a routine (d), with its text.",
    ),
)
BAD_VALUE = ProblemKind(
    Severity.ERROR,
    "save-bad-value",
    QT_TRANSLATE_NOOP("donjon.saves", "“{key}” cannot be {found}."),
)
NEWER_RECORDING = ProblemKind(
    Severity.ERROR,
    "recording-too-new",
    QT_TRANSLATE_NOOP("donjon.saves", "This recording was made by a later version of Triptych."),
)
NOT_UTF_8 = ProblemKind(
    Severity.WARNING,
    "save-not-utf-8",
    QT_TRANSLATE_NOOP(
        "donjon.saves",
        "The file is in {encoding}, but the game reads UTF-8. Saving it here converts it.",
    ),
)
OTHER_LAYOUT = ProblemKind(
    Severity.WARNING,
    "save-other-layout",
    QT_TRANSLATE_NOOP(
        "donjon.saves", "Donjon FI {version} does not load this layout. Convert it for the game."
    ),
)
TYPE_NOT_FIRST = ProblemKind(
    Severity.WARNING,
    "save-type-not-first",
    QT_TRANSLATE_NOOP(
        "donjon.saves",
        "The game only loads a file that begins with its “type”. Saving it here fixes that.",
    ),
)
OLD_VERSION = ProblemKind(
    Severity.WARNING,
    "save-old-version",
    QT_TRANSLATE_NOOP("donjon.saves", "The game refuses saves that are older than version 3."),
)
NO_FIRST_SEED = ProblemKind(
    Severity.WARNING,
    "save-no-first-seed",
    QT_TRANSLATE_NOOP("donjon.saves", "The game needs a seed as the first step."),
)
CUT_AT_COLON = ProblemKind(
    Severity.WARNING,
    "save-cut-at-colon",
    QT_TRANSLATE_NOOP("donjon.saves", "The game drops the colon in “{text}” and what follows it."),
)
NO_SCENARIO = ProblemKind(
    Severity.ERROR,
    "save-no-scenario",
    QT_TRANSLATE_NOOP(
        "donjon.saves",
        "The save holds no scenario, and there is no story beside it. "
        "Put {name} beside it, or name the story with --scenario.",
    ),
)
SEVERAL_SCENARIOS = ProblemKind(
    Severity.ERROR,
    "save-several-scenarios",
    QT_TRANSLATE_NOOP(
        "donjon.saves",
        "The save holds no scenario, and several stories are beside it ({stories}). "
        "Rename the right one {name}, or name it with --scenario.",
    ),
)

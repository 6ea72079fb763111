"""The run-time diagnostics."""

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemKind, Severity

RUN_NOT_UNDERSTOOD = ProblemKind(
    Severity.ERROR,
    "run-not-understood",
    QT_TRANSLATE_NOOP("donjon", "This was not understood when the story was compiled."),
)
RUN_UNKNOWN_NAME = ProblemKind(
    Severity.ERROR,
    "run-unknown-name",
    QT_TRANSLATE_NOOP("donjon", "“{name}” names nothing at this moment."),
)
RUN_NOT_A_THING = ProblemKind(
    Severity.ERROR,
    "run-not-a-thing",
    QT_TRANSLATE_NOOP("donjon", "“{name}” is not an element of the story."),
)
RUN_NOT_AN_OBJECT = ProblemKind(
    Severity.ERROR, "run-not-an-object", QT_TRANSLATE_NOOP("donjon", "“{name}” is not an object.")
)
RUN_NOT_A_NUMBER = ProblemKind(
    Severity.ERROR, "run-not-a-number", QT_TRANSLATE_NOOP("donjon", "“{name}” is not a number.")
)
RUN_NOT_A_LIST = ProblemKind(
    Severity.ERROR, "run-not-a-list", QT_TRANSLATE_NOOP("donjon", "“{name}” is not a list.")
)
RUN_NO_PROPERTY = ProblemKind(
    Severity.ERROR,
    "run-no-property",
    QT_TRANSLATE_NOOP("donjon", "“{owner}” has no property “{name}”."),
)
RUN_CANNOT_CHANGE = ProblemKind(
    Severity.ERROR,
    "run-cannot-change",
    QT_TRANSLATE_NOOP("donjon", "“{name}” cannot be changed in this way."),
)
RUN_NO_WAY = ProblemKind(
    Severity.ERROR, "run-no-way", QT_TRANSLATE_NOOP("donjon", "Nothing lies that way from here.")
)
RUN_INSIDE_ITSELF = ProblemKind(
    Severity.ERROR,
    "run-inside-itself",
    QT_TRANSLATE_NOOP("donjon", "“{name}” cannot be put inside itself."),
)
RUN_NO_ACTION = ProblemKind(
    Severity.ERROR,
    "run-no-action",
    QT_TRANSLATE_NOOP("donjon", "There is no single action “{verb}” with this number of objects."),
)
RUN_NO_ROUTINE = ProblemKind(
    Severity.ERROR,
    "run-no-routine",
    QT_TRANSLATE_NOOP("donjon", "No routine “{name}” takes these arguments."),
)
RUN_AMBIGUOUS_ROUTINE = ProblemKind(
    Severity.ERROR,
    "run-ambiguous-routine",
    QT_TRANSLATE_NOOP("donjon", "Several routines “{name}” suit these arguments equally well."),
)
RUN_USED_UP = ProblemKind(
    Severity.ERROR,
    "run-used-up",
    QT_TRANSLATE_NOOP(
        "donjon",
        "None of “{name}” is left anywhere, and the official engine cannot then create more.",
    ),
)
RUN_NO_OPTION = ProblemKind(
    Severity.ERROR,
    "run-no-option",
    QT_TRANSLATE_NOOP("donjon", "This choice has no option to offer."),
)
ENDLESS_RECURSION = ProblemKind(
    Severity.ERROR,
    "endless-recursion",
    QT_TRANSLATE_NOOP(
        "donjon", "“{title}” keeps calling itself. The turn was stopped after {limit} calls."
    ),
)
ENDLESS_TEXT = ProblemKind(
    Severity.ERROR,
    "endless-text",
    QT_TRANSLATE_NOOP(
        "donjon", "This text keeps showing itself. The turn was stopped after {limit} levels."
    ),
)
ENDLESS_TURN = ProblemKind(
    Severity.ERROR,
    "endless-turn",
    QT_TRANSLATE_NOOP("donjon", "The turn was stopped after {limit} instructions and texts."),
)
STEP_AFTER_END = ProblemKind(
    Severity.WARNING,
    "step-after-end",
    QT_TRANSLATE_NOOP("donjon", "The game is over, so this command is refused."),
)
STEP_NOT_AN_ANSWER = ProblemKind(
    Severity.WARNING,
    "step-not-an-answer",
    QT_TRANSLATE_NOOP("donjon", "This is not one of the answers that the game is waiting for."),
)
STEP_UNKNOWN_ROUTINE = ProblemKind(
    Severity.WARNING,
    "step-unknown-routine",
    QT_TRANSLATE_NOOP("donjon", "No routine fits “{call}”."),
)
STEP_EMPTY = ProblemKind(
    Severity.WARNING, "step-empty", QT_TRANSLATE_NOOP("donjon", "There is nothing in this command.")
)
STEP_IMPOSSIBLE_CHANGE = ProblemKind(
    Severity.WARNING,
    "step-impossible-change",
    QT_TRANSLATE_NOOP("donjon.runtime", "This change of the world cannot be made."),
)

"""What players of the official engine would see, and what the author can write instead."""

from dataclasses import replace
from typing import NamedTuple

from studio.core.messages import QT_TRANSLATE_NOOP, Message, Text
from studio.core.problems import Problem, ProblemKind, Severity
from studio.engines.donjon.syntax.reporter import problem_at, replacing
from studio.engines.donjon.syntax.source import Span

REFUSES = ProblemKind(
    Severity.ERROR,
    "official-refuses",
    QT_TRANSLATE_NOOP("donjon", "The official compiler refuses this, so the game would not start."),
)
FAILS = ProblemKind(
    Severity.WARNING,
    "official-fails",
    QT_TRANSLATE_NOOP("donjon", "The official player would show an error message here."),
)
MISJUDGES = ProblemKind(
    Severity.WARNING,
    "official-misjudges",
    QT_TRANSLATE_NOOP(
        "donjon", "The official player misreads this condition, and may take the wrong branch."
    ),
)
SKIPS = ProblemKind(
    Severity.WARNING,
    "official-skips",
    QT_TRANSLATE_NOOP("donjon", "In the official player, this would do nothing."),
)
MISREADS = ProblemKind(
    Severity.WARNING,
    "official-misreads",
    QT_TRANSLATE_NOOP(
        "donjon",
        "The official player reads this otherwise, so its game would differ from this one.",
    ),
)
MISPRINTS = ProblemKind(
    Severity.WARNING,
    "official-misprints",
    QT_TRANSLATE_NOOP(
        "donjon", "The official player would print an error, or the wrong words, for this tag."
    ),
)
LACKS = ProblemKind(
    Severity.WARNING,
    "official-lacks",
    QT_TRANSLATE_NOOP(
        "donjon",
        "This is not known to work in the official player. Players may get an error message, or "
        "nothing may happen.",
    ),
)

_WITH_ADVICE = QT_TRANSLATE_NOOP("donjon", "{problem} {advice}")
_WRITE = QT_TRANSLATE_NOOP("donjon", "Write “{text}”.")


class Difference(NamedTuple):
    """An effect on players. `spelling` is what would work in place of the span's text."""

    effect: ProblemKind
    span: Span
    advice: Text | None = None
    spelling: str | None = None

    def problem(self) -> Problem:
        fix = None if self.spelling is None else replacing(self.span, self.spelling)
        problem = problem_at(self.effect, self.span, fix=fix)
        message = problem.message
        for advice in (self.advice, self.spelling and Message(_WRITE, text=self.spelling.strip())):
            if advice:
                message = Message(_WITH_ADVICE, problem=message, advice=advice)
        return replace(problem, message=message)


def respelt(effect: ProblemKind, span: Span, spelling: str) -> Difference:
    return Difference(effect, span, spelling=spelling)

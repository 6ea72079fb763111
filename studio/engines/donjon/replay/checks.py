"""The checks of a story that the window and the command line share."""

from dataclasses import dataclass
from pathlib import Path

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, Problem, ProblemKind, Request, Severity
from studio.core.text import UTF_8, TextFormat
from studio.engines.donjon.analysis.checks import story_warnings
from studio.engines.donjon.compiler.build import Build

NOT_UTF_8 = ProblemKind(
    Severity.WARNING,
    "story-not-utf-8",
    QT_TRANSLATE_NOOP(
        "donjon.replay", "The file is in {encoding}. The official editor only reads UTF-8 well."
    ),
)
_CONVERT = QT_TRANSLATE_NOOP("donjon.replay", "Convert to UTF-8")


@dataclass(frozen=True, slots=True)
class ConvertToUtf8(Request):
    """Asks that the problem's file be saved as UTF-8 from now on."""


def story_problems(build: Build) -> list[Problem]:
    return [*build.problems, *story_warnings(build)]


def encoding_warnings(text_format: TextFormat, path: Path | None) -> list[Problem]:
    if text_format.encoding == UTF_8:
        return []
    fix = Fix(Message(_CONVERT), ConvertToUtf8())
    return [NOT_UTF_8.at(path=path, fixes=[fix], encoding=text_format.encoding.upper())]

"""Checks of what the official game and its editors do with one question."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from studio.core.messages import QT_TRANSLATE_NOOP, Message, Text
from studio.core.problems import Fix, ProblemKind, Severity
from studio.engines.sigame import limits
from studio.engines.sigame.checks.findings import Finding, question_fix
from studio.engines.sigame.fixes import PackageEdit
from studio.engines.sigame.model import Package, Question, Round, Storage
from studio.engines.sigame.official.fidelity import Verdict, fidelity_of, nearest_fidelity
from studio.engines.sigame.official.stored import RECORD, Obstacle, restore, without_record
from studio.engines.sigame.runtime.state import Planned
from studio.engines.sigame.scripts.library import builtin_aliases
from studio.engines.sigame.scripts.type_names import type_name
from studio.engines.sigame.steps.answer_types import SetAnswerType
from studio.engines.sigame.steps.asking import AskAnswer
from studio.engines.sigame.steps.showing import Show, ShowRightAnswer
from studio.engines.sigame.tree import replace_at, walk_questions

WRITTEN_AS_SCRIPT = ProblemKind(
    Severity.WARNING,
    "script-unsafe",
    QT_TRANSLATE_NOOP(
        "sigame",
        "This question is saved as a script. A save in SIQuester would cut off the rest of the "
        "package, and the web editor would drop the script.",
    ),
)
SCRIPT_HALTS = ProblemKind(
    Severity.ERROR,
    "script-halts-game",
    QT_TRANSLATE_NOOP("sigame", "SIGame cannot play this question. {how}"),
)
SCRIPT_DIFFERS = ProblemKind(
    Severity.WARNING,
    "script-not-official",
    QT_TRANSLATE_NOOP("sigame", "SIGame plays this question otherwise. {how}"),
)
PLAYED_AS_NEAREST = ProblemKind(
    Severity.WARNING,
    "scenario-plays-otherwise",
    QT_TRANSLATE_NOOP("sigame", "SIGame plays this question otherwise, as “{type}”. {how}"),
)
UNSUPPORTED_NAME = ProblemKind(Severity.WARNING, "type-unsupported", SCRIPT_DIFFERS.text)
OBSTACLES = {
    obstacle: ProblemKind(Severity.WARNING, "scenario-not-restored", text)
    for obstacle, text in {
        Obstacle.TYPE_CHANGED: QT_TRANSLATE_NOOP(
            "sigame", "The question's type was changed in another editor, so its scenario is off."
        ),
        Obstacle.TOO_NEW: QT_TRANSLATE_NOOP(
            "sigame",
            "The question's scenario is from a newer Triptych: it is kept, but not played.",
        ),
        Obstacle.DAMAGED: QT_TRANSLATE_NOOP(
            "sigame", "The question's scenario was damaged in another editor, and is not played."
        ),
    }.items()
}
NO_THEME = ProblemKind(
    Severity.WARNING,
    "secret-no-theme",
    QT_TRANSLATE_NOOP("sigame", "The secret has no theme, so SIGame announces none."),
)
BLANK_THEME = ProblemKind(
    Severity.WARNING,
    "secret-blank-theme",
    QT_TRANSLATE_NOOP("sigame", "The secret's theme is blank, so SIGame announces the board's."),
)
TOO_SLOW = ProblemKind(
    Severity.WARNING,
    "item-too-slow",
    QT_TRANSLATE_NOOP(
        "sigame", "The game waits for one screen of content for at most {limit} s, not {seconds} s."
    ),
)
ANSWER_TOO_SLOW = ProblemKind(
    Severity.WARNING,
    "answer-too-slow",
    QT_TRANSLATE_NOOP(
        "sigame", "The game waits for an answer for at most {limit} s, not {seconds} s."
    ),
)
ANSWER_CUT = ProblemKind(
    Severity.WARNING,
    "too-long",
    QT_TRANSLATE_NOOP(
        "sigame", "The game shows only the first {limit} of the answer's {count} characters."
    ),
)
OPTION_NOT_SHOWN = ProblemKind(
    Severity.WARNING,
    "option-not-shown",
    QT_TRANSLATE_NOOP(
        "sigame", "Option {label} is empty in the game, which shows only texts and pictures there."
    ),
)

_STORE_AS = QT_TRANSLATE_NOOP("sigame", "Save it as “{type}”, keeping the scenario")
_ACCEPT = QT_TRANSLATE_NOOP("sigame", "Accept that")
_USE_TYPE = QT_TRANSLATE_NOOP("sigame", "Use the type “{type}”")
_RESTORE = QT_TRANSLATE_NOOP("sigame", "Bring the scenario back")
_FORGET = QT_TRANSLATE_NOOP("sigame", "Remove the scenario")
_USE_BOARD_THEME = QT_TRANSLATE_NOOP("sigame", "Announce the board's theme")
_USE_LIMIT = QT_TRANSLATE_NOOP("sigame", "Allow {limit} s")
_THEMED_TYPES = ("secret", "secretPublicPrice")


def check_in_sigame(
    question: Question, round_: Round, plan: tuple[Planned, ...]
) -> Iterator[Finding]:
    if question.script:
        yield from _check_scenario(question, round_)
    elif question.param(RECORD) is not None:
        yield from _check_record(question)
    if question.type and not question.script:
        yield from _check_type(question, round_)
    yield from _check_plan(question, plan)


def _check_scenario(question: Question, round_: Round) -> Iterator[Finding]:
    if question.storage is Storage.ACCEPTED_TYPE:
        return
    nearest = nearest_fidelity(question)
    if question.storage is Storage.NEAREST_TYPE:
        if nearest.verdict is not Verdict.SAME:
            fixes = [_storage_fix(question, Storage.ACCEPTED_TYPE, _ACCEPT)]
            problem = PLAYED_AS_NEAREST.at(
                fixes=fixes, type=type_name(nearest.type), how=nearest.how
            )
            yield Finding(problem, "script")
        return
    fix = _storage_fix(question, Storage.NEAREST_TYPE, _STORE_AS, type=type_name(nearest.type))
    fixes = [replace(fix, is_certain=nearest.verdict is Verdict.SAME)]
    yield Finding(WRITTEN_AS_SCRIPT.at(fixes=fixes), "script")
    fidelity = fidelity_of(question, round_)
    if fidelity.verdict is Verdict.NOT_AT_ALL:
        yield Finding(SCRIPT_HALTS.at(fixes=fixes, how=fidelity.how), "script")
    else:
        yield Finding(SCRIPT_DIFFERS.at(fixes=fixes, how=fidelity.how), "script")


def _storage_fix(question: Question, storage: Storage, title: Text, **parameters: object) -> Fix:
    return question_fix(question.uid, partial(replace, storage=storage), title, **parameters)


def _check_record(question: Question) -> Iterator[Finding]:
    obstacle = restore(question).obstacle or Obstacle.TYPE_CHANGED
    fixes = [question_fix(question.uid, without_record, _FORGET)]
    if obstacle is Obstacle.TYPE_CHANGED:
        back = question_fix(
            question.uid, lambda q: restore(q, whatever_type=True).question, _RESTORE
        )
        fixes.insert(0, back)
    yield Finding(OBSTACLES[obstacle].at(fixes=fixes * (obstacle is not Obstacle.TOO_NEW)), "type")


def _check_type(question: Question, round_: Round) -> Iterator[Finding]:
    main_name = builtin_aliases().get(question.type, question.type)
    if main_name != question.type:
        rename = partial(replace, type=main_name)
        fix = question_fix(question.uid, rename, _USE_TYPE, type=type_name(main_name))
        how = fidelity_of(question, round_).how
        yield Finding(UNSUPPORTED_NAME.at(fixes=[replace(fix, is_certain=True)], how=how), "type")
    if question.type in _THEMED_TYPES and not question.text_param("theme").strip():
        is_absent = question.param("theme") is None and not question.has_blank_theme
        edit = PackageEdit(partial(_with_board_theme, question.uid), by_identity=True)
        fix = Fix(Message(_USE_BOARD_THEME), edit)
        yield Finding((NO_THEME if is_absent else BLANK_THEME).at(fixes=[fix]), "theme")


def _with_board_theme(uid: int, package: Package) -> Package:
    for address, _, theme, question in walk_questions(package):
        if question.uid == uid:
            return replace_at(package, address, question.with_param("theme", theme.name))
    return package


def _check_plan(question: Question, plan: tuple[Planned, ...]) -> Iterator[Finding]:
    limit = limits.WAIT_SECONDS
    for step, action in plan:
        if isinstance(action, Show) and (seconds := _seconds_of(action)) > limit:
            field = "answer" if action.is_answer else "question"
            place = ("script", step) if question.script else (field, None)
            yield Finding(TOO_SLOW.at(limit=limit, seconds=f"{seconds:g}"), *place)
        elif isinstance(action, ShowRightAnswer) and len(action.value) > limits.ANSWER_CHARACTERS:
            problem = ANSWER_CUT.at(limit=limits.ANSWER_CHARACTERS, count=len(action.value))
            yield Finding(problem, "right")
        elif isinstance(action, AskAnswer) and action.duration > limit:
            yield _answer_too_slow(question, action.duration)
        elif isinstance(action, SetAnswerType):
            for label, item in action.answer_type.options:
                if item.type not in ("text", "image"):
                    yield Finding(OPTION_NOT_SHOWN.at(label=label), "answerOptions")


def _answer_too_slow(question: Question, seconds: int) -> Finding:
    limit, name = limits.WAIT_SECONDS, "answerDuration"
    fix = question_fix(
        question.uid, lambda q: q.with_param(name, str(limit)), _USE_LIMIT, limit=limit
    )
    fixes = [fix] if question.text_param(name).strip() == str(seconds) else []
    return Finding(ANSWER_TOO_SLOW.at(fixes=fixes, limit=limit, seconds=seconds), name)


def _seconds_of(show: Show) -> float:
    """Durations add up within a placement, and the longest placement decides."""
    if len(show.items) == 1:
        return show.items[0].duration
    totals: dict[str, float] = {}
    for item in show.items:
        totals[item.placement] = totals.get(item.placement, 0) + item.duration
    return max(totals.values())

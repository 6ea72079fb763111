"""The words and icons that stand for rounds, themes, questions and items, in every view."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QIcon

from studio.core.problems import Problem, Severity, has_errors
from studio.editors.sigame.common.titles import type_title
from studio.editors.sigame.common.units import kind_icon, kind_title
from studio.engines.sigame import MEDIA_FOLDERS, Address, Node, Question, Round, Theme
from studio.engines.sigame.checks import UNWRITTEN_ROUND, UNWRITTEN_THEME
from studio.engines.sigame.editing.answers import AnswerKind, kind_of, shown_answer
from studio.engines.sigame.editing.completion import Completion, completion_of
from studio.engines.sigame.editing.structure import is_vacant
from studio.engines.sigame.scripts import builtin_aliases
from studio.shell.i18n import translate
from studio.shell.icons import icon, severity_icon
from studio.shell.widgets.plain_text import plain_tooltip

_MOST_LETTERS = 300
_MOST_PROBLEMS = 5
_SHOWN_AS_BLANK = (UNWRITTEN_THEME.code, UNWRITTEN_ROUND.code)
_COMPLETION_ICONS = {
    Completion.EMPTY_CELL: ("remove", "muted"),
    Completion.BLANK: ("sigame-blank", "muted"),
    Completion.STARTED: ("sigame-started", "accent"),
    Completion.FILLED: ("sigame-filled", "accent"),
}
_TYPE_ICONS = {
    "": "",
    "simple": "",
    "stake": "sigame-stake",
    "stakeAll": "sigame-stake-all",
    "secret": "sigame-secret",
    "secretPublicPrice": "sigame-secret",
    "secretNoQuestion": "sigame-secret",
    "noRisk": "sigame-no-risk",
    "forAll": "sigame-for-all",
}


def one_line(text: str) -> str:
    return " ".join(text[:_MOST_LETTERS].split())


def round_name(number: int) -> str:
    return QCoreApplication.translate("SIGame", "Round {number}").format(number=number)


def final_name() -> str:
    return QCoreApplication.translate("SIGame", "Final")


def title(node: Node, address: Address) -> str:
    if isinstance(node, Round):
        return one_line(node.name) or round_name(address[-1] + 1)
    if isinstance(node, Theme):
        unnamed = QCoreApplication.translate("SIGame", "Theme {number}")
        return one_line(node.name) or unnamed.format(number=address[-1] + 1)
    if node.is_empty_cell:
        return completion_title(Completion.EMPTY_CELL)
    return f"{node.price}  {summary(node)}".rstrip()


def summary(question: Question) -> str:
    """What reminds an author of a question: its answer, or else its text."""
    is_telling = kind_of(question) is not AnswerKind.POINT
    return (one_line(shown_answer(question)) if is_telling else "") or one_line(question.text)


def completion_title(completion: Completion) -> str:
    return {
        Completion.EMPTY_CELL: QCoreApplication.translate("SIGame", "Empty cell"),
        Completion.BLANK: QCoreApplication.translate("SIGame", "Not written yet"),
        Completion.STARTED: QCoreApplication.translate("SIGame", "Half written"),
        Completion.FILLED: QCoreApplication.translate("SIGame", "Filled"),
    }[completion]


def answer_kind_title(kind: AnswerKind) -> str:
    return {
        AnswerKind.TEXT: QCoreApplication.translate("SIGame", "Text"),
        AnswerKind.OPTIONS: QCoreApplication.translate("SIGame", "Options"),
        AnswerKind.NUMBER: QCoreApplication.translate("SIGame", "Number"),
        AnswerKind.POINT: QCoreApplication.translate("SIGame", "Point on the image"),
        AnswerKind.CLIENT: QCoreApplication.translate("SIGame", "Web page"),
    }[kind]


def item_title(item_type: str) -> str:
    if item_type == "text":
        return QCoreApplication.translate("SIGame", "Text")
    return kind_title(item_type) if item_type in MEDIA_FOLDERS else item_type


def description(node: Node, address: Address, problems: Sequence[Problem]) -> str:
    """All that a cell or a row shows by shape and icon, in words."""
    lines = [title(node, address)]
    if isinstance(node, Question) and not node.is_empty_cell:
        traits = [completion_title(completion_of(node)), *map(item_title, media_types(node))]
        if node.type:
            traits.append(type_title(node.type))
        lines += [one_line(node.text), " · ".join(traits)]
    lines += [translate(problem.message) for problem in problems[:_MOST_PROBLEMS]]
    return "\n".join(filter(None, lines))


def tool_tip(node: Node, address: Address, problems: Sequence[Problem]) -> str:
    return plain_tooltip(description(node, address, problems))


def media_types(question: Question) -> list[str]:
    return list(dict.fromkeys(item.type for item in question.all_items() if item.type != "text"))


def item_icon(item_type: str) -> QIcon:
    return kind_icon(item_type) if item_type in MEDIA_FOLDERS else icon("file")


def type_icon(question: Question) -> QIcon | None:
    """None for an ordinary question."""
    main_name = builtin_aliases().get(question.type, question.type)
    name = "sigame-scenario" if question.script else _TYPE_ICONS.get(main_name, "help")
    return icon(name, "accent") if name else None


def problem_icon(node: Node, problems: Sequence[Problem]) -> QIcon | None:
    """None if all is well, or if a blank look already says what is wrong."""
    if all(problem.code in _SHOWN_AS_BLANK for problem in problems) or is_vacant(node):
        return None
    return severity_icon(Severity.ERROR if has_errors(problems) else Severity.WARNING)


def node_icon(node: Node, problems: Sequence[Problem]) -> QIcon | None:
    completion = (
        icon(*_COMPLETION_ICONS[completion_of(node)]) if isinstance(node, Question) else None
    )
    return problem_icon(node, problems) or completion

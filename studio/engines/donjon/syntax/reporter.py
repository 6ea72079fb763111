"""Collects the problems of a compilation."""

from collections.abc import Iterable
from dataclasses import replace

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, Problem, ProblemKind, TextEdit, TextEdits
from studio.engines.donjon.french.spelling import nearest
from studio.engines.donjon.syntax.source import Span

_DID_YOU_MEAN = QT_TRANSLATE_NOOP("donjon", "{problem} Did you mean “{suggestion}”?")
_WRITE = QT_TRANSLATE_NOOP("donjon", "Write “{text}”")
_ADD = QT_TRANSLATE_NOOP("donjon", "Add “{text}”")
_REMOVE = QT_TRANSLATE_NOOP("donjon", "Remove “{text}”")

# A file that is no story at all would otherwise cost a search for each of its words.
_MAX_PROBLEMS_WITH_SUGGESTIONS = 200


class Reporter:
    """Problems, in the order found."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def report(
        self,
        kind: ProblemKind,
        span: Span,
        /,
        *,
        fix: Fix | None = None,
        among: Iterable[str] | None = None,
        **parameters: object,
    ) -> None:
        """Note a problem. With `among`, suggest the one nearest to the span's text."""
        problem = problem_at(kind, span, fix=fix, **parameters)
        if among is not None and len(self.problems) < _MAX_PROBLEMS_WITH_SUGGESTIONS:
            problem = with_suggestion(problem, span, among)
        self.problems.append(problem)


def problem_at(
    kind: ProblemKind, span: Span, /, *, fix: Fix | None = None, **parameters: object
) -> Problem:
    return kind.at(span.place, path=span.path, fixes=[fix] if fix else [], **parameters)


def with_suggestion(problem: Problem, span: Span, among: Iterable[str]) -> Problem:
    suggestion = nearest(span.text, among)
    if suggestion is None:
        return problem
    message = Message(_DID_YOU_MEAN, problem=problem.message, suggestion=suggestion)
    return replace(problem, message=message, fixes=(replacing(span, suggestion), *problem.fixes))


def replacing(span: Span, text: str) -> Fix:
    return Fix(
        Message(_WRITE, text=text.strip()), TextEdits([TextEdit(span.start, span.end, text)])
    )


def inserting(offset: int, text: str) -> Fix:
    return Fix(Message(_ADD, text=text.strip()), TextEdits([TextEdit(offset, offset, text)]))


def removing(span: Span) -> Fix:
    return Fix(Message(_REMOVE, text=span.text), TextEdits([TextEdit(span.start, span.end, "")]))


def certain(fix: Fix) -> Fix:
    """Mark a fix as the only right remedy, which `triptych check --fix` makes unasked."""
    return replace(fix, is_certain=True)

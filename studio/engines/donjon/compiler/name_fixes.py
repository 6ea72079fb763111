"""Fixes that change a name wherever it is used, which can only be made once all are bound."""

import re
from collections.abc import Callable
from dataclasses import replace

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, Problem, TextEdit, TextEdits
from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.context import CompileContext, Referent
from studio.engines.donjon.compiler.official.differences import REFUSES
from studio.engines.donjon.syntax.diagnostics import ROUTINE_NAME
from studio.engines.donjon.world.kinds import COUNTER
from studio.engines.donjon.world.things import Element

_RENAME = QT_TRANSLATE_NOOP("donjon", "Write “{text}” everywhere")
_RESPELLINGS: dict[str, Callable[[str], str]] = {
    diagnostics.SAME_PLACE_NAME.code: lambda name: "-".join(name.split()),
    REFUSES.code: lambda name: "-".join(name.split()),
    ROUTINE_NAME.code: lambda name: re.sub(r"\W+", "_", name),
}


def add_name_fixes(context: CompileContext) -> None:
    if any(each.code in _RESPELLINGS for each in context.problems):
        context.problems = [_with_fix(each, context) for each in context.problems]


def _with_fix(problem: Problem, context: CompileContext) -> Problem:
    """A fix edits one file, so there is none for a name that another file uses too."""
    if (respell := _RESPELLINGS.get(problem.code)) is None:
        return problem
    references = context.references
    here = (span for span in references if (span.path, span.place) == (problem.path, problem.place))
    if (declared := next(here, None)) is None or respell(declared.text) == declared.text:
        return problem
    if problem.code == REFUSES.code and not _is_counter(references[declared]):
        return problem
    uses = [span for span, referent in references.items() if referent is references[declared]]
    if any(span.source is not declared.source for span in uses):
        return problem
    edits = TextEdits(TextEdit(span.start, span.end, respell(span.text)) for span in uses)
    return replace(problem, fixes=(Fix(Message(_RENAME, text=respell(declared.text)), edits),))


def _is_counter(referent: Referent) -> bool:
    return isinstance(referent, Element) and referent.kind.is_a(COUNTER)

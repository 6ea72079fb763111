"""Runs all the comparisons with the official engine over one story."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from studio.core.problems import Problem, TextPlace
from studio.engines.donjon.compiler.binding.binder import Binding
from studio.engines.donjon.compiler.context import CompileContext
from studio.engines.donjon.compiler.official import differences
from studio.engines.donjon.compiler.official.conditions import condition_difference
from studio.engines.donjon.compiler.official.declarations import declaration_differences
from studio.engines.donjon.compiler.official.differences import Difference
from studio.engines.donjon.compiler.official.instructions import instruction_difference
from studio.engines.donjon.compiler.official.known import is_known_to_work
from studio.engines.donjon.compiler.official.names import name_differences
from studio.engines.donjon.compiler.official.spelling import keyword_differences, state_differences
from studio.engines.donjon.compiler.official.tags import tag_difference
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.declarations import Declaration, File
from studio.engines.donjon.world.bound.base import Condition, Instruction
from studio.engines.donjon.world.bound.texts import Prose
from studio.engines.donjon.world.story import Story

# This remark is on a state, and says nothing against the sentence that names it.
_HARMLESS = "implicit-state"


def check_official(
    context: CompileContext,
    story: Story,
    files: Iterable[File],
    declarations: Sequence[Declaration],
    bindings: Iterable[Binding],
) -> None:
    """Report the differences, except for a warning where another problem already points."""
    reported = _Reported(context.problems)
    found = chain(
        *map(keyword_differences, files),
        state_differences(context.references),
        declaration_differences(declarations, story),
        _in_code(bindings, story, reported),
    )
    for difference in found:
        problem = difference.problem()
        if not reported.within(difference.span, errors_only=problem.is_error):
            context.problems.append(problem)


def _in_code(
    bindings: Iterable[Binding], story: Story, reported: "_Reported"
) -> Iterator[Difference]:
    for binding in bindings:
        node = binding.bound
        if isinstance(node, Prose):
            continue
        if isinstance(node, Condition):
            explain, effect = condition_difference, differences.FAILS
        elif isinstance(node, Instruction):
            explain, effect = instruction_difference, differences.FAILS
        else:
            explain, effect = tag_difference, differences.MISPRINTS
        difference = explain(binding, story)
        if difference is None and not is_known_to_work(node):
            difference = Difference(differences.LACKS, node.span)
        difference = difference or next(name_differences(node, story, effect), None)
        if difference and not reported.within(node.span, errors_only=False):
            yield difference


class _Reported:
    """Where the earlier passes found problems."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self._by_line: dict[tuple[Path | None, int], list[tuple[int, bool]]] = defaultdict(list)
        for each in problems:
            if isinstance(place := each.place, TextPlace) and each.code != _HARMLESS:
                self._by_line[each.path, place.line].append((place.column or 1, each.is_error))

    def within(self, span: Span, *, errors_only: bool) -> bool:
        first, last = span.source.position(span.start), span.source.position(span.end)
        return any(
            first <= (line, column) < last and (is_error or not errors_only)
            for line in range(first[0], last[0] + 1)
            for column, is_error in self._by_line.get((span.path, line), ())
        )

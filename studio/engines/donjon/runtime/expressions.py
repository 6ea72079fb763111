"""Conditions and values typed outside the story, for breakpoints and watches."""

from dataclasses import dataclass

from studio.core.problems import ProblemError
from studio.engines.donjon.compiler.checks import NameChecker
from studio.engines.donjon.compiler.context import CompileContext
from studio.engines.donjon.runtime.conditions import holds
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.runtime.values import as_number, current, value_of
from studio.engines.donjon.runtime.views import describe
from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.conditions import parse_condition
from studio.engines.donjon.syntax.sentences import LONGEST_SENTENCE
from studio.engines.donjon.syntax.source import Source
from studio.engines.donjon.syntax.texts import parse_operand
from studio.engines.donjon.syntax.tokens import tokenize
from studio.engines.donjon.syntax.tree.base import Condition, Name, walk
from studio.engines.donjon.syntax.tree.conditions import Operand
from studio.engines.donjon.syntax.words import ParseError, Words
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.naming import name_of
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import Thing

# These only say how the official player differs, which is nothing to a watch.
_HARMLESS = ("official-ignores", "official-lacks", "elided-que")


@dataclass(frozen=True, slots=True)
class Expression:
    """Text in the story's language, checked against one story."""

    text: str
    node: Condition | Operand


def compile_expression(story: Story, text: str) -> Expression:
    """Raises `ProblemError` if the text is not understood, or names what the story lacks."""
    compilation, source = CompileContext(), Source(None, text.strip().removesuffix("."))
    words = Words(source, tuple(tokenize(source.text)), compilation)
    if not 0 < len(words) <= LONGEST_SENTENCE:
        raise ProblemError(diagnostics.CONDITION_EXPECTED.at())
    checker = NameChecker(compilation, story)
    node: Condition | Operand = parse_operand(words)
    if isinstance(node, Name) and story.lexicon.meaning(node) is None:
        try:
            node = parse_condition(words, parse_operand)
        except ParseError:
            checker.require(words.name())
    checker.check(list(walk(node)))
    for problem in compilation.problems:
        if problem.code not in _HARMLESS:
            raise ProblemError(problem)
    return Expression(text, node)


def evaluate(context: StepContext, expression: Expression) -> bool | int | float | str | None:
    """A counter gives its number, a list its items, and an object its name and whereabouts."""
    if isinstance(expression.node, Condition):
        return holds(context, expression.node)
    try:
        value = value_of(context, expression.node)
    except RunError:
        return None
    if value is None or as_number(value) is not None:
        return as_number(value)
    if not isinstance(value, Thing):
        return name_of(value)
    if value.is_a(kinds.LIST):
        return ", ".join(describe(current(context, item)) for item in value.items)
    if value.holder is None:
        return describe(value)
    return f"{describe(value)} ({value.relation} {describe(context.world[value.holder])})"

"""Binds the conditions and values that are typed outside the story, for breakpoints and watches."""

from dataclasses import dataclass

from studio.core.problems import ProblemError
from studio.engines.donjon.compiler.binding.blocks import BlockBinder
from studio.engines.donjon.compiler.context import CompileContext
from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.conditions import parse_condition
from studio.engines.donjon.syntax.sentences import LONGEST_SENTENCE
from studio.engines.donjon.syntax.source import Source
from studio.engines.donjon.syntax.texts import parse_operand
from studio.engines.donjon.syntax.tokens import tokenize
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.words import ParseError, Words
from studio.engines.donjon.world.bound.base import Condition, Operand
from studio.engines.donjon.world.bound.operands import Phrase
from studio.engines.donjon.world.story import Story

# These only say how the official player differs, which is nothing to a watch.
_HARMLESS = ("official-ignores", "elided-que")


@dataclass(frozen=True, slots=True)
class Expression:
    """Text in the story's language, bound to one story."""

    text: str
    node: Condition | Operand


def bind_expression(story: Story, text: str) -> Expression:
    """Raises `ProblemError` if the text is not understood, or names what the story lacks."""
    context, source = CompileContext(), Source(None, text.strip().removesuffix("."))
    words = Words(source, tuple(tokenize(source.text)), context)
    if not 0 < len(words) <= LONGEST_SENTENCE:
        raise ProblemError(diagnostics.CONDITION_EXPECTED.at())
    node = _bind(BlockBinder(context, story.lexicon), words)
    for problem in context.problems:
        if problem.code not in _HARMLESS:
            raise ProblemError(problem)
    return Expression(text, node)


def _bind(binder: BlockBinder, words: Words) -> Condition | Operand:
    written = parse_operand(words)
    if not isinstance(written, Name) or not isinstance(binder.names.resolve(written), Phrase):
        return binder.operand(written)
    try:
        return binder.condition(parse_condition(words, parse_operand))
    except ParseError:
        return binder.name(written)

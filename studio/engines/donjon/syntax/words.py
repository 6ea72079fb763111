"""A run of tokens, and the patterns by which the grammar takes it apart."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from functools import cache
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from studio.core.problems import Problem, ProblemKind
from studio.engines.donjon.french.phrases import article_length, join_words
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax.reporter import Reporter, problem_at
from studio.engines.donjon.syntax.source import Source, Span
from studio.engines.donjon.syntax.tokens import Token, TokenKind, tokenize
from studio.engines.donjon.syntax.tree.base import Name

_Result = TypeVar("_Result")
_Builder: TypeAlias = Callable[..., _Result | None]

_OTHER_DETERMINERS = frozenset({"quantitéceci", "quantitécela", "quantitececi", "quantitecela"})
_WILDCARDS = ("*", "_", "#", '"')
_MACROS = {
    "LE": "le|la|l'|les",
    "UN": "un|une",
    "DE": "de|du|des|d'",
    "EST": "est|sont",
}


class ParseError(Exception):
    """Gives up on one sentence. The parser notes the problem and goes on with the next."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class Words:
    """Some tokens of one sentence."""

    __slots__ = ("lower", "reporter", "source", "tokens")

    def __init__(self, source: Source, tokens: tuple[Token, ...], reporter: Reporter) -> None:
        self.source = source
        self.tokens = tokens
        self.reporter = reporter
        self.lower = [token.word for token in tokens]

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, part: slice) -> Words:
        return Words(self.source, self.tokens[part], self.reporter)

    def __iter__(self) -> Iterator[Words]:
        return (self[index : index + 1] for index in range(len(self)))

    @property
    def span(self) -> Span:
        return Span(self.source, self.tokens[0].start, self.tokens[-1].end)

    @property
    def text(self) -> str:
        """The words as written, on one line."""
        return join_words([token.text for token in self.tokens])

    @property
    def key(self) -> str:
        return fold(self.text)

    @property
    def first(self) -> str:
        return self.lower[0] if self.lower else ""

    def name(self) -> Name:
        """These words as a name, with any article set apart."""
        length = article_length(self.lower)
        if len(self) > 1 and self.first in _OTHER_DETERMINERS:
            length = 1
        return self[length:].bare_name(" ".join(self.lower[:length]))

    def bare_name(self, article: str = "") -> Name:
        text = self.text
        return Name(self.span, article, text, fold(text), self.tokens)

    def split(self, separators: Container[str]) -> list[Words]:
        """The non-empty runs between separators."""
        cuts = [index for index, word in enumerate(self.lower) if word in separators]
        bounds = zip([-1, *cuts], [*cuts, len(self)], strict=True)
        return [self[start + 1 : end] for start, end in bounds if end > start + 1]

    def items(self) -> list[Words]:
        """The items of `a, b et c` or `a, b ou c`."""
        return self.split((",", "et", "ou"))

    def match(self, pattern: str) -> list[Words] | None:
        """What the pattern captures, if it fits all these words.

        A pattern is words, where `a|b` is either, `a?` is optional and accents may be left out.
        `*` captures as few tokens as will do, `*?` perhaps none, `_` one token, `#` a number,
        `"` a string and `(a|b)` the word itself. LE, UN, DE and EST stand for their usual forms.
        """
        terms, needed = _compiled(pattern)
        for choices in needed:
            if choices.isdisjoint(self.lower):
                return None
        bounds = self._fit(terms, 0, 0)
        return None if bounds is None else [self[start:end] for start, end in bounds]

    def fits(self, pattern: str) -> bool:
        return self.match(pattern) is not None

    def error(self, kind: ProblemKind, /, **parameters: object) -> ParseError:
        return ParseError(problem_at(kind, self.span, fix=None, **parameters))

    def _fit(self, terms: tuple[_Term, ...], step: int, at: int) -> list[tuple[int, int]] | None:
        if step == len(terms):
            return [] if at == len(self.lower) else None
        term = terms[step]
        for end in self._ends(term, at, is_last=step + 1 == len(terms)):
            rest = self._fit(terms, step + 1, end)
            if rest is not None:
                return [(at, end), *rest] if term.captures else rest
        return None

    def _ends(self, term: _Term, at: int, *, is_last: bool) -> range | tuple[int, ...]:
        """Where a term that starts at `at` may end."""
        size = len(self.lower)
        if term.wildcard == "*":
            shortest = at + (not term.optional)
            return range(max(shortest, size) if is_last else shortest, size + 1)
        fits = at < size and (
            self.lower[at] in term.words
            or term.wildcard == "_"
            or (term.wildcard == "#" and self.tokens[at].kind is TokenKind.NUMBER)
        )
        return (at + 1,) * fits + (at,) * term.optional


class _Term(NamedTuple):
    words: frozenset[str]
    wildcard: str
    optional: bool
    captures: bool


@cache
def _compiled(pattern: str) -> tuple[tuple[_Term, ...], tuple[frozenset[str], ...]]:
    terms = []
    for written in pattern.split():
        body = written.removesuffix("?")
        wildcard = body if body in _WILDCARDS else ""
        options = "|".join(_MACROS.get(word, word) for word in body.strip("()").split("|"))
        # Without its accent, à would be the verb a.
        words = {form for w in options.split("|") for form in (w, fold(w) if len(w) > 2 else w)}
        literal = frozenset(() if wildcard in ("*", "_", "#") else words)
        terms.append(_Term(literal, wildcard, body != written, bool(wildcard) or body[0] == "("))
    return tuple(terms), tuple(term.words for term in terms if term.words and not term.optional)


class Grammar(Generic[_Result]):
    """Forms of sentence, each a pattern and the function that builds its node.

    The function gets the sentence and the pattern's captures. It may return None to let a later
    form try.
    """

    def __init__(self) -> None:
        self._forms: list[tuple[str, _Builder[_Result]]] = []

    def form(self, *patterns: str) -> Callable[[_Builder[_Result]], _Builder[_Result]]:
        def register(build: _Builder[_Result]) -> _Builder[_Result]:
            self._forms += [(pattern, build) for pattern in patterns]
            return build

        return register

    @property
    def patterns(self) -> list[str]:
        return [pattern for pattern, _ in self._forms]

    def parse(self, words: Words) -> _Result | None:
        for pattern, build in self._forms:
            captures = words.match(pattern)
            if captures is not None and (result := build(words, *captures)) is not None:
                return result
        return None


def words_of(name: Name) -> Words:
    """A name's words again, to be cut further."""
    return Words(name.span.source, name.tokens, Reporter())


def words_in(span: Span) -> Words:
    return Words(span.source, tuple(tokenize(span.source.text, span.start, span.end)), Reporter())

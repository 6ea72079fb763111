"""Parses quoted texts: their prose, their [tags], and the passages that the tags choose between."""

import re
from dataclasses import dataclass, field, replace

from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.conditions import parse_condition
from studio.engines.donjon.syntax.phrases import number
from studio.engines.donjon.syntax.reporter import Reporter, inserting, problem_at
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tags import parse_tag
from studio.engines.donjon.syntax.tokens import TAG, TokenKind, tokenize
from studio.engines.donjon.syntax.tree.base import Condition
from studio.engines.donjon.syntax.tree.conditions import Operand, Unreadable
from studio.engines.donjon.syntax.tree.texts import Case, Literal, Part, Selector, Switch, Tag, Text
from studio.engines.donjon.syntax.words import ParseError, Words

DEEPEST_PASSAGES = 20

_OPEN_BRACKET = re.compile(r"(?<!\\)\[(?=[^\[\]]*+$)")
_PAUSE = "@@attendre touche@@"
_TIME = re.compile(r"([1-9]\d{0,5})(?:e|eme|ere|re) fois")
_TYPOGRAPHY = {
    "<< ": "«\u00a0",
    " >>": "\u00a0»",
    " ?": "\u00a0?",
    " !": "\u00a0!",
    "...": "…",
    "\\[": "[",
    "\\]": "]",
}
_TYPED = re.compile("|".join(map(re.escape, _TYPOGRAPHY)))
_INDENT = re.compile(r"(?<=\n)[ \t]+|(?<= ) +")
_OPENERS = {
    "au hasard": Selector.RANDOM,
    "en boucle": Selector.LOOP,
    "initialement": Selector.INITIALLY,
}
# The keywords that open a later case, and the passages that take each.
_FOLLOWERS = {
    "sinonsi": (Selector.CONDITION,),
    "sinon": (Selector.CONDITION, Selector.TIMES),
    "ou": (Selector.RANDOM,),
    "puis": (Selector.LOOP, Selector.TIMES, Selector.INITIALLY),
}
_CLOSERS = ("fin", "finsi", "fin si", "finchoix", "fin choix")


def parse_operand(words: Words) -> Operand:
    """A text, a number or a name."""
    if words.lower == ['"']:
        return parse_text(words)
    return number(words) or words.name()


def parse_text(string: Words) -> Text:
    """Parse one string token."""
    token = string.tokens[0]
    inside = token.text[1:-1] if token.kind is TokenKind.STRING else token.text[1:]
    start = token.end - len(inside.lstrip()) - (token.kind is TokenKind.STRING)
    content = Span(string.source, start, start + len(inside.strip()))
    if '\\"' in inside:
        string.reporter.report(diagnostics.ESCAPED_QUOTE, string.span)
    return Text(string.span, _typeset(content.text), _TextParser(string.reporter).parse(content))


def _typeset(prose: str) -> str:
    return _TYPED.sub(lambda typed: _TYPOGRAPHY[typed[0]], _INDENT.sub("", prose))


@dataclass
class _OpenCase:
    tag: Span
    keyword: str
    condition: Condition | None = None
    time: int = 0
    parts: list[Part] = field(default_factory=list)

    def closed(self) -> Case:
        span = self.tag.to(self.parts[-1].span) if self.parts else self.tag
        return Case(span, self.keyword, tuple(self.parts), self.condition, self.time)


class _TextParser:
    def __init__(self, reporter: Reporter) -> None:
        self._reporter = reporter
        self._top: list[Part] = []
        self._open: list[tuple[Selector, list[_OpenCase]]] = []

    def parse(self, content: Span) -> tuple[Part, ...]:
        source, done = content.source, content.start
        for tag in TAG.finditer(source.text, content.start, content.end):
            self._add_prose(Span(source, done, tag.start()))
            words = Words(source, tuple(tokenize(source.text, *tag.span(1))), self._reporter)
            self._add_tag(Span(source, *tag.span()), words)
            done = tag.end()
        self._add_prose(Span(source, done, content.end))
        if bracket := _OPEN_BRACKET.search(source.text, done, content.end):
            self._reporter.report(diagnostics.UNCLOSED_TAG, Span(source, *bracket.span()))
        while self._open:
            fix = inserting(content.end, "[fin]")
            self._reporter.report(diagnostics.UNCLOSED_SWITCH, self._open[-1][1][0].tag, fix=fix)
            self._close(content)
        return tuple(self._top)

    def _parts(self) -> list[Part]:
        return self._open[-1][1][-1].parts if self._open else self._top

    def _add_prose(self, span: Span) -> None:
        start = span.start
        for index, prose in enumerate(span.text.split(_PAUSE)):
            if index:
                self._parts().append(Tag(Span(span.source, start - len(_PAUSE), start), "attendre"))
            if prose:
                literal = Span(span.source, start, start + len(prose))
                self._parts().append(Literal(literal, _typeset(prose)))
            start += len(prose) + len(_PAUSE)

    def _add_tag(self, span: Span, words: Words) -> None:
        key = words.key
        selector = self._open[-1][0] if self._open else None
        if time := _TIME.fullmatch(key):
            case = _OpenCase(span, "fois", time=int(time[1]))
            if selector is Selector.TIMES:
                self._open[-1][1].append(case)
            else:
                self._begin(Selector.TIMES, case)
        elif key in _OPENERS:
            self._begin(_OPENERS[key], _OpenCase(span, key))
        elif key.startswith("si "):
            self._begin(Selector.CONDITION, _OpenCase(span, "si", self._condition(words[1:])))
        elif key.startswith(("sinonsi ", "sinon si ")):
            self._follow(selector, _OpenCase(span, "sinonsi", self._condition(words[1:])))
        elif key in ("sinon", "ou", "puis"):
            self._follow(selector, _OpenCase(span, key))
        elif key in _CLOSERS:
            ends_condition = selector is Selector.CONDITION
            if selector is None or (key != "fin" and key.endswith("si") != ends_condition):
                self._reporter.report(diagnostics.STRAY_TAG, span, tag=words.text)
            if selector is not None:
                self._close(span)
        else:
            self._parts().append(parse_tag(span, words))

    def _begin(self, selector: Selector, case: _OpenCase) -> None:
        if len(self._open) == DEEPEST_PASSAGES:
            self._reporter.report(diagnostics.DEEP_NESTING, case.tag, limit=DEEPEST_PASSAGES)
        else:
            self._open.append((selector, [case]))

    def _follow(self, selector: Selector | None, case: _OpenCase) -> None:
        if selector in _FOLLOWERS[case.keyword]:
            self._open[-1][1].append(case)
        else:
            self._reporter.report(diagnostics.STRAY_TAG, case.tag, tag=case.keyword)

    def _close(self, last: Span) -> None:
        selector, cases = self._open.pop()
        closed = tuple(case.closed() for case in cases)
        self._parts().append(Switch(cases[0].tag.to(last), selector, closed))

    def _condition(self, words: Words) -> Condition:
        try:
            return parse_condition(words, parse_operand)
        except ParseError as error:
            problem = problem_at(diagnostics.TAG_CONDITION, words.span)
            if error.problem.fixes:  # it knows what was meant
                problem = replace(error.problem, severity=problem.severity)
            self._reporter.problems.append(problem)
            return Unreadable(words.span)

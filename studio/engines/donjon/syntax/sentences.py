"""Cuts a file's tokens into sentences."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from studio.engines.donjon.french.phrases import ARTICLES
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.keywords import OUTER_KEYWORDS, Role, folded_heads, heads
from studio.engines.donjon.syntax.mistakes import IFID_PLACEHOLDER
from studio.engines.donjon.syntax.reporter import Reporter, certain, inserting, replacing
from studio.engines.donjon.syntax.source import Source, Span
from studio.engines.donjon.syntax.tokens import Token, TokenKind, scan
from studio.engines.donjon.syntax.words import Words

LONGEST_SENTENCE = 500

_STOPS = (".", ":", ";")
_CLOSABLE = frozenset({*OUTER_KEYWORDS, "si", "choisir", "choix"})
_WHOLE_SENTENCES = frozenset(
    {"sinon", '"', IFID_PLACEHOLDER, *("fin" + keyword for keyword in _CLOSABLE)}
)
_ENDED_BY_TEXT = frozenset({"dire", "refuser", *heads(Role.SECTION), *folded_heads(Role.SECTION)})
# Other keywords are too often ordinary words in a sentence that runs over its line.
_OPENERS = frozenset(
    {"fin", "finsi", "phase", "dire", "changer", "déplacer", "exécuter", "refuser", "interpréter"}
    | {*heads(Role.BLOCK, Role.BRANCH)} - {"autre", "réactions"}
)
_HEADINGS = frozenset({*heads(Role.BLOCK), "réaction", "sinonsi", "choix"})
_BEFORE_TEXT = ("est", "dire", "refuser", "choix", "contient")
_FOREIGN_QUOTES = re.compile(r'[«“]\s*((?:[^"«»“”\n]|\n(?!\n))*?)\s*[»”]')
_FOREIGN_COMMENT = re.compile(r"//+|#+")
_CAPITALISED_OPENERS = ARTICLES | {"il", "elle", "ils", "elles", "sa", "son", "leur", "c'"}
_CONNECTIVES = ARTICLES | {",", "(", "et", "ou", "ni", "soit", "avant", "après", "de", "comme"}


class Sentence(NamedTuple):
    """Words and the punctuation that ends them, if they need any. `end` takes that in."""

    words: Words
    stop: str
    end: int

    @property
    def span(self) -> Span:
        return Span(self.words.source, self.words.tokens[0].start, self.end)

    @property
    def closes(self) -> str | None:
        """The folded keyword of the block that this sentence closes."""
        lower = self.words.lower
        if len(lower) > 2 or not lower[0].startswith("fin"):
            return None
        keyword = fold("".join(lower)).removeprefix("fin")
        if len(lower) == 1 and keyword not in _CLOSABLE:
            return None
        return {"reactions": "reaction", "choix": "choisir"}.get(keyword, keyword)


def sentences(source: Source, reporter: Reporter) -> Iterator[Sentence]:
    return _Splitter(source, reporter).split()


class _Splitter:
    def __init__(self, source: Source, reporter: Reporter) -> None:
        self._source = source
        self._reporter = reporter
        self._done: list[Sentence] = []
        self._open: list[Token] = []
        self._skipped_end = 0

    def split(self) -> Iterator[Sentence]:
        for token, following in pairwise(chain(scan(self._source.text), [None])):
            assert token is not None, "only the last item is None"
            self._take(token, following.word if following else "")
            if self._done:
                yield from self._done
                self._done.clear()
        self._close()
        yield from self._done

    def _take(self, token: Token, following: str) -> None:
        if token.start < self._skipped_end:
            return
        if token.kind is TokenKind.COMMENT:
            self._close()
        elif not self._open and (sign := _FOREIGN_COMMENT.match(token.text)):
            self._skip_foreign_comment(Span(self._source, token.start, token.start + sign.end()))
        elif token.word in _STOPS:
            introduces_text = token.word == ":" and following == '"' and self._last() == "est"
            if not introduces_text:
                self._close(token)
        elif self._last() in _BEFORE_TEXT and (
            quoted := _FOREIGN_QUOTES.match(self._source.text, token.start)
        ):
            self._take_foreign_text(quoted)
        elif token.kind is TokenKind.UNCLOSED_STRING:
            self._take_unclosed(token)
        else:
            if self._open and self._starts_another(token):
                self._close_unfinished()
            self._open.append(token)
            if following not in _STOPS and self._needs_no_stop(following):
                self._close()

    def _skip_foreign_comment(self, sign: Span) -> None:
        self._reporter.report(diagnostics.FOREIGN_COMMENT, sign, fix=certain(replacing(sign, "--")))
        line_end = self._source.text.find("\n", sign.end)
        self._skipped_end = line_end if line_end >= 0 else len(self._source.text)

    def _take_foreign_text(self, quoted: re.Match[str]) -> None:
        """Read `« … »` as the text that was meant, so that its full stops end no sentence."""
        span = Span(self._source, *quoted.span())
        is_cut = any(stop in quoted[1] for stop in _STOPS)
        kind = diagnostics.FOREIGN_QUOTES if is_cut else diagnostics.UNQUOTED_TEXT
        self._reporter.report(kind, span, fix=certain(replacing(span, f'"{quoted[1]}"')))
        self._open.append(Token(TokenKind.STRING, quoted[0], '"', *quoted.span()))
        self._skipped_end = quoted.end()

    def _close_unfinished(self) -> None:
        """What a heading lacks is a colon, which its own parser reports."""
        first, last = self._open[0].word, self._open[-1]
        opens_block = first == "si" and all(token.word != "," for token in self._open)
        if first not in _HEADINGS and not opens_block:
            span = Span(self._source, last.start, last.end)
            self._reporter.report(
                diagnostics.MISSING_STOP, span, fix=certain(inserting(last.end, "."))
            )
        self._close()

    def _take_unclosed(self, token: Token) -> None:
        end = token.start + len(token.text.rstrip())
        fix = inserting(end, '"' if token.text.rstrip().endswith("..") else '".')
        self._reporter.report(
            diagnostics.UNCLOSED_TEXT, Span(self._source, token.start, end), fix=fix
        )
        self._open.append(token)
        self._close()

    def _last(self) -> str:
        return self._open[-1].word if self._open else ""

    def _needs_no_stop(self, following: str) -> bool:
        first, last = self._open[0].word, self._last()
        if len(self._open) == 1:
            return first in _WHOLE_SENTENCES or (first, following) == ("choisir", "choix")
        if len(self._open) == 2 and first == "fin":
            return last not in ("du", "de")
        return last == '"' and self._open[-2].word in _ENDED_BY_TEXT

    def _starts_another(self, token: Token) -> bool:
        """A line that opens as sentences do shows that the one before lacks its full stop."""
        opens = token.word in _OPENERS or (
            token.word in _CAPITALISED_OPENERS and token.text[0].isupper()
        )
        return (
            opens
            and self._last() not in _CONNECTIVES
            and "\n" in self._source.text[self._open[-1].end : token.start]
        )

    def _close(self, stop: Token | None = None) -> None:
        if not self._open:
            return
        words = Words(self._source, tuple(self._open), self._reporter)
        self._open = []
        if len(words) > LONGEST_SENTENCE:
            self._reporter.report(diagnostics.LONG_SENTENCE, words[:1].span, limit=LONGEST_SENTENCE)
        else:
            last = stop or words.tokens[-1]
            self._done.append(Sentence(words, stop.word if stop else "", last.end))

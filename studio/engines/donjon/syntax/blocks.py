"""Parses runs of instructions, with the `si` and `choisir` blocks among them."""

import re
from collections.abc import Callable, Sequence

from studio.core.limits import NESTING_DEPTH
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.conditions import parse_condition
from studio.engines.donjon.syntax.instructions import parse_instruction
from studio.engines.donjon.syntax.keywords import OUTER_KEYWORDS, Role, folded_heads
from studio.engines.donjon.syntax.reporter import Reporter, certain, inserting, removing, replacing
from studio.engines.donjon.syntax.sentences import Sentence
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.texts import parse_operand
from studio.engines.donjon.syntax.tree.base import Condition
from studio.engines.donjon.syntax.tree.conditions import Unreadable
from studio.engines.donjon.syntax.tree.instructions import (
    Branch,
    Choose,
    If,
    Instruction,
    Invalid,
    Option,
)
from studio.engines.donjon.syntax.words import ParseError, Words

_SECTION_OPENERS = (*folded_heads(Role.HEADING), "definition")
_SPLIT_SINONSI = re.compile(r"(?i)sinon[ \t]+si\b")
_BRANCH_OPENERS = {"si": ("sinon", "sinonsi"), "choisir": ("choix", "autre", "autres")}


class SentenceReader:
    """A cursor over the sentences of a file."""

    def __init__(self, sentences: Sequence[Sentence], reporter: Reporter) -> None:
        self._sentences = sentences
        self._next = 0
        self._open: list[str] = []
        self.reporter = reporter

    def peek(self) -> Sentence | None:
        return self._sentences[self._next] if self._next < len(self._sentences) else None

    def take(self) -> Sentence:
        self._next += 1
        return self._sentences[self._next - 1]

    def take_if(self, fits: Callable[[Sentence], object]) -> Sentence | None:
        upcoming = self.peek()
        return self.take() if upcoming is not None and fits(upcoming) else None

    def since(self, first: Sentence) -> Span:
        """From a sentence to the last one taken."""
        return first.span.to(self._sentences[self._next - 1].span)

    def require_colon(self, heading: Sentence) -> None:
        if heading.stop != ":":
            end = heading.words.span.end
            fix = replacing(Span(heading.words.source, end, heading.end), ":")
            self.reporter.report(diagnostics.MISSING_COLON, heading.words.span, fix=fix)

    def close(self, heading: Sentence, *keywords: str) -> Span:
        """Take the `fin …` of the block that `heading` opened, and return the block's span."""
        upcoming, keyword = self.peek(), keywords[0]
        found = upcoming.closes if upcoming else None
        is_outer = fold(keyword) in OUTER_KEYWORDS
        if found in [fold(each) for each in keywords]:
            self.take()
        elif found is not None and (is_outer or found not in (*OUTER_KEYWORDS, *self._open)):
            wrong = self.take().words.span
            fix = replacing(wrong, f"fin {keyword}")
            self.reporter.report(diagnostics.WRONG_END, wrong, fix=fix, keyword=keyword)
        else:
            fix = inserting(self.since(heading).end, f"\n{indent_of(heading)}fin {keyword}")
            self.reporter.report(
                diagnostics.MISSING_END, heading.words.span, fix=fix, keyword=keyword
            )
        return self.since(heading)

    def instructions(self) -> tuple[Instruction, ...]:
        """Read up to whatever ends the innermost open block."""
        found: list[Instruction] = []
        while sentence := self.take_if(lambda upcoming: not self.ends_run(upcoming)):
            try:
                found.append(self._instruction(sentence))
            except ParseError as error:
                self.reporter.problems.append(error.problem)
                found.append(Invalid(sentence.words.span))
        return tuple(found)

    def ends_run(self, sentence: Sentence) -> bool:
        first = fold(sentence.words.first)
        if (closed := sentence.closes) is not None:
            return closed in self._open or closed not in _BRANCH_OPENERS
        if first in OUTER_KEYWORDS or (first in _SECTION_OPENERS and sentence.stop == ":"):
            return True
        if any(first in _BRANCH_OPENERS[keyword] for keyword in self._open):
            return True
        # A definition at the margin, after an indented body, means that the end was forgotten.
        return not indent_of(sentence) and sentence.words.fits("LE|UN * EST un|une|des *")

    def _instruction(self, sentence: Sentence) -> Instruction:
        words = sentence.words
        if sentence.closes is not None or words.first in ("sinon", "sinonsi", "choix"):
            fix = removing(sentence.span) if sentence.closes else None
            self.reporter.report(diagnostics.STRAY_KEYWORD, words.span, fix=fix, words=words.text)
            return Invalid(words.span)
        if (
            sentence.stop == ":"
            and (found := words.match("ajouter à|au|aux la? liste? *"))
            and self.peek()
        ):
            return self._old_addition(sentence, found[0])
        if words.first not in _BRANCH_OPENERS:
            return parse_instruction(words)
        if sentence.stop != ":" and (found := words.match("si * , *") or self._alors(words)):
            branch = Branch(words[: len(found[0]) + 1].span, *self._short_branch(*found))
            return If(words.span, (branch,))
        if len(self._open) >= NESTING_DEPTH // 2:
            self._skip_nested()
            raise words.error(diagnostics.DEEP_NESTING, limit=NESTING_DEPTH // 2)
        return self._if(sentence) if words.first == "si" else self._choose(sentence)

    def _old_addition(self, heading: Sentence, target: Words) -> Instruction:
        """`ajouter aux suspects : "a" et "b"`, which earlier versions took."""
        items = (last := self.take()).words
        while not last.stop and self.peek():  # a text alone is a whole sentence
            last = self.take()
            items = Words(items.source, items.tokens + last.words.tokens, self.reporter)
        span, meant = (
            heading.span.to(items.span),
            f"ajouter {items.text} à la liste {target.name().text}",
        )
        self.reporter.report(
            diagnostics.MEANT_INSTRUCTION, span, fix=replacing(span, meant), example=meant
        )
        return Invalid(span)

    def _alors(self, words: Words) -> list[Words] | None:
        """The two halves of `si … alors …`, as other languages would have it."""
        found = words.match("si * (alors) *")
        if found is None:
            return None
        test, alors, then = found
        fix = certain(replacing(_after(test, alors), ","))
        self.reporter.report(diagnostics.ALORS_FOR_COMMA, alors.span, fix=fix)
        return [test, then]

    def _skip_nested(self) -> None:
        """Pass over the block just opened, so that being too deep is one error."""
        depth = 1
        while depth and (sentence := self.take_if(lambda s: s.closes not in OUTER_KEYWORDS)):
            depth += sentence.words.first in _BRANCH_OPENERS and sentence.stop == ":"
            depth -= sentence.closes is not None

    def _short_branch(self, test: Words, then: Words) -> tuple[Condition, tuple[Instruction]]:
        return self._condition(test, test), (parse_instruction(then),)

    def _condition(self, words: Words, heading: Words) -> Condition:
        whole = words
        try:
            if not words:
                raise heading.error(diagnostics.CONDITION_EXPECTED)
            if found := words.match("* (alors)"):
                words, alors = found
                fix = certain(removing(_after(words, alors)))
                kind = (
                    diagnostics.NEEDLESS_ALORS
                    if heading is not whole
                    else diagnostics.ALORS_FOR_COMMA
                )
                self.reporter.report(kind, alors.span, fix=fix)
            return parse_condition(words, parse_operand)
        except ParseError as error:
            self.reporter.problems.append(error.problem)
            return Unreadable(heading.span)

    def _if(self, opening: Sentence) -> Instruction:
        branches: list[Branch] = []
        heading: Sentence | None = opening
        self._open.append("si")
        while heading:
            words, condition = heading.words, None
            if branches and branches[-1].condition is None:
                self.reporter.report(diagnostics.STRAY_KEYWORD, words.span, words=words.text)
            if words.first != "sinon":
                self.require_colon(heading)
                condition = self._condition(words[1:], words)
            branches.append(Branch(words.span, condition, self.instructions()))
            heading = self.take_if(lambda upcoming: upcoming.words.first in _BRANCH_OPENERS["si"])
        self._open.pop()
        upcoming = self.peek()
        if not (upcoming and upcoming.closes == "si") and (split := _split_sinonsi(branches[-1])):
            self.reporter.report(
                diagnostics.SPLIT_SINONSI, split, fix=certain(replacing(split, "sinonsi"))
            )
            return If(self.since(opening), tuple(branches))
        return If(self.close(opening, "si"), tuple(branches))

    def _choose(self, opening: Sentence) -> Instruction:
        if not opening.words.fits("choisir librement?"):
            self.reporter.report(diagnostics.CHOICE_HEADING, opening.words.span)
        self._open.append("choisir")
        if strays := self.instructions():
            self.reporter.report(diagnostics.OPTION_EXPECTED, strays[0].span)
        options = []
        while heading := self.take_if(lambda s: s.words.first in _BRANCH_OPENERS["choisir"]):
            self.require_colon(heading)
            words = heading.words
            answers = words[1:].split((",", "ou")) if words.first == "choix" else []
            if len(answers) > 1:
                self.reporter.report(diagnostics.FIRST_LABEL_ONLY, words[1:].span)
            labels = tuple(map(parse_operand, answers))
            options.append(Option(words.span, labels, self.instructions()))
        self._open.pop()
        return Choose(self.close(opening, "choisir"), len(opening.words) > 1, tuple(options))


def _after(before: Words, word: Words) -> Span:
    """A word, with the space that parts it from those before."""
    return Span(word.source, before.span.end, word.span.end)


def _split_sinonsi(last: Branch) -> Span | None:
    """Where a last branch opens with `sinon si` on one line."""
    found = _SPLIT_SINONSI.match(last.span.source.text, last.span.start)
    return Span(last.span.source, *found.span()) if found else None


def indent_of(sentence: Sentence) -> str:
    """The blanks that open the line on which a sentence starts."""
    source, start = sentence.words.source, sentence.words.tokens[0].start
    line = source.text[start - source.position(start)[1] + 1 : start]
    return line[: len(line) - len(line.lstrip())]

"""Finds how a text gives its answers, and puts each on a line of its own."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from studio.engines.sigame.exchange.layouts.lines import Line, field_line
from studio.engines.sigame.exchange.vocabulary import Field, field_named

_INLINE_LABEL = re.compile(
    r"(?i)[\s(\[]+(?P<label>(?:правильный |correct |bonne )?(?:ответ|answer|réponse)"
    r"|зач[её]т|незач[её]т|accept|accepter|комментарий|comment|commentaire|источник|source)\s?:\s*"
)
_LOOSE_ANSWER = re.compile(r"(?i)(.*[.?!…»])\s+(?:ответ|answer|réponse)\s*[-–—.]\s+(.+)")
_UNLABELLED = tuple(
    map(
        re.compile,
        (
            _LOOSE_ANSWER.pattern,
            r"(.*\S)\s*\(((?:[^()]|\([^()]*\))+)\)\.?",
            r"(.*\S)\s*\[([^\[\]]+)\]\.?",
            r"(.*\S)\s*\|\|(.+)\|\|",
            r"(.*\S)(?:\s*(?:→|->|=>|\t)\s*|\s(?:=|\||//?)\s)(\S.*)",
            r"(.*[.?!…])\s+[-–—]\s+(\S.*)",
            r"(.*\S)\s+[-–—]\s+(\S.*)",
            r"(.*\?)\s+([^?]+)",
        ),
    )
)
"""Each splits a line into a question and its answer. Of two that fit as well, the first counts."""
_LONGEST_LINE = 2000


def with_answer_lines(lines: Sequence[Line]) -> list[Line]:
    if 2 * _count_answers(lines) > _count_inline(lines):
        return list(lines)
    split = [part for line in lines for part in _split_at_labels(line)]
    return split if _count_answers(split) else _with_unlabelled_answers(split)


def _count_answers(lines: Sequence[Line]) -> int:
    return sum(line.field is Field.ANSWER for line in lines)


def _count_inline(lines: Sequence[Line]) -> int:
    labels = (found["label"] for line in lines for found in _INLINE_LABEL.finditer(line.text))
    return sum(field_named(label) is Field.ANSWER for label in labels)


def _split_at_labels(line: Line) -> Iterator[Line]:
    """Labels inside a line count from its answer on."""
    labels = list(_INLINE_LABEL.finditer(line.text))
    answers = [n for n, each in enumerate(labels) if field_named(each["label"]) is Field.ANSWER]
    yield line
    if not answers or line.field not in (None, Field.QUESTION):
        return
    labels, text = labels[answers[-1] :], line.text
    ends = [*(each.start() for each in labels[1:]), len(text)]
    _shorten(line, text[: labels[0].start()])
    for label, end in zip(labels, ends, strict=True):
        value = text[label.end() : end]
        is_bracketed = label[0].strip()[0] in "(["
        value = value.rstrip(".").removesuffix(")").removesuffix("]") if is_bracketed else value
        yield field_line(line.number, field_named(label["label"]), value.strip())


def _with_unlabelled_answers(lines: list[Line]) -> list[Line]:
    marked = [line for line in lines if line.figure or line.is_bullet]
    asking = [
        line for line in marked or lines if line.field is None and len(line.text) < _LONGEST_LINE
    ]
    fits = [
        [(line, found) for line in asking if (found := each.fullmatch(line.text))]
        for each in _UNLABELLED
    ]
    best, below = max(fits, key=len), _answers_below(lines, marked)
    if len(below) > len(best) and 2 * len(below) > len(marked):
        for line in below:
            line.settle(
                Field.ANSWER,
                line.text.removeprefix("(").removesuffix(")")
                if line.text.startswith("(")
                else line.text,
            )
        return lines
    if 2 * len(best) < len(asking):
        return lines
    answers = {
        line.number: field_line(line.number, Field.ANSWER, found[2].strip()) for line, found in best
    }
    for line, found in best:
        _shorten(line, found[1])
    return [part for line in lines for part in (line, answers.get(line.number)) if part]


def _answers_below(lines: Sequence[Line], marked: Sequence[Line]) -> list[Line]:
    """The lines that would be answers, if each stood right under its question."""

    def asks(line: Line) -> bool:
        return bool(line.figure) if marked else line.text.endswith("?")

    pairs = pairwise(lines)
    return [b for a, b in pairs if asks(a) and not asks(b) and b.is_bare and not b.after_blank]


def _shorten(line: Line, text: str) -> None:
    line.typed, line.text = line.typed.removesuffix(line.text) + text, text

"""Compares the scenario that a save carries with the open story.

A player's copy is one file with no comments, so the two are compared declaration by declaration.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest

from studio.engines.donjon.analysis.export import WITHOUT_STANDARD_ACTIONS, own_actions
from studio.engines.donjon.compiler.build import Build
from studio.engines.donjon.replay.word_diff import DiffRun, word_diff
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.declarations import Declaration, Include, Section

_TOKEN = re.compile(r'--[^\n]*|"(?:\[[^\]\n]*\]|[^"])*"|\d+[.,]\d+|\w+|[^\s.]')
_STRING_OR_COMMENT = re.compile(r'("(?:\[[^\]\n]*\]|[^"])*")|--[^\n]*')


@dataclass(frozen=True, slots=True)
class Difference:
    """From the save's version to the open one. `span` is where that is in the open story."""

    words: Sequence[DiffRun]
    span: Span | None


def scenario_differences(embedded: Build, story: Build) -> list[Difference]:
    old, new = _spans(embedded.declarations), _spans(story.declarations)
    if old and f"{old[0].text}." == WITHOUT_STANDARD_ACTIONS and (actions := own_actions(story)):
        old, new = old[1:], _spans(actions.declarations) + new
    matcher = SequenceMatcher(None, list(map(_key, old)), list(map(_key, new)), autojunk=False)
    found = []
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if tag == "equal":
            continue
        nearby = new[min(new_start, len(new) - 1)] if new else None
        for before, after in zip_longest(old[start:end], new[new_start:new_end]):
            words = word_diff(_shown(before), _shown(after), exact=False)
            found.append(Difference(words, _first_change(before, after) if after else nearby))
    return found


def is_same_story(embedded: Build, story: Build) -> bool:
    """Whether two builds are versions of one story: most of what they declare is shared."""
    old, new = ({e.key for e in each.story.elements if e.span} for each in (embedded, story))
    return 2 * len(old & new) > min(len(old), len(new))


def _spans(declarations: Sequence[Declaration]) -> list[Span]:
    return [each.span for each in declarations if not isinstance(each, Include | Section)]


def _tokens(span: Span) -> Iterator[tuple[int, str]]:
    """Offsets and words. Full stops are left out, since a comment can stand for one."""
    for match in _TOKEN.finditer(span.text):
        if not match[0].startswith("--"):
            yield span.start + match.start(), " ".join(match[0].replace("’", "'").split())


def _key(span: Span) -> tuple[str, ...]:
    return tuple(word for _, word in _tokens(span))


def _first_change(before: Span | None, after: Span) -> Span:
    pairs = zip_longest(_key(before) if before else (), _tokens(after))
    offset = next((token[0] for word, token in pairs if token and token[1] != word), after.start)
    return Span(after.source, offset, offset)


def _shown(span: Span | None) -> str:
    text = _STRING_OR_COMMENT.sub(lambda match: match[1] or "", span.text) if span else ""
    return "\n".join(" ".join(line.split()) for line in text.split("\n") if line.strip())

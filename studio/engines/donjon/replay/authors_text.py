"""Separates the author's text from standard messages in what another engine printed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from studio.engines.donjon.compiler.build import Build
from studio.engines.donjon.replay.outputs import choice_labels, readable, without_choices
from studio.engines.donjon.runtime.events import Asked, Event, Printed
from studio.engines.donjon.runtime.state import Choice, State
from studio.engines.donjon.syntax.tree.base import walk
from studio.engines.donjon.syntax.tree.texts import Literal, Text

_LAYOUT = re.compile(r'\s|<<|>>|[«»“”"]')
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|\n")
_SENTENCE = re.compile(r"[A-ZÀ-Ý].{2,}[.!?…]")
_NUMBER = re.compile(r"[-+]?\d[\d:.,]*")
_TELLING_LENGTH = 20
_ALIKE = 0.75
_GAP = "\0"


class AuthorsText:
    """The prose of one build. What is too short to be told from a stock message is left out."""

    def __init__(self, build: Build) -> None:
        texts = (node for node in build.coverable if isinstance(node, Text))
        literals = {part.text for text in texts for part in walk(text) if isinstance(part, Literal)}
        self._sentences = {
            comparable(sentence)
            for literal in literals
            for sentence in _SENTENCE_END.split(readable(literal))
            if len(sentence) >= _TELLING_LENGTH or _SENTENCE.fullmatch(sentence)
        } - {""}

    def agrees(self, recorded: str, events: Sequence[Event], state: State) -> bool:
        """Whether `recorded` has the author's text of these events, in order, and no more."""
        if _labels(events, state) != [
            comparable(readable(each)) for each in choice_labels(recorded)
        ]:
            return False
        text = comparable(readable(without_choices(recorded)))
        unexplained, position = [], 0
        for piece in _authored(events):
            found = text.find(piece, position)
            if found < 0:
                return False
            unexplained.append(text[position:found])
            position = found + len(piece)
        rest = _GAP.join([*unexplained, text[position:]])
        ours = "".join(event.text for event in events if isinstance(event, Printed))
        return all(_may_be_stock(each, ours, events) for each in self._sentences if each in rest)


def comparable(text: str) -> str:
    """Without the spacing and the typography, on which engines need not agree."""
    return _LAYOUT.sub("", text).replace("’", "'").replace("...", "…")


def _may_be_stock(sentence: str, ours: str, events: Sequence[Event]) -> bool:
    """An author may write, word for word, a stock message that we put a little differently."""
    stock = "".join(e.text if not e.authored else "\n" for e in events if isinstance(e, Printed))
    candidates = [comparable(each) for each in _SENTENCE_END.split(stock)]
    return sentence in comparable(ours) or bool(get_close_matches(sentence, candidates, 1, _ALIKE))


def _authored(events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, Printed):
            is_own = event.span is not None and not event.span.source.stock
            # A counter or the time is worded alike by every engine, unlike a name or a list.
            if event.authored or (is_own and _NUMBER.fullmatch(event.text.strip())):
                yield comparable(readable(event.markup))


def _labels(events: Sequence[Event], state: State) -> list[str]:
    asked = [event for event in events if isinstance(event, Asked)]
    if not asked or not isinstance(state.pending, Choice):
        return []
    return [comparable(readable(label)) for _, label in asked[-1].options]

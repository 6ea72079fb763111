"""Finds questions that are asked twice, without comparing every pair."""

import re
from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, Self

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemKind, Severity
from studio.engines.sigame.model import Item, Question
from studio.engines.sigame.place import Place
from studio.engines.sigame.runtime.answers import AnswerType

DUPLICATE = ProblemKind(
    Severity.WARNING,
    "question-duplicate",
    QT_TRANSLATE_NOOP("sigame", "The same question, or nearly, is in {other}."),
)

_WORD = re.compile(r"[^\W_]+|[+*/=×÷−^%]")
_NUMBER = re.compile(r"\d+")
_SIMILAR_PERCENT = 85
_MOST_COMPARED = 100
_MOST_REPORTED = 200


def normalised(text: str) -> str:
    """The words alone, whatever their case and punctuation."""
    return " ".join(_WORD.findall(text.casefold().replace("ё", "е")))


class Signature(NamedTuple):
    """A question's text, and keys of which a duplicate shares one."""

    text: str
    keys: tuple[Hashable, ...]

    @classmethod
    def of(
        cls, question: Question, asked: Sequence[Item], text: str, answer_type: AnswerType
    ) -> Self | None:
        # "Who is this?" over another picture, or a sum of other numbers, is another question.
        media = tuple(item.value for item in asked if item.type != "text")
        if not text and not media:
            return None
        options = {label: item.value for label, item in answer_type.options}
        answers = {normalised(options.get(answer, answer)) for answer in question.right} - {""}
        numbers = tuple(_NUMBER.findall(text))
        same_text = (text, media, frozenset(options.values()))
        return cls(text, (same_text, *((answer, media, numbers) for answer in answers)))


class DuplicateIndex:
    """Compares only questions that share a key, and only when that group changes."""

    def __init__(self) -> None:
        self._groups: dict[Hashable, dict[Place, str]] = {}
        self._changed: set[Hashable] = set()
        self._found: dict[Hashable, dict[Place, tuple[tuple[int, ...], Problem]]] = {}

    def add(self, place: Place, signature: Signature) -> None:
        for key in signature.keys:
            group = self._groups.setdefault(key, {})
            group[place] = signature.text
            if len(group) > 1:
                self._changed.add(key)

    def remove(self, place: Place, signature: Signature) -> None:
        for key in signature.keys:
            del self._groups[key][place]
            if self._groups[key]:
                self._changed.add(key)
            else:
                del self._groups[key]

    def update(self) -> Iterator[None]:
        while self._changed:
            key = self._changed.pop()
            self._found.pop(key, None)
            if len(group := self._groups.get(key, {})) > 1 and (found := _compare(group)):
                self._found[key] = found
            yield

    def problems(self, finals: Collection[int]) -> list[Problem]:
        """Only one question of a final is played, so its themes may share one on purpose."""
        firsts: dict[Place, tuple[tuple[int, ...], Problem]] = {}
        for found in self._found.values():
            for place, (other, problem) in found.items():
                if other[0] in finals and other[0] == place.address[0]:
                    continue
                if place not in firsts or other < firsts[place][0]:
                    firsts[place] = other, problem
        places = sorted(firsts, key=lambda place: place.address)
        return [firsts[place][1] for place in islice(places, _MOST_REPORTED)]


def _compare(group: dict[Place, str]) -> dict[Place, tuple[tuple[int, ...], Problem]]:
    """For each later duplicate: the address of the question that it repeats, and the problem."""
    from rapidfuzz import fuzz, process

    places = sorted(group, key=lambda place: place.address)[:_MOST_COMPARED]
    texts = [" ".join(sorted(group[place].split())) for place in places]
    found = {}
    for index, place in enumerate(places):
        match = process.extractOne(
            texts[index], texts[:index], scorer=fuzz.ratio, score_cutoff=_SIMILAR_PERCENT
        )
        if match:
            other = places[match[2]]
            found[place] = other.address, DUPLICATE.at(place, other=other.describe())
    return found

"""Counts of what a package holds."""

from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass, field

from studio.engines.sigame.editing.answers import AnswerKind, kind_of
from studio.engines.sigame.editing.completion import Completion, completion_of
from studio.engines.sigame.model import Info, Package, Question


@dataclass(slots=True)
class Counts:
    """The counts of a round, or of a whole package."""

    themes: int = 0
    points: int = 0
    without_author: int = 0
    without_source: int = 0
    completions: Counter[Completion] = field(default_factory=Counter)
    types: Counter[str] = field(default_factory=Counter)
    answers: Counter[AnswerKind] = field(default_factory=Counter)
    content: Counter[str] = field(default_factory=Counter)
    """How many questions have an item of each type."""

    @property
    def questions(self) -> int:
        return self.completions.total() - self.completions[Completion.EMPTY_CELL]

    def count(self, question: Question, credits: list[Info]) -> None:
        """Adds a question, which inherits the authors and sources of what holds it."""
        self.completions[completion_of(question)] += 1
        if question.is_empty_cell:
            return
        self.points += question.price
        self.types[question.type] += 1
        self.answers[kind_of(question)] += 1
        self.content.update({item.type for item in question.all_items() if item.value})
        self.without_author += not any(any(info.authors) for info in credits)
        self.without_source += not any(any(info.sources) for info in credits)


@dataclass(frozen=True, slots=True)
class Statistics:
    total: Counts
    rounds: tuple[Counts, ...]


def collect_statistics(package: Package) -> Generator[float, None, Statistics]:
    """Counts a theme at a time, so that a large package can be cut into slices."""
    total, rounds = Counts(), tuple(Counts() for _ in package.rounds)
    for index, (round_, own) in enumerate(zip(package.rounds, rounds, strict=True)):
        for theme in round_.themes:
            for tally in (own, total):
                tally.themes += 1
                for question in theme.questions:
                    tally.count(question, [package.info, round_.info, theme.info, question.info])
            yield index / len(rounds)
    return Statistics(total, rounds)

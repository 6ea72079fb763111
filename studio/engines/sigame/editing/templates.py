"""New packages, rounds and themes, with blank questions at the usual prices."""

import uuid
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date

from studio.engines.sigame.editing.prices import BASE_PRICE
from studio.engines.sigame.model import Package, Question, Round, Theme

FINAL_ROUND_TYPE = "final"


@dataclass(frozen=True, slots=True)
class Layout:
    """The size of a new package. Each round's prices are a multiple of the first round's."""

    rounds: int = 3
    themes: int = 6
    questions: int = 5
    base_price: int = BASE_PRICE
    final_themes: int = 7
    """Zero leaves the final out."""

    @property
    def question_count(self) -> int:
        return self.rounds * self.themes * self.questions + self.final_themes


CLASSIC = Layout()
THEME_COLLECTION = Layout(rounds=1, themes=10, base_price=10, final_themes=0)
EMPTY = Layout(rounds=0, final_themes=0)


def new_theme(prices: Iterable[int]) -> Theme:
    return Theme(questions=tuple(Question(price) for price in prices))


def new_round(name: str, themes: int, prices: list[int]) -> Round:
    return Round(name, tuple(new_theme(prices) for _ in range(themes)))


def new_final(name: str, themes: int) -> Round:
    return replace(new_round(name, themes, [0]), type=FINAL_ROUND_TYPE)


def new_package(layout: Layout, round_name: Callable[[int], str], final_name: str) -> Package:
    """A nameless package. `round_name` words a round's number in the author's language."""
    places = range(1, layout.questions + 1)
    rounds = [
        new_round(round_name(n), layout.themes, [layout.base_price * n * place for place in places])
        for n in range(1, layout.rounds + 1)
    ]
    if layout.final_themes:
        rounds.append(new_final(final_name, layout.final_themes))
    return as_new(Package(rounds=tuple(rounds)))


def as_new(package: Package) -> Package:
    """The same content under an id of its own and today's date."""
    return replace(package, id=str(uuid.uuid4()), date=date.today().strftime("%d.%m.%Y"))

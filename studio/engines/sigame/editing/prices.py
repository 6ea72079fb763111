"""Automatic prices: a price belongs to a place in the table, not to the question that is there."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from studio.engines.sigame.model import NumberSet, Package, Question, Round, Theme
from studio.engines.sigame.tree import Address, with_children

BASE_PRICE = 100
MAX_PRICE = 2**31 - 1
"""The game keeps prices in 32 bits."""


def base_price(round_: Round, round_index: int) -> int:
    """The customary lowest price: 100 in the first round, 200 in the second, none in a final."""
    return 0 if round_.is_final else BASE_PRICE * (round_index + 1)


def column_prices(round_: Round, round_index: int, count: int) -> list[int]:
    """The most usual price of each of the round's first `count` columns."""
    columns: list[Counter[int]] = [Counter() for _ in range(count)]
    for theme in round_.themes:
        for column, question in zip(columns, theme.questions, strict=False):
            if not question.is_empty_cell:
                column[question.price] += 1
    known = [column.most_common(1)[0][0] if column else None for column in columns]
    return _completed(known, base_price(round_, round_index))


def place_prices(theme: Theme, round_: Round, round_index: int, count: int) -> list[int]:
    """The prices of a theme's first `count` places, be they taken, empty or yet to be added."""
    own = [None if question.is_empty_cell else question.price for question in theme.questions]
    own = (own + [None] * count)[: max(count, len(own))]
    if None not in own:
        return _completed(own, 0)[:count]
    usual = column_prices(round_, round_index, len(own))
    if all(price in (None, column) for price, column in zip(own, usual, strict=True)):
        return usual[:count]
    return _completed(own, base_price(round_, round_index))[:count]


def _completed(prices: Sequence[int | None], base: int) -> list[int]:
    """Fills each gap by carrying on the progression of the nearest known prices."""
    known = [(place, price) for place, price in enumerate(prices) if price is not None]
    if not known:
        return [base * (place + 1) for place in range(len(prices))]
    if len(known) == 1:  # as if the series had begun at zero
        known.insert(0, (-1, 0))

    def guess(place: int) -> int:
        after = next((i for i, (at, _) in enumerate(known) if at > place), len(known) - 1)
        (left, low), (right, high) = known[max(after, 1) - 1], known[max(after, 1)]
        return min(max(low + (high - low) * (place - left) // (right - left), 0), MAX_PRICE)

    return [guess(place) if price is None else price for place, price in enumerate(prices)]


def with_prices(questions: Sequence[Question], prices: Sequence[int]) -> tuple[Question, ...]:
    """Gives each question the price of its place. Empty cells stay empty."""
    return tuple(
        question if question.is_empty_cell or question.price == price else repriced(question, price)
        for question, price in zip(questions, prices, strict=False)
    )


def repriced(question: Question, price: int) -> Question:
    """A secret that is played for its cell's price goes on being so."""
    if price >= 0 and question.param("price") == NumberSet(question.price, question.price):
        question = question.with_param("price", NumberSet(price, price))
    return replace(question, price=price)


def with_series(package: Package, holders: Iterable[Address], first: int, step: int) -> Package:
    """Prices some themes, or every theme of some rounds, from `first` upwards."""
    for holder in holders:
        themes = list(package.rounds[holder[0]].themes)
        for index in holder[1:2] or range(len(themes)):
            questions = themes[index].questions
            prices = [min(first + step * place, MAX_PRICE) for place in range(len(questions))]
            themes[index] = replace(themes[index], questions=with_prices(questions, prices))
        package = with_children(package, holder[:1], tuple(themes))
    return package

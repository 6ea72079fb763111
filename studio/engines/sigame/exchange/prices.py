"""Prices as people type them and spreadsheets show them."""

import re
import unicodedata
from decimal import Decimal

from studio.core.problems import ProblemError
from studio.engines.sigame.editing.prices import MAX_PRICE
from studio.engines.sigame.exchange.problems import BAD_PRICE, BAD_RANGE, HUGE_PRICE
from studio.engines.sigame.model import EMPTY_PRICE, NumberSet

EMPTY_CELL = "—"
"""Stands for the price of an empty cell, since a spreadsheet treats a leading minus specially."""

_UNITS = re.compile(r"(?i)[$€£₽]|(?:points?|pts?|usd|eur|rub|руб\w*|р|очк\w+|балл\w*)\.?$")
_GROUPING = re.compile(r"(?<=\d)[\s'’_](?=\d{3}(?!\d))")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?=(?!\1)[.,]\d*$|$)")
_NUMBER = re.compile(r"[+-]?\d{1,30}(?:\.\d{0,30})?(?:[eE][+-]?\d{1,2})?")
_DOUBTFUL = re.compile(r"[1-9]\d{0,2}[.,]000")
_RANGE = re.compile(r"([^-–/]+)(?:[-–]([^-–/]+)(?:/([^-–/]+))?)?")


def parse_price(text: str) -> int:
    """Takes `1 000`, `100,00`, `1,000.00` or `$200`. Raises `ProblemError`."""
    if text in ("-", "–", EMPTY_CELL):
        return EMPTY_PRICE
    plain = unicodedata.normalize("NFKC", text).replace("−", "-").removeprefix("'")
    digits = _GROUPING.sub("", _UNITS.sub("", plain).strip())
    if grouped := _GROUPED.match(digits):
        digits = grouped[0].replace(grouped[1], "") + digits[grouped.end() :]
    digits = digits.replace(",", ".")
    if not _NUMBER.fullmatch(digits) or (number := Decimal(digits)) != int(number):
        raise ProblemError(BAD_PRICE.at(text=text))
    if abs(number) > MAX_PRICE:
        raise ProblemError(HUGE_PRICE.at(text=text))
    return int(number)


def is_doubtful(text: str) -> bool:
    """`1.000` is a thousand in one country, and one in another."""
    return _DOUBTFUL.fullmatch(text) is not None


def price_text(price: int) -> str:
    return EMPTY_CELL if price == EMPTY_PRICE else str(price)


def parse_range(text: str) -> NumberSet:
    """Takes `300`, `100-500` (either end) or `100-500/100`. Raises `ProblemError`."""
    found = _RANGE.fullmatch(text)
    if found is None:
        raise ProblemError(BAD_RANGE.at(text=text))
    low, high = parse_price(found[1].strip()), parse_price((found[2] or found[1]).strip())
    return NumberSet(low, high, parse_price(found[3].strip()) if found[3] else high - low)


def range_text(prices: NumberSet) -> str:
    """Empty for a range with negative numbers, which this notation cannot hold."""
    low, high, step = prices.minimum, prices.maximum, prices.step
    if min(low, high, step) < 0:
        return ""
    if step == high - low:
        return f"{low}-{high}" if step else str(low)
    return f"{low}-{high}/{step}"

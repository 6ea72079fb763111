"""Prices as formulas, such as `2N`, `stake / 2` or `max(N; 10% * sum)`."""

import math
import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.engines.sigame.scalars import INTEGER_RANGE

LONGEST_FORMULA = 120

_TOO_LONG = QT_TRANSLATE_NOOP("sigame", "it is longer than {limit} characters")
_UNKNOWN_WORD = QT_TRANSLATE_NOOP("sigame", "“{word}” is none of N, stake, sum, won, min and max")
_UNEXPECTED = QT_TRANSLATE_NOOP("sigame", "“{word}” is out of place")
_LACKING = QT_TRANSLATE_NOOP("sigame", "“{word}” is missing")
_UNFINISHED = QT_TRANSLATE_NOOP("sigame", "it ends too early")

_VARIABLES = {
    word: name
    for name, words in {
        "nominal": "n н номинал",
        "stake": "stake ставка mise",
        "sum": "sum сумма счёт счет somme score",
        "won": "won выигрыш gain",
    }.items()
    for word in words.split()
}
_FUNCTIONS: Mapping[str, "_Operation"] = {"min": min, "мин": min, "max": max, "макс": max}
_SIGNS = str.maketrans("×·÷:−–—", "**//---")
_TOKEN = re.compile(r"[0-9]{1,3}(?:\s[0-9]{3})+(?![0-9])|[0-9]+(?:\.[0-9]+)?|[^\W\d_]+|\S")
_DECIMAL_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9])")


class Values(NamedTuple):
    """What a formula may name, for one player."""

    nominal: int
    stake: int
    sum: int
    won: int
    """What the player has gained, or lost, in this question so far."""


_Operation: TypeAlias = Callable[[Fraction, Fraction], Fraction]
_Term: TypeAlias = Callable[[Values], Fraction]


class FormulaError(ValueError):
    def __init__(self, cause: Message) -> None:
        super().__init__(str(cause))
        self.cause = cause


def evaluate(formula: str, values: Values) -> int:
    """The nearest whole price, and never a negative one. Raises `FormulaError`."""
    exact = _parse(formula)(values)
    return max(0, min(math.floor(exact + Fraction(1, 2)), INTEGER_RANGE[-1]))


def formula_fault(formula: str) -> Message | None:
    """Why a text is not a formula, if it is not."""
    try:
        _parse(formula)
    except FormulaError as error:
        return error.cause
    return None


@lru_cache(maxsize=256)
def _parse(formula: str) -> _Term:
    if len(formula) > LONGEST_FORMULA:
        raise FormulaError(Message(_TOO_LONG, limit=LONGEST_FORMULA))
    text = formula.casefold().translate(_SIGNS).strip().removeprefix("=")
    if ";" in text or not any(name in text for name in _FUNCTIONS):
        text = _DECIMAL_COMMA.sub(".", text)
    return _Parser(_TOKEN.findall(text.replace(",", ";"))).whole()


def _divide(dividend: Fraction, divisor: Fraction) -> Fraction:
    return dividend / divisor if divisor else Fraction(0)


def _constant(number: Fraction) -> _Term:
    return lambda values: number


def _applied(operation: _Operation, left: _Term, right: _Term) -> _Term:
    return lambda values: operation(left(values), right(values))


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self._ahead = ["", *reversed(tokens)]

    def whole(self) -> _Term:
        term = self._sum()
        if rest := self._ahead[-1]:
            raise FormulaError(Message(_UNEXPECTED, word=rest))
        return term

    def _sum(self) -> _Term:
        term = self._product()
        while sign := self._take("+", "-"):
            term = _applied(operator.add if sign == "+" else operator.sub, term, self._product())
        return term

    def _product(self) -> _Term:
        term = self._factor()
        while True:
            if self._take("/"):
                term = _applied(_divide, term, self._factor())
            elif self._take("*", "x", "х") or self._ahead[-1].isalpha() or self._ahead[-1] == "(":
                term = _applied(operator.mul, term, self._factor())
            else:
                return term

    def _factor(self) -> _Term:
        if self._take("-"):
            return _applied(operator.sub, _constant(Fraction(0)), self._factor())
        term = self._operand()
        return _applied(_divide, term, _constant(Fraction(100))) if self._take("%") else term

    def _operand(self) -> _Term:
        token = self._ahead.pop()
        if token == "(":
            return self._sum_before(")")
        if token in _VARIABLES:
            return lambda values: Fraction(getattr(values, _VARIABLES[token]))
        if token in _FUNCTIONS:
            self._expect("(")
            return _applied(_FUNCTIONS[token], self._sum_before(";"), self._sum_before(")"))
        if not token:
            raise FormulaError(Message(_UNFINISHED))
        if token[0] in "0123456789":
            return _constant(Fraction("".join(token.split())))
        raise FormulaError(Message(_UNKNOWN_WORD if token.isalpha() else _UNEXPECTED, word=token))

    def _sum_before(self, closing: str) -> _Term:
        term = self._sum()
        self._expect(closing)
        return term

    def _expect(self, token: str) -> None:
        if not self._take(token):
            raise FormulaError(Message(_LACKING, word=token))

    def _take(self, *tokens: str) -> str:
        return self._ahead.pop() if self._ahead[-1] in tokens else ""

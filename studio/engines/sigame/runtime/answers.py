"""How an answer is given, and how the game judges it when the showman does not."""

import math
from typing import NamedTuple

from studio.engines.sigame.model import Item
from studio.engines.sigame.scalars import parse_fraction, parse_integer

SMALLEST_POINT_DEVIATION = 0.02
_ROUNDING = 1e-9


class Point(NamedTuple):
    """Fractions of a picture's width and height, and the ratio of the two."""

    x: float
    y: float
    aspect: float = 1

    @classmethod
    def parse(cls, text: str) -> "Point | None":
        parts = text.split(",")
        numbers = [n for n in map(parse_fraction, parts) if n is not None]
        return cls(*numbers) if len(numbers) == len(parts) and len(parts) in (2, 3) else None


class AnswerType(NamedTuple):
    """`text`, `select`, `number`, `point` or `client`."""

    name: str = "text"
    options: tuple[tuple[str, Item], ...] = ()
    deviation: float = 0

    @property
    def is_automatic(self) -> bool:
        return self.name in ("select", "number", "point")

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(label for label, _ in self.options)

    @property
    def radius(self) -> float:
        return max(self.deviation, SMALLEST_POINT_DEVIATION)

    def accepts(self, given: str, right: str) -> bool:
        if self.name == "number":
            number, target = parse_integer(given), parse_integer(right)
            return (
                number is not None and target is not None and abs(number - target) <= self.deviation
            )
        if self.name == "point":
            point, centre = Point.parse(given), Point.parse(right)
            if point is None or centre is None:
                return False
            distance = math.hypot((point.x - centre.x) * centre.aspect, point.y - centre.y)
            return distance <= self.radius + _ROUNDING
        return given == right and given in self.labels


TEXT_ANSWER = AnswerType()

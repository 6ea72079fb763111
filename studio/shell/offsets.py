"""Python counts characters and Qt counts UTF-16 units, so the two drift apart after an emoji."""

import re
from bisect import bisect_left

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class Offsets:
    """Converts between the two counts, for one text."""

    def __init__(self, text: str) -> None:
        self._offsets = [match.start() for match in _TWO_UNITS.finditer(text)]
        self._positions = [offset + earlier for earlier, offset in enumerate(self._offsets)]

    def to_qt(self, offset: int) -> int:
        return offset + bisect_left(self._offsets, offset)

    def from_qt(self, position: int) -> int:
        """A position between the halves of a character gives that character's start."""
        return position - bisect_left(self._positions, position)

"""The game orders levels by name, so the numbers that begin their names are their order."""

from collections.abc import Sequence
from string import digits


def split_number(name: str) -> tuple[str, str]:
    """Split `07-lifts` into `07` and `-lifts`. A name without a number gives an empty one."""
    title = name.lstrip(digits)
    return name.removesuffix(title), title


def numbered(names: Sequence[str]) -> list[str]:
    """Return names that sort in the given order, changing as few as is practical.

    The levels exchange the numbers that they have. If those cannot tell them apart, all are
    numbered from 1.
    """
    numbers, titles = zip(*map(split_number, names), strict=True) if names else ((), ())
    if all(numbers) and len(set(numbers)) == len(names) and len(set(map(len, numbers))) == 1:
        return [number + title for number, title in zip(sorted(numbers), titles, strict=True)]
    width = max(2, len(str(len(names))))
    return [
        f"{position:0{width}}{'' if number else '-'}{title}"
        for position, (number, title) in enumerate(zip(numbers, titles, strict=True), 1)
    ]

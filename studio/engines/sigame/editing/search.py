"""Find and replace across a package."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from studio.engines.sigame.editing.changes import descend
from studio.engines.sigame.editing.texts import Spot, own_texts, rewrite_all, rewrite_own
from studio.engines.sigame.model import Package
from studio.engines.sigame.tree import Address, Node, node_at, replace_at

# Letters that authors type for each other, and that a loose search therefore takes as one.
_ALIKE = {"е": "[её]", "ё": "[её]", " ": "[ \u00a0\u202f]", "'": "['’]"}


@dataclass(frozen=True, slots=True)
class Query:
    text: str
    match_case: bool = False
    whole_words: bool = False

    def pattern(self) -> re.Pattern[str]:
        if self.match_case:
            source = re.escape(self.text)
        else:
            source = "".join(_ALIKE.get(letter.lower(), re.escape(letter)) for letter in self.text)
        if self.whole_words:
            source = rf"(?<!\w){source}(?!\w)"
        return re.compile(source if self.text else "(?!)", 0 if self.match_case else re.IGNORECASE)


class Match(NamedTuple):
    address: Address
    """Empty for a text of the package itself."""
    spot: Spot
    text: str
    start: int
    end: int


def find(package: Package, query: Query) -> Iterator[list[Match]]:
    """The matches of each node in turn, so that a long search can be cut into slices."""
    pattern = query.pattern()

    def matches(address: Address, owner: Package | Node) -> list[Match]:
        return [
            Match(address, spot, text, *found.span())
            for spot, text in own_texts(owner)
            for found in pattern.finditer(text)
        ]

    yield matches((), package)
    for address, node in descend(package):
        yield matches(address, node)


def replace_match(package: Package, match: Match, replacement: str) -> Package:
    """Replaces one match of a search of this very package."""

    def rewrite(spot: Spot, text: str) -> str:
        return text[: match.start] + replacement + text[match.end :] if spot == match.spot else text

    if not match.address:
        return rewrite_own(package, rewrite)
    return replace_at(package, match.address, rewrite_own(node_at(package, match.address), rewrite))


def replace_all(package: Package, query: Query, replacement: str) -> tuple[Package, int]:
    """Returns the new package and the number of replacements."""
    pattern, total = query.pattern(), 0

    def rewrite(_spot: Spot, text: str) -> str:
        nonlocal total
        text, count = pattern.subn(lambda _: replacement, text)
        total += count
        return text

    return rewrite_all(package, rewrite), total

"""Find and replace across a package."""

from collections.abc import Generator
from typing import NamedTuple

from studio.core.problems import apply_edits
from studio.core.search import Query, TextMatch
from studio.engines.sigame.editing.changes import descend
from studio.engines.sigame.editing.texts import (
    TextLocation,
    own_texts,
    rewrite_own,
    rewrite_package,
)
from studio.engines.sigame.model import Package
from studio.engines.sigame.tree import Address, Node, node_at, replace_at


class Match(NamedTuple):
    address: Address
    """Empty for a text of the package itself."""
    spot: TextLocation
    found: TextMatch


def find(package: Package, query: Query) -> Generator[float, None, list[Match]]:
    """All matches in reading order. Like every long task here, it yields the fraction done."""

    def matches_in(address: Address, owner: Package | Node) -> list[Match]:
        texts = own_texts(owner)
        return [Match(address, spot, found) for spot, text in texts for found in query.find(text)]

    matches = matches_in((), package)
    for address, node in descend(package):
        matches += matches_in(address, node)
        yield address[0] / len(package.rounds)
    return matches


def replace_match(package: Package, query: Query, match: Match, replacement: str) -> Package:
    """Replaces one match of a search of this very package."""

    def rewrite(spot: TextLocation, text: str) -> str:
        edits = [query.edit(match.found, replacement)] if spot == match.spot else []
        return apply_edits(text, edits)

    if not match.address:
        return rewrite_own(package, rewrite)
    return replace_at(package, match.address, rewrite_own(node_at(package, match.address), rewrite))


def replace_all(
    package: Package, query: Query, replacement: str
) -> Generator[float, None, Package]:
    return rewrite_package(
        package, lambda _, text: apply_edits(text, query.edits(text, replacement))
    )

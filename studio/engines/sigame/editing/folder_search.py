"""Searches every package under a folder: has this been asked before?"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from studio.core.problems import Problem, ProblemError
from studio.core.search import Query
from studio.core.slices import run_to_end
from studio.engines.sigame.editing.search import find
from studio.engines.sigame.model import Question
from studio.engines.sigame.siq.reading import read_package
from studio.engines.sigame.tree import Address, node_at


class Hit(NamedTuple):
    """The first match in a node, as plain values that can leave a worker process."""

    address: Address
    field: str
    place: str
    text: str
    start: int


class PackageMatches(NamedTuple):
    path: Path
    hits: list[Hit]
    problem: Problem | None = None
    """Why the file could not be searched."""


def search_folder(folder: Path, query: Query) -> Iterator[PackageMatches]:
    for path in folder.rglob("*.[sS][iI][qQ]"):
        try:
            package = read_package(path).package
        except ProblemError as error:
            yield PackageMatches(path, [], error.problem.in_file(path))
            continue
        hits: dict[Address, Hit] = {}
        for address, spot, found in run_to_end(find(package, query)):
            nodes = (node_at(package, address[: end + 1]) for end in range(len(address)))
            place = " › ".join(str(n.price) if isinstance(n, Question) else n.name for n in nodes)
            hits.setdefault(address, Hit(address, spot.field, place, found.string, found.start()))
        yield PackageMatches(path, list(hits.values()))

"""The order in which an author goes through a package."""

from collections.abc import Sequence
from statistics import multimode

from studio.engines.sigame.editing.changes import descend
from studio.engines.sigame.editing.completion import Completion, completion_of
from studio.engines.sigame.model import Package, Question, Theme
from studio.engines.sigame.tree import Address, children_at


def nearest(package: Package, address: Address) -> Address:
    """The address itself, or the node that is closest to where it would be."""
    found: Address = ()
    for index in address:
        count = len(children_at(package, found))
        if not count:
            break
        found = (*found, min(index, count - 1))
    return found


def next_to_write(package: Package, current: Address) -> Address | None:
    """Where typing goes on: the next cell, else the next theme's name, else the next round's.

    The address is one past the last of its siblings where a node is yet to be added: in a theme
    that is shorter than most of its round, and in a round without themes.
    """
    themes = package.rounds[current[0]].themes
    if len(current) == 1:
        return (*current, 0)
    questions = themes[current[1]].questions
    for place in range(current[2] + 1 if len(current) > 2 else 0, len(questions)):
        if not questions[place].is_empty_cell:
            return (*current[:2], place)
    if len(questions) < max(1, _usual_length(themes)):
        return (*current[:2], len(questions))
    if current[1] + 1 < len(themes):
        return current[0], current[1] + 1
    return (current[0] + 1, 0) if current[0] + 1 < len(package.rounds) else None


def _usual_length(themes: Sequence[Theme]) -> int:
    """Of lengths that are equally common, the greater counts."""
    return max(multimode(len(theme.questions) for theme in themes if theme.questions), default=0)


def next_unfinished(package: Package, current: Address) -> Address | None:
    """The next question that lacks its text or its answer, going round to the start."""
    first = None
    for address, node in descend(package):
        if (
            (first is None or address > current)
            and isinstance(node, Question)
            and completion_of(node) in (Completion.BLANK, Completion.STARTED)
        ):
            if address > current:
                return address
            first = address
    return first


def neighbour(package: Package, current: Address, *, forward: bool) -> Address | None:
    """The question after or before a node, in reading order."""
    questions = (address for address, node in descend(package) if isinstance(node, Question))
    if forward:
        return next((address for address in questions if address > current), None)
    return max((address for address in questions if address < current), default=None)

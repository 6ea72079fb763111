"""Tells what an edit touched, by comparing identities: shared nodes are never entered."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from studio.engines.sigame.model import Package, Round, Theme
from studio.engines.sigame.tree import Address, Node, node_at


@dataclass(frozen=True, slots=True)
class Change:
    before: Package
    after: Package
    touched: tuple[Address, ...]
    """The nodes of `after` that are new, moved or different, each parent before its children."""
    reshaped: bool
    """Whether any node was added, removed or moved, so that addresses are no longer valid."""

    @property
    def centre(self) -> Address | None:
        """The one node to show so that the edit is in view, if there is one."""
        centre: Address | None = None
        for address in self.touched:
            if centre is not None and address[: len(centre)] != centre:
                break
            centre = address
        return centre

    def new_addresses(self, addresses: Iterable[Address]) -> dict[Address, Address]:
        """Where nodes of `before` are now. Those that were removed are left out."""
        old = {node_at(self.before, address).uid: address for address in addresses if address}
        return {old[uid]: address for uid, address in addresses_of(self.after, old).items()}


def children_of(holder: Package | Node) -> tuple[Node, ...]:
    if isinstance(holder, Package):
        return holder.rounds
    if isinstance(holder, Round):
        return holder.themes
    return holder.questions if isinstance(holder, Theme) else ()


def descend(holder: Package | Node, address: Address = ()) -> Iterator[tuple[Address, Node]]:
    """Every node below `holder`, in reading order."""
    for index, child in enumerate(children_of(holder)):
        yield (*address, index), child
        if len(address) < 2:
            yield from descend(child, (*address, index))


def addresses_of(package: Package, uids: Iterable[int]) -> dict[int, Address]:
    """Finds many nodes in one pass; the result is in reading order."""
    wanted, found = set(uids), dict[int, Address]()
    for r, round_ in enumerate(package.rounds):
        if round_.uid in wanted:
            found[round_.uid] = (r,)
        for t, theme in enumerate(round_.themes):
            if len(found) == len(wanted):
                return found
            if theme.uid in wanted:
                found[theme.uid] = r, t
            for q, question in enumerate(theme.questions):
                if question.uid in wanted:
                    found[question.uid] = r, t, q
    return found


def compare(before: Package, after: Package) -> Change:
    touched: list[Address] = []

    def visit(old: tuple[Node, ...], new: tuple[Node, ...], parent: Address) -> bool:
        if old is new:
            return False
        reshaped = [node.uid for node in old] != [node.uid for node in new]
        known = {node.uid: node for node in old}
        for index, node in enumerate(new):
            former = known.get(node.uid)
            if former is not node:
                touched.append((*parent, index))
                if former is not None:
                    reshaped |= visit(children_of(former), children_of(node), (*parent, index))
        return reshaped

    reshaped = visit(before.rounds, after.rounds, ())
    return Change(before, after, tuple(touched), reshaped)

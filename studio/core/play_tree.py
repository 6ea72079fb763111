"""All the plays of one document, which form a tree through their common starts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

MAX_UNNAMED_BRANCHES = 100

Input = TypeVar("Input")


@dataclass(frozen=True, slots=True)
class Badge:
    """A game's verdict on a branch, in the author's language."""

    text: str
    tone: Literal["success", "warning", "error", "info"] = "info"


@dataclass(eq=False)
class Branch(Generic[Input]):
    """One whole play, from the opening."""

    inputs: tuple[Input, ...] = ()
    name: str = ""
    key: str | None = None
    """The game finds a branch that it supplied by its key. Playing never changes such a branch."""
    is_file: bool = False
    """The branch mirrors a file, so the author renames or deletes the file instead."""
    badge: Badge | None = None
    data: object = None
    """What else decides the play, such as a seed, as a JSON value. Forks inherit it."""
    last_used: int = 0

    @property
    def is_unnamed(self) -> bool:
        return not self.name and self.key is None

    @property
    def is_finding(self) -> bool:
        """A search supplied the branch, and may replace it at any time."""
        return self.key is not None and not self.is_file

    def starts_with(self, inputs: tuple[Input, ...]) -> bool:
        end = len(inputs)  # related branches differ late, so the last input is compared first
        return self.inputs[end - 1 : end] == inputs[-1:] and self.inputs[:end] == inputs


@dataclass(eq=False, slots=True)
class Node(Generic[Input]):
    """A branch's place in the tree: it shares its first `fork` inputs with its parent."""

    branch: Branch[Input]
    parent: Node[Input] | None = field(default=None, repr=False)
    fork: int = 0
    children: list[Node[Input]] = field(default_factory=list, repr=False)

    @property
    def own_steps(self) -> int:
        """How many of the branch's steps no other branch has."""
        return len(self.branch.inputs) - max(each.fork for each in (self, *self.children))


@dataclass(frozen=True, slots=True)
class _Deletion(Generic[Input]):
    positions: dict[Branch[Input], int]
    current: Branch[Input]
    step: int


class PlayTree(Generic[Input]):
    """The branches, oldest first, of which one is current. Inputs need only compare equal.

    Beside the current branch it keeps `max_unnamed` unnamed ones: half of them are the most
    recently used, and the rest are those with the most steps of their own.
    """

    def __init__(
        self, inputs: Iterable[Input] = (), *, max_unnamed: int = MAX_UNNAMED_BRANCHES
    ) -> None:
        self.step = 0
        """The cursor's step on the current branch."""
        self._max_unnamed = max_unnamed
        self._current = Branch(tuple(inputs))
        self._branches = [self._current]
        self._nodes: dict[Branch[Input], Node[Input]] = {}
        self._deletions: list[_Deletion[Input]] = []

    @classmethod
    def from_branches(
        cls, branches: Iterable[Branch[Input]], current: Branch[Input]
    ) -> PlayTree[Input]:
        tree = cls()
        tree._branches, tree._current = list(branches), current
        return tree

    @property
    def branches(self) -> Sequence[Branch[Input]]:
        return tuple(self._branches)

    @property
    def current(self) -> Branch[Input]:
        return self._current

    @property
    def is_empty(self) -> bool:
        return all(branch.is_unnamed and not branch.inputs for branch in self._branches)

    @property
    def can_undo_delete(self) -> bool:
        return bool(self._deletions)

    def find(self, key: str) -> Branch[Input] | None:
        return next((branch for branch in self._branches if branch.key == key), None)

    def seek(self, step: int) -> None:
        self.step = min(max(step, 0), len(self._current.inputs))

    def play(self, inputs: Iterable[Input]) -> None:
        """Give inputs at `step`: extend the branch, follow one that did the same, or fork."""
        current = self._current
        wanted = (*current.inputs[: self.step], *inputs)
        if current.key is None and wanted[: len(current.inputs)] == current.inputs:
            self.update(current, wanted)
        elif not current.starts_with(wanted):
            same = self._containing(wanted, current.data)
            followed = max(same, key=lambda branch: branch.last_used, default=None)
            self.switch_to(followed or self.add(Branch(wanted, data=current.data)))
        self.seek(len(wanted))

    def set_inputs(self, inputs: Iterable[Input]) -> None:
        """Replace the current branch's inputs. If it has a key, a new branch takes them."""
        current, wanted = self._current, tuple(inputs)
        if current.key is None:
            self.update(current, wanted)
        elif wanted != current.inputs:
            self.switch_to(self.add(Branch(wanted, data=current.data)))

    def add(self, branch: Branch[Input]) -> Branch[Input]:
        self._branches.append(branch)
        if self._nodes:
            self._place(branch)
        return branch

    def update(self, branch: Branch[Input], inputs: Iterable[Input]) -> None:
        """Replace the inputs of any branch."""
        old, new = branch.inputs, tuple(inputs)
        if new == old:
            return
        branch.inputs, node = new, self._nodes.get(branch)
        # Playing on at a branch's own tip, which is the usual case, moves no fork.
        is_tip = node is not None and all(each.fork < len(old) for each in (node, *node.children))
        if not (is_tip and branch.starts_with(old)):
            self._nodes = {}
        self.seek(self.step)

    def switch_to(self, branch: Branch[Input]) -> None:
        """Make a branch current. An unnamed one that is only the start of another then goes."""
        if branch not in self._branches:
            raise ValueError("the branch is not in this tree")
        left, self._current = self._current, branch
        branch.last_used = 1 + max(each.last_used for each in self._branches)
        self.seek(self.step)
        if left is not branch and left.is_unnamed and self._is_redundant(left):
            self.remove(left)
        self._prune()

    def remove(self, branch: Branch[Input]) -> None:
        """Remove a branch. The current one gives way to the one that shares most with it."""
        self._branches.remove(branch)
        if self._nodes:
            self._unlink(self._nodes.pop(branch))
        if branch is self._current:
            self._branches = self._branches or [Branch()]
            self._current = max(
                self._branches,
                key=lambda each: (common_length(each.inputs, branch.inputs), each.last_used),
            )
            self.seek(min(self.step, common_length(self._current.inputs, branch.inputs)))

    def delete(self, branches: Iterable[Branch[Input]]) -> None:
        """Remove branches in a way that `undo_delete` takes back."""
        chosen = set(branches)
        positions = {each: index for index, each in enumerate(self._branches) if each in chosen}
        self._deletions.append(_Deletion(positions, self._current, self.step))
        for branch in positions:
            self.remove(branch)

    def undo_delete(self) -> None:
        """Put back the last deleted branches. One whose key has been taken loses it."""
        deletion = self._deletions.pop()
        for branch, position in deletion.positions.items():
            if branch.key is not None and self.find(branch.key):
                branch.key = None
            self._branches.insert(position, branch)
        self._nodes = {}
        if deletion.current in deletion.positions:
            self.switch_to(deletion.current)
            self.seek(deletion.step)

    def merge(self, other: PlayTree[Input]) -> None:
        """Take another tree's branches and its place. Where both have a branch, ours stays."""
        current, before = other.current, self.branches
        for branch in other.branches:
            ours = next((each for each in before if _is_same(each, branch)), None)
            if ours is None:
                self.add(branch)
            elif branch is other.current:
                current = ours
        self.switch_to(current)
        self.seek(other.step)

    def nodes(self) -> Sequence[Node[Input]]:
        """A node for each branch, in order. A parent comes first, and the first is the root."""
        if not self._nodes:
            for branch in self._branches:
                self._place(branch)
        return tuple(self._nodes.values())

    def forks(self) -> dict[int, list[Branch[Input]]]:
        """Map each step of the current branch to the branches that go another way after it."""
        forks: dict[int, list[Branch[Input]]] = {}
        shared = self._shared_with_current()
        for branch in self._branches:
            if shared[branch] < len(branch.inputs):
                forks.setdefault(shared[branch], []).append(branch)
        return forks

    def walk(self) -> list[Node[Input]]:
        """List the nodes depth first, later forks first, so that no lines cross in a drawing."""
        positions = {branch: index for index, branch in enumerate(self._branches)}
        order, stack = [], [self.nodes()[0]]
        while stack:
            order.append(node := stack.pop())
            stack += sorted(node.children, key=lambda child: (child.fork, -positions[child.branch]))
        return order

    def _shared_with_current(self) -> dict[Branch[Input], int]:
        """How many inputs each branch shares with the current one, without comparing any."""
        nodes = self.nodes()
        shared: dict[Branch[Input], int] = {}
        ancestor: Node[Input] | None = self._nodes[self._current]
        length = len(self._current.inputs)
        while ancestor is not None:
            shared[ancestor.branch] = length
            length = min(length, ancestor.fork)
            ancestor = ancestor.parent
        for node in nodes:
            if node.parent is not None:
                shared.setdefault(node.branch, min(node.fork, shared[node.parent.branch]))
        return shared

    def _place(self, branch: Branch[Input]) -> None:
        root = next(iter(self._nodes.values()), None)
        node = self._nodes[branch] = Node(branch)
        self._link(node, root)

    def _unlink(self, node: Node[Input]) -> None:
        """Take a node out. Its children find new parents, and keep their own subtrees."""
        parent = node.parent
        if parent is not None:
            parent.children.remove(node)
        for child in sorted(node.children, key=lambda each: self._branches.index(each.branch)):
            self._link(child, parent)
            parent = parent or child

    def _link(self, node: Node[Input], parent: Node[Input] | None) -> None:
        """Hang a node on the oldest branch that shares most with it, at or under `parent`."""
        branch, node.parent, node.fork = node.branch, None, 0
        while parent is not None:
            node.parent = parent
            fork = node.fork = common_length(branch.inputs, parent.branch.inputs, node.fork)
            way = branch.inputs[fork : fork + 1]
            siblings = (each for each in parent.children if way and each.fork == fork)
            parent = next((s for s in siblings if s.branch.inputs[fork : fork + 1] == way), None)
        if node.parent is not None:
            node.parent.children.append(node)

    def _is_redundant(self, branch: Branch[Input]) -> bool:
        return not branch.inputs or len(self._containing(branch.inputs, branch.data)) > 1

    def _containing(self, inputs: tuple[Input, ...], data: object) -> list[Branch[Input]]:
        """List the lasting branches that start with this play."""
        lasting = (each for each in self._branches if not each.is_finding)
        return [each for each in lasting if each.data == data and each.starts_with(inputs)]

    def _prune(self) -> None:
        unnamed = [each for each in self._branches if each.is_unnamed and each is not self._current]
        if (excess := len(unnamed) - self._max_unnamed) > 0:
            unnamed.sort(key=lambda each: each.last_used)
            older = unnamed[: len(unnamed) - self._max_unnamed // 2]
            own_steps = {node.branch: node.own_steps for node in self.nodes()}
            for branch in sorted(older, key=own_steps.__getitem__)[:excess]:
                self.remove(branch)


def common_length(first: tuple[Input, ...], second: tuple[Input, ...], known: int = 0) -> int:
    """How many inputs two plays start alike with, given that the first `known` are alike."""
    low, high = known, min(len(first), len(second))
    while low < high:  # comparing slices is many times faster than a loop over the inputs
        middle = (low + high + 1) // 2
        if first[low:middle] == second[low:middle]:
            low = middle
        else:
            high = middle - 1
    return low


def _is_same(first: Branch[Input], second: Branch[Input]) -> bool:
    if first.key is not None or second.key is not None:
        return first.key == second.key
    return (first.name, first.data, first.inputs) == (second.name, second.data, second.inputs)

"""What all the views of one tab share: the package, the selection and the problem marks."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from studio.core.problems import Problem
from studio.editors.sigame.document import PackageDocument
from studio.editors.sigame.media import MediaTools, Thumbnails
from studio.engines.sigame import (
    Address,
    Item,
    Node,
    Package,
    Place,
    Question,
    map_questions,
    node_at,
    replace_at,
)
from studio.engines.sigame.editing.changes import Change, addresses_of
from studio.engines.sigame.editing.order import nearest
from studio.shell.jobs import SlicedJob, wait_for


class PackageSession(QObject):
    """Views observe this rather than the document, so the selection is never out of date."""

    models_outdated = Signal(Change)
    """For item models alone, which must all be right before any widget reacts."""
    package_changed = Signal(Change)
    selection_changed = Signal()
    chosen = Signal()
    """The selection was set on purpose, rather than carried along by an edit."""
    marks_changed = Signal()
    notified = Signal(str)
    """A short report, for the status bar."""
    field_wanted = Signal(str)
    """Asks for the focus to go to a field of the current node's form; empty for its main one."""
    rows_offered = Signal(str)
    """Rows of a spreadsheet were pasted into a field, and should each become a question."""

    def __init__(self, document: PackageDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._widget = document, parent
        self.current: Address = nearest(self.package, (0, 0, 0))
        """The node that the form and the preview show; empty if there is none."""
        self.selected: tuple[Address, ...] = (self.current,) if self.current else ()
        self.automatic_prices = True
        self.thumbnails = Thumbnails(self)
        self.media = MediaTools(lambda: document.package, self.thumbnails, parent)
        self._marks: dict[int, list[Problem]] = {}

        self.media.edited.connect(self.edit)
        self.media.notified.connect(self.notified)
        document.package_changed.connect(self._follow)
        document.restored.connect(self._reveal)

    @property
    def package(self) -> Package:
        return self._document.package

    @property
    def node(self) -> Node | None:
        return node_at(self.package, self.current) if self.current else None

    def select(self, current: Address, selected: Iterable[Address] | None = None) -> None:
        ordered = tuple(sorted({current} - {()} if selected is None else selected))
        if (current, ordered) != (self.current, self.selected):
            self.current, self.selected = current, ordered
            self.selection_changed.emit()
        self.chosen.emit()

    def select_uids(self, uids: Sequence[int]) -> None:
        found = list(addresses_of(self.package, uids).values())
        if found:
            self.select(found[0], found)

    def edit(self, package: Package, text: str, merge_key: str = "") -> None:
        """Makes one undo step. Consecutive edits with the same `merge_key` share it."""
        self._document.edit(package, text, merge_key)

    def edit_in_steps(self, steps: Generator[float, None, Package], text: str) -> None:
        """For an edit that may take long: it shows its progress, and can be cancelled."""
        job, revision = SlicedJob(self), self._document.revision
        job.start(steps)
        with self.media.attempt(text):
            package = cast(Package, wait_for(job, self._widget, text))
            self._document.require_revision(revision)
            self.edit(package, text)
        job.deleteLater()

    def edit_and_select(self, package: Package, text: str, nodes: Iterable[Node]) -> None:
        self.edit(package, text)
        self.select_uids([node.uid for node in nodes])

    def edit_node(self, address: Address, node: Node, text: str, field: str = "") -> None:
        """Replaces one node. Consecutive edits of the same `field` make one undo step."""
        if node != node_at(self.package, address):
            merge_key = f"{node.uid}:{field}" if field else ""
            self.edit(replace_at(self.package, address, node), text, merge_key)

    def pick_media(
        self, use: Callable[[Question, Item], Question], text: str, kind: str | None = None
    ) -> None:
        """Asks for a file, and makes one undo step of packing it and using it in the question."""
        uid = node_at(self.package, self.current).uid

        def finish(package: Package, item: Item) -> None:
            self.edit(map_questions(package, lambda q: use(q, item) if q.uid == uid else q), text)

        self.media.pick(finish, kind)

    def problems_of(self, node: Node) -> Sequence[Problem]:
        return self._marks.get(node.uid, ())

    def mark(self, problems: Iterable[Problem]) -> None:
        self._marks = {}
        for problem in problems:
            if isinstance(problem.place, Place) and problem.place.uid is not None:
                self._marks.setdefault(problem.place.uid, []).append(problem)
        self.marks_changed.emit()

    def _follow(self, change: Change) -> None:
        if change.reshaped:
            self._carry_selection(change)
        self.models_outdated.emit(change)
        self.package_changed.emit(change)
        if change.reshaped:
            self.selection_changed.emit()

    def _carry_selection(self, change: Change) -> None:
        moved = change.new_addresses([self.current, *self.selected])
        self.current = moved.get(self.current) or nearest(self.package, self.current or (0,))
        kept = sorted(moved[address] for address in self.selected if address in moved)
        self.selected = tuple(kept or filter(None, [self.current]))

    def _reveal(self, change: Change) -> None:
        centre = change.centre
        if centre is None or self.current[: len(centre)] == centre:
            return
        if len(self.current) < len(centre) or self.current not in change.touched:
            self.select(centre)

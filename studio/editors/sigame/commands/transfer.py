"""Nodes in the clipboard and under the dragging pointer."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QCoreApplication, QMetaType, QMimeData, Qt
from PySide6.QtGui import QDrag, QDropEvent, QPixmap
from PySide6.QtWidgets import QWidget

from studio.editors.sigame.media import can_take
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Address, MediaError, MediaLease, node_at
from studio.engines.sigame.editing import fragments, structure
from studio.engines.sigame.editing.changes import addresses_of
from studio.engines.sigame.editing.fragments import Fragment

FRAGMENT_FORMAT = "application/x-triptych-sigame-fragment"
_TEXT_FORMAT = "text/plain"
_EDGE = 0.25
"""How much of each end of a question means "beside it" rather than "onto it"."""


class FragmentMime(QMimeData):
    """Holds the nodes themselves. Their media are read only if another process asks for them."""

    def __init__(self, fragment: Fragment) -> None:
        super().__init__()
        self.fragment = fragment
        self._lease = MediaLease(fragment.package.blobs())  # the copy outlives its tab

    def formats(self) -> list[str]:
        return [FRAGMENT_FORMAT, _TEXT_FORMAT]

    def retrieveData(self, mime_type: str, _preferred: QMetaType | object) -> object:
        if mime_type == _TEXT_FORMAT:
            return self.fragment.as_text()
        try:
            return QByteArray(self.fragment.to_bytes()) if mime_type == FRAGMENT_FORMAT else None
        except MediaError:
            return None  # the receiver reports that what was copied is damaged


def fragment_in(mime: QMimeData) -> Fragment:
    """Raises `ProblemError` if the data came damaged from another process."""
    if isinstance(mime, FragmentMime):
        return mime.fragment
    return Fragment.from_bytes(bytes(mime.data(FRAGMENT_FORMAT).data()))


def start_drag(session: PackageSession, source: QWidget, picture: QPixmap) -> None:
    """Drags the selection. A drop in this package moves it, and one in another copies it."""
    drag = QDrag(source)
    drag.setMimeData(FragmentMime(fragments.extract(session.package, session.selected)))
    drag.setPixmap(picture)
    drag.exec(Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, Qt.DropAction.MoveAction)


class Side(Enum):
    BEFORE = auto()
    ONTO = auto()
    AFTER = auto()


class DropTarget(NamedTuple):
    """Where a drop would go."""

    address: Address
    side: Side


class Drop:
    """What a drag event would do to a package."""

    def __init__(self, session: PackageSession, event: QDropEvent) -> None:
        self._session, self._event = session, event
        mime = event.mimeData()
        self._fragment = mime.fragment if isinstance(mime, FragmentMime) else None
        self._is_media = self._fragment is None and can_take(mime)
        self._sources = self._own_addresses()

    @property
    def is_acceptable(self) -> bool:
        return self._is_media or self._fragment is not None

    def target(self, under: Address, across: float, down: float) -> DropTarget | None:
        """Aims at a node. The fractions say how far along it the pointer is.

        `across` counts for a question dropped on a question, and `down` for other siblings.
        """
        if self._fragment is None:
            return DropTarget(under, Side.ONTO) if len(under) >= structure.THEME else None
        level = self._fragment.level
        if len(under) < level:
            return DropTarget(under, Side.ONTO)
        along = across if level == structure.QUESTION else down
        if level == structure.QUESTION and _EDGE < along < 1 - _EDGE and self._can_drop_on(under):
            return DropTarget(under, Side.ONTO)
        return DropTarget(under[:level], Side.BEFORE if along < 0.5 else Side.AFTER)

    def accept(self) -> None:
        moves = Qt.DropAction.MoveAction if self._sources else Qt.DropAction.CopyAction
        self._event.setDropAction(moves)
        self._event.accept()

    def perform(self, drop_target: DropTarget) -> None:
        session, package = self._session, self._session.package
        self.accept()
        if self._fragment is None:
            session.select(drop_target.address)
            session.media.take(self._event.mimeData(), node_at(package, drop_target.address).uid)
            return
        at, reprice = self._insertion(drop_target, self._fragment.level), session.automatic_prices
        nodes = self._fragment.nodes
        if not self._sources:
            over = drop_target.side is Side.ONTO
            after, nodes = fragments.paste(
                package, self._fragment, at, reprice=reprice, over_blanks=over
            )
            text = QCoreApplication.translate("Drop", "Copy by dragging")
        elif drop_target.side is Side.ONTO and len(drop_target.address) == structure.QUESTION:
            after = structure.swap(package, self._sources[0], drop_target.address, reprice=reprice)
            text = QCoreApplication.translate("Drop", "Swap questions")
        else:
            after = structure.move(package, self._sources, at, reprice=reprice)
            text = QCoreApplication.translate("Drop", "Move")
        session.edit_and_select(after, text, nodes)

    def _own_addresses(self) -> list[Address]:
        """Where the dragged nodes are, if they are to be moved within this package."""
        if self._fragment is None or self._event.proposedAction() == Qt.DropAction.CopyAction:
            return []
        uids = [node.uid for node in self._fragment.nodes]
        return list(addresses_of(self._session.package, uids).values())

    def _can_drop_on(self, question: Address) -> bool:
        if self._sources:
            return len(self._sources) == 1
        return structure.is_vacant(node_at(self._session.package, question))

    def _insertion(self, drop_target: DropTarget, level: int) -> Address:
        address = drop_target.address
        if len(address) < level:
            return fragments.destination(self._session.package, address, level)
        return (*address[:-1], address[-1] + (drop_target.side is Side.AFTER))

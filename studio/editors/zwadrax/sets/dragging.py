"""Lets a view take the levels that are dragged from the gallery."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QAbstractItemView

LEVELS_MIME_TYPE = "application/x-triptych-gallery-selection"
"""It carries nothing: the levels that are dragged are those that are selected."""


class LevelDrops(QObject):
    dropped = Signal(QPoint)

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        view.viewport().setAcceptDrops(True)
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not event.mimeData().hasFormat(LEVELS_MIME_TYPE):
            return False
        event.setDropAction(Qt.DropAction.MoveAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self.dropped.emit(event.position().toPoint())
        return True

"""What the views under the transcript have in common."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from studio.editors.donjon.names import short_place
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon import Span
from studio.shell.theme import colours
from studio.shell.widgets.empty_state import ViewHint
from studio.shell.widgets.plain_text import plain_tooltip


class DetailView(QWidget):
    """A view of the step at the cursor. It works only while it can be seen."""

    source_requested = Signal(object)

    def __init__(self, session: DebugSession) -> None:
        super().__init__()
        self.session = session
        self._is_stale = True
        session.moved.connect(self.invalidate)

    def invalidate(self) -> None:
        self._is_stale = not self.isVisible()
        if not self._is_stale:
            with self.session.playback.guard():
                self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self.invalidate()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.invalidate()

    def show_source(self, span: Span | None) -> None:
        if span is not None:
            self.source_requested.emit(span)

    def place_of(self, span: Span | None) -> str:
        replayer = self.session.replayer
        root: Path | None = None if replayer is None else replayer.build.files[0].span.path
        return short_place(span, root)


class RowList(QTreeWidget):
    """A plain list or tree, of which one column takes the spare width."""

    def __init__(self, name: str, columns: int, hint: str, *, stretch: int = 0) -> None:
        super().__init__(columnCount=columns)
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRootIsDecorated(False)
        self.setIndentation(14)
        self.setIconSize(QSize(16, 16))
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(stretch, QHeaderView.ResizeMode.Stretch)
        self.hint = ViewHint(self, hint)

    def sizeHint(self) -> QSize:
        return QSize(300, 140)

    @property
    def current_row(self) -> int | None:
        row = self.currentIndex().row()
        return row if row >= 0 else None


def make_row(texts: Sequence[str], *, muted: Sequence[int] = ()) -> QTreeWidgetItem:
    """A row whose cells show their whole text as a tool tip."""
    item = QTreeWidgetItem([" ".join(text.split("\n")) for text in texts])
    for column, text in enumerate(texts):
        item.setToolTip(column, plain_tooltip(text))
    for column in muted:
        item.setForeground(column, QColor(colours().muted))
    return item

"""The page on which a whole package is read and corrected."""

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QTableView

from studio.editors.sigame.reading.delegate import TextDelegate
from studio.editors.sigame.reading.model import TextsModel
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame.editing.changes import Change
from studio.shell.spelling.checker import SpellChecker
from studio.shell.widgets.empty_state import ViewHint


class TextPage(QTableView):
    """It is a table of one column, since a list would measure every row before showing any."""

    def __init__(self, session: PackageSession) -> None:
        super().__init__(showGrid=False)
        self.texts = TextsModel(session, self)
        self.setModel(self.texts)
        self.setItemDelegate(TextDelegate(self.texts, self))
        self.setAccessibleName(self.tr("All the package’s text"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        ViewHint(self, self.tr("The package has no text yet."))
        self.clicked.connect(self._start_editing)
        self.activated.connect(self._start_editing)
        self.verticalScrollBar().valueChanged.connect(self._fit_rows)
        session.package_changed.connect(self._follow)
        self._is_checked = False
        self._fitted: set[int] = set()
        self.texts.modelReset.connect(self._fitted.clear)
        self.texts.dataChanged.connect(self._forget_heights)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._is_checked:
            self._is_checked = True
            SpellChecker.of(self).changed.connect(self.viewport().update)
        self.texts.refresh()
        self._fit_rows()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fitted.clear()
        self._fit_rows()

    def _start_editing(self) -> None:
        if self.state() != QAbstractItemView.State.EditingState:
            self.edit(self.currentIndex())

    def _follow(self, change: Change) -> None:
        if self.isVisible():
            self.texts.follow(change)
            self._fit_rows()

    def _forget_heights(self, first: QModelIndex, last: QModelIndex) -> None:
        self._fitted.difference_update(range(first.row(), last.row() + 1))

    def _fit_rows(self) -> None:
        row = max(self.rowAt(0), 0)
        while (
            row < self.texts.rowCount() and self.rowViewportPosition(row) < self.viewport().height()
        ):
            if row not in self._fitted:
                self._fitted.add(row)
                self.resizeRowToContents(row)
            row += 1

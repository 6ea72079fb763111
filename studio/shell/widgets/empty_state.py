"""Says what an empty view is for."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QAbstractItemView, QLabel, QVBoxLayout


class EmptyState(QLabel):
    """A quiet, centred hint."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True, margin=12)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setForegroundRole(QPalette.ColorRole.PlaceholderText)


class ViewHint(EmptyState):
    """A hint over a view, shown while its model has no rows. The view must have its model."""

    def __init__(self, view: QAbstractItemView, text: str) -> None:
        super().__init__(text)
        self._view = view
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        layout = QVBoxLayout(view.viewport())
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self)
        model = view.model()
        for signal in (model.modelReset, model.rowsInserted, model.rowsRemoved):
            signal.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        """Views do not announce a new root, so whoever sets one calls this."""
        self.setVisible(self._view.model().rowCount(self._view.rootIndex()) == 0)

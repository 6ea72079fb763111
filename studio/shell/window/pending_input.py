"""Hands half-typed text to its document, before the document is saved or closed."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QFocusEvent, QGuiApplication
from PySide6.QtWidgets import QAbstractItemDelegate, QAbstractItemView, QWidget


def commit_pending_input(window: QWidget) -> None:
    """Finish what an input method, a cell's editor or the focused field still holds."""
    QGuiApplication.inputMethod().commit()
    for view in window.findChildren(QAbstractItemView):
        is_editing = view.state() == QAbstractItemView.State.EditingState
        if is_editing and (editor := view.indexWidget(view.currentIndex())) is not None:
            view.commitData(editor)
            view.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)
    field = window.focusWidget()
    if field is not None and field.hasFocus():
        # As when the user looks at another window: the field commits, and keeps its selection.
        for kind in (QEvent.Type.FocusOut, QEvent.Type.FocusIn):
            event = QFocusEvent(kind, Qt.FocusReason.ActiveWindowFocusReason)
            QCoreApplication.sendEvent(field, event)

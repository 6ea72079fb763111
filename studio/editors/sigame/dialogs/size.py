"""Sizes the dialogs that want much room."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog

_SHARE_OF_SCREEN = 0.9


def resize_within_screen(dialog: QDialog, width: int, height: int) -> None:
    """Qt would let the buttons fall off a small screen."""
    room = dialog.screen().availableSize() * _SHARE_OF_SCREEN
    dialog.resize(QSize(width, height).boundedTo(room))

"""Shows authors' text as text, where Qt would guess at HTML or at a mnemonic."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel


def plain_label(text: str = "", *, wrap: bool = False, muted: bool = False) -> QLabel:
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if muted:
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


def heading(text: str = "", *, scale: float = 1.0) -> QLabel:
    label = plain_label(text)
    font = label.font()
    font.setBold(True)
    if scale != 1.0:
        font.setPointSizeF(font.pointSizeF() * scale)
    label.setFont(font)
    return label


def plain_tooltip(text: str) -> str:
    return f'<p style="white-space: pre-wrap">{escape(text)}</p>' if text else ""


def without_mnemonic(text: str) -> str:
    """Escape each `&`, which a menu, a button or a tab would take for a mnemonic."""
    return text.replace("&", "&&")

"""How each style of code looks, on a light page and on a dark one."""

from PySide6.QtGui import QColor, QFont, QTextCharFormat

from studio.shell.code.language import Style
from studio.shell.theme import is_dark

_LIGHT_AND_DARK = {
    Style.KEYWORD: ("#7b32b8", "#cda6f7"),
    Style.COMMAND: ("#0b57b8", "#79b8ff"),
    Style.TYPE: ("#00717a", "#5fd0d6"),
    Style.NAME: ("#0b57b8", "#79b8ff"),
    Style.STRING: ("#23702f", "#9bd49a"),
    Style.MARKUP: ("#a8480b", "#ffab70"),
    Style.NUMBER: ("#a8480b", "#ffab70"),
    Style.COMMENT: ("#667080", "#949dab"),
    Style.HEADING: ("#00717a", "#5fd0d6"),
}


def text_formats() -> dict[Style, QTextCharFormat]:
    """Return the formats of the current theme."""
    formats = {style: QTextCharFormat() for style in Style}
    for style, look in formats.items():
        look.setForeground(QColor(_LIGHT_AND_DARK[style][is_dark()]))
    formats[Style.COMMENT].setFontItalic(True)
    for style in (Style.KEYWORD, Style.HEADING):
        formats[style].setFontWeight(QFont.Weight.Bold)
    return formats

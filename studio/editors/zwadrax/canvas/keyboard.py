"""Reads keys by their place on the keyboard, so that a Russian layout needs no switching."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from studio.engines.zwadrax import Tile

_LATIN = "qwertyuiopasdfghjklzxcvbnm"
_RUSSIAN = "йцукенгшщзфывапролдячсмить"
_TO_LATIN = dict(
    zip(_RUSSIAN + _RUSSIAN.upper() + "№БЮЭ", _LATIN + _LATIN.upper() + '#<>"', strict=True)
)
_LATIN_KEYS = {ord(letter): ord(_TO_LATIN[letter]) for letter in _RUSSIAN.upper()}
_TILES = {tile.value: tile for tile in Tile}

# The Russian layout puts other ASCII signs on four keys, which only the key's code tells apart:
# what is typed there, what is meant, the PC scan code and the Mac key code.
_DISPLACED = (
    (";", "$", 0x05, 0x15),
    (":", "^", 0x07, 0x16),
    ("/", "|", 0x2B, 0x2A),
    (".", "/", 0x35, 0x2C),
)
_XKB_OFFSET = 8


def typed_character(event: QKeyEvent) -> str:
    """Return what the key would type on a Latin layout, or nothing for a shortcut."""
    modifier = Qt.KeyboardModifier
    held = event.modifiers() & (modifier.ControlModifier | modifier.AltModifier)
    # Windows reports AltGr, which French keyboards need for `#`, as Ctrl and Alt together.
    if held == modifier.ControlModifier or event.modifiers() & modifier.MetaModifier:
        return ""
    text = event.text()
    for typed, meant, scan_code, mac_code in _DISPLACED:
        if text == typed and _is_key(event, scan_code, mac_code):
            return meant
    return _TO_LATIN.get(text, text)


def typed_tile(event: QKeyEvent) -> Tile | None:
    return _TILES.get(typed_character(event).lower())


def as_latin(event: QKeyEvent) -> QKeyEvent | None:
    """Return the same key press on a Latin layout, if it is that of a Russian letter."""
    key = _LATIN_KEYS.get(event.key())
    return None if key is None else QKeyEvent(event.type(), key, event.modifiers())


def _is_key(event: QKeyEvent, scan_code: int, mac_code: int) -> bool:
    if sys.platform == "darwin":
        return event.nativeVirtualKey() == mac_code
    return event.nativeScanCode() == scan_code + (0 if sys.platform == "win32" else _XKB_OFFSET)

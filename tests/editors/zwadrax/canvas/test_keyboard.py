import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from studio.editors.zwadrax.canvas.keyboard import typed_tile
from studio.engines.zwadrax import Tile

NONE, CONTROL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier


def event(text, scan_code=0, mac_code=0, modifiers=NONE):
    return QKeyEvent(
        QEvent.Type.KeyPress, ord(text.upper()), modifiers, scan_code, mac_code, 0, text
    )


@pytest.mark.parametrize("tile", Tile)
def test_each_tile_is_typed_by_its_character(tile):
    assert typed_tile(event(tile.value)) is tile


@pytest.mark.parametrize(("russian", "latin"), list(zip("фичФ№БЮЭ", 'abxa#<>"', strict=True)))
def test_russian_letters_type_the_tile_that_shares_their_key(russian, latin):
    assert typed_tile(event(russian)) is Tile(latin)


@pytest.mark.parametrize(
    ("platform", "codes"),
    [
        ("linux", [(13, 0), (15, 0), (51, 0), (61, 0)]),
        ("win32", [(5, 0), (7, 0), (43, 0), (53, 0)]),
        ("darwin", [(0, 21), (0, 22), (0, 42), (0, 44)]),
    ],
)
def test_displaced_signs_are_known_by_their_key(monkeypatch, platform, codes):
    events = [event(text, *code) for text, code in zip(";:/.", codes, strict=True)]
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", platform)
        typed = "".join(typed_tile(each) for each in events)
    assert typed == "$^|/"


def test_the_same_signs_on_other_keys_type_nothing():
    assert [typed_tile(event(text, 47, 41)) for text in ";:."] == [None] * 3


def test_a_shortcut_types_nothing_but_alt_gr_does():
    assert typed_tile(event("a", modifiers=CONTROL)) is None
    assert typed_tile(event("#", modifiers=CONTROL | Qt.KeyboardModifier.AltModifier)) is Tile.WALL

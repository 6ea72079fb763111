import pytest
from PySide6.QtGui import QKeySequence

from studio.shell.actions import key_sequences


def names(shortcut, platform):
    return [keys.toString() for keys in key_sequences(shortcut, platform)]


@pytest.mark.parametrize(
    ("shortcut", "on_a_mac"),
    [
        ("Ctrl+H", "Ctrl+Alt+F"),
        ("Ctrl+Tab", "Meta+Tab"),
        ("Ctrl+Shift+Tab", "Meta+Shift+Tab"),
        ("Insert", "Ctrl+I"),
        ("Del", "Ctrl+Backspace"),
        ("Ctrl+S", "Ctrl+S"),
    ],
)
def test_macos_gets_keys_that_it_has_and_does_not_take(qapp, shortcut, on_a_mac):
    assert names(shortcut, "darwin")[0] == on_a_mac
    assert names(shortcut, "win32") == [QKeySequence(shortcut).toString()]


def test_standard_keys_are_replaced_too_and_none_comes_twice(qapp):
    keys = names((QKeySequence.StandardKey.Replace, "Ctrl+H"), "darwin")
    assert "Ctrl+H" not in keys
    assert keys.count("Ctrl+Alt+F") == 1
    assert "Ctrl+Backspace" in names(QKeySequence.StandardKey.Delete, "darwin")

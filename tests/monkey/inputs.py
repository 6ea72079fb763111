"""What the monkey types, and how it finds what it can click."""

from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QScrollArea,
    QScrollBar,
    QSplitterHandle,
    QTabBar,
    QWidget,
)

TEXTS = (
    *("a", "0", "-1", "300", "1,5", "99999999999999999999", "1e999", "nan", "²", "٣", " ", "  x "),
    *("Ёж и ёлка", "l’été\u00a0!", "e\u0301", "İß", "🎲", "a🎲b👩\u200d🔬", "\u202eabc", "\ufeff"),
    *("<b>&amp;", "]]>", '"', "'", "{0} {name}", "%s %1 %n", "&", "@a#b", "=1+1", "[", "(a+", "*"),
    *("CON", "a.b.", "a:b?", "x" * 300, "--", "nord", "regarder", "annuler", "prendre tout"),
)
PASTED_TEXTS = (
    *TEXTS,
    *("", "\0", "a\x01\x0b\x1bb", "\uffff", "a\r\nb\rc\n", "a\u2028b\u2029c\x85", "\n\n\n", "\t"),
    *("100\tWhy?\tBecause\n200\t\t", "area-width=0\n", "###\n#ab\n", "mot " * 600),
    'La cave est un lieu.\nrègle avant regarder:\n  dire "[si',
)
KEYS = (
    *("Left", "Right", "Up", "Down") * 3,
    *("Return", "Delete", "Backspace", "Space", "F2", "Tab") * 2,
    *("Esc", "Home", "End", "PgUp", "PgDown", "Ins", "Shift+Tab", "Shift+Return", "Ctrl+Return"),
    *("Shift+Right", "Shift+Down", "Shift+End", "Ctrl+Home", "Ctrl+End", "Alt+Up", "Alt+Down"),
    *("Ctrl+A", "Ctrl+C", "Ctrl+X", "Ctrl+V", "Ctrl+D", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Space"),
    *"123AEWX",
)
_CONTROLS = (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QSplitterHandle,
    QTabBar,
)


def is_surface(widget):
    """Tell whether it shows content that takes the mouse: a view, a text or a canvas."""
    parent = widget.parentWidget()
    if isinstance(parent, QAbstractScrollArea) and widget is parent.viewport():
        return not isinstance(parent, QScrollArea)
    own_classes = (
        kind for kind in type(widget).__mro__ if not kind.__module__.startswith("PySide")
    )
    return not isinstance(widget, QAbstractScrollArea) and any(
        "mousePressEvent" in vars(kind) for kind in own_classes
    )


def is_control(widget):
    return isinstance(widget, _CONTROLS) and not isinstance(widget, QScrollBar)


def reachable(root, is_wanted):
    """Map a name to each such widget under `root` that a user could reach now."""
    named = {}
    for widget in root.findChildren(QWidget):
        is_usable = widget.isVisible() and widget.isEnabled() and is_wanted(widget)
        if is_usable and not widget.visibleRegion().isEmpty():
            name = name_of(widget)
            while name in named:
                name += "'"
            named[name] = widget
    return named


def name_of(widget):
    parent = widget.parentWidget()
    if isinstance(parent, QAbstractScrollArea) and widget is parent.viewport():
        widget = parent
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return f"{type(widget).__name__}({widget.accessibleName() or text or widget.objectName():.40})"

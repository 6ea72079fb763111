"""Finds what is clipped or crushed in a window, or too large for a laptop's screen."""

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QComboBox,
    QHeaderView,
    QLabel,
    QMainWindow,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QToolBar,
    QToolButton,
    QWidget,
)

from studio.core import languages

LANGUAGES = tuple(languages.LANGUAGES)
LAPTOP = QSize(1366, 697)
"""What a screen of 1366×768 leaves to a window, beside Windows' task bar and a title bar."""

_SLACK = 2
_LAYOUT_PASSES = 6


def show_on_laptop(qtbot, window):
    """Give a window the size that it has when maximised on a laptop."""
    window.resize(LAPTOP)
    qtbot.waitUntil(window.isVisible)
    _lay_out()


def misfits(root):
    """Describe each shown widget of `root`, itself included, that has too little room."""
    assert root.isVisible(), "only a shown widget has its real size"
    _lay_out()
    widgets = [root, *(each for each in root.findChildren(QWidget) if root.isAncestorOf(each))]
    return [
        f"{_name(widget)} {fault}"
        for widget in widgets
        if widget.isVisible() and not _is_parked(widget)
        for check in _CHECKS
        if (fault := check(widget))
    ]


def _lay_out():
    for _ in range(_LAYOUT_PASSES):  # each pass asks the next parent up for another
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        QCoreApplication.processEvents()


def _is_parked(widget):
    """A main window keeps its spare tab bars, and the docks behind others, outside itself."""
    window = widget.window()
    while widget is not window and widget.parentWidget() is not window:
        widget = widget.parentWidget()
    is_inside = widget is window or window.rect().intersects(widget.geometry())
    return isinstance(window, QMainWindow) and not is_inside


def _name(widget):
    owner = widget.parentWidget()
    while owner is not None and type(owner).__module__.startswith("PySide6"):
        owner = owner.parentWidget()
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    label = (text or widget.accessibleName() or widget.objectName())[:50]
    return f"{type(widget).__name__} {label!r}" + (f" in {type(owner).__name__}" if owner else "")


def _shortfall(verb, needed, given):
    if needed.width() > given.width() + _SLACK or needed.height() > given.height() + _SLACK:
        sizes = (f"{size.width()}×{size.height()}" for size in (needed, given))
        return "{}: it needs {} and has {}".format(verb, *sizes)
    return None


def _too_large(widget):
    return widget.isWindow() and _shortfall("is larger than the screen", widget.size(), LAPTOP)


def _crushed(widget):
    layout = widget.layout()
    if layout is None or isinstance(widget, QToolBar) or not widget.findChild(QWidget):
        return None
    return _shortfall("is crushed", layout.totalMinimumSize(), widget.size())


def _cut_off(widget):
    parent = widget.parentWidget()
    if widget.isWindow() or isinstance(parent, QTabBar) or _is_viewport(parent):
        return None
    room = parent.rect().adjusted(-_SLACK, -_SLACK, _SLACK, _SLACK)
    is_inside = widget.size().isEmpty() or room.contains(widget.geometry())
    return not is_inside and "reaches outside its parent"


def _is_viewport(widget):
    area = widget.parentWidget()
    return isinstance(area, QAbstractScrollArea) and area.viewport() is widget


def _clipped_text(widget):
    if isinstance(widget, QLabel) and widget.text() and widget.wordWrap():
        needed = QSize(0, widget.heightForWidth(widget.width()))
    elif isinstance(widget, QLabel | QAbstractButton) and _shows_text(widget):
        needed = widget.minimumSizeHint()  # one that elides its text says so here
    elif isinstance(widget, QComboBox) and not widget.isEditable():
        text = widget.fontMetrics().horizontalAdvance(widget.currentText())
        needed = QSize(text + widget.width() - _text_room(widget), widget.fontMetrics().height())
    else:
        return None
    return _shortfall("clips its text", needed, widget.size())


def _shows_text(widget):
    if isinstance(widget, QToolButton) and not widget.icon().isNull():
        return widget.toolButtonStyle() != Qt.ToolButtonStyle.ToolButtonIconOnly
    return bool(widget.text())


def _text_room(box):
    option = QStyleOptionComboBox()
    box.initStyleOption(option)
    control, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
    return box.style().subControlRect(control, option, field, box).width()


def _clipped_headings(widget):
    if not isinstance(widget, QHeaderView) or widget.orientation() != Qt.Orientation.Horizontal:
        return None
    clipped = [
        widget.model().headerData(section, widget.orientation())
        for section in range(widget.count())
        if not widget.isSectionHidden(section)
        and widget.sectionSizeHint(section) > widget.sectionSize(section) + _SLACK
    ]
    return clipped and f"clips the headings {clipped}"


def _overflows(widget):
    if isinstance(widget, QToolBar):
        more = widget.findChild(QToolButton, "qt_toolbar_ext_button")
        return more is not None and more.isVisible() and "hides some of its buttons"
    if isinstance(widget, QTabBar) and not widget.tabsClosable():
        return widget.sizeHint().width() > widget.width() + _SLACK and "hides some of its tabs"
    if isinstance(widget, QScrollArea) and widget.widgetResizable():
        return widget.horizontalScrollBar().maximum() > _SLACK and "is too narrow for its content"
    return None


def _too_few_rows(widget):
    if not isinstance(widget, QAbstractItemView) or isinstance(widget, QHeaderView):
        return None
    is_low = widget.viewport().height() < 3 * widget.fontMetrics().height()
    return is_low and widget.verticalScrollBar().maximum() > 0 and "shows under three lines"


_CHECKS = (
    _too_large,
    _crushed,
    _cut_off,
    _clipped_text,
    _clipped_headings,
    _overflows,
    _too_few_rows,
)

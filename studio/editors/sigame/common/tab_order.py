"""Makes the Tab key follow what is on the screen.

Qt's own order is that of creation, and the pages and rows of this editor come and go.
"""

from collections.abc import Iterator
from functools import cmp_to_key

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def tab_stops(holder: QWidget) -> Iterator[QWidget]:
    """Whatever takes the focus in a widget, in reading order."""
    if _is_stop(holder):
        yield holder
        return
    children = [child for child in holder.children() if isinstance(child, QWidget)]
    shown = (child for child in children if not (child.isHidden() or child.isWindow()))
    for child in sorted(shown, key=cmp_to_key(_compare_places)):
        yield from tab_stops(child)


def move_focus(holder: QWidget, *, forward: bool) -> bool:
    """For `focusNextPrevChild`. Past either end, the focus leaves for the rest of the window."""
    stops, focused = list(tab_stops(holder)), holder.focusWidget()
    here = next((i for i, s in enumerate(stops) if focused and s.isAncestorOf(focused)), None)
    if here is None:
        return False
    there = here + (1 if forward else -1)
    target = stops[there] if 0 <= there < len(stops) else _stop_outside(holder, forward)
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    (target or stops[there % len(stops)]).setFocus(reason)
    holder.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    return True


def _stop_outside(holder: QWidget, forward: bool) -> QWidget | None:
    start = holder.window() if forward else holder
    step = QWidget.nextInFocusChain if forward else QWidget.previousInFocusChain
    widget = step(start)
    while widget is not None and widget is not start:
        if widget.isVisible() and _is_stop(widget) and not holder.isAncestorOf(widget):
            return widget
        widget = step(widget)
    return None


def _is_stop(widget: QWidget) -> bool:
    takes_tab = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return takes_tab and widget.isEnabled() and widget.focusProxy() is None


def _compare_places(first: QWidget, second: QWidget) -> int:
    one, other = first.geometry(), second.geometry()
    is_same_line = one.top() <= other.bottom() and other.top() <= one.bottom()
    return one.left() - other.left() if is_same_line else one.top() - other.top()

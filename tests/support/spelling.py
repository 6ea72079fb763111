"""Reads a field's underlines, and works its menu."""

from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication


def underlined(field):
    return [
        field.value()[each.start :][: each.length]
        for each in field.document().firstBlock().layout().formats()
    ]


def choose_in(menu, title):
    next(each for each in menu.actions() if each.text().startswith(title)).trigger()
    menu.close()


def menu_at(field, offset):
    field.select_span(offset, offset)
    point, view = field.cursorRect().center(), field.viewport()
    QApplication.sendEvent(
        view, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, view.mapToGlobal(point))
    )
    return QApplication.activePopupWidget()

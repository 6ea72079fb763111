from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from tests.support.window import choose

PATIENCE_MS = 60_000


def underlined(field):
    return [(mark.start, mark.length) for mark in field.document().firstBlock().layout().formats()]


def open_menu(field):
    event = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, field.rect().center(), field.pos())
    QApplication.sendEvent(field.viewport(), event)
    return QApplication.activePopupWidget()


def test_a_misspelt_word_is_underlined_and_corrected_or_learnt(author):
    field, wait = author.form.text.rows[0].body.text, author.qtbot.waitUntil
    choose(author.tab.window(), "Check spelling")
    author.retype(field, "😀 Zwadrax will recieve")
    wait(lambda: underlined(field) == [(3, 7), (16, 7)], timeout=PATIENCE_MS)

    menu = open_menu(field)
    wait(lambda: menu.actions()[0].text() == "receive", timeout=PATIENCE_MS)
    author.pick(menu, "receive")
    menu.close()
    assert author.question.text == "😀 Zwadrax will receive"

    field.select_span(4, 4)
    author.pick(menu := open_menu(field), "Add to my words")
    menu.close()
    assert underlined(field) == []

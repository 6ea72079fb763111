import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from studio.editors.sigame.forms.content import ContentEditor
from studio.engines.sigame import Blob, Item, Question
from studio.engines.sigame.media import add_media
from studio.shell.spelling.checker import SpellChecker
from tests.support.sigame_media import clip, package_of
from tests.support.window import click_button, type_text


def question_row(author, index=0):
    return next(each for each in author.tab.findChildren(ContentEditor) if each.isVisible()).rows[
        index
    ]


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


def test_a_misspelling_is_corrected_and_a_name_is_learnt(open_package, qtbot):
    author = open_package(package_of(Question.of_text(100, "Which pengiun is Zorblax?", "Emu")))
    field = question_row(author).body.text
    qtbot.waitUntil(lambda: underlined(field) == ["pengiun", "Zorblax"], timeout=30_000)
    choose_in(menu_at(field, 8), "penguin")
    assert next(author.package.questions()).text == "Which penguin is Zorblax?"
    choose_in(menu_at(field, 20), "Add “Zorblax”")
    assert underlined(field) == []
    assert list(SpellChecker(author.tab).misspelt("Zorblax, NASA, www.qzx.example", "en")) == []


@pytest.mark.parametrize(
    ("in_answer", "command", "scope", "expected"),
    [
        (False, "Cut a fragment", None, ["a.mp3", "a.wav"]),
        (True, "Trim", "Change this item", ["a.mp3", "a.wav"]),
        (True, "Trim", "Change every use", ["a.mp3", "a.mp3"]),
    ],
)
def test_a_song_is_cut_for_its_question(
    open_package, qtbot, user, in_answer, command, scope, expected
):
    def trim(dialog):
        qtbot.waitUntil(dialog.waveform.isEnabled, timeout=30_000)
        dialog.end.setValue(1)
        click_button(dialog, "OK")

    song = (Item.of_media("audio", "a.wav"),)
    question = Question(100).with_items("question", song).with_items("answer", song * in_answer)
    sound = Blob.from_bytes(clip("wav", audio="pcm_s16le"))
    author = open_package(add_media(package_of(question), "Audio", "a.wav", sound)[0])
    user.will(trim)
    if scope:
        user.will_click(scope)
    for menu in question_row(author, 1).findChildren(QMenu):
        menu.aboutToShow.emit()
        if any(each.text().startswith(command) for each in menu.actions()):
            choose_in(menu, command)
            break
    (question,) = author.package.questions()
    assert [item.value for item in question.all_items()] == expected
    assert {file.name for file in author.package.media} == set(expected)


def test_the_whole_text_is_read_and_corrected_on_one_page(open_package, qtmodeltester):
    author = open_package(package_of(Question.of_text(100, "Big? " * 80, "Em")))
    author.press("Ctrl+5")
    page = author.tab.pages.text.content
    qtmodeltester.check(page.texts)
    assert [row.text[:5] for row in page.texts.rows] == ["One", "Birds", "Big? ", "Em"]
    assert page.rowHeight(2) > 2 * page.rowHeight(3)
    QTest.mouseClick(
        page.viewport(),
        Qt.MouseButton.LeftButton,
        pos=page.visualRect(page.texts.index(3)).center(),
    )
    author.press("End")
    type_text(QApplication.focusWidget(), "u!")
    assert next(author.package.questions()).answer == "Emu!"
    author.press("Return", "Ctrl+Z")
    assert (page.texts.rows[3].text, page.isVisible()) == ("Em", True)

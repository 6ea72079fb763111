import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from studio.editors.sigame.forms.content import ContentEditor
from studio.editors.sigame.media.player import MediaPlayer
from studio.engines.sigame import Blob, Item, Question
from studio.engines.sigame.media import add_media
from studio.engines.sigame.media.images import pictures
from studio.shell.spelling.checker import SpellChecker
from tests.support.sigame_media import GREEN, clip, colour_at, package_of, package_using, packed
from tests.support.spelling import choose_in, menu_at, underlined
from tests.support.window import click_button, type_text


def question_row(author, index=0):
    return next(each for each in author.tab.findChildren(ContentEditor) if each.isVisible()).rows[
        index
    ]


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


def test_the_preview_shows_the_item_that_has_the_focus_and_takes_no_step(open_package):
    question = Question(100, right=("Emu",)).with_items("question", (Item("One"), Item("Two")))
    author = open_package(package_of(question))
    author.return_to_window()
    view = author.tab.game.game_screen.question.views[0].text_view
    author.form.text.rows[1].body.setFocus()
    author.press("End")
    author.type("!")
    assert view.text == "Two!"
    author.retype(author.form.right, "Kiwi")
    assert view.text == "Kiwi"
    author.board.setFocus()
    assert (view.text, list(author.tab.game.playback.inputs)) == ("One", [])


def test_rows_pasted_into_the_question_field_become_questions(open_package):
    author = open_package(package_of(Question(100)))
    author.return_to_window()
    author.form.text.setFocus()
    QApplication.clipboard().setText('"Two\nlines ""here"""\tA\n"Ulysses" is by?\tJoyce\n')
    author.press("Ctrl+V")
    found = [(each.text, each.answer) for each in author.package.questions()]
    assert found == [('Two\nlines "here"', "A"), ('"Ulysses" is by?', "Joyce")]


def test_a_sound_tells_its_length_and_plays_at_a_press(open_package, qtbot):
    author = open_package(package_using(packed("a.wav", clip("wav", audio="pcm_s16le"), "Audio")))
    body = question_row(author, 1).body
    qtbot.waitUntil(lambda: any(each.text().endswith("0:03") for each in body.findChildren(QLabel)))
    author.click(body.focusProxy().focusProxy())
    qtbot.waitUntil(lambda: body.findChild(MediaPlayer).playback.is_playing)


@pytest.mark.parametrize(("kept", "name"), [("image", "a.jpg"), ("audio", "a.mp3")])
def test_a_frame_or_the_sound_is_taken_from_a_video(open_package, qtbot, user, kept, name):
    def take(dialog):
        qtbot.waitUntil(dialog.waveform.isEnabled, timeout=30_000)
        dialog.kept.setCurrentIndex(dialog.kept.findData(kept))
        dialog.start.setValue(1.5)
        click_button(dialog, "OK")

    video = packed("a.mp4", clip(video="libx264", audio="aac"), "Video")
    author = open_package(package_using(video))
    user.will(take)
    author.pick(
        question_row(author, 1).findChild(QMenu), "Cut a fragment, with the whole in the answer…"
    )
    part, whole = author.question.all_items()
    assert (part, whole) == (Item.of_media(kept, name), Item.of_media("video", "a.mp4"))
    if kept == "image":
        assert colour_at(next(pictures(author.package.blob_of(part).open(), 64))) == GREEN


def test_theme_names_stay_in_view_while_the_board_scrolls(open_package):
    author = open_package(package_of(*(Question.of_text(n, "Q", "A") for n in range(1, 30))))
    author.click_cell((0, 0, 28))
    assert author.board.horizontalOffset() > 0
    QTest.mouseClick(author.board.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(10, 10))
    assert author.session.current == (0, 0)
    author.click_cell((0, 0, 3))
    assert author.session.current == (0, 0, 3)

from io import BytesIO

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from studio.editors.sigame.media import can_take
from studio.editors.sigame.media.file_table import LibraryModel
from studio.editors.sigame.media.library import MediaLibrary
from studio.engines.sigame import Question
from studio.engines.sigame.media import uses
from studio.engines.sigame.media.clips import probe
from studio.engines.sigame.media.images import pictures
from studio.engines.sigame.media.sound import TARGET_LUFS, loudness
from studio.shell.jobs import ProcessJob
from tests.support.sigame_author import files_mime
from tests.support.sigame_media import (
    BLUE,
    GREEN,
    clip,
    colour_at,
    encoded,
    halves,
    noise,
    package_of,
    package_using,
    packed,
    png,
    showing,
)
from tests.support.window import choose, click_button, press

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def open_library(open_package):
    """Opens a package on its Media page, with one file selected."""

    def open_one(*files, unused=()):
        author = open_package(package_using(*files, unused=unused))
        author.return_to_window()
        author.press("Ctrl+3")
        author.library = author.tab.findChild(MediaLibrary)
        author.library.select(files[0].key)
        return author

    return open_one


def names(author):
    return [file.name for file in author.package.media]


def rows(library):
    model = library.table.model()
    return [
        [model.index(row, column).data() for column in (0, 2)] for row in range(model.rowCount())
    ]


def first_blob(author):
    return author.package.blob_of(next(author.package.questions()).items()[0])


def drag(widget, start, end):
    QTest.mousePress(widget, LEFT, pos=start)
    QTest.mouseMove(widget, end)
    QTest.mouseRelease(widget, LEFT, pos=end)


def test_the_model_is_sound(qtmodeltester):
    model, package = (
        LibraryModel(),
        package_using(packed("a.png", png()), packed("b.bmp", png(BLUE))),
    )
    model.show_files(package.media, uses(package))
    qtmodeltester.check(model)


def test_files_are_listed_with_their_uses_and_filtered(open_library):
    author = open_library(packed("cat.png", png()), unused=[packed("Bat.png", png(BLUE))])
    assert rows(author.library) == [["Bat.png", "unused"], ["cat.png", "1"]]
    author.retype(author.library.filter, "BA")
    assert rows(author.library) == [["Bat.png", "unused"]]


def test_a_use_leads_to_its_question(open_library):
    author = open_library(packed("a.png", png()), packed("b.png", png(BLUE)))
    author.library.table.setFocus()
    author.press("Down")
    author.library.details.users.setFocus()
    author.library.details.users.setCurrentRow(0)
    author.press("Return")
    assert (author.session.current, author.library.isVisible()) == ((0, 0, 1), False)


def test_renaming_keeps_the_extension_refuses_a_taken_name_and_undoes(open_library, user):
    def enter(name):
        user.will(lambda dialog: (dialog.setTextValue(name), dialog.accept()))

    author = open_library(packed("a.png", png()), packed("b.png", png(BLUE)))
    enter("B")
    user.will_click("OK")
    enter("Кот")
    author.library.table.setFocus()
    author.press("F2")
    assert (names(author), first_blob(author).read()) == (["Кот.png", "b.png"], png())
    assert [file.name for file in author.library.table.selected_files()] == ["Кот.png"]
    author.return_to_window()
    author.press("Ctrl+Z")
    assert names(author) == ["a.png", "b.png"]


def test_removing_a_file_in_use_asks_first(open_library, user):
    author = open_library(packed("a.png", png()))
    for button, left in (("Cancel", ["a.png"]), ("Remove", [])):
        user.will_click(button)
        author.return_to_window()
        author.library.table.setFocus()
        author.press("Del")
        assert names(author) == left


def test_replacing_takes_a_file_of_the_same_kind_only(open_library, user, tmp_path):
    author = open_library(packed("a.png", png()))
    (tmp_path / "new.jpg").write_bytes(photo := encoded(halves(), "JPEG"))
    (tmp_path / "new.html").write_text("<p>No</p>")
    user.will_choose_file(tmp_path / "new.html")
    user.will_click("OK")
    author.library.replace_action.trigger()
    assert names(author) == ["a.png"]
    user.will_choose_file(tmp_path / "new.jpg")
    author.library.replace_action.trigger()
    assert (names(author), first_blob(author).read()) == (["a.jpg"], photo)


def test_a_copy_can_be_saved(open_library, user, tmp_path):
    author = open_library(file := packed("a.png", png()))
    user.will_choose_file(tmp_path / "copy.png")
    author.session.media.actions_for(file.key, author.tab)[-1].trigger()
    assert (tmp_path / "copy.png").read_bytes() == png()


def test_tidying_merges_twins_and_drops_the_unused(open_library):
    author = open_library(
        packed("a.png", png()), packed("b.png", png()), unused=[packed("c.png", png(BLUE))]
    )
    choose(author.tab.window(), "Merge duplicate media")
    choose(author.tab.window(), "Remove unused media")
    assert rows(author.library) == [["a.png", "2"]]


def test_a_dropped_folder_adds_its_media_and_names_what_is_not(qtbot, open_library, user, tmp_path):
    author, folder = open_library(packed("a.png", png())), tmp_path / "birds"
    folder.mkdir()
    for name, data in {"a.png": png(GREEN), "fake.png": b"words", "Thumbs.db": b"?"}.items():
        (folder / name).write_bytes(data)
    told = []
    user.will(lambda box: (told.append(box.informativeText()), box.accept()))
    assert author.drop(files_mime(folder), author.library, QPoint(50, 100))
    qtbot.waitUntil(lambda: names(author) == ["a.png", "a (2).png"])
    assert told == ["fake.png: This is not an image, a sound, a video or a web page."]


def test_a_pasted_image_joins_the_library(qtbot, open_library):
    author = open_library(packed("a.png", png()))
    QApplication.clipboard().setImage(QImage.fromData(png(GREEN)))
    author.library.table.setFocus()
    press("Ctrl+V")
    qtbot.waitUntil(lambda: names(author) == ["a.png", "pasted.png"])


def test_copied_text_and_documents_are_not_taken_for_media(qapp, tmp_path):
    cells = QMimeData()
    cells.setImageData(QImage.fromData(png()))
    cells.setText("Who?\tTom")
    (tmp_path / "quiz.siq").write_bytes(b"PK\3\4")
    assert (can_take(cells), can_take(files_mime(tmp_path / "quiz.siq"))) == (False, False)


def test_a_row_dragged_to_the_board_is_used_there(qtbot, open_package):
    author = open_package(package_of(Question(100), media=[file := packed("a.png", png())]))
    author.return_to_window()
    author.press("Ctrl+3", "Ctrl+1")
    library = author.tab.findChild(MediaLibrary)
    library.select(file.key)
    mime = library.table.model().mimeData(library.table.selectedIndexes())
    assert author.drop_on_board(mime, (0, 0, 0))
    qtbot.waitUntil(lambda: [item.value for item in author.question.items()] == ["a.png"])
    assert names(author) == ["a.png"]


def test_the_picker_offers_packed_files_and_the_disk(open_library, user, tmp_path):
    author, picked = open_library(packed("a.png", png())), []
    (tmp_path / "b.png").write_bytes(png(BLUE))
    user.will_click("OK")
    user.will_click("From disk…")
    user.will_choose_file(tmp_path / "b.png")
    for _ in range(2):
        author.session.media.pick(lambda package, item: picked.append(package.blob_of(item).read()))
    assert picked == [png(), png(BLUE)]


def test_cropping_is_one_undo_step(qtbot, open_library, user):
    def crop(dialog):
        qtbot.waitUntil(lambda: not dialog.view.image.isNull())
        rect = dialog.view.picture_rect().toRect()
        drag(dialog.view, QPoint(rect.left(), rect.center().y()), rect.center())
        dialog.shrink.setChecked(True)
        dialog.side.setValue(20)
        assert dialog.outcome.text().endswith("20 × 20")
        click_button(dialog, "OK")

    author = open_library(packed("a.png", original := encoded(halves())))
    user.will(crop)
    author.library.edit_action.trigger()
    [picture] = pictures(first_blob(author).open(), 100)
    assert (picture.full_size, colour_at(picture, 0.1, 0.5)) == ((20, 20), BLUE)
    author.return_to_window()
    author.press("Ctrl+Z")
    assert first_blob(author).read() == original


def test_trimming_and_levelling_in_one_go(qtbot, open_library, user, tmp_path):
    def trim(dialog):
        qtbot.waitUntil(dialog.waveform.isEnabled)
        ends = [QPoint(round(dialog.waveform.x_of(seconds)), 20) for seconds in (0, 1)]
        drag(dialog.waveform, *ends)
        dialog.end.setValue(2.5)
        dialog.level.setChecked(True)
        click_button(dialog, "OK")

    sound = clip("wav", audio="pcm_s16le", volumes=(0.02,))
    author = open_library(packed("a.wav", sound, "Audio"))
    user.will(trim)
    author.library.edit_action.trigger()
    first_blob(author).copy_to(result := tmp_path / "result")
    assert (names(author), probe(result).seconds) == (["a.mp3"], pytest.approx(1.5, abs=0.1))
    assert loudness(result) == pytest.approx(TARGET_LUFS, abs=1)


def test_converting_all_names_the_file_that_failed(open_library, user):
    author, told = (
        open_library(
            packed("old.avi", clip("avi", video="mpeg4", seconds=1), "Video"),
            packed("broken.png", png()[:20]),
        ),
        [],
    )
    user.will(lambda box: (told.append(box.informativeText()), box.accept()))
    choose(author.tab.window(), "Convert what browsers cannot play")
    assert probe(BytesIO(first_blob(author).read())).video_codec == "h264"
    assert told[0].startswith("broken.png: The file is damaged")


def fit_to_one_megabyte(dialog):
    dialog.limit.setValue(1)
    click_button(dialog, "Fit")


def test_fitting_the_limits_is_one_undo_step_that_the_gauge_follows(qtbot, open_library, user):
    files = [packed(f"{n}.png", encoded(noise((600, 600), n % 2))) for n in range(3)]
    author = open_library(*files)
    gauge = author.tab.pages.gauge
    qtbot.waitUntil(lambda: gauge.text() == "3.1 MB of 100 MB")
    user.will(fit_to_one_megabyte)
    choose(author.tab.window(), "Fit the limits…")
    assert names(author) == ["0.jpg", "1.jpg"]
    qtbot.waitUntil(lambda: gauge.fraction < 0.01)
    author.return_to_window()
    author.press("Ctrl+Z")
    assert names(author) == ["0.png", "1.png", "2.png"]


def test_cancelling_changes_nothing(open_library, user):
    author = open_library(packed("a.png", encoded(noise((700, 700)))))
    before = author.package
    [job] = author.session.media.findChildren(ProcessJob)
    job.progressed.connect(job.cancel)  # what the progress dialog's button does
    user.will(fit_to_one_megabyte)
    choose(author.tab.window(), "Fit the limits…")
    assert author.package is before


def take_fix(qtbot, author, code):
    qtbot.waitUntil(lambda: code in [each.code for each in author.tab.problems], timeout=30_000)
    problem = next(each for each in author.tab.problems if each.code == code)
    author.tab.fixer.apply(problem, problem.fixes[0])


def test_a_clip_that_browsers_refuse_is_found_and_converted(qtbot, open_library):
    author = open_library(packed("old.mp4", clip(video="mpeg4", seconds=1), "Video"))
    take_fix(qtbot, author, "media-not-for-browsers")
    assert probe(first_blob(author).open()).video_codec == "h264"
    qtbot.waitUntil(lambda: not author.tab.problems)


def test_missing_files_are_found_in_a_folder(qtbot, open_package, user, tmp_path):
    (tmp_path / "old/deep").mkdir(parents=True)
    (tmp_path / "old/deep/OWL.png").write_bytes(png())
    author = open_package(package_of(showing(packed("owl.png", b""))))
    user.will_choose_file(tmp_path / "old")
    take_fix(qtbot, author, "media-missing")
    assert author.package.blob_of(next(author.package.questions()).items()[0]).read() == png()

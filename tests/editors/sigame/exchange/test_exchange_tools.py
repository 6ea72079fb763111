from functools import partial

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from studio.editors.sigame.exchange.import_dialog import ImportDialog
from studio.editors.sigame.exchange.import_rows import Column, ImportRowsModel
from studio.engines.sigame import Package, Question, Round, Theme
from studio.engines.sigame.exchange import Field, import_file, import_text, load_source
from tests.support.sigame_media import package_of, png
from tests.support.window import choose, click_button

TABLE = "Round,Theme,Price,Question,Answer,Media\nTwo,Cats,100,Who?,Tom,cat.png\n,,lots,Why?,So\n"


@pytest.fixture
def table(tmp_path):
    (tmp_path / "cat.png").write_bytes(png())
    (tmp_path / "cats.csv").write_text(TABLE)
    return tmp_path / "cats.csv"


@pytest.fixture
def author(open_package):
    return open_package(package_of(Question.of_text(100, "Big?", "Emu")))


def outline(author):
    return [(r.name, [(t.name, len(t.questions)) for t in r.themes]) for r in author.package.rounds]


def import_through_menu(author, user, path, answer):
    user.will_choose_file(path)
    user.will(answer)
    choose(author.tab.window(), "Import questions…")


def test_the_model_is_sound(qtmodeltester, table):
    model = ImportRowsModel()
    model.show_rows(import_file(table).rows)
    qtmodeltester.check(model)


def test_an_error_shows_at_its_row_and_the_rest_imports_as_one_step(author, user, table):
    def check(dialog):
        row = dialog.table.currentIndex()
        assert row.siblingAtColumn(Column.PLACE).data() == "3"
        assert (
            row.siblingAtColumn(Column.PROBLEM).data() == "The price “lots” is not a whole number."
        )
        dialog.only_problems.setChecked(True)
        assert dialog.rows.rowCount() == 1
        dialog.import_button.click()

    import_through_menu(author, user, table, check)
    assert outline(author) == [("One", [("Birds", 1)]), ("Two", [("Cats", 1)])]
    assert author.package.blob("Images", "cat.png").read() == png()
    author.return_to_window()
    author.press("Ctrl+Z")
    assert (outline(author), author.package.media) == ([("One", [("Birds", 1)])], ())


def test_a_mended_file_is_read_again_and_can_join_a_round(author, user, table):
    def fix(dialog):
        table.write_text(TABLE.replace("lots", "200"))
        click_button(dialog, "Read again")
        assert dialog.banner.text == "Every row is fine."
        dialog.destination.setCurrentIndex(1)
        dialog.import_button.click()

    import_through_menu(author, user, table, fix)
    assert outline(author) == [("One", [("Birds", 1), ("Cats", 2)])]


def test_a_file_that_cannot_be_imported_says_why(author, user, table):
    def check(dialog):
        assert dialog.banner.text == "cats.csv, row 1: The table has no column named “answer”."
        assert not dialog.import_button.isEnabled()
        dialog.reject()

    table.write_text(TABLE.replace("Answer", "Solution?!"))
    before = author.package
    import_through_menu(author, user, table, check)
    assert author.package is before


@pytest.mark.parametrize(
    ("questions", "names"),
    [((Question(100),), ["Round 1"]), ((Question.of_text(0, "Q", "A"),), ["Round 1", "Final"])],
)
def test_rounds_replace_a_blank_template_or_else_precede_the_final(
    open_package, user, questions, names
):
    author = open_package(Package("Quiz", (Round("Final", (Theme("", questions),), "final"),)))
    QApplication.clipboard().setText("Theme: Cats\n10. Who?\nAnswer: Tom")
    user.will(lambda dialog: dialog.import_button.click())
    choose(author.tab.window(), "Import from the clipboard…")
    assert [round_.name for round_ in author.package.rounds] == names


def test_a_text_is_exported(author, user, tmp_path):
    user.will_choose_file(tmp_path / "out.txt")
    choose(author.tab.window(), "Export a table or text…")
    assert import_text((tmp_path / "out.txt").read_text()).package == author.package


def test_a_pdf_is_printed_in_the_worker_process(author, user, tmp_path):
    user.will_choose_file(tmp_path / "sheet")
    choose(author.tab.window(), "Export a host's sheet…")
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")


def test_a_failed_export_names_its_cause(author, user, tmp_path):
    told = []
    user.will(lambda box: (told.append(box.informativeText()), box.accept()))
    author.tab.exchange.export_file(tmp_path / "gone" / "out.csv")
    assert told == ["out.csv: Cannot write the file: there is no such file or folder."]


def test_a_guessed_encoding_is_shown_and_can_be_changed(author, tmp_path):
    table = "theme,price,question,answer\nПтицы,10,Кто ухает ночью в лесу?,Сова\n"
    (path := tmp_path / "quiz.csv").write_bytes(table.encode("windows-1251"))
    dialog = ImportDialog("Import", partial(load_source, path), {}, author.package, author.tab)
    dialog.reload()
    assert (dialog.encoding.currentText(), dialog.imported.rows[0].answer) == (
        "WINDOWS-1251",
        "Сова",
    )
    dialog.encoding.setCurrentText("KOI8-R")
    dialog.encoding.activated.emit(dialog.encoding.currentIndex())
    assert dialog.imported.rows[0].answer == "Сова".encode("windows-1251").decode("koi8-r")
    path.write_text(table, "utf-8")
    dialog.reload()
    assert (dialog.encoding.isHidden(), dialog.imported.rows[0].answer) == (True, "Сова")


def test_a_misread_line_is_corrected_in_the_margin(author, user, qtbot):
    def correct(dialog):
        source = dialog.source
        assert source.roles[3] is Field.ANSWER
        source.go_to_line(3)
        QTest.mouseClick(
            source.margin,
            Qt.MouseButton.LeftButton,
            pos=QPoint(5, source.cursorRect().center().y()),
        )
        menu = QApplication.activePopupWidget()
        next(each for each in menu.actions() if each.text() == "Comment").trigger()
        menu.close()
        assert not dialog.import_button.isEnabled()
        qtbot.waitUntil(dialog.import_button.isEnabled)
        assert source.roles[3] is Field.COMMENT
        dialog.import_button.click()

    QApplication.clipboard().setText("Cats\n10. Who? Answer: Tom\nA grey one")
    user.will(correct)
    choose(author.tab.window(), "Import from the clipboard…")
    *_, question = author.package.questions()
    assert (question.answer, question.info.comments) == ("Tom", "A grey one")


def test_guessed_columns_are_corrected(author, user, table, qtbot):
    def swap(dialog):
        assert dialog.mapping.columns == [Field.QUESTION, Field.ANSWER]
        for box, title in zip(dialog.mapping.boxes, ("Answer", "Question"), strict=True):
            box.setCurrentText(title)
            box.activated.emit(box.currentIndex())
        qtbot.waitUntil(dialog.import_button.isEnabled)
        dialog.import_button.click()

    table.write_text("Tom;Who chases Jerry?\n")
    import_through_menu(author, user, table, swap)
    *_, question = author.package.questions()
    assert (question.text, question.answer) == ("Who chases Jerry?", "Tom")

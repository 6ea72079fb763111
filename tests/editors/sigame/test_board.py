from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication, QMenu

from studio.editors.sigame.commands.transfer import FRAGMENT_FORMAT
from studio.engines.sigame import Package, Question, replace_at
from studio.engines.sigame.editing import templates
from tests.support.sigame_author import LEFT, write_picture
from tests.support.sigame_editing import row, small_package

CONTROL = Qt.KeyboardModifier.ControlModifier


def blank_package():
    layout = templates.Layout(rounds=1, themes=2, questions=2, final_themes=1)
    return templates.new_package(layout, "Round {}".format, "Final")


def test_a_whole_package_is_typed_without_the_mouse(open_package):
    author = open_package(blank_package())
    author.click_cell((0, 0))
    author.type("Cats\nWho purrs?\nA cat\nКто мяукает?\nКот\nDogs\nQ3\nA3\nQ4\nA4\nLast\nQ5\nA5\n")
    assert [theme.name for r in author.package.rounds for theme in r.themes] == [
        "Cats",
        "Dogs",
        "Last",
    ]
    assert [(q.text, q.answer) for q in author.package.questions()] == [
        ("Who purrs?", "A cat"),
        ("Кто мяукает?", "Кот"),
        ("Q3", "A3"),
        ("Q4", "A4"),
        ("Q5", "A5"),
    ]
    author.settle()
    assert author.tab.pages.board.counter.text() == "5 / 5"


def test_typing_skips_empty_cells_and_completes_a_short_theme(open_package):
    package = replace_at(small_package(), (0, 0, 1), Question(-1))
    author = open_package(package)
    author.click_cell((0, 0, 2))
    author.press("Delete")
    author.click_cell((0, 0, 0))
    author.type("\n\n\nNew?\nnew")
    assert row(author.package, 0, 0) == "a1:100 :-1 new:300"


def test_an_empty_package_grows_by_keys(open_package):
    author = open_package(Package())
    author.tab.commands.add_round.trigger()
    author.type("\nCats\nQ\nA")
    author.press("Ctrl+Shift+Return")
    author.type("Dogs")
    assert [theme.name for theme in author.package.rounds[0].themes] == ["Cats", "Dogs"]
    assert row(author.package, 0, 0) == "A:100 :200 :300 :400 :500"


def test_the_spare_cells_add_a_question_and_a_theme(author):
    author.click_cell((0, 0, 3))
    author.type("Q\nnew")
    author.click_cell((0, 2))
    author.type("New")
    assert row(author.package, 0, 0) == "a1:100 a2:200 a3:300 new:400"
    assert (author.package.rounds[0].themes[2].name, row(author.package, 0, 2)) == (
        "New",
        ":100 :200 :300 :400",
    )


def test_a_theme_is_renamed_in_place(author):
    author.click_cell((0, 1))
    author.press("F2")
    author.type("Birds\n")
    author.qtbot.waitUntil(lambda: author.package.rounds[0].themes[1].name == "Birds")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("Ctrl+D", "a1:100 a2:200 a2:300 a3:400"),
        ("Delete", "a1:100 a3:200"),
        ("Ctrl+E", "a1:100 a2:-1 a3:300"),
        ("Ctrl+Shift+Up", "a2:100 a1:200 a3:300"),
        ("Ctrl+Shift+Down", "a1:100 a3:200 a2:300"),
        ("Ctrl+Return", "a1:100 a2:200 :300 a3:400"),
        ("Ctrl+X", "a1:100 a3:200"),
    ],
)
def test_each_command_is_one_undo_step(author, keys, expected):
    author.click_cell((0, 0, 1))
    author.press(keys)
    assert row(author.package, 0, 0) == expected
    author.press("Ctrl+Z")
    assert author.package == small_package()


def test_delete_in_a_form_leaves_the_question_there(author):
    author.click_cell((0, 0, 0))
    author.press("Return", "Backspace", "Home", "Delete", "Esc")
    assert (author.question.text, author.board.hasFocus()) == ("1", True)


def test_automatic_prices_can_be_turned_off(author):
    author.tab.commands.automatic_prices.trigger()
    author.click_cell((0, 0, 0))
    author.press("Ctrl+Shift+Down")
    assert row(author.package, 0, 0) == "a2:200 a1:100 a3:300"


@pytest.mark.parametrize(
    ("across", "first", "second"),
    [
        (0.5, "b2:100 a2:200 a3:300", "b1:100 a1:200 b3:300"),
        (0.1, "a2:100 a3:200", "b1:100 a1:200 b2:300 b3:400"),
        (0.9, "a2:100 a3:200", "b1:100 b2:200 a1:300 b3:400"),
    ],
)
def test_a_drop_swaps_in_the_middle_of_a_cell_and_inserts_at_its_edges(
    author, across, first, second
):
    assert author.drop_on_board(author.dragged((0, 0, 0)), (0, 1, 1), across)
    assert (row(author.package, 0, 0), row(author.package, 0, 1)) == (first, second)
    assert author.question.answer == "a1"


def test_a_drop_with_control_copies(author):
    assert author.drop_on_board(author.dragged((0, 0, 0)), (0, 1), modifier=CONTROL)
    assert (row(author.package, 0, 0)[:6], row(author.package, 0, 1)[-6:]) == ("a1:100", "a1:400")


def test_a_theme_dropped_on_a_round_tab_moves_there(author):
    tabs = author.tab.pages.board.rounds
    assert author.drop(author.dragged((0, 0)), tabs, tabs.tabRect(1).center())
    assert row(author.package, 1, 1) == "a1:200 a2:400 a3:600"


def test_text_is_not_taken_as_a_drop(author):
    mime = QMimeData()
    mime.setText("words")
    assert not author.drop_on_board(mime, (0, 0, 0))


def test_files_dropped_on_a_theme_become_questions(open_package, tmp_path):
    author = open_package(blank_package())
    author.drop_files(
        (0, 1), *(write_picture(tmp_path / f"{c}.png", c) for c in ("blue", "green", "red"))
    )
    assert row(author.package, 0, 1) == "blue:100 green:200 red:300"
    assert "Image" in author.board.model().index(1, 1).data(Qt.ItemDataRole.AccessibleTextRole)


def test_questions_are_pasted_into_another_package_with_their_media(open_package, tmp_path):
    source = open_package(small_package())
    source.drop_files((0, 0, 0), picture := write_picture(tmp_path / "fox.png"))
    source.click_cell((0, 0, 0))
    source.click_cell((0, 1, 2), CONTROL)
    source.press("Ctrl+C")
    target = open_package(blank_package())
    target.click_cell((0, 1, 0))
    target.press("Ctrl+V")
    assert row(target.package, 0, 1) == "a1:100 b3:200"
    assert target.package.blob("Images", "fox.png").read() == picture.read_bytes()


@pytest.mark.parametrize(
    ("kept", "expected"), [(None, "a1:100 b1:200 a2:300 a3:400"), (-9, "a1:100 a2:200 a3:300")]
)
def test_what_another_process_copied_is_pasted_unless_it_is_damaged(author, kept, expected):
    mime = QMimeData()
    mime.setData(FRAGMENT_FORMAT, author.dragged((0, 1, 0)).data(FRAGMENT_FORMAT).data()[:kept])
    QApplication.clipboard().setMimeData(mime)
    author.click_cell((0, 0, 0))
    author.press("Ctrl+V")
    QApplication.clipboard().clear()
    assert row(author.package, 0, 0) == expected


def test_rows_from_a_spreadsheet_are_pasted_as_questions(open_package):
    author = open_package(blank_package())
    QApplication.clipboard().setText("Q1\tA1\r\n\r\n50\tQ2\tA2\r\n")
    author.click_cell((0, 0))
    author.press("Ctrl+V")
    assert row(author.package, 0, 0) == "A1:100 A2:200"


def test_the_context_menu_sets_the_type_of_a_whole_theme(author):
    author.click_cell((0, 1))
    author.board.customContextMenuRequested.emit(author.point_of((0, 1)))
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    author.pick(
        menu, "Question type", author.form.type.itemText(author.form.type.findData("forAll"))
    )
    menu.close()
    assert [q.type for q in author.package.questions()][2:7] == [
        "",
        "forAll",
        "forAll",
        "forAll",
        "",
    ]


def test_a_cell_tells_its_state_in_words_and_keeps_markup_as_text(open_package):
    question = replace(Question.of_text(100, "<b>bold</b>", ""), type="stake")
    author = open_package(replace_at(small_package(), (0, 0, 0), question))
    author.settle()
    index = author.board.model().index(0, 1)
    assert "Half written" in index.data(Qt.ItemDataRole.AccessibleTextRole)
    assert "answer" in index.data(Qt.ItemDataRole.AccessibleTextRole)
    assert "&lt;b&gt;" in index.data(Qt.ItemDataRole.ToolTipRole)


def test_the_outline_and_the_board_select_together(author):
    outline = author.tab.outline
    QTest.mouseClick(outline.viewport(), LEFT, pos=author.point_of((1, 0, 2), view=outline))
    assert (author.board.currentIndex().data(), author.tab.pages.board.rounds.currentIndex()) == (
        "600",
        1,
    )
    author.click_cell((0, 1, 0))
    assert outline.currentIndex().data() == "100  b1"


def test_a_round_is_dragged_in_the_outline_and_stays_unfolded(author):
    outline, model = author.tab.outline, author.tab.outline.model()
    outline.expand(model.index_of((1, 0)))
    assert author.drop(
        author.dragged((1,)), outline.viewport(), author.point_of((0,), down=0.1, view=outline)
    )
    assert [round_.name for round_ in author.package.rounds] == ["Second", "First", "Final"]
    assert outline.isExpanded(model.index_of((0, 0)))
    assert not outline.isExpanded(model.index_of((1, 1)))


def test_the_models_stay_sound_through_edits(author):
    models = (author.board.model(), author.tab.outline.model())
    testers = [
        QAbstractItemModelTester(m, QAbstractItemModelTester.FailureReportingMode.Warning)
        for m in models
    ]
    author.click_cell((0, 0, 1))
    author.type("more")
    author.press("Esc", "Ctrl+D", "Ctrl+Shift+Return", "Esc", "Delete")
    for _ in range(3):
        author.click_round(0)
        author.tab.commands.remove.trigger()
    assert [model.rowCount() for model in models] == [0, 0]
    author.tab.document.undo_stack.setIndex(0)
    assert [tester.model().rowCount() for tester in testers] == [3, 3]


def test_undo_shows_what_it_takes_back(author):
    author.click_cell((1, 0, 1))
    author.type("!")
    author.click_cell((0, 0, 0))
    author.press("Ctrl+Z")
    assert (author.session.current, author.question.text) == ((1, 0, 1), "c2?")


def test_the_next_unfinished_question_is_a_key_away(open_package):
    author = open_package(replace_at(small_package(), (0, 1, 0), Question(100)))
    author.click_cell((2, 1, 0))
    author.press("Ctrl+J")
    author.type("Found")
    author.press("Alt+PgUp")
    assert (author.session.current, author.package.rounds[0].themes[1].questions[0].text) == (
        (0, 0, 2),
        "Found",
    )


def test_cells_are_of_one_size_after_a_visit_to_a_smaller_round(author):
    author.click_round(1)
    author.click_round(2)
    author.click_round(0)
    author.click_cell((0, 2))
    assert len({author.board.columnWidth(column) for column in (1, 2, 3)}) == 1
    assert len({author.board.rowHeight(theme) for theme in (0, 1, 2)}) == 1


def test_cloning_by_its_keys_works_where_they_are_also_the_desktops_delete(
    open_package, monkeypatch
):
    usual, on_x11 = QKeySequence.keyBindings, [QKeySequence("Del"), QKeySequence("Ctrl+D")]
    monkeypatch.setattr(
        QKeySequence,
        "keyBindings",
        lambda key: on_x11 if key == QKeySequence.StandardKey.Delete else usual(key),
    )
    author = open_package(small_package())
    count = len(list(author.package.questions()))
    author.click_cell((0, 0, 0))
    author.press("Ctrl+D")
    assert len(list(author.package.questions())) == count + 1

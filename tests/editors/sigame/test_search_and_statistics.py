from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from studio.editors.sigame.search.folder_dialog import FolderSearchDialog
from studio.engines.sigame import write_package
from tests.support.sigame_editing import row, small_package
from tests.support.window import choose, type_text


def test_find_steps_through_the_matches_and_selects_each(author):
    author.press("Ctrl+F")
    author.type("C2\n")
    search = author.tab.pages.search.panel
    assert (author.session.current, search.form.status.text()) == ((1, 0, 1), "1 of 2")
    assert author.form.text.rows[0].body.text.textCursor().selectedText() == "c2"
    assert search.model.index(0, 0).data() == "Second › c › 400"
    author.press("F3", "F3")
    assert search.form.status.text() == "1 of 2"
    author.press("Esc")
    assert search.isHidden()


def test_replace_moves_past_a_replacement_that_holds_the_match(author):
    author.press("Ctrl+H")
    author.type("a2")
    author.retype(author.tab.pages.search.panel.form.replacement, "a2a2\n\n\n")
    question = author.package.rounds[0].themes[0].questions[1]
    assert (question.text, question.answer) == ("a2a2?", "a2a2")


def test_replace_all_is_one_undo_step(author):
    search = author.tab.pages.search.panel
    author.press("Ctrl+H")
    author.click(search.form.is_regex)
    author.retype(search.form.sought, r"([ab])(\d)")
    author.retype(search.form.replacement, r"\2\1")
    author.click(search.replace_all_button)
    assert row(author.package, 0, 1) == "1b:100 2b:200 3b:300"
    author.tab.document.undo_stack.undo()
    assert author.package == small_package()


def test_an_expression_that_would_hang_is_stopped(author, monkeypatch):
    monkeypatch.setattr("studio.core.search.TIME_LIMIT_SECONDS", 0.02)
    package = author.package
    author.session.edit(replace(package, name="Le salon est un lieu " * 500 + ". !"), "Rename")
    search, before = author.tab.pages.search.panel, author.package
    author.press("Ctrl+H")
    author.click(search.form.is_regex)
    search.form.sought.setText(r"(\w+ ?)+!")
    author.click(search.replace_all_button)
    assert search.form.status.text() == "Too slow: simplify the expression"
    assert author.package is before


def test_a_malformed_expression_changes_nothing(author):
    search = author.tab.pages.search.panel
    author.press("Ctrl+H")
    author.click(search.form.is_regex)
    for sought, replacement in (("(", "x"), ("a", r"\9")):
        author.retype(search.form.sought, sought)
        author.retype(search.form.replacement, replacement)
        author.click(search.replace_all_button)
        assert search.form.status.text() == "Not a valid expression"
    assert not author.tab.document.is_modified


def test_statistics_follow_the_package(author):
    def questions():
        author.settle()
        model = author.tab.pages.statistics.content.model()
        flags = Qt.MatchFlag.MatchExactly | Qt.MatchFlag.MatchRecursive
        index = model.findItems("Questions", flags)[0].index()
        return [index.siblingAtColumn(column).data() for column in range(1, 5)]

    author.press("Ctrl+4")
    assert questions() == ["11", "6", "3", "2"]
    author.tab.commands.remove.trigger()
    assert questions() == ["10", "5", "3", "2"]


def test_an_expression_that_would_hang_is_stopped_in_a_folder_too(author, user, tmp_path):
    (folder := tmp_path / "old").mkdir()
    write_package(replace(small_package(), name="a" * 90 + "b"), folder / "past.siq")
    choose(author.tab.window(), "Find in a folder of packages…")
    form = author.tab.window().findChild(FolderSearchDialog).form
    user.will_choose_file(folder)
    form.is_regex.click()
    type_text(form.sought, "(a|aa)+$")
    QTest.keyClick(form.sought, Qt.Key.Key_Return)
    author.qtbot.waitUntil(lambda: form.status.text().startswith("Too slow"), timeout=60_000)


def test_a_folder_is_searched_and_a_match_opens_at_its_place(author, user, tmp_path):
    (folder := tmp_path / "old" / "nested").mkdir(parents=True)
    write_package(small_package(), folder / "PAST.SIQ")
    (folder / "broken.siq").write_text("not a package")
    window = author.tab.window()
    choose(window, "Find in a folder of packages…")
    dialog = window.findChild(FolderSearchDialog)
    user.will_choose_file(folder.parent)
    type_text(dialog.form.sought, "c3")
    QTest.keyClick(dialog.form.sought, Qt.Key.Key_Return)
    author.qtbot.waitUntil(
        lambda: dialog.form.status.text().startswith("In 1 of 2"), timeout=60_000
    )
    assert dialog.results.findItems("broken.siq", Qt.MatchFlag.MatchExactly)
    hit = dialog.results.findItems("PAST.SIQ", Qt.MatchFlag.MatchExactly)[0].child(0)
    assert (hit.text(0), hit.text(1)) == ("Second › c › 600", "c3?")
    dialog.results.itemActivated.emit(hit, 0)
    tab = window.tabs.current_tab
    assert (tab.document.path.name, tab.session.current) == ("PAST.SIQ", (1, 0, 2))

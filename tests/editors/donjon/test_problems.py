"""Fixing, dismissing, filtering and grouping problems, in a story with a chapter."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from studio.core.problems import TextPlace
from studio.shell.code import Mark
from studio.shell.docks.problems_model import FIX, MESSAGE, PLACE
from studio.shell.problems.dismissals import SETTING
from studio.shell.storage import read_setting, write_setting
from tests.support.donjon_debugger import Author
from tests.support.fit import LANGUAGES, misfits, show_on_laptop
from tests.support.window import click_button, press, type_text

RULE = """règle après prendre {0}:
  si {0} est accessible alors:
    dire "Oui.".
  fin si
fin règle
"""
STORY = (
    "// un\nLe pré est un lieu.\n"
    "Le seau est un objet dans le pré.\nLe pot est un objet dans le pré.\n"
    'inclure "suite.djn".\n' + RULE.format("le seau") + RULE.format("le pot") + "// deux\n"
)
CHAPTER = "// trois\nLa grange est un lieu au nord du pré.\n"


class Reviewer(Author):
    def __init__(self, qtbot, window, path):
        super().__init__(qtbot, window, path)
        self.dock = window.docks.problems
        self.dock.bring_forward()
        self.settle()

    @property
    def texts(self):
        return [document.text for document in self.tab.live.documents]

    @property
    def places(self):
        return [f"{each.path.stem} {each.place.line}" for each in self.dock.model.problems]

    def open_menu(self, index):
        self.dock.view.setCurrentIndex(index)
        self.dock.view.setFocus()
        press("Alt+Return")
        return QApplication.activePopupWidget()

    def choose(self, row, text):
        """Choose from the menu of a row, which is an index or a place such as "pré 1"."""
        is_place = isinstance(row, str)
        menu = self.open_menu(self.dock.model.index_at(self.places.index(row)) if is_place else row)
        (action,) = (each for each in menu.actions() if each.text() == text)
        menu.setActiveAction(action)
        self.qtbot.keyClick(menu, Qt.Key.Key_Return)
        self.window.activateWindow()
        self.settle()

    def group_by(self, presses):
        for _ in range(presses):
            self.qtbot.keyClick(self.dock.bar.grouping_box, Qt.Key.Key_Down)
        model = self.dock.model
        rows = range(model.rowCount())
        return [(model.index(r, MESSAGE).data(), model.index(r, PLACE).data()) for r in rows]


@pytest.fixture
def path(tmp_path):
    (tmp_path / "suite.djn").write_text(CHAPTER, "utf-8")
    (tmp_path / "pré.djn").write_text(STORY, "utf-8")
    return tmp_path / "pré.djn"


@pytest.fixture
def author(qtbot, open_window, path):
    return Reviewer(qtbot, open_window("donjon"), path)


def test_a_kind_is_fixed_in_every_chapter_and_one_undo_takes_it_back(author):
    author.choose("pré 1", "Fix all of this kind (3)")
    assert author.texts == [STORY.replace("//", "--"), CHAPTER.replace("//", "--")]
    assert author.window.status.currentMessage() == "3 problems fixed."
    press("Ctrl+Z")
    assert author.texts == [STORY, CHAPTER]


def test_fixing_all_spares_a_dismissed_kind_and_leaves_breakpoints_in_place(author):
    author.sources.editor.set_marks(Mark.BREAKPOINT, [8])
    author.choose("pré 7", "Dismiss warnings of this kind in this document")
    click_button(author.dock, "Fix all")
    author.settle()
    assert author.texts[0] == STORY.replace("//", "--")
    assert author.sources.editor.marks.lines(Mark.BREAKPOINT) == {8}
    assert author.tab.live.root.undo_stack.count() == 1


def test_fixing_all_tells_a_dismissed_warning_from_its_twin(author):
    author.choose("pré 12", "Dismiss this warning")
    click_button(author.dock, "Fix all")
    author.settle()
    assert author.texts[0] == STORY.replace("//", "--").replace(" alors", "", 1)


def test_the_filter_narrows_the_list_and_what_is_fixed(author):
    type_text(author.dock.bar.filter, "COMMENT suite")
    assert author.places == ["suite 1"]
    author.dock.bar.filter.clear()
    author.dock.bar.severities["error"].trigger()
    assert author.places == ["pré 7", "pré 12"]
    click_button(author.dock, "Fix all")
    author.settle()
    assert author.texts == [STORY.replace(" alors", ""), CHAPTER]
    assert author.dock.hint.text() == "No problem matches the filter."


def test_an_edit_made_while_all_is_being_fixed_is_kept(author, monkeypatch):
    monkeypatch.setattr("studio.shell.jobs.slices.SLICE_SECONDS", 0)
    author.dock.bar.fix_all.trigger()
    author.tab.live.root.buffer.cursor_over(0).insertText("\n")
    author.settle()
    assert author.texts == ["\n" + STORY, CHAPTER]


def test_problems_are_grouped_by_kind_or_by_file(author, qtmodeltester):
    assert [count for _, count in author.group_by(1)] == ["3 problems", "2 problems"]
    qtmodeltester.check(author.dock.model)
    assert author.group_by(1) == [("pré.djn", "4 problems"), ("suite.djn", "1 problem")]
    author.dock.go_to_next(-1)
    assert author.line == "// trois"
    author.choose(author.dock.model.index(1, MESSAGE), "Fix all in this group")
    assert author.texts == [STORY, CHAPTER.replace("//", "--")]


def test_a_dismissed_warning_follows_its_line_is_remembered_and_comes_back(
    qtbot, author, open_window, path
):
    author.choose("pré 7", "Dismiss this warning")
    assert author.window.status.counts.text() == "3 errors, 1 warning"
    assert author.sources.editor.marks.problems_on(7) == []
    author.window.discard()

    path.write_text("\n\n" + STORY, "utf-8")
    again = Reviewer(qtbot, open_window("donjon"), path)
    assert again.places == ["pré 3", "pré 18", "suite 1", "pré 14"]
    click_button(again.dock, "Dismissed: 1")
    again.choose("pré 9", "Show this warning again")
    assert again.places[-2:] == ["pré 9", "pré 14"]
    assert len(again.sources.editor.marks.problems_on(9)) == 1
    assert read_setting(SETTING, dict) == {"version": 1, "documents": {}}


def test_dismissals_go_with_a_copy_but_not_to_other_documents(qtbot, author, path):
    other, copy = path.with_name("autre.djn"), path.with_name("copie.djn")
    other.write_text(STORY, "utf-8")
    author.choose("pré 7", "Dismiss warnings of this kind in this document")
    workspace = author.window.workspace
    assert workspace.save(author.tab.live.root, copy)
    assert workspace.close_page(author.tab)
    assert len(Reviewer(qtbot, author.window, copy).tab.problem_list.dismissed) == 2
    assert Reviewer(qtbot, author.window, other).tab.problem_list.dismissed == ()


def test_an_error_cannot_be_dismissed(author):
    menu = author.open_menu(author.dock.model.index_at(0))
    assert [each.text() for each in menu.actions() if "ismiss" in each.text()] == []
    menu.close()


def test_dismissals_of_a_later_release_are_left_as_they_are(author):
    later = {"version": 2, "documents": ["unknown"]}
    write_setting(SETTING, later)
    author.choose("pré 7", "Dismiss this warning")
    assert "pré 7" not in author.places
    assert read_setting(SETTING, dict) == later


def test_a_fix_that_would_break_another_line_is_not_offered(qtbot, author):
    # With “porte” for “sorte”, the file would be a door, and could not be in the bag.
    text = (
        "Le pré est un lieu.\nUn outil est une sorte.\n"
        "Le sac est un contenant dans le pré.\nLa lime est un outil dans le sac.\n"
    )
    author.tab.live.root.buffer.replace_text(text, "Type")
    author.settle()
    (problem,) = (each for each in author.dock.model.problems if each.fixes)
    cell = author.dock.model.index(author.dock.model.problems.index(problem), FIX)
    qtbot.waitUntil(lambda: cell.data() is None)
    author.sources.editor.go_to(TextPlace(problem.place.line))
    assert "Quick fix" not in author.sources.editor.gutter.tip_for(problem.place.line)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_dock_fits_a_laptop(qtbot, open_window, path, language):
    author = Reviewer(qtbot, open_window("donjon", language=language), path)
    show_on_laptop(qtbot, author.window)
    assert misfits(author.dock) == []


def review(qtbot, open_window, tmp_path, text):
    (tmp_path / "pré.djn").write_text(f"Le pré est un lieu.\n{text}\n", "utf-8")
    return Reviewer(qtbot, open_window("donjon"), tmp_path / "pré.djn")


def test_a_missing_chapter_is_created_and_opens_once_in_the_tab(qtbot, open_window, tmp_path):
    author = review(qtbot, open_window, tmp_path, 'inclure "suite/cave.djn".')
    author.choose("pré 2", "Create “suite/cave.djn”")
    chapter = tmp_path / "suite/cave.djn"
    assert author.sources.current_document.path == chapter
    assert author.places == []
    assert author.window.workspace.open(chapter) is author.tab
    assert len(author.tab.live.documents) == 2


def test_a_chapter_made_elsewhere_opens_in_the_tab_that_waits_for_it(qtbot, open_window, tmp_path):
    author = review(qtbot, open_window, tmp_path, "")
    author.edit("lieu.", 'lieu. inclure "cave.djn".')
    (tmp_path / "cave.djn").write_text("La cave est un lieu en bas du pré.", "utf-8")
    assert author.window.workspace.open(tmp_path / "cave.djn") is author.tab
    author.settle()
    assert author.places == []
    assert len(author.tab.live.documents) == 2


def test_a_missing_picture_is_a_problem_until_it_arrives(qtbot, open_window, tmp_path):
    author = review(qtbot, open_window, tmp_path, 'Sa description est "[image pre.png]".')
    (problem,) = author.dock.model.problems
    assert str(tmp_path / "images") in str(problem.message)
    (tmp_path / "images").mkdir()
    (tmp_path / "images/pre.png").write_bytes(b"")
    qtbot.waitUntil(lambda: not author.dock.model.problems)

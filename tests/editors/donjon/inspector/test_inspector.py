import pytest
from PySide6.QtCore import QModelIndex, QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication, QToolTip

from studio.core.problems import TextPlace
from studio.editors.donjon.documents.story import StoryDocument
from studio.editors.donjon.inspector import Inspector
from studio.editors.donjon.inspector.language import DonjonLanguage
from studio.editors.donjon.inspector.map_items import BarrierItem, StairItem
from studio.engines.donjon.compiler.build import compile_story
from studio.engines.donjon.replay.facts import Aspect, Subject
from studio.shell.code import Mark
from tests.support.donjon_mill import ROOT, RULES, WALK, states_of, write_mill

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


class Desk:
    """Plays the tab's part: it owns the documents and builds them."""

    def __init__(self, folder):
        self.documents = {}
        self.root = self.open(write_mill(folder))
        self.rules = self.open(folder / "règles.djn")
        self.inspector = Inspector(self.root, lambda source: self.open(source.path), self.build)
        self.sources = self.inspector.sources

    def open(self, path):
        if path not in self.documents:
            self.documents[path] = StoryDocument(StoryDocument.read(path), path)
        return self.documents[path]

    def build(self):
        return compile_story(self.root.path, read=lambda path: self.open(path).text)

    def play(self, *commands):
        build = self.build()
        self.story, states = build.story, states_of(build.story, *commands)
        self.inspector.set_build(build)
        self.inspector.show_state(build.story, states[-1], states[-2] if commands else None)

    def point_at(self, document, words):
        self.sources.show_document(document)
        self.sources.editor.select(document.text.index(words) + 1)
        self.sources.setFocus()
        return self.sources.editor

    @property
    def cursor(self):
        return self.sources.current_document.title, self.sources.editor.line()


@pytest.fixture
def saves(qtbot, tmp_path):
    saves = Desk(tmp_path)
    saves.play()
    for widget in (saves.inspector.outline, saves.inspector):
        qtbot.addWidget(widget)
        widget.resize(800, 700)
        with qtbot.waitActive(widget):
            widget.show()
    yield saves
    QToolTip.hideText()


def children(tree, parent=QModelIndex()):
    return [tree.model().index(row, 0, parent) for row in range(tree.model().rowCount(parent))]


def find(tree, *names):
    index = QModelIndex()
    for name in names:
        tree.expand(index)
        index = next(child for child in children(tree, index) if child.data() == name)
    return index


def value(tree, *names):
    return find(tree, *names).siblingAtColumn(1).data()


def items(canvas, kind):
    return [item for item in canvas.items() if isinstance(item, kind)]


def test_highlighting_tells_keywords_from_the_same_words_elsewhere():
    line = 'si ceci est un objet, dire "si {n}[c score]". -- dire 2'
    runs = {(line[a:b], style.name) for a, b, style in DonjonLanguage().highlight(line, 0)}
    assert runs == {
        *(("si", "KEYWORD"), ("ceci", "NAME"), ("objet", "TYPE"), ("dire", "COMMAND")),
        *(('"si {n}', "STRING"), ("{n}", "MARKUP"), ("[c score]", "MARKUP"), ('"', "STRING")),
        ("-- dire 2", "COMMENT"),
    }


def test_a_name_from_another_file_is_completed(qtbot, saves):
    editor = saves.point_at(saves.rules, "routine")
    editor.select(len(RULES))
    qtbot.keyClicks(editor, "effacer le meu")
    qtbot.keyClick(QApplication.activePopupWidget(), Key.Key_Tab)
    assert saves.rules.text == RULES + "effacer le meunier"
    assert saves.sources.files.tabText(1) == "règles.djn ●"


def test_go_to_definition_crosses_files_and_comes_back(qtbot, saves):
    qtbot.keyClick(saves.point_at(saves.rules, "clé:"), Key.Key_F12)
    assert (saves.cursor, saves.sources.editor.selected_text()) == (("moulin.djn", 4), "clé")
    qtbot.keyClick(saves.sources.editor, Key.Key_Backspace, CONTROL | SHIFT)
    assert saves.cursor == ("règles.djn", 1)


def test_control_click_on_an_include_opens_it(qtbot, saves):
    editor = saves.point_at(saves.root, "règles.djn")
    qtbot.mouseClick(editor.viewport(), LEFT, CONTROL, editor.cursorRect().center())
    assert saves.cursor == ("règles.djn", 1)


def test_the_standard_actions_open_and_close(qtbot, saves):
    qtbot.keyClick(saves.point_at(saves.rules, "prendre"), Key.Key_F12)
    stock = saves.sources.current_document
    assert saves.sources.editor.selected_text() == "prendre"
    saves.sources.set_read_only(stock)
    qtbot.keyClicks(saves.sources.editor, "x")
    assert not stock.is_modified
    saves.sources.remove_document(stock)
    assert (saves.sources.current_document, saves.sources.files.count()) == (saves.root, 2)


def test_find_uses_lists_them_by_file(qtbot, saves):
    qtbot.keyClick(saves.point_at(saves.root, "grille"), Key.Key_F12, SHIFT)
    tree = saves.inspector.search.content.tree
    assert [len(children(tree, file)) for file in children(tree)] == [1, 2]
    tree.select_path((1, 1))
    qtbot.keyClick(tree, Key.Key_Return)
    assert saves.cursor == ("règles.djn", 3)
    saves.rules.buffer.replace_text("", "Clear")
    saves.play()
    assert [file.data() for file in children(tree)] == ["moulin.djn"]


def test_a_rename_changes_both_files_and_one_undo_takes_it_back(qtbot, saves):
    verdicts = []

    def answer():
        dialog = QApplication.activeModalWidget()
        for name in ("sac", "le portail"):
            dialog.name.selectAll()
            qtbot.keyClicks(dialog.name, name)
            verdicts.append(dialog.verdict.text())
            qtbot.keyClick(dialog.name, Key.Key_Return)

    QTimer.singleShot(0, answer)
    qtbot.keyClick(saves.point_at(saves.rules, "grille"), Key.Key_F2)
    assert verdicts[0] == "“sac” already has a meaning."
    assert saves.root.text == ROOT.replace("La grille", "Le portail")
    assert saves.rules.text == RULES.replace("la grille", "le portail")
    saves.rules.undo_stack.undo()
    assert (saves.root.text, saves.rules.text) == (ROOT, RULES)


def test_replace_in_all_files(qtbot, saves):
    search = saves.inspector.search.content
    editor = saves.point_at(saves.root, "score")
    editor.go_to(TextPlace(11, 4, 11, 9))
    qtbot.keyClick(editor, Key.Key_H, CONTROL | SHIFT)
    assert [file.data() for file in children(search.tree)] == ["moulin.djn", "règles.djn"]
    qtbot.keyClicks(search.form.replacement, "total")
    qtbot.mouseClick(search.replace_all_button, LEFT)
    assert saves.root.text + saves.rules.text == (ROOT + RULES).replace("score", "total")


def test_an_expression_that_would_hang_replaces_nothing(saves, monkeypatch):
    monkeypatch.setattr("studio.core.search.TIME_LIMIT_SECONDS", 0.02)
    search = saves.inspector.search.content
    search.form.is_regex.click()
    search.form.sought.setText(r"(.|.|\s)+\d{9}")
    search.replace_all_button.click()
    assert search.form.status.text() == "Too slow: simplify the expression"
    assert (saves.root.text, saves.rules.text) == (ROOT, RULES)


def test_a_read_only_file_stops_a_replacement_everywhere(saves):
    search = saves.inspector.search.content
    saves.sources.set_read_only(saves.rules)
    search.form.sought.setText("score")
    search.replace_all_button.click()
    assert (saves.root.text, saves.rules.text) == (ROOT, RULES)


def test_the_margin_asks_for_breakpoints_which_follow_edits(qtbot, saves):
    editor = saves.point_at(saves.rules, "règle")
    with qtbot.waitSignal(saves.sources.breakpoint_toggled) as toggled:
        qtbot.mouseClick(editor.gutter, LEFT, pos=QPoint(4, 8))
    assert toggled.args == [saves.rules, 1]
    saves.sources.set_marks(Mark.BREAKPOINT, {saves.rules: [3]})
    qtbot.keyClick(editor, Key.Key_Return)
    assert saves.sources.marked(Mark.BREAKPOINT) == {saves.rules: {4}}


def test_the_outline_follows_the_cursor_and_leads_to_the_source(qtbot, saves):
    outline = saves.inspector.outline
    saves.point_at(saves.rules, "score")
    assert outline.tree.current_row().name == "compter"
    qtbot.keyClicks(outline.search, "GRENI")
    (attic,) = children(outline.tree, find(outline.tree, "Le moulin", "Les lieux"))
    qtbot.mouseClick(outline.tree.viewport(), LEFT, pos=outline.tree.visualRect(attic).center())
    assert saves.cursor == ("moulin.djn", 9)


def test_the_world_shows_the_state_and_keeps_what_is_open(saves, qtmodeltester):
    tree = saves.inspector.world.tree
    assert (value(tree, "Things", "clé"), value(tree, "Counters", "score")) == ("dans la cour", "0")
    tree.expand(find(tree, "Things", "grille"))
    saves.play(WALK[0])
    assert value(tree, "Things", "clé", "Position") == "carried"
    assert value(tree, "joueur", "Contents") == "clé"
    assert value(tree, "Counters", "score") == "2"
    assert tree.isExpanded(find(tree, "Things", "grille"))
    assert value(tree, "Things", "grille", "States") == "déverrouillée, fermée, fixée, ouvrable"
    stressed = [tree.row_at(find(tree, "Things", name)).is_stressed for name in ("grille", "sac")]
    assert stressed == [True, False]
    qtmodeltester.check(tree.model())


def test_the_world_is_searched_by_state_whatever_the_accents(qtbot, saves):
    world = saves.inspector.world
    qtbot.keyClicks(world.search, "poussiereux")
    assert [group.data() for group in children(world.tree)] == ["Things", "States"]
    assert [thing.data() for thing in children(world.tree, find(world.tree, "Things"))] == ["sac"]


@pytest.mark.parametrize(
    ("path", "cursor"),
    [
        (("People and animals", "meunier"), ("moulin.djn", 10)),
        (("Places", "cour", "description"), ("moulin.djn", 3)),
        (("Routines", "compter"), ("règles.djn", 9)),
        (("Rules", "après prendre la clé"), ("règles.djn", 1)),
    ],
)
def test_a_row_of_the_world_leads_to_its_line(qtbot, saves, path, cursor):
    tree = saves.inspector.world.tree
    tree.setCurrentIndex(find(tree, *path))
    qtbot.keyClick(tree, Key.Key_Return)
    assert saves.cursor == cursor


def test_a_value_can_be_asked_about(qtbot, saves):
    world = saves.inspector.world
    world.tree.setCurrentIndex(find(world.tree, "Things", "grille", "States", "verrouillée"))
    with qtbot.waitSignal(saves.inspector.history_requested) as asked:
        world.history_action.trigger()
    gate = saves.story.lexicon.element("grille").id
    assert asked.args == [Subject(gate, Aspect.STATE, "verrouillé")]
    world.tree.setCurrentIndex(find(world.tree, "Things"))
    assert not world.watch_action.isEnabled()


def test_the_map_follows_the_player_and_the_doors(qtbot, saves):
    view = saves.inspector.map.content
    qtbot.keyClick(saves.point_at(saves.root, "cour"), Key.Key_3, CONTROL)

    def seen():
        (room,) = (room for room in view.canvas.rooms.values() if room.has_player)
        doors = ["fermé" in door.thing.states for door in items(view.canvas, BarrierItem)]
        return view.levels.currentData(), room.thing.element.key, doors

    assert seen() == (0, "cour", [True])
    saves.play(*WALK[:3])
    assert seen() == (0, "moulin", [False])
    saves.play(*WALK)
    assert seen() == (1, "grenier", [])


def test_the_map_is_walked_by_keys_and_stairs(qtbot, saves):
    saves.inspector.panel.setCurrentWidget(saves.inspector.map)
    canvas = saves.inspector.map.content.canvas
    qtbot.keyClick(canvas, Key.Key_Up)
    qtbot.keyClick(canvas, Key.Key_Return)
    assert saves.cursor == ("moulin.djn", 7)
    (stair,) = items(canvas, StairItem)
    qtbot.mouseClick(canvas.viewport(), LEFT, pos=canvas.mapFromScene(stair.pos()))
    assert [room.thing.element.key for room in canvas.rooms.values()] == ["grenier"]


def test_a_story_with_no_place_has_an_empty_map(saves):
    saves.inspector.panel.setCurrentWidget(saves.inspector.map)
    saves.root.buffer.replace_text("", "Clear")
    saves.play()
    assert not saves.inspector.map.content.canvas.isVisible()

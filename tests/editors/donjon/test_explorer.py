"""The explorer, the testers' saves and the debugger's own changes, in the real window."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from studio.engines.donjon.analysis.reference import recipes
from studio.engines.donjon.replay import Subject
from studio.shell.tab_layout import TabLayout
from tests.support.donjon_cellar import CELLAR, WINNING, read_json, write_save
from tests.support.donjon_debugger import LEFT, click_row, rows_of
from tests.support.window import choose, press, type_text

GATE = next(each.example for each in recipes() if "grille" in each.example)
WELL = GATE + (
    "Le puits est un objet fixé dans la cour.\n"
    "règle avant jeter la clé dans le puits:\n"
    "  effacer la clé.\n  arrêter l’action.\nfin règle\n"
)


def verdict(author):
    search = author.tab.explorer.search
    author.qtbot.waitUntil(lambda: bool(search.answer) and not search.is_running, timeout=60_000)
    return author.tab.explorer_views.bar.summary


def picks(text):
    def answer(dialog):
        dialog.setTextValue(text)
        assert dialog.textValue() == text
        dialog.accept()

    return answer


def test_an_author_breaks_the_story_reads_why_and_mends_it(open_cellar):
    author = open_cellar(story=GATE)
    assert verdict(author).title == "The story can be won"
    author.edit("objet dans la cour", "objet dans le verger")
    assert verdict(author).title == "The story cannot be won"
    author.press("Ctrl+5")
    report = author.tab.explorer_views.report.content.tree
    click_row(report, "la clé is in le verger, behind la grille")
    assert author.line == "La clé est un objet dans le verger."
    author.edit("objet dans le verger", "objet dans la cour")
    summary = verdict(author)
    assert (summary.title, "proved" in summary.detail) == ("The story can be won", True)


def test_a_finding_is_a_branch_that_can_be_saved(open_cellar, user, tmp_path):
    author = open_cellar(story=WELL)
    assert verdict(author).title == "A player can get stuck"
    user.will_choose_file(tmp_path / "impasse.sol")
    author.tab.explorer_views.bar.save_action.trigger()
    assert read_json(tmp_path / "impasse.sol")["etapesSauvegarde"][-1].startswith("c:jeter la clé")


def test_the_chart_leads_to_the_source_and_to_the_play(open_cellar):
    author = open_cellar(story=GATE)
    verdict(author)
    choose(author.window, "Puzzle dependency chart")
    author.press("Right", "Right")
    assert author.line == "changer la grille n’est plus verrouillée."
    author.press("Return")
    assert author.transcript.endswith("La serrure cède en grinçant.")


def test_an_open_save_shows_its_point_of_no_return_and_its_refused_steps(open_cellar):
    steps = ["g:0.5", "c:prendre la clé", "c:jeter la clé dans le puits", "c:prendre la lune"]
    author = open_cellar(steps, story=WELL)
    verdict(author)
    assert "point of no return" in author.note_on(3)
    assert "not understood" in author.note_on(4)
    author.click_step(4)
    assert ["Nothing has that name or that synonym.", ""] in rows_of(author.debugger.why.tree)


def test_every_save_stands_in_the_tree_with_its_verdict(open_cellar, tmp_path, qtbot):
    write_save(tmp_path, name="cave-gagne.sol")
    write_save(tmp_path, WINNING[:2], name="cave-court.sol")
    author = open_cellar()
    playback = author.session.playback

    def badges():
        return {each.name: each.badge.text for each in playback.tree.branches if each.badge}

    assert badges() == {
        "cave-court.sol": "Stops before an ending",
        "cave-gagne.sol": "Reaches an ending",
    }
    author.edit("  terminer le jeu.", " ")
    assert badges()["cave-gagne.sol"] == "Stops before an ending"
    playback.switch_to(
        next(each for each in playback.tree.branches if each.name == "cave-gagne.sol")
    )
    qtbot.waitUntil(lambda: author.session.document.path == tmp_path / "cave-gagne.sol")
    author.settle()
    assert [each.name for each in playback.tree.branches].count("cave-gagne.sol") == 1


def test_a_word_that_testers_tried_becomes_a_synonym(open_cellar, tmp_path, user):
    write_save(tmp_path, ["g:0.5", "c:tirer la manette", "c:tirer le levier"])
    author = open_cellar()
    choose(author.window, "What testers tried")
    author.settle()
    testers = author.debugger.testers.content
    click_row(testers.rows, "manette")
    user.will(lambda dialog: dialog.accept())
    testers.synonym_action.trigger()
    author.settle()
    assert author.tab.live.root.text.endswith("Interpréter manette comme le levier.\n")
    assert rows_of(testers.rows) == []


def select_in_world(author, name):
    world = author.tab.inspector.world
    model = world.tree.model()
    flags = Qt.MatchFlag.MatchExactly | Qt.MatchFlag.MatchRecursive
    [index] = model.match(model.index(0, 0), Qt.ItemDataRole.DisplayRole, name, 1, flags)
    world.tree.setCurrentIndex(index)


def test_a_world_changed_by_hand_is_a_branch_that_cannot_be_saved(open_cellar, user):
    author = open_cellar()
    author.type("sonner")
    commands = author.tab.interventions
    select_in_world(author, "malle")
    user.will(picks("no longer verrouillée"))
    commands.state_action.trigger()
    select_in_world(author, "score")
    user.will(lambda dialog: (dialog.setIntValue(42), dialog.accept()))
    commands.value_action.trigger()
    select_in_world(author, "bague")
    user.will(picks("carried"))
    commands.move_action.trigger()
    author.type("ouvrir la malle", "lâcher la bague")
    assert "By hand: score = 42" in author.transcript
    assert author.transcript.endswith("Vous lâchez la bague.")
    assert "42" in author.play.top_bar.right.text()
    assert not author.tab.saves.save_action.isEnabled()
    assert author.session.playback.hooks.why_not_saveable(author.session.playback.branch)


def test_a_save_s_pending_routine_runs_on_request(open_cellar):
    story = CELLAR + 'routine goutte:\n  dire "Ploc.".\nfin routine\n'
    pending = [{"routine": "goutte", "tempsMs": 90_000}]
    author = open_cellar(WINNING[:2], story=story, declenchementsFuturs=pending)
    assert author.play.live.timers.next is None
    author.play.clock.resume_action.trigger()
    author.press("Ctrl+Alt+T")
    assert author.transcript.endswith("Ploc.")
    assert author.play.live.timers.next is None


def test_a_watch_shows_contents_and_first_what_changed(open_cellar):
    author = open_cellar()
    author.type("tirer le levier")
    author.tab.inspector.watch_requested.emit(
        Subject(author.session.story.story.lexicon.element("malle").id)
    )
    [[_, value]] = rows_of(author.debugger.watches.content.rows)
    assert value.startswith("déverrouillée")
    assert "contient la bague" in value


@pytest.mark.parametrize(
    ("words", "told"),
    [("score augmente", "Le score est un compteur.\nNow: 5"), ("terminer le", "terminer le jeu")],
)
def test_hovering_tells_a_name_s_value_and_a_keyword_s_form(open_cellar, words, told):
    author = open_cellar()
    author.type("tirer le levier")
    editor = author.sources.editor
    editor.select(CELLAR.index(words) + 2)
    point = editor.cursorRect().center()
    event = QHelpEvent(QEvent.Type.ToolTip, point, editor.viewport().mapToGlobal(point))
    QApplication.sendEvent(editor.viewport(), event)
    assert all(line in QToolTip.text() for line in told.split("\n"))


def test_a_snippet_closes_its_block(open_cellar):
    author = open_cellar()
    editor = author.sources.editor
    editor.setFocus()
    press("Ctrl+End")
    type_text(editor, "routi")
    popup = editor.completer.popup()
    QTest.mouseClick(
        popup.viewport(), LEFT, pos=popup.visualRect(popup.model().index(1, 0)).center()
    )
    type_text(editor, "z")
    assert author.tab.live.root.text.endswith("routine z:\n  \nfin routine")


def test_a_problem_links_to_the_reference_and_a_recipe_opens_as_a_story(open_cellar):
    author = open_cellar()
    author.edit("score augmente de 5", "total augmente de 5")
    (problem,) = author.tab.problems
    author.tab.fixer.explain(problem)
    reference = author.tab.inspector.reference.content
    assert reference.article.title.startswith("changer")
    type_text(reference.search, "minuterie")
    reference.tree.setCurrentIndex(
        reference.tree.model().index(0, 0, reference.tree.model().index(0, 0))
    )
    reference.try_action.trigger()
    assert "clocher" in author.window.workspace.pages[-1].live.root.text


def test_the_player_s_view_waits_and_clears_the_screen(open_cellar, qtbot):
    story = CELLAR + (
        'action rêver:\n  dire "Vos yeux se ferment.".\n  attendre touche.\n  effacer l’écran.\n'
        '  dire "Il fait nuit.".\n  attendre 1 seconde.\n  dire "Le jour se lève.".\nfin action\n'
    )
    author = open_cellar(story=story)
    author.tab.set_tab_layout(TabLayout.PLAYER)
    author.type("rêver")
    assert "se ferment" in author.transcript
    assert "Il fait nuit" not in author.transcript
    QTest.keyClick(author.play.command_line, Qt.Key.Key_X)
    assert (author.transcript, author.play.command_line.text()) == ("Il fait nuit.", "")
    qtbot.waitUntil(lambda: "Le jour se lève." in author.transcript)

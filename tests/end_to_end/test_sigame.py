"""An author's whole jobs, in the real window."""

import zipfile

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from studio.editors.sigame.preview.preview import Scope
from studio.engines.sigame import Do, Item, locate, node_at, read_package, write_package
from studio.engines.sigame.editing import answers
from studio.engines.sigame.exchange import Field
from studio.engines.sigame.media.clips import probe
from studio.engines.sigame.play.game import GameStage
from tests.support.sigame_author import LEFT, Author, write_picture
from tests.support.sigame_editing import small_package
from tests.support.sigame_media import clip
from tests.support.spelling import choose_in, menu_at, underlined
from tests.support.window import choose, click_button, type_text


@pytest.fixture
def window(open_window):
    return open_window("sigame")


@pytest.fixture
def author(qtbot, window, tmp_path):
    write_package(small_package(), tmp_path / "quiz.siq")
    return Author(qtbot, window.workspace.open(tmp_path / "quiz.siq"))


def reopened(author):
    window, path = author.tab.window(), author.tab.document.path
    assert not author.tab.document.is_modified
    assert window.workspace.close_page(author.tab)
    return Author(author.qtbot, window.workspace.open(path))


def on_screen(author):
    author.settle()
    return author.tab.game.game_screen.question.views[0].text_view.text


def sums(author):
    author.settle()
    return author.tab.game.state.sums


def decide(author, do, player=None, detail=None):
    buttons = author.tab.game.panel.buttons
    while (do, player, detail) not in buttons:
        author.click(buttons[Do.NEXT, None, None])
        author.settle()
        buttons = author.tab.game.panel.buttons
    author.click(buttons[do, player, detail])
    author.settle()


def pick_on_screen(author, node):
    board = author.tab.game.game_screen.board
    model = board.model()
    cells = (model.index(r, c) for r in range(model.rowCount()) for c in range(model.columnCount()))
    cell = next(cell for cell in cells if model.uid_at(cell) == node.uid)
    QTest.mouseClick(board.viewport(), LEFT, pos=board.visualRect(cell).center())
    author.settle()


def move_on(author):
    while button := author.tab.game.panel.buttons.get((Do.NEXT, None, None)):
        author.click(button)
        author.settle()


def test_a_question_is_edited_played_undone_redone_saved_and_reopened(author):
    author.click_cell((0, 1, 1))
    assert on_screen(author) == "b2?"
    author.retype(author.form.text, "Capital of Peru?")
    assert on_screen(author) == "Capital of Peru?"
    author.retype(author.form.right, "Lima")

    start = sums(author)
    decide(author, Do.PRESS, 1)
    decide(author, Do.WRONG, 1)
    decide(author, Do.PRESS, 2)
    decide(author, Do.RIGHT, 2)
    assert (sums(author), on_screen(author)) == (
        (start[0], start[1] - 200, start[2] + 200),
        "Lima",
    )

    author.retype(author.form.price, "250")
    assert sums(author) == (start[0], start[1] - 250, start[2] + 250)
    author.press("Ctrl+Z")
    assert sums(author) == (start[0], start[1] - 200, start[2] + 200)
    author.press("Ctrl+Shift+Z")
    author.choose(author.form.type, "noRisk")
    author.press("Ctrl+S")

    author = reopened(author)
    author.click_cell((0, 1, 1))
    question = author.question
    assert (on_screen(author), question.answer, question.price, question.type) == (
        "Capital of Peru?",
        "Lima",
        250,
        "noRisk",
    )
    decide(author, Do.RIGHT, 0)
    assert sums(author)[0] == start[0] + 500


def test_a_package_is_built_from_nothing_and_played_to_the_final(qtbot, window, user, tmp_path):
    def start_empty(dialog):
        type_text(dialog.name, "Evening")
        dialog.starts.setCurrentRow(2)
        click_button(dialog, "Create")

    def name_the_scenario(dialog):
        dialog.setTextValue("Solo")
        dialog.accept()

    user.will(start_empty)
    choose(window, "New SIGame package…")
    author = Author(qtbot, window.tabs.current_tab)
    author.return_to_window()
    click_button(author.tab.pages.board, "Add round")
    author.type("\nColours\nWhich colour is this?\nRed\nWhich is a primary colour?\n")
    author.choose(author.form.kind, "select")
    author.retype(author.form.options, "Brown\nBlue\nPink\nGrey")
    author.click(author.form.options.rows[1].mark)
    author.drop_files((0, 0, 0), picture := write_picture(tmp_path / "swatch.png"))

    author.click_cell((0, 0, 2))
    author.type("The colour of snow?\nWhite")
    author.choose(author.form.type, "noRisk")
    author.inspector.show_step(0)
    author.press("Delete")
    user.will(name_the_scenario)
    click_button(author.inspector.scenario, "Name")
    author.return_to_window()
    author.click_cell((0, 0, 3))
    author.type("The colour of coal?\nBlack")
    author.choose(author.form.type, "Solo")
    author.click_cell((0, 0, 4))
    author.press("Ctrl+E")

    choose(window, "Add final round")
    author.type("Sky\nWhy is it blue?\nScattering")
    author.press("Ctrl+Shift+Return")
    author.type("Sea\nWhy is it salty?\nRivers")
    user.will_choose_file(tmp_path / "evening.siq")
    author.press("Ctrl+S")
    author.return_to_window()

    author = reopened(author)
    author.settle()
    assert not [problem for problem in author.tab.problems if problem.is_error]
    table, final = author.package.rounds
    pictured, chosen, solo, also_solo, _ = table.themes[0].questions
    assert author.package.name == "Evening"
    assert author.package.blob_of(pictured.items()[1]).read() == picture.read_bytes()
    assert answers.shown_answer(chosen) == "B. Blue"
    assert (also_solo.type, len(also_solo.script), also_solo.script) == ("Solo", 5, solo.script)

    game = author.tab.game
    game.set_scope(Scope.PACKAGE)
    start = sums(author)
    pick_on_screen(author, pictured)
    decide(author, Do.PRESS, 0)
    decide(author, Do.RIGHT, 0)
    move_on(author)
    pick_on_screen(author, chosen)
    decide(author, Do.PRESS, 0)
    decide(author, Do.ANSWER, 0, "B")
    for question in (solo, also_solo):
        move_on(author)
        pick_on_screen(author, question)
        decide(author, Do.RIGHT, 0)
    move_on(author)
    won = 100 + 200 + 2 * 300 + 2 * 400
    assert sums(author) == (start[0] + won, *start[1:])

    pick_on_screen(author, final.themes[0])
    for player in range(3):
        move_on(author)
        game.panel.fields[player].setValue(50)
        decide(author, Do.HIDDEN_STAKE, player)
    assert on_screen(author) == "Why is it salty?"
    for player, verdict in enumerate((Do.RIGHT, Do.WRONG, Do.WRONG)):
        decide(author, verdict, player)
    move_on(author)
    assert game.state.stage is GameStage.OVER
    assert sums(author) == (start[0] + won + 50, start[1] - 50, start[2] - 50)


def test_a_removed_file_comes_back_by_undo_even_after_a_save(author, user, tmp_path):
    author.drop_files((0, 0, 0), picture := write_picture(tmp_path / "fox.png"))
    author.press("Ctrl+S")
    data = picture.read_bytes()
    picture.unlink()
    author = reopened(author)  # so that the archive is the only copy of the bytes
    path = author.tab.document.path

    author.press("Ctrl+3")
    author.tab.pages.library.content.select(("Images", "fox.png"))
    user.will_click("Remove")
    author.press("Delete")
    author.return_to_window()
    author.press("Ctrl+S")
    with zipfile.ZipFile(path) as archive:
        assert archive.namelist() == ["content.xml"]

    author.press("Ctrl+Z", "Ctrl+S")
    saved = read_package(path).package
    assert next(saved.questions()).items()[1] == Item.of_media("image", "fox.png")
    assert saved.blob("Images", "fox.png").read() == data


def test_a_play_branches_comes_back_at_the_next_start_and_leaves_the_file(
    author, window, open_window, qtbot
):
    path = author.tab.document.path
    on_disk = path.read_bytes(), path.stat().st_mtime_ns
    author.tab.game.set_scope(Scope.ROUND)
    pick_on_screen(author, author.package.rounds[0].themes[1].questions[2])
    decide(author, Do.PRESS, 1)
    decide(author, Do.RIGHT, 1)
    author.press("F7")
    decide(author, Do.WRONG, 1)
    decide(author, Do.PRESS, 0)
    assert sums(author) == (1000, 500, 600)

    playback = author.tab.game.playback
    right, wrong = playback.tree.branches
    assert [playback.hooks.describe(each) for each in right.inputs] == [
        "Player 3: b, 300",
        "Player 2: Press",
        "Player 2: Right",
    ]
    author.tab.preview.bar.branches.previous_action.trigger()
    playback.go_to_end()
    assert (playback.branch, sums(author)) == (right, (1000, 1100, 600))
    assert not author.tab.is_modified

    assert window.close()
    window = open_window("sigame")
    window.resume()
    qtbot.waitUntil(lambda: bool(window.tabs.editor_tabs))
    author = Author(qtbot, window.tabs.current_tab)
    playback = author.tab.game.playback
    assert sums(author) == (1000, 1100, 600)
    playback.switch_to(playback.tree.branches[1])
    assert (len(playback.inputs), sums(author)) == (len(wrong.inputs), (1000, 500, 600))
    assert (path.read_bytes(), path.stat().st_mtime_ns) == on_disk


def test_a_pasted_text_is_corrected_proofread_and_given_a_song(qtbot, author, user, tmp_path):
    def correct(dialog):
        source = dialog.source
        assert source.roles[3] is Field.ANSWER
        source.go_to_line(3)
        QTest.mouseClick(source.margin, LEFT, pos=QPoint(5, source.cursorRect().center().y()))
        choose_in(QApplication.activePopupWidget(), "Comment")
        qtbot.waitUntil(dialog.import_button.isEnabled)
        dialog.import_button.click()

    def trim(dialog):
        qtbot.waitUntil(dialog.waveform.isEnabled, timeout=30_000)
        dialog.end.setValue(1)
        click_button(dialog, "OK")

    QApplication.clipboard().setText("Songs\n10. Who sings this balad? Answer: Tom\nA grey cat")
    user.will(correct)
    choose(author.tab.window(), "Import from the clipboard…")
    author.return_to_window()
    address = locate(
        author.package, next(q for q in author.package.questions() if q.answer == "Tom").uid
    )
    author.click_cell(address)
    field = author.form.text.rows[0].body.text
    qtbot.waitUntil(lambda: underlined(field) == ["balad"], timeout=30_000)
    choose_in(menu_at(field, 17), "ballad")
    (tmp_path / "song.wav").write_bytes(clip("wav", audio="pcm_s16le"))
    author.drop_files(address, tmp_path / "song.wav")
    user.will(trim)
    author.pick(
        author.form.text.rows[1].findChild(QMenu), "Cut a fragment, with the whole in the answer…"
    )
    author.return_to_window()
    author.press("Ctrl+S")
    package = reopened(author).package
    question = node_at(package, address)
    assert (question.text, question.info.comments) == ("Who sings this ballad?", "A grey cat")
    clips = [question.items()[1], *question.items("answer")]
    assert [round(probe(package.blob_of(each).open()).seconds) for each in clips] == [1, 3]

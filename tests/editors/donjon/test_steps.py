from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from studio.editors.donjon.documents import step_edits
from studio.editors.donjon.documents.save import SaveDocument
from studio.engines.donjon.saves.reading import LoadedSave
from studio.engines.donjon.saves.steps import Step
from tests.support.donjon_cellar import WINNING, read_json, save_of
from tests.support.donjon_debugger import Author
from tests.support.window import choose, type_text

SEED, PULL, OPEN, TAKE = WINNING


def test_a_save_is_walked_both_ways(open_cellar, qtmodeltester):
    author = open_cellar(WINNING)
    qtmodeltester.check(author.debugger.steps.model())
    author.click_step(4)
    assert "Vous avez gagné" in author.transcript
    author.press("F7", "Up")
    assert author.debugger.steps.currentIndex().row() == author.step == 2
    assert author.transcript.endswith("saute.")
    assert author.note_on(1) == "Seed: 0.5"


def test_steps_are_deleted_moved_changed_and_undone(open_cellar):
    author = open_cellar(WINNING)
    author.click_step(3)
    author.press("Alt+Up")
    assert (author.steps, author.debugger.steps.selected_steps) == ([SEED, OPEN, PULL, TAKE], [2])
    author.press("Del")
    assert author.steps == [SEED, PULL, TAKE]
    author.click_step(2)
    author.press("F2")
    author.enter("sonner")
    assert author.steps == [SEED, "c:sonner", TAKE]
    assert "clochette" in author.transcript
    author.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (author.steps, author.tab.is_modified) == (WINNING, False)


def test_a_step_that_does_not_fit_is_flagged_when_inserted(open_cellar, user):
    def answer(dialog):
        dialog.kind.setCurrentText("Routine")
        type_text(dialog.text, "absente")
        QTest.keyClick(dialog.text, Qt.Key.Key_Return)

    author = open_cellar(WINNING)
    author.click_step(2)
    user.will(answer)
    author.press("Ins")
    assert author.steps == [SEED, PULL, "d:absente", OPEN, TAKE]
    [problem] = author.tab.problems
    assert (problem.place.step, problem.path.name) == (3, "cave.sol")
    author.click_step(0)
    author.tab.reveal(problem)
    assert author.step == 3


def test_steps_are_copied_and_pasted_as_text(open_cellar):
    author = open_cellar(WINNING)
    author.click_step(2)
    author.click_step(3, Qt.KeyboardModifier.ShiftModifier)
    choose(author.window, "Copy")
    assert QApplication.clipboard().text() == f"{PULL}\n{OPEN}"
    QApplication.clipboard().setText("parier\nr:a\n")
    choose(author.window, "Paste")
    assert author.steps == [SEED, PULL, OPEN, "c:parier", "r:a", TAKE]


def test_changing_the_first_seed_changes_the_opening(open_cellar):
    story = (
        'La cour est un lieu. "[au hasard]Un.[ou]Deux.[ou]Trois.[ou]Quatre.[ou]Cinq.[ou]Six.[fin]".'
    )
    author = open_cellar(["g:0.25796434437940996"], story=story)
    assert "Quatre" in author.transcript
    step_edits.change_step(author.session.document, 1, Step.parse("g:0.1303405699184934"))
    assert "Six" in author.transcript


def test_an_old_save_is_converted_and_its_original_kept(open_cellar, qtbot, tmp_path):
    old = tmp_path / "ancienne.sol"
    old.write_text("tirer le levier@;@ouvrir la malle")
    author = Author(qtbot, open_cellar().window, old)
    [problem] = author.tab.problems
    author.tab.fixer.apply(problem, *problem.fixes)
    author.press("Ctrl+S")
    assert read_json(old)["etapesSauvegarde"] == [SEED, PULL, OPEN]
    assert "@;@" in (tmp_path / "ancienne.original.sol").read_text()
    choose(author.window, "Convert to the manual's layout")
    author.press("Ctrl+S")
    assert read_json(old)["partie"] == [SEED, PULL, OPEN]


def test_a_recovery_copy_is_exact(qapp, tmp_path):
    save = save_of(["g:1", "c:a", "c:annuler"])
    SaveDocument(LoadedSave(save, ())).recovery_writer(tmp_path)(lambda done: None)
    assert SaveDocument.read_recovery(tmp_path, None).save == save


@given(data=st.data())
def test_random_edits_do_what_they_say_and_as_many_undos_restore_the_save(qapp, data):
    original = save_of([f"c:{number}" for number in range(8)])
    document = SaveDocument(LoadedSave(original, ()))
    for turn in range(data.draw(st.integers(1, 5))):
        steps, new = document.save.steps, Step.parse(f"r:{turn}")
        after = data.draw(st.integers(0, len(steps)))
        numbers = sorted(data.draw(st.sets(st.integers(1, len(steps)), min_size=1, max_size=2)))
        picked = [steps[number - 1] for number in numbers]
        ahead, behind = (
            [s for s in part if s not in picked] for part in (steps[:after], steps[after:])
        )
        match data.draw(
            st.sampled_from(["insert", "move", "play"] + ["delete"] * (len(steps) > 2))
        ):
            case "insert":
                step_edits.insert_steps(document, after, [new])
                assert document.save.steps == [*steps[:after], new, *steps[after:]]
            case "move":
                moved = step_edits.move_steps(document, numbers, after)
                assert document.save.steps == ahead + picked + behind
                assert [document.save.steps[number - 1] for number in moved] == picked
            case "play":
                step_edits.append_played(document, [new])
                assert document.save.steps == [*steps, new]
            case "delete":
                step_edits.delete_steps(document, numbers)
                assert document.save.steps == ahead + behind
    document.undo_stack.setIndex(0)
    assert document.save == original


def test_changing_a_step_that_cannot_be_or_is_being_changed_does_nothing(open_cellar, qtlog):
    author = open_cellar(WINNING)
    author.click_step(2)
    author.click_step(0, Qt.KeyboardModifier.ShiftModifier)
    author.press("F2")
    author.click_step(2)
    author.press("F2", "F2")
    author.enter("sonner")
    assert author.steps[1] == "c:sonner"
    assert not [record for record in qtlog.records if "editing failed" in record.message]


def test_a_save_is_reopened_in_another_encoding_and_written_in_utf8(open_cellar, qtbot, tmp_path):
    old = tmp_path / "ancienne.sol"
    old.write_bytes("examiner l'écho@;@dérouler".encode("windows-1252"))
    author = Author(qtbot, open_cellar().window, old)
    author.click_step(2)
    choose(author.window, "Reopen as Windows-1251")
    assert author.steps[-1] == "c:dйrouler"
    choose(author.window, "Reopen as Windows-1252")
    choose(author.window, "Convert to UTF-8")
    author.press("Ctrl+S")
    assert old.read_text("utf-8") == "examiner l'écho@;@dérouler\n"

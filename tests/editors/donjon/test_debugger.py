import json

from PySide6.QtCore import QUrl

from studio.shell.code import Mark
from tests.support.donjon_cellar import CELLAR, WINNING, line_of, read_json, write_save
from tests.support.donjon_debugger import Author, click_row, rows_of
from tests.support.window import choose, click_button, type_text

TWICE = ["g:0.5", "c:tirer le levier", "c:regarder", "c:tirer le levier", "c:ouvrir la malle"]


def marked(author, mark):
    return set().union(*author.sources.marked(mark).values())


def test_a_line_breakpoint_pauses_inside_the_turn_with_the_call_stack(open_cellar):
    author = open_cellar(TWICE)
    author.select_source("changer le score")
    author.press("F9", "F5")
    assert author.step == 2
    assert marked(author, Mark.EXECUTING) == {line_of("changer le score")}
    [title, scope, _], *_ = rows_of(author.debugger.why.stack)
    assert ("tirer le levier" in title, scope.lower()) == (True, "ceci = le levier")
    assert "5" not in author.play.top_bar.right.text()
    author.press("Shift+F8")
    assert "5" in author.play.top_bar.right.text()
    assert "saute" not in author.transcript
    author.press("F8")
    assert "saute" in author.transcript
    assert not marked(author, Mark.EXECUTING)


def test_a_breakpoint_follows_its_line_through_an_edit(open_cellar):
    author = open_cellar(TWICE)
    author.select_source("se referme")
    author.press("F9", "Ctrl+Home", "Return", "Return", "F5")
    assert (author.step, "se referme" in author.line) == (4, True)
    rows = author.show(author.debugger.breakpoint_list).rows
    assert rows_of(rows) == [[f"Line {line_of('se referme') + 2}", "cave.djn"]]
    click_row(rows, "Line")
    author.press("Del")
    assert not marked(author, Mark.BREAKPOINT)


def test_a_step_breakpoint_follows_its_step(open_cellar):
    author = open_cellar(TWICE)
    author.click_step(4)
    author.press("Ctrl+F9")
    author.click_step(3)
    author.press("Del", "Ctrl+F7", "F5")
    assert (author.step, author.steps[2]) == (3, "c:tirer le levier")


def test_stepping_enters_the_standard_actions_read_only(open_cellar):
    author = open_cellar(TWICE)
    author.click_step(4)
    author.press("Shift+F8")
    assert not author.sources.is_editable(author.sources.current_document)
    assert len(marked(author, Mark.EXECUTING)) == 1


def test_a_condition_that_means_nothing_is_refused(open_cellar):
    author = open_cellar(TWICE)
    author.press("Shift+F9")
    author.enter("la licorne est ouverte")
    assert "licorne" in author.debugger.breakpoint_list.content.entry.complaint.text
    assert not author.debugger.breakpoints.conditions


def test_a_misspelt_condition_is_mended_a_click_at_a_time(open_cellar):
    author = open_cellar(TWICE)
    author.press("Shift+F9")
    author.enter("  la male est verrouille")
    complaint = author.debugger.breakpoint_list.content.entry.complaint
    for word in ("malle", "verrouillé"):
        click_button(complaint, f"Write “{word}”")
        author.settle()
    [condition] = author.debugger.breakpoints.conditions
    assert (condition.text, complaint.isVisible()) == ("la malle est verrouillé", False)


def test_a_watch_follows_the_cursor_and_finds_its_last_change(open_cellar):
    author = open_cellar(TWICE)
    choose(author.window, "Add a watch")
    author.enter("la malle est verrouillée")
    author.enter("le score")
    watches = author.debugger.watches.content
    author.click_step(2)
    assert [value for _, value in rows_of(watches.rows)] == ["false (was true)", "5 (was 0)"]
    author.click_step(5)
    click_row(watches.rows, "le score")
    click_button(watches, "When did this last change?")
    author.settle()
    assert (author.step, author.line) == (2, "changer le score augmente de 5.")


def test_a_change_leads_to_its_line(open_cellar):
    author = open_cellar(TWICE)
    author.click_step(2)
    click_row(author.show(author.debugger.changes).rows, "0 → 5")
    assert author.line == "changer le score augmente de 5."
    author.debugger.changes.content.watch_action.trigger()
    assert rows_of(author.debugger.watches.content.rows)[0][1] == "5 (was 0)"


def test_a_recording_is_made_verified_and_accepted(open_cellar, user, tmp_path, triptych):
    author = open_cellar(WINNING)
    user.will_choose_file(tmp_path / "cave.rec")
    choose(author.window, "Save as a recording…")
    author.settle()
    recording = author.show(author.debugger.recording)
    assert recording.summary.text() == "4 same, 0 unconfirmed, 0 different"
    author.edit("saute", "craque")
    author.edit("glisse", "brille")
    assert recording.summary.text() == "2 same, 0 unconfirmed, 2 different"
    author.press("F4")
    assert (author.step, "saute craque" in recording.text.toPlainText()) == (2, True)
    click_button(recording, "Accept")
    author.settle()
    assert recording.summary.text() == "3 same, 0 unconfirmed, 1 different"
    click_button(recording, "Accept all")
    author.settle()
    author.press("Ctrl+S")
    assert "craque" in read_json(tmp_path / "cave.rec")["etapes"][1]["sortie"]
    assert triptych("donjon", "verify", "--strict", tmp_path).status == 0


def test_an_official_step_shows_as_unconfirmed(open_cellar, qtbot, tmp_path):
    steps = [{"type": "g", "valeur": "1"}, {"type": "c", "valeur": "chanter", "sortie": "La la."}]
    (tmp_path / "essai.rec").write_text(json.dumps({"type": "enregistrement", "etapes": steps}))
    author = Author(qtbot, open_cellar().window, tmp_path / "essai.rec")
    assert "Unconfirmed" in author.note_on(2)
    assert author.debugger.recording.summary.text() == "0 same, 2 unconfirmed, 0 different"


def test_the_gutter_shows_what_no_save_reaches(open_cellar, tmp_path):
    write_save(tmp_path, WINNING, "gagnante.sol")
    author = open_cellar()
    choose(author.window, "Show coverage")
    author.settle()
    assert line_of("saute") not in marked(author, Mark.UNREACHED)
    assert line_of("clochette") in marked(author, Mark.UNREACHED)
    author.type("sonner")
    assert line_of("clochette") not in marked(author, Mark.UNREACHED)
    choose(author.window, "Show coverage")
    assert not marked(author, Mark.UNREACHED)


def test_a_save_replays_against_its_own_scenario_or_the_open_one(open_cellar):
    author = open_cellar(WINNING[:2], scenario=CELLAR.replace("saute", "tombe"))
    author.press("Ctrl+F8")
    click_button(author.debugger.notice, "Compare")
    about = author.debugger.about.content
    assert author.transcript.endswith("saute.")
    assert "1 difference" in about.text.toPlainText()
    about.text.anchorClicked.emit(QUrl("#0"))
    assert "saute" in author.line
    type_text(about.against, "The s")
    author.settle()
    assert author.transcript.endswith("tombe.")
    author.click_output("tombe")
    assert "tombe" in author.line
    assert not author.sources.is_editable(author.sources.current_document)

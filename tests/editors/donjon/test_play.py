import wave

from PySide6.QtGui import QImage, QTextCursor
from PySide6.QtTest import QTest

from studio.engines.donjon.analysis import IMAGES, media_file
from tests.support.donjon_cellar import CELLAR, WINNING, read_json
from tests.support.donjon_debugger import LEFT
from tests.support.window import choose


def format_at(author, words):
    cursor = QTextCursor(author.play.transcript.document())
    cursor.setPosition(author.transcript.index(words) + 1)
    return cursor.charFormat()


def test_playing_shows_text_and_status_and_modifies_nothing(open_cellar):
    author = open_cellar()
    author.type("tirer le levier")
    assert author.transcript.endswith("> tirer le levier\nLe cadenas de la malle saute.")
    assert "5" in author.play.top_bar.right.text()
    assert not author.tab.is_modified


def test_up_and_down_recall_commands(open_cellar):
    author = open_cellar()
    author.type("regarder", "sonner")
    author.press("Up", "Up")
    assert author.play.command_line.text() == "regarder"
    author.press("Down", "Down")
    assert author.play.command_line.text() == ""


def test_a_choice_is_one_click(open_cellar):
    author = open_cellar()
    author.type("parier")
    choices = author.play.choices
    QTest.mouseClick(choices.viewport(), LEFT, pos=choices.visualItemRect(choices.item(1)).center())
    assert author.steps[1:] == ["c:parier", "r:b"]
    assert "roule sous un tonneau" in author.transcript
    assert not choices.isVisible()


def test_styles_are_shown_and_html_stays_text(open_cellar):
    author = open_cellar(story='La cour est un lieu. "Un {*gros*} <b>chat</b>.".')
    assert "<b>chat</b>" in author.transcript
    assert format_at(author, "gros").font().bold()
    assert not format_at(author, "chat").font().bold()


def test_a_sentence_leads_to_its_line_and_a_command_to_its_step(open_cellar):
    author = open_cellar()
    author.type("tirer le levier", "examiner la malle")
    author.click_output("Son cadenas")
    assert author.line.startswith("Son cadenas est tout rouillé")
    author.click_output("malle saute")
    assert author.line == 'dire "Le cadenas de la malle saute.".'
    author.click_output("tirer le levier")
    assert author.step == 2


def test_the_clock_can_be_paused_and_advanced(open_cellar):
    author = open_cellar()
    author.type("sonner")
    assert author.play.live.is_running
    choose(author.window, "Pause the clock")
    choose(author.window, "Advance ten seconds")
    assert author.play.clock.label.text.startswith("écho in ")
    assert len(author.steps) == 2
    choose(author.window, "Advance to the next timer")
    assert author.steps[2:] == ['d:écho avec "ding"']
    assert "Un écho répond" in author.transcript
    author.press("F7")
    assert author.play.live.timers.next is not None


def test_a_timer_runs_out_by_itself(open_cellar, qtbot):
    author = open_cellar(story=CELLAR.replace("30 secondes", "1 seconde"))
    author.type("sonner")
    qtbot.waitUntil(lambda: "Un écho répond" in author.transcript, timeout=60_000)


def test_a_replay_starts_no_timer(open_cellar):
    author = open_cellar(
        ["g:1", "c:sonner"], declenchementsFuturs=[{"routine": "écho", "tempsMs": 5}]
    )
    author.press("Ctrl+F8")
    choose(author.window, "Advance a day")
    assert author.steps == ["g:1", "c:sonner"]
    assert "écho in 5 ms (not restored" in author.show(author.debugger.about).text.toPlainText()


def test_the_last_good_build_plays_on_while_there_are_errors(open_cellar):
    author = open_cellar()
    author.edit("fin routine", "fin")
    assert any(problem.is_error for problem in author.tab.problems)
    assert "last version" in author.tab.preview.stale_banner.text
    author.type("tirer le levier")
    assert "malle saute" in author.transcript


def test_input_after_the_end_is_refused_with_a_reason(open_cellar):
    author = open_cellar(WINNING)
    author.press("Ctrl+F8")
    author.type("regarder")
    assert author.steps == WINNING
    assert author.play.notice.text


def test_a_game_is_saved_for_the_official_player(open_cellar, user, tmp_path):
    author = open_cellar()
    author.type("sonner", "tirer le levier", "annuler", "sonner")
    user.will_choose_file(tmp_path / "partie.sol")
    choose(author.window, "Save the game as…")
    saved = read_json(tmp_path / "partie.sol")
    assert [step[:2] for step in saved["etapesSauvegarde"]] == ["g:", "c:", "g:", "c:"]
    assert [each["routine"] for each in saved["declenchementsFuturs"]] == ["écho"]
    assert author.steps == saved["etapesSauvegarde"]
    assert not author.tab.is_modified


def test_images_and_sounds_come_from_the_storys_folder_only(open_cellar, tmp_path):
    for folder in ("images", "sons"):
        (tmp_path / folder).mkdir()
    picture = QImage(8, 8, QImage.Format.Format_RGB32)
    picture.fill(0)
    picture.save(str(tmp_path / "images" / "plan.png"))
    with wave.open(str(tmp_path / "sons" / "toc.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(1600))
    body = "afficher l'image plan.png.\nafficher l'image vide.png.\njouer le son toc.wav."
    story = f"activer audio.\nLa cour est un lieu.\naction toquer:\n{body}\nfin action\n"
    author = open_cellar(story=story)
    author.type("toquer")
    assert author.transcript.count("\ufffc") == 1
    assert "Image not found: vide.png" in author.transcript
    assert author.play.soundtrack.sound.source == tmp_path / "sons" / "toc.wav"
    assert media_file(author.session.story, IMAGES, __file__) is None


def test_undo_in_the_play_pane_takes_back_a_command_and_leaves_the_story_alone(open_cellar):
    author = open_cellar()
    author.edit("saute", "cède")
    author.type("tirer le levier", "regarder")
    author.press("Ctrl+Z")
    assert author.transcript.endswith("malle cède.")
    author.press("Ctrl+R", "Ctrl+Z")
    assert (author.steps[1:], "cède" in author.tab.live.root.text) == ([], True)


def test_a_routine_that_is_undone_waits_for_its_timer_again(open_cellar, qtbot):
    author = open_cellar()
    author.type("sonner")
    choose(author.window, "Advance a minute")
    author.press("Ctrl+Z")
    author.play.live.advance(1)
    assert author.steps[1:] == ["c:sonner"]


def test_a_fault_of_the_engine_is_shown_in_the_preview(open_cellar, monkeypatch):
    author = open_cellar()
    monkeypatch.setattr(author.session.replayer.engine, "step", lambda state, step: 1 / 0)
    author.play.live.type("regarder")
    assert "ZeroDivisionError" in author.tab.preview.fault_banner.text
    assert author.steps[1:] == []


def test_options_join_the_transcript_only_once_they_are_answered(open_cellar):
    author = open_cellar()
    author.type("parier")
    assert (author.play.choices.count(), "− pile" in author.transcript) == (2, False)
    author.enter("b")
    assert (author.play.choices.count(), "− pile" in author.transcript) == (0, True)

import io
import json
import subprocess

import pytest

from tests.support.command_line import TRIPTYCH
from tests.support.donjon_cellar import (
    CELLAR,
    MULTIPLYING_TIMERS,
    WINNING,
    line_of,
    read_json,
    write_save,
    write_story,
)


@pytest.fixture
def story(tmp_path):
    return write_story(tmp_path)


@pytest.fixture
def recording(story, triptych):
    path = story.with_suffix(".rec")
    assert triptych("donjon", "convert", write_save(story.parent), path).status == 0
    return path


def test_replay_prints_each_step_and_goes_on_after_a_bad_file(story, triptych):
    bad = story.with_name("bad.sol")
    bad.write_text("{")
    result = triptych("donjon", "replay", bad, "--json", write_save(story.parent))
    failure, *rows = result.json_lines
    assert (result.status, failure["file"]) == (1, str(bad))
    assert f"{bad}:1:2: error:" in result.err
    assert [row["step"] for row in rows] == [0, 1, 2, 3, 4]
    assert rows[2]["output"] == "Le cadenas de la malle saute."
    assert (rows[4]["state"]["finished"], rows[4]["state"]["counters"]) == (True, {"score": 5})


def test_a_transcript_tells_of_misfits_and_pending_routines(story, triptych):
    pending = [{"routine": "écho", "tempsMs": 345}]
    save = write_save(story.parent, ["g:1", "c:sonner", "r:a"], declenchementsFuturs=pending)
    result = triptych("donjon", "replay", save)
    assert result.status == 0
    assert "[2] > sonner\nVous agitez la clochette." in result.out
    assert "Not restored: the routine écho, due in 345 ms." in result.out
    assert "Un écho répond" not in result.out
    assert f"{save}:step 3: warning:" in result.err


def test_a_save_finds_its_story(tmp_path, triptych):
    def location(*options):
        result = triptych("donjon", "replay", "--json", save, *options)
        return result.err or result.json_lines[0]["state"]["location"]

    save = write_save(tmp_path, ["g:1"], "partie.sol")
    assert "no story beside it" in location()
    write_story(tmp_path, 'inclure "suite.djn".', "racine.djn")
    write_story(tmp_path, "La tour est un lieu.", "suite.djn")
    assert location() == "tour"
    other = write_story(tmp_path, "La cour est un lieu.", "autre.djn")
    assert "several stories are beside it (autre.djn, racine.djn)" in location()
    write_story(tmp_path, "Le pont est un lieu.", "partie.DJN")
    assert location() == "pont"
    write_save(tmp_path, ["g:1"], "partie.sol", scenario="Le quai est un lieu.\r\n")
    assert location() == "quai"
    assert location("--scenario", other) == "cour"


def test_an_embedded_scenario_includes_nothing_from_outside_its_folder(tmp_path, triptych):
    write_story(tmp_path, "La tour est un lieu.", "dehors.djn")
    (tmp_path / "saves").mkdir()
    scenario = 'inclure "../dehors.djn".\nLa cour est un lieu.'
    result = triptych(
        "donjon", "replay", write_save(tmp_path / "saves", ["g:1"], scenario=scenario)
    )
    assert result.status == 1
    assert "In the save's scenario, line 1" in result.err
    assert "tour" not in result.out


def test_check_reports_on_stories_and_on_the_steps_of_saves(story, triptych):
    story.write_bytes(CELLAR.encode("windows-1252"))
    write_save(story.parent, ["g:1", "d:absente", "c:dire 10:30"])
    result = triptych("check", "--json", story.parent)
    found = [(p["code"], p["place"]) for file in result.json_lines for p in file["problems"]]
    assert result.status == 0
    assert {"story-not-utf-8", "save-cut-at-colon"} <= {code for code, _ in found}
    assert {"step": 2} in [place for _, place in found]


def test_verify_fails_on_a_change_until_it_is_accepted(story, recording, triptych):
    assert triptych("donjon", "verify", "--strict", story.parent).status == 0
    write_story(story.parent, CELLAR.replace("malle saute", "malle cède"))
    result = triptych("donjon", "verify", recording)
    assert result.status == 1
    assert f"{recording}:step 2: different: c:tirer le levier" in result.out
    assert "[-saute-]{+cède+}" in result.out
    assert "3 same, 0 unconfirmed, 1 different" in result.out
    assert triptych("donjon", "verify", "--accept", recording).status == 0
    assert triptych("donjon", "verify", "--strict", recording).status == 0


def test_only_strict_fails_unconfirmed_steps(recording, triptych):
    fields = read_json(recording)
    fields["etapes"][2] = {"type": "c", "valeur": "ouvrir la malle", "sortie": "Autres mots.{N}"}
    recording.write_text(json.dumps(fields))
    result = triptych("donjon", "verify", "--json", recording)
    assert (result.status, result.json_lines[0]["unconfirmed"]) == (0, 1)
    assert triptych("donjon", "verify", "--strict", recording).status == 1


def test_verify_refuses_what_it_could_only_pass_in_silence(story, triptych):
    assert "no file of these kinds" in triptych("donjon", "verify", story.parent).err
    result = triptych("donjon", "verify", write_save(story.parent))
    assert (result.status, "no output to compare" in result.err) == (1, True)


def test_a_recording_remembers_its_time_zone(story, triptych, monkeypatch):
    clocks = [None, [1_700_000_000_000]]
    save = write_save(story.parent, ["g:1", "c:consulter"], horlogesSauvegarde=clocks)
    recording = story.with_suffix(".rec")
    triptych("donjon", "convert", save, recording, "--timezone", "Asia/Tokyo")
    assert "07:13" in read_json(recording)["etapes"][1]["sortie"]
    monkeypatch.setenv("TZ", "UTC")
    assert triptych("donjon", "verify", recording).status == 0
    assert triptych("donjon", "verify", "--timezone", "UTC", recording).status == 1
    assert triptych("donjon", "verify", "--timezone", "Nulle/Part", recording).status == 2


@pytest.mark.parametrize("name", ["", "cave.djn", "cave.sol"])
def test_coverage_names_the_lines_that_no_save_reaches(story, triptych, name):
    write_save(story.parent)
    result = triptych("donjon", "coverage", story.parent / name)
    assert result.status == 0
    assert f"{story}:{line_of('se referme')}: text not reached" in result.out
    assert f"{story}:{line_of('routine écho:')}: rule not reached" in result.out
    assert "saute" not in result.out
    assert "by 1 save" in result.out


def test_convert_writes_each_layout(story, triptych):
    save = write_save(story.parent, ["g:1", "c:sonner", "c:annuler", "g:2"])
    out = story.with_name("out.sol")
    triptych("donjon", "convert", "--manual", save, out)
    assert read_json(out)["partie"] == ["g:1", "c:sonner", "c:annuler", "g:2"]
    triptych("donjon", "convert", out, out)
    assert read_json(out)["etapesSauvegarde"] == ["g:1", "g:2"]
    assert "partie" in read_json(story.with_name("out.original.sol"))
    triptych("donjon", "convert", save, out.with_suffix(".sav"))
    assert read_json(out.with_suffix(".sav"))["scenario"] == CELLAR
    assert triptych("donjon", "convert", save, out.with_suffix(".txt")).status == 2


def test_export_writes_one_file_but_never_over_the_story(tmp_path, triptych):
    root = write_story(tmp_path, 'inclure "suite.djn".\n')
    chapter = write_story(tmp_path, "La tour est un lieu.\n", "suite.djn")
    assert triptych("donjon", "export", root, tmp_path / "tout.djn").status == 0
    assert (tmp_path / "tout.djn").read_text("utf-8") == "La tour est un lieu.\n"
    assert triptych("donjon", "export", root, chapter).status == 2
    chapter.unlink()
    assert triptych("donjon", "export", root, tmp_path / "autre.djn").status == 1
    assert not (tmp_path / "autre.djn").exists()


def test_play_reads_commands_and_saves_the_game(story, triptych, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(s[2:] for s in WINNING[1:]) + "\nn\n"))
    save = story.with_suffix(".sol")
    result = triptych("donjon", "play", story, "--seed", "0.5", "--save", save)
    assert (result.status, "Vous avez gagné" in result.out) == (0, True)
    assert read_json(save)["etapesSauvegarde"] == WINNING


def test_a_timer_runs_out_while_play_waits_for_the_keyboard(tmp_path):
    story = write_story(tmp_path, CELLAR.replace("30 secondes", "1 seconde"))
    command = [*TRIPTYCH, "donjon", "play", story]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as game:
        print("sonner", file=game.stdin, flush=True)
        assert any("Un écho répond" in line for line in game.stdout)
        game.communicate()
    assert game.returncode == 0


def test_play_stops_and_names_timers_that_multiply(tmp_path):
    line = "  exécuter la routine germer dans 1 seconde.\n"
    story = write_story(tmp_path, MULTIPLYING_TIMERS.replace(line, line * 15))
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*TRIPTYCH, "donjon", "play", story], **pipes) as game:
        print("semer", file=game.stdin, flush=True)
        assert "“germer” keep multiplying" in game.stderr.readline()
        game.communicate()
    assert game.returncode == 1


def test_a_recording_takes_the_systems_time_zone_on_any_system(story, triptych, monkeypatch):
    clocks = [None, [1_700_000_000_000]]
    save = write_save(story.parent, ["g:1", "c:consulter"], horlogesSauvegarde=clocks)
    monkeypatch.delenv("TZ", raising=False)
    monkeypatch.setattr("tzlocal.get_localzone_name", lambda: "Europe/Moscow")
    triptych("donjon", "convert", save, story.with_suffix(".rec"))
    assert read_json(story.with_suffix(".rec"))["triptych"]["timezone"] == "Europe/Moscow"

"""The official engine's own saves and recordings."""

import json
import shutil

import pytest

from studio.engines.donjon.saves.reading import read_save
from studio.engines.donjon.saves.writing import encode_save

STORIES = {
    "coince_v3.rec": "coince_v3.djn",
    "magneto_blague.rec": "magneto_blague.djn",
    "magneto_intro_attendre.rec": "magneto_intro_attendre.djn",
    "magneto_intro_choisir.rec": "magneto_intro_choisir.djn",
    "magneto_intro_routine.rec": "magneto_intro_choisir.djn",
    "test - horloge.rec": "test_horloge.djn",
    "test - routines programmees.rec": "test_routines_programmees.djn",
    "village complet.tst": "05-village-complet.djn",
    "village complet_v2.tst": "05-village-complet.djn",
    "village complet_v3.tst": "05-village-complet.djn",
}
BRUSSELS = ("--timezone", "Europe/Brussels")


@pytest.fixture
def recordings(shared):
    return shared / "donjon" / "corpus" / "recordings"


def test_every_recording_is_paired_with_a_story(recordings):
    assert {p.name for p in recordings.iterdir() if p.suffix in (".rec", ".tst")} == set(STORIES)


@pytest.mark.parametrize("name", STORIES)
def test_a_recording_has_no_different_step_and_is_exact_once_accepted(
    name, recordings, triptych, tmp_path
):
    copy = shutil.copyfile(recordings / name, tmp_path / name)
    verify = ("donjon", "verify", copy, "--scenario", recordings / STORIES[name])
    result = triptych(*verify, *BRUSSELS)
    assert (result.status, " 0 different" in result.out) == (0, True), result.out + result.err
    assert triptych(*verify, "--accept", *BRUSSELS).status == 0
    assert triptych(*verify, "--strict").status == 0


def test_the_wrong_time_zone_is_a_difference(recordings, triptych):
    name = "test - horloge.rec"
    scenario = ("--scenario", recordings / STORIES[name])
    assert (
        triptych("donjon", "verify", recordings / name, *scenario, "--timezone", "UTC").status == 1
    )


@pytest.mark.parametrize("name", ["coince_v3.sol", "coince.sav"])
def test_the_official_solutions_win(name, recordings, triptych):
    result = triptych("donjon", "replay", "--json", recordings / name)
    assert result.status == 0, result.err
    assert [row["state"]["finished"] for row in result.json_lines[-2:]] == [False, True]


def test_every_save_is_written_back_as_it_came(recordings):
    paths = [path for path in recordings.iterdir() if path.suffix != ".djn"]
    paths += recordings.parent.glob("*.sol")
    assert len(paths) > 200
    for path in paths:
        assert json.loads(encode_save(read_save(path).save)) == json.loads(path.read_bytes()), path


def test_an_accepted_recording_fails_where_a_lock_no_longer_opens(recordings, triptych, tmp_path):
    recording = shutil.copyfile(recordings / "coince_v3.rec", tmp_path / "jeu.rec")
    story = shutil.copyfile(recordings / "coince_v3.djn", tmp_path / "jeu.djn")
    assert triptych("donjon", "verify", "--accept", recording).status == 0
    lines = story.read_text("utf-8").splitlines()
    story.write_text("\n".join(each for each in lines if "est déverrouillé" not in each), "utf-8")
    result = triptych("donjon", "verify", "--json", recording)
    first = next(step for step in result.json_lines[0]["steps"] if step["verdict"] != "same")
    assert (result.status, first["step"], first["state_differs"]) == (1, 7, True)
    assert first["recorded"] == first["output"]

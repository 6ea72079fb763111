import pytest

from studio.engines.zwadrax import load_level, write_level
from studio.engines.zwadrax.sets import (
    DataFolder,
    SyncAction,
    disk_of,
    locate_data,
    plan_sync,
    prepare_set,
)
from tests.support.zwadrax_drawing import drawn

WINS = b"right\nswitch\nleft\n"


@pytest.fixture
def caves(tmp_path):
    (tmp_path / "mine").mkdir()
    level_set = DataFolder(tmp_path / "mine").add_set("caves")
    level_set.add_level("1 hall", drawn("axb"))
    level_set.add_level("2 well", drawn("abx"))
    (level_set.folder / "1 hall.best.zws").write_bytes(WINS)
    (level_set.folder / "1 hall.half.zws").write_bytes(b"right\n")
    return level_set


@pytest.fixture
def sync(caves, tmp_path):
    def run(**options):
        plan = plan_sync(prepare_set(caves), tmp_path / "reader", "caves", **options)
        plan.carry_out()
        return {change.name: change.action for change in plan.changes}

    return run


@pytest.fixture
def copied(tmp_path):
    return tmp_path / "reader/caves"


def names(folder):
    return sorted(path.name for path in folder.iterdir())


ORDER = ["m/system/share", "c/system/share", "m/system", "c/system", "m", "c"]


@pytest.mark.parametrize("first", range(len(ORDER)))
def test_the_data_folder_is_the_first_that_the_game_tries(tmp_path, first):
    folders = [tmp_path / place / "zwadrax" for place in ORDER[first:]]
    for folder in folders:
        folder.mkdir(parents=True)
    location = locate_data(tmp_path / "m", tmp_path / "c")
    assert [location.folder, *location.hidden] == folders
    assert (location.exists, location.is_certain) == (True, True)
    assert disk_of(folders[0] / "caves") == tmp_path / ORDER[first][0]


def test_one_disk_does_not_tell_what_the_other_holds(tmp_path):
    assert not locate_data(tmp_path).exists
    (tmp_path / "zwadrax").mkdir()
    assert not locate_data(tmp_path).is_certain


def test_only_bytes_that_the_game_reads_are_written(caves, sync, copied):
    hall = caves.folder / "1 hall.zwl"
    hall.write_bytes(b"\xef\xbb\xbf" + hall.read_bytes())
    caves.add_level("3 lonely", drawn("ax"))
    assert sync(with_solutions=True)["3 lonely"] is SyncAction.SKIP
    assert names(copied) == ["1 hall.best.zws", "1 hall.zwl", "2 well.zwl"]
    assert (copied / hall.name).read_bytes() == write_level(drawn("axb"))
    assert set(sync(with_solutions=True).values()) == {SyncAction.UNCHANGED, SyncAction.SKIP}


def test_a_renamed_level_keeps_the_players_progress(caves, sync, copied):
    sync()
    (copied / "levelset.conf").write_text("level=1 hall\nmode=game\npassed=1 hall|2 well\n")
    (copied / "1 hall._auto_save_.zws").write_text("right\n")
    caves.rename_level(caves.folder / "1 hall.zwl", "3 attic")
    assert sync()["3 attic"] is SyncAction.RENAME
    assert names(copied) == [
        "2 well.zwl",
        "3 attic._auto_save_.zws",
        "3 attic.zwl",
        "levelset.conf",
    ]
    conf = (copied / "levelset.conf").read_text()
    assert conf == "level=3 attic\nmode=game\npassed=3 attic|2 well\n"


def test_a_new_map_loses_the_games_that_were_played_on_the_old(caves, sync, copied):
    sync(with_solutions=True)
    (copied / "1 hall._auto_save_.zws").write_text("right\n")
    (caves.folder / "1 hall.zwl").write_bytes(write_level(drawn("a x b")))
    assert sync(with_solutions=True)["1 hall"] is SyncAction.REPLACE
    assert names(copied) == ["1 hall.zwl", "2 well.zwl"]


@pytest.mark.parametrize("remove", [False, True])
def test_a_level_that_the_set_lacks_goes_only_if_wanted(caves, sync, copied, remove):
    sync()
    (copied / "_auto_save_.zwl").write_text("the player is drawing")
    (caves.folder / "2 well.zwl").unlink()
    sync(remove_others=remove)
    assert names(copied) == ["1 hall.zwl", *["2 well.zwl"] * (not remove), "_auto_save_.zwl"]


def test_renaming_the_level_being_edited_leaves_a_game_that_starts(caves):
    (caves.folder / "_auto_save_.zwl").write_bytes(write_level(drawn("xab")))
    (caves.folder / "levelset.conf").write_text("level=1 hall\nmode=edit\npassed=1 hall\n")
    caves.rename_level(caves.folder / "_auto_save_.zwl", "3 new")
    assert (
        caves.folder / "levelset.conf"
    ).read_text() == "level=1 hall\nmode=game\npassed=1 hall\n"


def test_reordering_renumbers_levels_with_their_solutions(caves):
    caves.reorder(caves.levels()[::-1])
    assert [load_level(path).rows for path in caves.levels()] == [("abx",), ("axb",)]
    assert (caves.folder / f"{caves.levels()[1].stem}.best.zws").read_bytes() == WINS

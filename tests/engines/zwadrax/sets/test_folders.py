import shutil
from pathlib import Path

import pytest

from studio.core.problems import ProblemError
from studio.engines.zwadrax import load_level, solution_path
from studio.engines.zwadrax.sets import plan_sync
from studio.engines.zwadrax.sets.folders import DataFolder
from tests.support.zwadrax_drawing import drawn

FILES = {
    "main.conf": b"levelset=caves\r\nunknown=kept\r\n",
    "start.zwl": b"",
    ".hidden/secret.zwl": b"",
    "caves/levelset.conf": b"level=one\nmode=game\npassed=one|one more\n",
    "caves/one.ZWL": b"first",
    "caves/one.quick.zws": b"left\n",
    "caves/one._auto_save_.zws": b"up\n",
    "caves/one more.zwl": b"second",
}


@pytest.fixture
def data(tmp_path):
    for name, content in FILES.items():
        path = tmp_path / "data" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return DataFolder(tmp_path / "data")


@pytest.fixture
def caves(data):
    return data.sets()[1]


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def test_a_data_folder_lists_its_sets_and_is_found_from_one_of_them(data, caves):
    assert [each.name for each in data.sets()] == ["<root>", "caves"]
    assert [level.name for level in caves.levels()] == ["one more.zwl", "one.ZWL"]
    assert DataFolder.around(caves.folder) == DataFolder.around(data.path) == data


def test_solutions_and_progress_follow_a_renamed_level(caves):
    caves.rename_level(caves.folder / "one.ZWL", "Один")
    assert contents(caves.folder) == {
        "levelset.conf": "level=Один\nmode=game\npassed=Один|one more\n".encode(),
        "Один.zwl": b"first",
        "Один.quick.zws": b"left\n",
        "Один._auto_save_.zws": b"up\n",
        "one more.zwl": b"second",
    }


@pytest.mark.parametrize("name", ["ONE MORE", "a/b", "orphan"])
def test_a_bad_or_taken_name_changes_nothing(data, caves, name):
    (caves.folder / "orphan.quick.zws").write_text("down\n")
    before = contents(data.path)
    with pytest.raises(ProblemError):
        caves.rename_level(caves.folder / "one.ZWL", name)
    assert contents(data.path) == before


@pytest.mark.parametrize("name", ["nul", "CON", "Aux.old", "prn .1", "com1", "LPT²", "conin$"])
def test_the_names_of_windows_devices_are_refused_everywhere(tmp_path, data, caves, name):
    level, before = caves.folder / "one.ZWL", contents(data.path)
    for attempt in (
        lambda: data.add_set(name),
        lambda: data.rename_set(caves, name),
        lambda: caves.add_level(name, drawn("abx")),
        lambda: caves.add_copy(level, name),
        lambda: caves.rename_level(level, name),
        lambda: plan_sync([], tmp_path, name),
    ):
        with pytest.raises(ProblemError, match="Windows"):
            attempt()
    assert contents(data.path) == before


def test_names_that_only_resemble_a_device_are_accepted(caves):
    for name in ("null", "console", "com10", "my.con"):
        assert caves.add_level(name, drawn("abx")).is_file()
    assert solution_path(caves.folder / "one.ZWL", "con").name == "one.con.zws"


def test_a_rename_that_fails_half_way_is_taken_back(data, caves):
    (caves.folder / "levelset.conf").write_bytes(b"\0\1\2")
    before = contents(data.path)
    with pytest.raises(ProblemError, match=r"levelset\.conf"):
        caves.rename_level(caves.folder / "one.ZWL", "two")
    assert contents(data.path) == before


def test_solutions_and_progress_go_with_a_deleted_level(caves):
    caves.delete_level(caves.folder / "one.ZWL", Path.unlink)
    assert contents(caves.folder) == {
        "levelset.conf": b"level=one more\nmode=game\npassed=one more\n",
        "one more.zwl": b"second",
    }


def test_the_current_set_follows_a_rename_and_a_deletion(data, caves):
    mines = data.rename_set(caves, "mines")
    assert (data.path / "main.conf").read_bytes() == b"levelset=mines\r\nunknown=kept\r\n"
    assert len(mines.levels()) == 2
    data.delete_set(mines, shutil.rmtree)
    assert (data.path / "main.conf").read_bytes() == b"levelset=<root>\r\nunknown=kept\r\n"
    with pytest.raises(ValueError, match="root"):
        data.delete_set(data.sets()[0], shutil.rmtree)


def test_levels_are_added_new_or_as_copies(data, caves):
    fresh = data.add_set("fresh")
    assert load_level(fresh.add_level("new", drawn("abx"))) == drawn("abx")
    fresh.add_copy(caves.folder / "one.ZWL", "copy")
    assert set(contents(fresh.folder)) == {
        "new.zwl",
        "copy.zwl",
        "copy.quick.zws",
        "copy._auto_save_.zws",
    }
    with pytest.raises(ProblemError, match="already exists"):
        fresh.add_level("New", drawn("abx"))

import errno
import os
import sqlite3
import time
import zipfile
from contextlib import closing
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.core import files
from studio.core.problems import ProblemError
from studio.core.versions.differences import LineKind, differences
from studio.core.versions.inbox import Inbox, Reason, keeping_versions
from studio.core.versions.store import Bounds, VersionStore

SONG = Random(1).randbytes(300_000)


@pytest.fixture(autouse=True)
def failures():
    heard = []
    with keeping_versions(Inbox(Reason.SAVE, lambda problem: problem and heard.append(problem))):
        yield heard


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "сказка.txt"
    path.write_bytes(b"first")
    return path


@pytest.fixture
def kept(tmp_path_factory):
    """The bytes of every version, the latest first."""

    def read(store=None):
        store, folder = store or VersionStore(), tmp_path_factory.mktemp("out")
        versions = store.versions()
        for version in versions:
            store.extract(version, folder / version.id)
        return [(folder / version.id).read_bytes() for version in versions]

    return read


def archive(folder, text):
    with zipfile.ZipFile(folder / "made.zip", "w") as made:
        made.writestr("content.xml", text)
        made.writestr("Audio/song.mp3", SONG)
    return (folder / "made.zip").read_bytes()


def room_taken(home):
    return sum(each.stat().st_size for each in (home / "versions" / "objects").iterdir())


def test_each_save_keeps_what_it_replaces(path, kept):
    files.save(path, b"second")
    files.save(path, b"third")
    files.save(path.with_name("new.txt"), b"replaces nothing")
    assert kept() == [b"second", b"first"]
    assert {version.path for version in VersionStore().versions()} == {path}


def test_a_move_and_a_removal_keep_what_they_take_away(path, kept):
    other = path.with_name("other.txt")
    other.write_bytes(b"moved")
    files.move(other, path)
    files.remove(path)
    files.remove(path)
    assert (kept(), list(path.parent.iterdir())) == ([b"moved", b"first"], [])


def test_a_file_on_another_disk_is_copied(path, kept, monkeypatch):
    def refuse(*names):
        raise OSError(errno.EXDEV, "")

    monkeypatch.setattr(os, "link", refuse)
    files.save(path, b"second")
    assert kept() == [b"first"]


def test_a_failed_save_keeps_nothing(path, kept, studio_home):
    staged = files.stage(path, files.Bytes(b"second"))
    staged.discard()
    assert (kept(), list(studio_home.glob("versions/inbox/*"))) == ([], [])


def test_a_save_succeeds_and_warns_when_no_version_can_be_kept(path, failures, studio_home):
    (studio_home / "versions").write_text("in the way")
    files.save(path, b"second")
    assert path.read_bytes() == b"second"
    assert [(each.code, each.path) for each in failures] == [("version-not-kept", path)]


def test_media_is_stored_once_and_comes_back_byte_for_byte(tmp_path, kept, studio_home):
    written = [archive(tmp_path, "x" * length) for length in range(6)]
    for data in written:
        files.save(tmp_path / "quiz.siq", data)
    assert kept() == written[-2::-1]
    assert len(SONG) < room_taken(studio_home) < 1.1 * len(SONG)


def test_a_version_can_be_read_without_its_media(tmp_path):
    for text in ("earlier", "later"):
        files.save(tmp_path / "quiz.siq", archive(tmp_path, text))
    store = VersionStore()
    store.extract(store.versions()[0], tmp_path / "light.siq", with_media=False)
    with zipfile.ZipFile(tmp_path / "light.siq") as light:
        assert light.read("content.xml") == b"earlier"
    assert SONG[:100] not in (tmp_path / "light.siq").read_bytes()


@given(st.integers(0, 300_400), st.binary(max_size=30), st.booleans())
def test_a_damaged_archive_comes_back_as_it_was(tmp_path, place, noise, is_cut):
    whole = archive(tmp_path, "text")
    start = len(whole) - place % 300 if place % 2 else place  # often in the directory
    data = whole[:start] + noise + (b"" if is_cut else whole[start + len(noise) :])
    (tmp_path / "quiz.siq").write_bytes(data)
    files.remove(tmp_path / "quiz.siq")
    store = VersionStore(Bounds(versions_per_file=1))
    store.extract(store.versions()[0], tmp_path / "quiz.siq")
    assert (tmp_path / "quiz.siq").read_bytes() == data


def test_old_versions_go(path, kept, monkeypatch, studio_home):
    files.save(path, b"second")
    later = time.time() + 91 * 24 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    files.save(path, b"third")
    assert (kept(), room_taken(studio_home)) == ([b"second"], len(b"second"))


def test_a_large_file_gives_way_before_a_small_one(path, kept):
    files.save(path, b"second")
    for letter in b"abcd":
        files.save(path.with_name("large.txt"), bytes([letter]) * 1000)
    assert kept(VersionStore(Bounds(size=2100))) == [b"c" * 1000, b"b" * 1000, b"first"]


def test_a_damaged_version_is_refused_and_replaces_nothing(path, studio_home):
    files.save(path, b"second")
    store = VersionStore()
    (version,) = store.versions()
    (stored,) = studio_home.glob("versions/objects/*")
    stored.write_bytes(b"fir5t")
    with pytest.raises(ProblemError, match="damaged"):
        store.extract(version, path)
    assert path.read_bytes() == b"second"


def test_the_store_of_a_later_release_is_left_alone(path, studio_home):
    files.save(path, b"second")
    VersionStore().collect()
    with closing(sqlite3.connect(studio_home / "versions" / "index.sqlite")) as index:
        index.execute("PRAGMA user_version = 2")
    with pytest.raises(ProblemError, match="a newer Triptych"):
        VersionStore(Bounds(days=0)).collect()
    assert room_taken(studio_home) == len(b"first")


def test_differences_keep_two_neighbours():
    earlier = [str(number) for number in range(20)]
    later = [*earlier[:10], "ten", *earlier[11:]]
    assert [(line.kind.name, line.text) for line in differences(earlier, later)] == [
        ("GAP", ""),
        *(("COMMON", text) for text in "89"),
        ("ONLY_EARLIER", "10"),
        ("ONLY_LATER", "ten"),
        *(("COMMON", text) for text in ("11", "12")),
        ("GAP", ""),
    ]


@given(st.lists(st.sampled_from(["", "a", "bb"])), st.lists(st.sampled_from(["", "a", "bb"])))
def test_differences_account_for_every_line(earlier, later):
    lines = differences(earlier, later)
    lost = [line.text for line in lines if line.kind is LineKind.ONLY_EARLIER]
    gained = [line.text for line in lines if line.kind is LineKind.ONLY_LATER]
    assert sorted(earlier + gained) == sorted(later + lost)
    assert bool(lines) == (earlier != later)

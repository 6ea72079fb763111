import shutil
import tempfile
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.core import file_system
from studio.core.problems import ProblemError
from studio.core.progress import CancelledError
from studio.engines.sigame import (
    Blob,
    MediaError,
    MediaFile,
    MediaLease,
    read_package,
    write_package,
)
from studio.engines.sigame.media.temporary_files import TemporaryFiles
from studio.engines.sigame.siq.archive import Archive
from studio.engines.sigame.siq.snapshot import read_snapshot, write_snapshot
from tests.support.sigame_packages import (
    codes,
    files_of,
    names,
    package_of,
    question,
    write_zip,
    xml_of,
)

FILES = {"Images/owl.png": b"owl" * 500, "Audio/call.mp3": bytes(range(256)) * 9000}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "quiz.siq"
    write_package(package_of(question(), files=FILES), path)
    return path


def entries(path):
    with zipfile.ZipFile(path) as archive:
        assert archive.testzip() is None
        return {info.filename: info for info in archive.infolist()}


@given(st.dictionaries(names.map("Images/{}".format), st.binary(max_size=9), max_size=3))
def test_files_of_any_name_read_back(tmp_path, files):
    write_package(package_of(files=files), tmp_path / "any.siq")
    assert files_of(read_package(tmp_path / "any.siq").package) == files


def test_names_are_spelt_as_the_game_seeks_them(path):
    long_name = "я" * 200 + ".png"
    write_package(
        package_of(files={"Images/[я] a+b,50%.png": b"", f"Images/{long_name}": b""}), path
    )
    written = entries(path)
    assert written["Images/[я] a+b,50%.png"].compress_type == zipfile.ZIP_STORED
    assert written["content.xml"].compress_type == zipfile.ZIP_DEFLATED
    assert read_package(path).package.blob("Images", long_name) is not None


def test_a_listed_hash_follows_its_bytes_and_not_its_name(path):
    head = '<files><file name="Images/a.png" hash="AB12"/></files>'
    write_zip(path, {"content.xml": xml_of(head=head), "Images/a.png": b"x"}, zipfile.ZIP_DEFLATED)
    package = read_package(path).package
    renamed = package.media[0]._replace(name="b.png")
    new = MediaFile("Images", "a.png", Blob.from_bytes(b"y"))
    write_package(replace(package, media=(renamed, new)), path)
    saved = read_package(path).package
    assert [(f.name, f.blob.listed_hash) for f in saved.media] == [("b.png", "AB12"), ("a.png", "")]
    assert files_of(saved) == {"Images/b.png": b"x", "Images/a.png": b"y"}


def test_a_file_dropped_by_a_save_comes_back_with_undo(path):
    before = read_package(path).package
    write_package(replace(before, media=()), path)
    assert list(entries(path)) == ["content.xml"]
    write_package(before, path)
    assert files_of(read_package(path).package) == FILES


def test_the_archive_is_closed_while_it_is_replaced(path, monkeypatch):
    package, rename, holders = read_package(path).package, Path.replace, []
    assert Archive.reading(path)
    monkeypatch.setattr(
        Path, "replace", lambda a, b: holders.append(Archive.reading(b)) or rename(a, b)
    )
    write_package(package, path)
    assert holders == [[]]
    assert files_of(package) == FILES


def test_a_stream_goes_on_across_a_save_that_moves_its_bytes(path):
    package = read_package(path).package
    with package.blob("Audio", "call.mp3").open() as stream:
        start = stream.read(100_000)
        write_package(replace(package, name="Longer " * 99, media=package.media[1:]), path)
        assert start + stream.read() == FILES["Audio/call.mp3"]


def test_files_of_one_size_and_checksum_are_not_confused(path):
    twins = {"Images/a.png": b"plumless", "Images/b.png": b"buckeroo"}
    write_package(package_of(files=twins), path)
    package = read_package(path).package
    first, second = package.media
    assert first.blob.crc == second.blob.crc
    swapped = replace(package, media=(second._replace(name="a.png"), first._replace(name="b.png")))
    write_package(swapped, path)
    assert files_of(package) == twins


@pytest.mark.parametrize("mishap", ["moved", "deleted", "replaced"])
def test_media_outlive_the_loss_of_their_archive(path, tmp_path, mishap):
    package = read_package(path).package
    if mishap == "moved":
        path.rename(tmp_path / "elsewhere.siq")
    elif mishap == "deleted":
        path.unlink()
    else:
        new = write_zip(tmp_path / "new", {"content.xml": xml_of(), "Images/owl.png": b"no"})
        file_system.replace(new, path)  # on Windows, as its own ReplaceFile does
    write_package(package, path)
    assert files_of(read_package(path).package) == FILES


def test_an_archive_rewritten_in_place_gives_the_same_bytes_or_a_refusal(path, tmp_path):
    package = read_package(path).package
    wrong = bytes(len(FILES["Images/owl.png"]))
    other = {
        "content.xml": xml_of(),
        "Audio/moved.mp3": FILES["Audio/call.mp3"],
        "Images/owl.png": wrong,
    }
    shutil.copyfile(write_zip(tmp_path / "other.siq", other), path)
    assert package.blob("Audio", "call.mp3").read() == FILES["Audio/call.mp3"]
    with pytest.raises(MediaError):
        package.blob("Images", "owl.png").read()
    with pytest.raises(ProblemError, match=r"held them: Images/owl\.png\."):
        write_package(package, tmp_path / "copy.siq")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["other.siq", "quiz.siq"]


def test_damaged_bytes_are_never_saved(path):
    path.write_bytes(damaged := path.read_bytes().replace(b"owlowl", b"owlowX", 1))
    with pytest.raises(ProblemError, match=r"Images/owl\.png"):
        write_package(read_package(path).package, path)
    assert path.read_bytes() == damaged


def test_a_cancelled_or_refused_save_leaves_the_file_and_the_package(path, monkeypatch):
    package, before = read_package(path).package, path.read_bytes()

    def cancel(fraction):
        raise CancelledError

    def locked(source, target):
        raise PermissionError(13, "locked")

    with pytest.raises(CancelledError):
        write_package(package, path, cancel)
    monkeypatch.setattr(file_system, "replace", locked)
    with pytest.raises(ProblemError):
        write_package(replace(package, media=package.media[1:]), path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])
    assert files_of(package) == FILES


def test_a_name_used_twice_is_refused(path):
    package = read_package(path).package
    with pytest.raises(ProblemError, match="used twice"):
        write_package(replace(package, media=package.media * 2), path)


def test_a_blob_does_not_follow_the_file_that_it_was_made_from(tmp_path):
    (source := tmp_path / "a.png").write_bytes(b"first")
    blob = Blob.from_file(source)
    source.write_bytes(b"second")
    assert (blob.read(), blob.head(2)) == (b"first", b"fi")
    assert blob.same_bytes(Blob.from_bytes(b"first"))


def test_a_snapshot_copies_only_new_media_and_forgets_removed_ones(path, tmp_path):
    opened, folder = read_package(path).package, tmp_path / "recovery"
    added = MediaFile("Images", "new.png", Blob.from_bytes(b"new"))
    write_snapshot(replace(opened, name="Edited", media=(*opened.media, added)), folder)
    assert sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) < 3000
    recovered = read_snapshot(folder)
    assert (recovered.package.name, recovered.problems) == ("Edited", ())
    assert files_of(recovered.package) == FILES | {"Images/new.png": b"new"}
    write_snapshot(opened, folder)
    assert not list((folder / "media").iterdir())


def test_a_snapshot_copies_media_whose_archive_is_already_gone(path, tmp_path):
    package = read_package(path).package
    path.unlink()
    write_snapshot(package, tmp_path / "recovery")
    assert files_of(read_snapshot(tmp_path / "recovery").package) == FILES


def test_recovery_lists_media_whose_archive_went_after_the_crash(path, tmp_path):
    write_snapshot(read_package(path).package, tmp_path / "recovery")
    moved = path.rename(tmp_path / "moved.siq")
    assert codes(read_snapshot(tmp_path / "recovery").problems) == ["media-not-recovered"] * 2
    assert files_of(read_snapshot(tmp_path / "recovery", moved).package) == FILES
    (tmp_path / "recovery" / "package.snapshot").write_text('{"version": 2}\n')
    with pytest.raises(ProblemError, match="newer"):
        read_snapshot(tmp_path / "recovery")


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_media_recovered_while_their_drive_is_absent_are_saved_once_it_is_back(tmp_path, method):
    (drive := tmp_path / "drive").mkdir()
    path = write_zip(drive / "quiz.siq", {"content.xml": xml_of(), **FILES}, method)
    with read_package(path) as loaded:
        write_snapshot(loaded.package, tmp_path / "first")
    drive.rename(tmp_path / "unplugged")
    write_snapshot(read_snapshot(tmp_path / "first", path).package, tmp_path / "second")
    recovered = read_snapshot(tmp_path / "second", path).package
    with pytest.raises(ProblemError, match="Connect its drive"):
        write_package(recovered, tmp_path / "elsewhere.siq")
    (tmp_path / "unplugged").rename(drive)
    write_package(replace(recovered, media=recovered.media[1:]), path)
    assert recovered.media[1].blob.head(9) == FILES["Audio/call.mp3"][:9]
    write_package(recovered, path)
    assert files_of(read_package(path).package) == FILES


@pytest.mark.parametrize(
    ("version", "cut", "is_kept"), [("5", 0, False), ("4", 0, True), ("5", 30, True)]
)
def test_a_recovered_package_knows_whether_its_file_is_worth_keeping(path, version, cut, is_kept):
    data = write_zip(path, {"content.xml": xml_of(version=version)}).read_bytes()
    path.write_bytes(data[: len(data) - cut])
    write_snapshot(read_package(path).package, folder := path.with_name("recovery"))
    assert read_snapshot(folder, path).is_worth_keeping is is_kept


@pytest.mark.parametrize("share", [0, 0.1, 0.95])
def test_a_cut_snapshot_gives_the_earlier_one_or_a_clear_error(path, share):
    package, folder = read_package(path).package, path.with_name("recovery")

    def write_and_cut(name):
        write_snapshot(replace(package, name=name), folder)
        data = (folder / "package.snapshot").read_bytes()
        (folder / "package.snapshot").write_bytes(data[: int(len(data) * share)])

    write_and_cut("Only")
    with pytest.raises(ProblemError, match=r"quiz\.siq: error: The recovery copy is damaged"):
        read_snapshot(folder, path)
    write_snapshot(replace(package, name="Earlier"), folder)
    write_and_cut("Latest")
    recovered = read_snapshot(folder, path)
    assert (recovered.package.name, codes(recovered.problems)) == ("Earlier", ["snapshot-earlier"])
    assert files_of(recovered.package) == FILES


def test_a_snapshot_of_the_first_release_opens():
    folder = Path(__file__).with_name("version_1")
    with read_snapshot(folder / "snapshot", folder / "quiz.siq") as loaded:
        package = loaded.package
        assert (package.name, package.quality_control, loaded.problems) == ("Edited", True, ())
        assert next(package.questions()).answer == "Сова"
        assert files_of(package) == {"Images/сова.png": b"owl", "Audio/new.mp3": b"new"}
        assert package.other_entries[0].blob.read() == b"n"


def test_added_media_outlive_a_cleaning_of_the_temporary_folder(path, monkeypatch):
    (temporary := path.with_name("temporary")).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    data = FILES["Audio/call.mp3"]
    before, temporary_files = Blob.from_bytes(data), TemporaryFiles()
    shutil.rmtree(temporary, ignore_errors=True)
    assert temporary_files.unpack(before).read_bytes() == data
    shutil.rmtree(temporary, ignore_errors=True)
    temporary_files = TemporaryFiles()
    after = Blob.from_file(temporary_files.unpack(Blob.from_bytes(data[1:])))
    media = MediaFile("Audio", "a.mp3", before), MediaFile("Audio", "b.mp3", after)
    write_package(replace(package_of(), media=media), path)
    assert files_of(read_package(path).package) == {"Audio/a.mp3": data, "Audio/b.mp3": data[1:]}


def test_an_archive_is_closed_with_its_last_lease_and_opens_again_on_demand(path):
    package = read_package(path).package
    first, second = MediaLease(package.blobs()), MediaLease(package.blobs())
    first.close()
    assert Archive.reading(path)
    second.close()
    assert not Archive.reading(path)
    assert files_of(package) == FILES


def test_media_come_back_when_an_emptied_file_is_restored(path):
    package, data = read_package(path).package, path.read_bytes()
    path.write_bytes(b"")
    assert not package.media[0].blob.is_intact()
    path.rename(path.with_name("emptied.siq"))
    path.write_bytes(data)
    assert files_of(package) == FILES

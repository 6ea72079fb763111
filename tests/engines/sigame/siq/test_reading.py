import io
import os
import random
import zipfile

import pytest

from studio.core import limits
from studio.core.problems import ProblemError
from studio.engines.sigame import check_package, play_with_bots, read_package, write_package
from studio.engines.sigame.siq.archive import Archive, Entry
from studio.engines.sigame.siq.reading import without_damaged_files
from studio.engines.sigame.siq.xml_writer import package_to_xml
from tests.support.sigame_packages import (
    codes,
    files_of,
    options,
    package_of,
    question,
    step,
    write_zip,
    xml_of,
    xml_showing,
)

NAME = "Белая сова.png"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Моя игра.SIQ"


def refusal(path):
    with pytest.raises(ProblemError) as caught:
        read_package(path)
    assert caught.value.problem.path == path
    return caught.value.problem.code


@pytest.mark.parametrize(
    ("content", "entry", "is_odd"),
    [
        (
            "content.xml",
            "Images/%D0%91%D0%B5%D0%BB%D0%B0%D1%8F%20%D1%81%D0%BE%D0%B2%D0%B0.png",
            False,
        ),
        ("content.xml", f"Images/{NAME}", False),
        ("content.xml", f"Images/{NAME}".encode(), False),
        ("content.xml", "Images/%C1%E5%EB%E0%FF%20%F1%EE%E2%E0.png", True),  # the game wants UTF-8
        ("content.xml", f"Images\\{NAME}".encode(), True),
        ("content.xml", f"Images/{NAME}".encode("cp866"), True),
        ("content.xml", f"Images/{NAME}".encode("cp1251"), True),
        ("content.xml", f"images/{NAME}", True),
        ("Content.XML", f"Images/{NAME}", True),
        ("quiz/content.xml", f"quiz/Images/{NAME}", True),
        ("Игра\\content.xml".encode("cp866"), f"Игра\\Images\\{NAME}".encode("cp866"), True),
    ],
)
def test_media_are_found_however_they_were_zipped(path, content, entry, is_odd):
    loaded = read_package(write_zip(path, {content: xml_showing(NAME), entry: b"owl"}))
    assert files_of(loaded.package) == {f"Images/{NAME}": b"owl"}
    assert codes(loaded.problems) == ["archive-layout"] * is_odd


@pytest.mark.parametrize(
    "entry",
    [
        "Images/Été.png".encode("cp850"),
        "Images/Été.png".encode("cp1252"),
        "Images/E\u0301te\u0301.png",
    ],
)
def test_western_and_decomposed_names_match_their_references(path, entry):
    loaded = read_package(write_zip(path, {"content.xml": xml_showing("Été.png"), entry: b"x"}))
    assert list(files_of(loaded.package)) == ["Images/Été.png"]


def test_two_files_of_one_name_are_both_kept(path):
    entries = {"content.xml": xml_of(), "Images/a b.png": b"1", "Images/a%20b.png": b"2"}
    loaded = read_package(write_zip(path, entries))
    assert files_of(loaded.package) == {"Images/a b.png": b"1", "Images/a b (2).png": b"2"}
    assert codes(loaded.problems) == ["entry-renamed"]


def test_no_saved_entry_leads_out_of_its_folder(path):
    unsafe = ["../a.txt", "/etc/b", "C:/c", "Images/../../d", "Images/..%2Fe", "../content.xml"]
    write_zip(path, {"content.xml": xml_of()} | dict.fromkeys(unsafe, b"x"))
    write_package(read_package(path).package, path)
    with zipfile.ZipFile(path) as archive:
        names = archive.namelist()
    assert len(names) == 1 + len(unsafe)
    assert not [n for n in names if ".." in n.split("/") or n.startswith("/") or ":" in n]


def test_old_records_join_the_global_ones_and_other_entries_stay(path):
    authors = '<Authors><Author id="a"><Name>Triptych</Name></Author></Authors>'
    entries = {"content.xml": xml_of(version="4"), "Texts/authors.xml": authors, "notes.txt": "n"}
    loaded = read_package(write_zip(path, entries | {"quality.marker": "", "Images/": ""}))
    assert [author.name for author in loaded.package.authors] == ["Triptych"]
    assert [entry.name for entry in loaded.package.other_entries] == ["notes.txt"]
    assert loaded.package.quality_control
    assert loaded.is_worth_keeping


def test_an_unzipped_package_opens_with_its_media(tmp_path):
    (tmp_path / "Images").mkdir()
    (tmp_path / "Images" / "a%20b.png").write_bytes(b"x")
    (tmp_path / "content.xml").write_text(xml_showing("a b.png"), "utf-16")
    loaded = read_package(tmp_path / "content.xml")
    assert files_of(loaded.package) == {"Images/a b.png": b"x"}
    assert (codes(loaded.problems), loaded.is_archive) == (["bare-xml"], False)


def test_opening_and_checking_read_no_media(path, monkeypatch):
    write_zip(path, {"content.xml": xml_showing("a.png"), "Images/a.png": b"x" * 999})
    sizes, read = [], Entry._read_packed
    monkeypatch.setattr(
        Entry, "_read_packed", lambda e, r, *a: sizes.append(r.size) or read(e, r, *a)
    )
    check_package(read_package(path).package)
    assert sizes
    assert 999 not in sizes


class Pipe(io.RawIOBase):
    """Makes `zipfile` put each entry's sizes after its data."""

    data = b""

    def write(self, data):
        self.data += bytes(data)
        return len(data)


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
@pytest.mark.parametrize("is_streamed", [False, True])
def test_a_download_cut_short_gives_what_came_and_lists_the_rest(path, method, is_streamed):
    noise = random.Random(1).randbytes(4000)
    entries = {"content.xml": xml_showing("a.png"), "Images/a.png": b"whole", "Audio/b.mp3": noise}
    whole = (
        write_zip(Pipe(), entries, method).data
        if is_streamed
        else write_zip(path, entries, method).read_bytes()
    )
    path.write_bytes(whole[:-2000])
    loaded = read_package(path)
    assert files_of(loaded.package) == {"Images/a.png": b"whole"}
    assert codes(loaded.problems) == ["archive-damaged", "entry-damaged"]
    assert "Audio/b.mp3" in str(loaded.problems[1])
    assert loaded.is_worth_keeping


def test_questions_are_rescued_from_xml_that_was_cut_short(path):
    xml = package_to_xml(package_of(*(question(price, str(price**7)) for price in range(1, 400))))
    whole = write_zip(path, {"content.xml": xml}, zipfile.ZIP_DEFLATED).read_bytes()
    path.write_bytes(whole[: len(whole) // 2])
    loaded = read_package(path)
    assert 100 < len(list(loaded.package.questions())) < 399
    assert "content-damaged" in codes(loaded.problems)


def test_a_flipped_byte_in_a_file_is_found_when_media_are_read(path):
    data = write_zip(path, {"content.xml": xml_of(), "Images/a.png": b"picture"}).read_bytes()
    path.write_bytes(data.replace(b"picture", b"pixture"))
    sound, problems = without_damaged_files(read_package(path).package)
    assert (sound.media, codes(problems)) == ((), ["entry-damaged"])


def test_an_entry_in_another_compression_is_listed(path):
    write_zip(path, {"content.xml": xml_of()})
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("Images/a.png", b"x", zipfile.ZIP_BZIP2)
    assert codes(read_package(path).problems) == ["entry-unsupported"]


def test_wide_sizes_a_prefix_and_a_comment_are_understood(path, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 10)
    with zipfile.ZipFile(path, "w") as archive:
        archive.comment = b"made by hand"
        archive.writestr("content.xml", xml_of())
        archive.writestr("Images/a.png", b"x" * 50)
    path.write_bytes(b"stub" * 9 + path.read_bytes())
    loaded = read_package(path)
    assert (files_of(loaded.package), loaded.problems) == ({"Images/a.png": b"x" * 50}, ())


def test_what_is_no_package_is_refused(path, tmp_path):
    assert refusal(path) == "file-unreadable"
    assert refusal(tmp_path) == "file-unreadable"
    for data in (b"", b"Rar!\x1a\x07" * 9):
        path.write_bytes(data)
        assert refusal(path) == "not-an-archive"
    assert refusal(write_zip(path, {"readme.txt": "hello"})) == "no-content"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")
def test_a_pipe_is_refused_without_waiting(path):
    os.mkfifo(path)
    assert refusal(path) == "file-unreadable"


def test_limits_are_enforced(path, monkeypatch):
    monkeypatch.setattr(limits, "ARCHIVE_ENTRIES", 5)
    assert refusal(write_zip(path, {str(n): "" for n in range(6)})) == "archive-too-many-entries"
    monkeypatch.setattr(limits, "PACKAGE_XML_BYTES", 1000)
    assert refusal(write_zip(path, {"content.xml": " " * 1001})) == "xml-too-large"
    bomb = {"content.xml": xml_of(), "Video/a.mp4": bytes(5_000_000)}
    assert refusal(write_zip(path, bomb, zipfile.ZIP_DEFLATED)) == "archive-unpacks-too-large"


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(data))
        source = chance.randrange(len(data))
        filling = chance.choice([b"", b"\xff" * 4, chance.randbytes(1), data[source : source + 40]])
        data[start : start + chance.choice([len(filling), 1, 30])] = filling
    return bytes(data)


@pytest.mark.parametrize("layer", ["archive", "xml"])
def test_a_mutated_file_gives_a_package_or_a_problem(path, tmp_path, layer):
    scripted = question(
        script=(step("setPrice", mode="multiply"), step("askAnswer", mode="button"))
    )
    picked = question(answer="A", answerType="select", answerOptions=options("x", "y"))
    package = package_of(
        scripted, picked, question(type="secret"), files={"Images/я.png": b"x" * 99}
    )
    write_package(package, path)
    original = path.read_bytes() if layer == "archive" else package_to_xml(package)
    chance, opened = random.Random(7), 0
    for _ in range(400):
        path.write_bytes(mutated(original, chance))
        try:
            loaded = read_package(path)
        except ProblemError:
            continue
        opened += 1
        sound, _ = without_damaged_files(loaded.package)
        check_package(sound)
        play_with_bots(sound)
        write_package(sound, tmp_path / "again.siq")
        assert len(read_package(tmp_path / "again.siq").package.media) == len(sound.media)
    assert opened > 10


@pytest.mark.parametrize("blank", ["", "\ufeff", "\r\n"])
def test_a_blank_file_of_old_records_is_no_damage(path, blank):
    entries = {"content.xml": xml_of(version="4"), "Texts/sources.xml": blank}
    loaded = read_package(write_zip(path, entries))
    assert (loaded.problems, loaded.package.other_entries) == ((), ())


@pytest.mark.parametrize(
    ("head", "name"), [(b"7z\xbc\xaf\x27\x1c", "7-Zip"), (b"Rar!\x1a\x07\x01", "RAR")]
)
def test_another_kind_of_archive_is_named(path, head, name):
    path.write_bytes(head + bytes(99))
    with pytest.raises(ProblemError, match=f"This is a {name} archive"):
        read_package(path)
    assert not Archive.reading(path)


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_a_package_zipped_once_more_is_named(path, method):
    inner = write_zip(path, {"content.xml": xml_of()}).read_bytes()
    with pytest.raises(ProblemError, match=r"an archive that holds quiz\.siq"):
        read_package(write_zip(path, {"__MACOSX/._quiz.siq": "x", "quiz.siq": inner}, method))


def test_the_files_that_a_system_adds_are_not_media(path):
    added = ["__MACOSX/Images/._a.png", "Images/.DS_Store", "Audio/Thumbs.db", "Images/._a.png"]
    entries = {"content.xml": xml_showing("a.png"), "Images/a.png": b"x"}
    loaded = read_package(write_zip(path, entries | dict.fromkeys(added, b"?")))
    assert files_of(loaded.package) == {"Images/a.png": b"x"}
    assert (loaded.problems, loaded.package.other_entries) == ((), ())


def test_an_unzipped_package_may_have_lower_case_folders_and_system_files(tmp_path):
    (tmp_path / "images").mkdir()
    for name in ("a.png", "Thumbs.db"):
        (tmp_path / "images" / name).write_bytes(b"x")
    (tmp_path / "content.xml").write_text(xml_showing("a.png"))
    assert files_of(read_package(tmp_path / "content.xml").package) == {"Images/a.png": b"x"}

import errno
import json
import shutil
import zipfile
from unittest.mock import Mock

import pytest

from studio.cli import zwadrax
from studio.core.data import data_path

NO_BOB = "area-height=1\narea-width=3\nline-00=a x\n"
NO_EXIT = "area-height=1\narea-width=3\nline-00=a b\n"


def test_the_samples_are_clean_but_for_the_save_to_debug(triptych):
    result = triptych("check", data_path("samples"))
    assert result.status == 0
    warning, counts = result.out.splitlines()
    assert "phare-coffre-bloque.sol:step" in warning
    assert counts.endswith(" files, 0 errors, 1 warning")


def test_warnings_alone_do_not_fail(triptych, tmp_path):
    (tmp_path / "a.zwl").write_text(NO_EXIT)
    result = triptych("check", tmp_path)
    assert result.status == 0
    assert result.out.startswith(f"{tmp_path / 'a.zwl'}: warning: ")


def test_one_bad_file_does_not_stop_the_others(triptych, tmp_path):
    (tmp_path / "Мой уровень.ZWL").write_text(NO_BOB)
    (tmp_path / "broken.siq").write_bytes(b"PK\x03\x04")
    (tmp_path / "notes.txt").write_text("")
    shutil.copytree(tmp_path, tmp_path / ".hidden")
    result = triptych("check", tmp_path, "--json", tmp_path / "notes.txt", tmp_path / "gone.djn")
    rows = {row["file"].removeprefix(str(tmp_path))[1:]: row for row in result.json_lines}
    assert result.status == 1
    assert list(rows) == ["broken.siq", "Мой уровень.ZWL", "notes.txt", "gone.djn"]
    assert all(row["problems"][0]["severity"] == "error" for row in rows.values())
    assert rows["gone.djn"]["problems"] == [
        {
            "file": str(tmp_path / "gone.djn"),
            "place": None,
            "severity": "error",
            "code": "file-unreadable",
            "message": "Cannot read the file: there is no such file or folder.",
        }
    ]


def test_a_fault_of_ours_is_no_traceback(triptych, tmp_path, monkeypatch):
    (tmp_path / "a.zwl").write_text(NO_EXIT)
    monkeypatch.setattr(zwadrax, "check", lambda path: 1 / 0)
    result = triptych("check", tmp_path)
    assert result.status == 1
    assert "a.zwl: error: Triptych itself failed: ZeroDivisionError" in result.out


def test_wrong_usage_exits_with_2(triptych):
    lines = (["check"], ["zwadrax"], ["donjon", "fly"], ["--size", "big"])
    assert [triptych(*line).status for line in lines] == [2, 2, 2, 2]


def test_fix_makes_the_certain_fixes_in_every_chapter_and_keeps_each_format(triptych, tmp_path):
    root, chapter = tmp_path / "pré.djn", tmp_path / "suite.djn"
    story = '// un\r\nLe pré est un lieu.\r\ninclure "suite.djn".\r\n'
    guess = "La grange est un lieu.\nLa clé est un objet dans la grnge.\n"
    root.write_bytes(story.encode("utf-8-sig"))
    chapter.write_bytes(f"// deux\n{guess}".encode())
    result = triptych("check", "--fix", root)
    assert root.read_bytes() == story.replace("//", "--").encode("utf-8-sig")
    assert chapter.read_bytes() == f"-- deux\n{guess}".encode()
    assert result.out.startswith(f"{root}:1:1: fixed: ")
    assert (result.status, result.out.splitlines()[-1]) == (
        1,
        "1 file, 1 error, 0 warnings, 2 fixed",
    )


def test_fix_rewrites_only_the_files_that_need_it(triptych, tmp_path):
    level = "area-height=1\narea-width=3\nline-00=abx\n"
    (tmp_path / "a.zwl").write_bytes(level.replace("abx", "abх").encode("utf-8-sig"))
    (tmp_path / "a.solution.zws").write_bytes(b"Right\njump\n")
    (tmp_path / "b.zwl").write_text(NO_EXIT)
    (tmp_path / "c.siq").write_bytes(b"PK\x03\x04")
    untouched = (tmp_path / "b.zwl").stat()
    lines = triptych("check", "--fix", "--json", tmp_path).out.splitlines()
    found = [
        [[each["code"] for each in json.loads(line)[key]] for key in ("fixed", "problems")]
        for line in lines
    ]
    assert found[:2] == [
        [["misspelt"], ["not-a-key", "solution-does-not-win"]],
        [["byte-order-mark", "look-alike"], []],
    ]
    assert [(fixed, len(left)) for fixed, left in found[2:]] == [([], 1), ([], 1)]
    assert (tmp_path / "a.zwl").read_bytes() == level.encode()
    assert (tmp_path / "a.solution.zws").read_bytes() == b"right\njump\n"
    assert (tmp_path / "b.zwl").stat().st_ino == untouched.st_ino
    assert list(json.loads(triptych("check", "--json", tmp_path / "a.zwl").out)) == [
        "file",
        "problems",
    ]


def test_fix_relinks_a_package_file_whose_name_differs_only_in_case(triptych, tmp_path):
    path = tmp_path / "quiz.siq"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("Images/cat.png", b"picture")
        archive.writestr(
            "content.xml",
            '<package name="p" version="5"><rounds><round name="r"><themes><theme name="t">'
            '<questions><question price="1"><params><param name="question" type="content">'
            '<item type="image" isRef="True">CAT.png</item></param></params>'
            "<right><answer>a</answer></right></question></questions></theme></themes></round>"
            "</rounds></package>",
        )
    assert "CAT.png" in triptych("check", path).out
    assert triptych("check", "--fix", path).out.endswith(" 1 fixed\n")
    with zipfile.ZipFile(path) as archive:
        assert b">cat.png<" in archive.read("content.xml")
        assert archive.read("Images/cat.png") == b"picture"


def test_a_fix_that_cannot_be_written_is_an_error(triptych, tmp_path, monkeypatch):
    (tmp_path / "a.djn").write_text("// un\nLe salon est un lieu.\n")
    monkeypatch.setattr("os.fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
    result = triptych("check", "--fix", tmp_path / "a.djn")
    assert result.out.splitlines()[-1] == "1 file, 2 errors, 0 warnings, 0 fixed"


@pytest.mark.parametrize("command", [["check"], ["donjon", "export"]])
def test_a_guessed_encoding_is_noted_once_and_can_be_overruled(triptych, tmp_path, command):
    story, out = tmp_path / "a.djn", tmp_path / "out.djn"
    story.write_bytes('Le salon est un lieu.\nSa description est "ДА".\n'.encode("koi8-r"))
    arguments = [*command, story, *[out] * (command != ["check"])]
    (note,) = triptych(*arguments).err.splitlines()
    assert note.startswith(f"{story}: note: the encoding was guessed to be windows-1252.")
    result = triptych(*arguments, "--encoding", "KOI8_R")
    assert result.err == ""
    assert "KOI8-R" in result.out if command == ["check"] else "ДА" in out.read_text("utf-8")
    assert triptych(*arguments, "--encoding", "klingon").status == 2


def test_solve_finds_the_levels_that_cannot_be_won(triptych, tmp_path):
    for name, row in {"open": "ab x", "shut": "ab#x"}.items():
        (tmp_path / f"{name}.zwl").write_text(f"area-height=1\narea-width=4\nline-00={row}\n")
    (tmp_path / "open._auto_save_.zws").write_text("right\n")
    assert triptych("check", tmp_path).out == "3 files, 0 errors, 0 warnings\n"
    result = triptych("check", "--solve", tmp_path)
    assert result.status == 1
    assert result.out.endswith(
        "shut.zwl: error: No sequence of moves wins.\n3 files, 1 error, 0 warnings\n"
    )

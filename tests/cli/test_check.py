import shutil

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

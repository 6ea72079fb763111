import os
import shutil
import subprocess
import sys

import pytest

from studio.app import main
from studio.cli import zwadrax
from studio.cli.console import expand_wildcards
from studio.core.data import data_path
from studio.core.fault_log import log_path
from tests.support.command_line import TRIPTYCH

LEVEL = data_path("samples", "zwadrax", "01-steps.zwl")


def test_a_clean_check_succeeds_with_no_console():
    script = (
        "import sys, studio.app; sys.stdin = sys.stdout = sys.stderr = None;"
        "sys.exit(studio.app.main())"
    )
    assert subprocess.call([sys.executable, "-c", script, "check", LEVEL]) == 0
    assert not log_path().exists()


def test_pipes_carry_utf8_whatever_the_code_page(tmp_path):
    story = tmp_path / "story.djn"
    story.write_text("Le salon est un lieu.\nLa clé est un objet dans le salon.\n", "utf-8")
    done = subprocess.run(
        [*TRIPTYCH, "donjon", "play", story],
        input="prendre clé\n".encode(),
        env=os.environ | {"PYTHONIOENCODING": "cp1251"},
        capture_output=True,
        check=True,
    )
    assert "prendre clé" in done.stdout.decode()


def test_a_reader_that_stops_early_is_no_fault():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [*TRIPTYCH, "check", LEVEL], stdout=writing, stderr=subprocess.PIPE, check=False
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_wildcards_are_expanded_as_a_shell_would(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.siq", "a.siq", "[v2] quiz.siq", "v quiz.siq", "c.txt"):
        (tmp_path / name).touch()
    assert list(expand_wildcards(["check", "?.siq"])) == ["check", "a.siq", "b.siq"]
    assert list(expand_wildcards(["[v2]*"])) == ["[v2] quiz.siq"]
    assert list(expand_wildcards(["*.zwl", "--title=*"])) == ["*.zwl", "--title=*"]


def test_only_windows_expands_wildcards(tmp_path, monkeypatch, capsys):
    for name in ("один.zwl", "два.zwl"):
        shutil.copy(LEVEL, tmp_path / name)
    monkeypatch.setattr(sys, "argv", ["triptych", "check", str(tmp_path / "*.zwl")])
    main()
    count = "2 files, 0 errors" if sys.platform == "win32" else "1 file, 1 error"
    assert count in capsys.readouterr().out


def test_a_bundles_worker_does_not_start_the_studio(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr("multiprocessing.freeze_support", lambda: sys.exit("the worker ended"))
    with pytest.raises(SystemExit, match="the worker ended"):
        main(["--multiprocessing-fork"])


@pytest.mark.parametrize(
    ("broken", "command"),
    [
        ("check", ["check", LEVEL]),
        ("_solve", ["zwadrax", "solve", LEVEL]),
        ("add_commands", ["zwadrax", "solve", LEVEL]),
    ],
)
def test_a_fault_of_ours_is_named_as_ours_and_logged(triptych, monkeypatch, broken, command):
    monkeypatch.setattr(zwadrax, broken, lambda *arguments: 1 / 0)
    result = triptych(*command)
    assert result.status == 1
    assert "Triptych itself failed: ZeroDivisionError" in result.out + result.err
    assert str(log_path()) in result.err
    assert "Traceback" not in result.err
    assert "Traceback" in log_path().read_text("utf-8")


def test_a_bad_file_is_not_logged(triptych, tmp_path):
    assert triptych("zwadrax", "solve", tmp_path / "gone.zwl").status == 1
    assert not log_path().exists()

import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from studio.app import GAMES
from tests.support.command_line import TRIPTYCH

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux desktops")


@pytest.fixture
def no_display(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)


def run(*arguments):
    return subprocess.run([*TRIPTYCH, *arguments], capture_output=True, text=True, check=False)


@linux_only
def test_with_no_display_one_line_names_the_other_commands(triptych, no_display):
    result = triptych()
    (line,) = result.err.splitlines()
    assert result.status == 1
    assert all(f"triptych {word}" in line for word in ("check", *GAMES, "--screenshot"))


@linux_only
def test_a_display_that_does_not_answer_gets_the_same_line(no_display, monkeypatch):
    monkeypatch.setenv("DISPLAY", "not a display")
    done = run()
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert line.startswith("triptych: no display for the window (")


def test_a_screenshot_needs_no_display_and_leaves_settings_alone(no_display, tmp_path, monkeypatch):
    monkeypatch.setenv("TRIPTYCH_HOME", str(tmp_path / "home"))
    done = run("--screenshot", tmp_path / "out.png", "--samples", "--size", "1280x720")
    assert done.returncode == 0, done.stderr
    assert QImage(str(tmp_path / "out.png")).size().toTuple() == (1280, 720)
    assert not (tmp_path / "home").exists()


def test_a_screenshot_fails_for_a_file_that_does_not_open(tmp_path):
    done = run("--screenshot", tmp_path / "out.png", tmp_path / "gone.zwl")
    assert done.returncode == 1
    assert "gone.zwl: error: Cannot read the file" in done.stderr


def test_checking_loads_no_qt(tmp_path):
    script = (
        "import sys, studio.app; studio.app.main(sys.argv[1:]); print('PySide6' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script, "check", tmp_path], text=True)
    assert output.splitlines()[-1] == "False"


@linux_only
def test_the_desktop_entry_starts_this_python(triptych, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/opt/my $env/python")
    assert triptych("--install-desktop-entry").status == 0
    entry = (tmp_path / "applications" / "triptych.desktop").read_text("utf-8")
    assert 'Exec="/opt/my \\\\$env/python" -m studio %F' in entry.splitlines()
    assert "*.siq" in (tmp_path / "mime" / "packages" / "triptych.xml").read_text("utf-8")

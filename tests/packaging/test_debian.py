"""Installs what `make deb` built, uses it as an ordinary user, and removes it. It needs root."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from studio.app import GAMES
from tests.support.samples import sample_path
from tools.packaging.debian import PACKAGE

OPEN = """triptych "$1" & timeout 60 xdotool search --sync --onlyvisible --name "$2"; found=$?
kill $!; wait; exit $found"""


@pytest.fixture
def home():
    """pytest's own temporary folders are closed to other users."""
    with TemporaryDirectory() as folder:
        shutil.chown(folder, "nobody")
        yield Path(folder)


def test_the_package(home):
    def as_user(*command):
        clean = ("env", "-i", f"HOME={home}", "PATH=/usr/bin:/bin", "LANG=C.UTF-8")
        subprocess.run(["runuser", "-u", "nobody", "--", *clean, *command], cwd=home, check=True)

    for _ in ("install", "upgrade"):
        subprocess.run(["dpkg", "--install", PACKAGE], check=True)
    try:
        for game in GAMES:
            sample = shutil.copytree(sample_path(game).parent, home / game) / sample_path(game).name
            as_user("xvfb-run", "-a", "sh", "-c", OPEN, "sh", sample, sample.name)
        as_user("triptych", "zwadrax", "solve", "zwadrax/10-quarry.zwl")
        assert not list(home.glob(".cache/Triptych/solver/*")), "the solver was compiled again"
        as_user("triptych", "donjon", "publish", "donjon/phare.djn", "phare.html")
        as_user("triptych", "--samples", "--screenshot", "samples.png")
    finally:
        subprocess.run(["dpkg", "--purge", "triptych"], check=True)
    assert not Path("/opt/triptych").exists()
    assert (home / ".local/share/Triptych").is_dir()

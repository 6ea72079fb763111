import json
import shutil
from dataclasses import astuple
from pathlib import Path

import pytest
from PySide6.QtCore import QSettings

from studio.core.files import Fingerprint

FIXTURES = Path(__file__).with_name("fixtures") / "1"
PLACEHOLDER = b"/WORK_FOLDER"


@pytest.fixture
def released(tmp_path):
    """A copy of the released files, whose paths lead into that copy."""
    copy = Path(shutil.copytree(FIXTURES, tmp_path / "released"))
    for file in filter(Path.is_file, copy.rglob("*")):
        file.write_bytes(
            file.read_bytes().replace(PLACEHOLDER, (copy / "work").as_posix().encode())
        )
    for index in copy.glob("recovery/*/tabs.json"):
        _renew_fingerprints(index)
    return copy


@pytest.fixture
def work(released):
    return released / "work"


@pytest.fixture
def install_home(studio_home):
    """`install_home(folder)` makes a released data folder the user's own."""

    def install(folder):
        QSettings().sync()
        shutil.copytree(folder, studio_home, dirs_exist_ok=True)
        QSettings().sync()

    return install


def _renew_fingerprints(index):
    """A copied file has another time and inode, and would seem changed by another program."""
    tabs = json.loads(index.read_bytes())
    for document in (document for tab in tabs for document in tab["documents"]):
        if document["fingerprint"]:
            document["fingerprint"] = astuple(Fingerprint.of(Path(document["path"])))
    index.write_text(json.dumps(tabs), encoding="utf-8")

"""`triptych --install-desktop-entry`: puts the studio in a Linux desktop's menus."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template

from studio.core import files
from studio.core.data import data_path
from studio.core.file_errors import writing

_INDEXERS = {"update-mime-database": "mime", "update-desktop-database": "applications"}


def install_desktop_entry() -> list[Path]:
    """Write the entry, the icon and the file types for this user, and return their paths."""
    home = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    entry = Template(data_path("resources", "linux", "triptych.desktop").read_text("utf-8"))
    command = f"{_quoted(sys.executable)} -m studio"
    contents = {
        home / "applications/triptych.desktop": entry.substitute(command=command).encode(),
        home / "mime/packages/triptych.xml": _resource("linux", "triptych.xml"),
        home / "icons/hicolor/scalable/apps/triptych.svg": _resource("icons", "triptych.svg"),
    }
    for path, data in contents.items():
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        files.save(path, data)
    for indexer, folder in _INDEXERS.items():
        if shutil.which(indexer):
            subprocess.run([indexer, home / folder], check=False, capture_output=True)
    return list(contents)


def _resource(*parts: str) -> bytes:
    return data_path("resources", *parts).read_bytes()


def _quoted(argument: str) -> str:
    """An entry is unescaped twice: as a value, then as a command line."""
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'

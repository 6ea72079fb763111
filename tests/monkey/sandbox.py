"""Keeps the monkey in its folder, and away from other programs and from devices."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QFile
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileSystemModel

from studio.core.data import data_path
from studio.shell.speaker import Speaker
from studio.shell.storage import HOME_VARIABLE

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT
_PATHS_CHANGED = {"os.mkdir": 1, "os.remove": 1, "os.rename": 2, "os.rmdir": 1, "shutil.rmtree": 1}
_LAUNCHES = {"os.startfile", "os.system", "subprocess.Popen", "webbrowser.open"}
_OTHER_FILES = {
    "empty.djn": b"",
    "noise.png": bytes(range(256)),
    "noise.siq": bytes(range(256)),
    "page.html": b"<p>A page.</p>",
    "table.csv": "Theme,Price,Question,Answer\nМоре,100,Où ?,Ici\n".encode(),
}


class Sandbox:
    """A folder with copies of the samples. Until `monkeypatch` is undone, nothing else changes."""

    active = None

    def __init__(self, root, monkeypatch):
        self.root = root.resolve()
        self.work = self.root / "work"
        self._system_temporary = Path(tempfile.gettempdir()).resolve()
        shutil.copytree(data_path("samples"), self.work)
        for name, data in _OTHER_FILES.items():
            (self.work / name).write_bytes(data)
        (self.root / "temporary").mkdir()
        monkeypatch.chdir(self.work)
        monkeypatch.setenv(HOME_VARIABLE, str(self.root / "home"))
        monkeypatch.setattr(tempfile, "tempdir", str(self.root / "temporary"))
        monkeypatch.setattr(Path, "home", lambda: self.work)
        monkeypatch.setattr(QDesktopServices, "openUrl", lambda _url: True)
        monkeypatch.setattr(Speaker, "play_from", lambda *_, **__: None)
        monkeypatch.setattr(QFile, "moveToTrash", _delete)
        set_root = QFileSystemModel.setRootPath
        monkeypatch.setattr(
            QFileSystemModel,
            "setRootPath",
            lambda model, path: set_root(model, path if self.holds(path) else str(self.work)),
        )
        monkeypatch.setattr(Sandbox, "active", self)

    def files(self):
        return sorted(filter(Path.is_file, self.work.rglob("*")))

    def folders(self):
        return [self.work, *sorted(filter(Path.is_dir, self.work.rglob("*")))]

    def holds(self, path):
        return Path(os.fsdecode(path)).resolve().is_relative_to(self.root)

    def require_inside(self, path):
        if isinstance(path, int) or path == os.devnull or self.holds(path):
            return
        path = Path(os.fsdecode(path)).resolve()
        # The process may have made its scratch folders before this test.
        is_scratch = str(path).startswith(str(self._system_temporary / "triptych-"))
        if not is_scratch and "__pycache__" not in path.parts:
            raise PermissionError(f"{path} is outside the monkey's folder")


def _delete(file):
    path = Path(file.fileName())
    (shutil.rmtree if path.is_dir() else Path.unlink)(path)
    return True


def _audit(event, arguments):
    """The last guard, since a path can also be typed into a field."""
    if (sandbox := Sandbox.active) is None:
        return
    if event in _LAUNCHES:
        raise PermissionError(f"the monkey starts no program: {arguments[0]}")
    count = 1 if event == "open" and arguments[2] & _WRITING else _PATHS_CHANGED.get(event, 0)
    for path in arguments[:count]:
        sandbox.require_inside(path)


sys.addaudithook(_audit)

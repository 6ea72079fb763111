"""Installs what `make installer` built under Wine, uses it, upgrades it and removes it."""

import shutil

from studio.app import GAMES
from tests.support.samples import sample_path
from tools.packaging.windows import INSTALLER
from tools.wine import CACHE, under_wine, wine_prefix

DRIVE = CACHE / "prefix" / "drive_c"
HOME = DRIVE / "Программы" / "Triptych"
CHECK = """
import sys, time, winreg
from studio.core.user_data import user_path
from studio.engines.zwadrax import Budget, Level, solve
from studio.engines.zwadrax.solver.kernel.regions import search_regions
from studio.shell.spelling.dictionaries import find_dictionary, loading
from studio.shell.manual.contents import manual_pages
import PySide6.QtMultimedia, av, docx, lzma, openpyxl, pillow_heif, sqlite3, yaml
*_, report = solve(Level(("ab x",)), Budget(shorten=False))
assert report.keys and not search_regions.stats.cache_misses
for language, word in (("ru", "привет"), ("fr", "château"), ("en", "hello")):
    assert loading(find_dictionary(language)).result().spell(word)
assert manual_pages("ru")
assert winreg.QueryValue(winreg.HKEY_CURRENT_USER, "Software\\\\Classes\\\\.zwl") == "Triptych.zwl"
assert user_path("mine.txt").read_text() == "mine"
"""
# It opens the file as a double click does, and waits for a window that bears its name.
OPEN = """wine "$1" "$2" && for _ in $(seq 120); do
    xdotool search --onlyvisible --name "$3" && break; sleep 0.5
done && xdotool search --onlyvisible --name "$3" """


def wine(*command):
    return under_wine('wine "$@"', *command)


def is_associated():
    return wine("reg", "query", r"HKCU\Software\Classes\Triptych.zwl") == 0


def test_the_installer(tmp_path, monkeypatch):
    monkeypatch.delenv("TRIPTYCH_HOME")
    monkeypatch.delenv("QT_QPA_PLATFORM")
    install = (INSTALLER, "/S", r"/D=C:\Программы\Triptych")
    with wine_prefix():
        assert wine(*install) == 0
        (user,) = (each for each in DRIVE.glob("users/*") if each.name != "Public")
        assert is_associated()
        assert list(user.rglob("Triptych.lnk"))
        for game in GAMES:
            sample = (
                shutil.copytree(sample_path(game).parent, tmp_path / game) / sample_path(game).name
            )
            assert under_wine(OPEN, HOME / "Triptych.exe", f"Z:{sample}", sample.name) == 0

        kept = [user / "AppData/Local/Triptych/Triptych/mine.txt", HOME / "mine.txt"]
        for path in (*kept, HOME / "runtime" / "old.py"):
            path.write_text("mine")
        assert wine(*install) == 0
        assert not (HOME / "runtime" / "old.py").exists()
        assert wine(HOME / "runtime" / "python.exe", "-c", CHECK) == 0

        assert under_wine('wine "$1" /S && wineserver --wait', HOME / "Uninstall.exe") == 0
        assert [each.name for each in HOME.iterdir()] == ["mine.txt"]
        assert [path.read_text() for path in kept] == ["mine", "mine"]
        assert not is_associated()
        assert not list(user.rglob("Triptych.lnk"))

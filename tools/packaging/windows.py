"""Builds the Windows installer: `python -m tools.packaging.windows`."""

import shutil
import sys
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from studio import __version__
from tools.packaging import bundle
from tools.wine import PYTHON_VERSION, ROOT, run, under_wine, wine_prefix

INSTALLER = bundle.DIST / f"Triptych-{__version__}-setup.exe"

_SCRIPTS = Path(__file__).parent
_BUILD = ROOT / "build" / "windows"
_STAGE = _BUILD / "Triptych"
_PYTHON = _STAGE / "runtime"
_SITE_PACKAGES = _PYTHON / "Lib" / "site-packages"
_DICTIONARIES = {"ru_RU": "hunspell-ru", "fr_FR": "hunspell-fr-classical"}
_ICON_SIDE = 256


def lay_out() -> None:
    shutil.rmtree(_BUILD, ignore_errors=True)
    bundle.install_python(_PYTHON, "win-64")
    bundle.install_studio(_SITE_PACKAGES, "win_amd64")
    bundle.gather_notices(_PYTHON, _STAGE / "licences")
    bundle.prune(_PYTHON, _PYTHON / "Lib")
    # Windows 10 has its own C library. `_wmi` only speeds up `platform`, and Wine cannot load it.
    unused = (
        "api-ms-*",
        "ucrtbase.dll",
        "t[ck]*.dll",
        "vcamp*",
        "vccorlib*",
        "_tkinter*",
        "_test*",
        "_wmi*",
    )
    for folder in (_PYTHON, _PYTHON / "Library" / "bin", _PYTHON / "DLLs"):
        bundle.remove(folder, *unused)
    for library in (_PYTHON / "Library" / "bin").glob("*.dll"):
        if not (_PYTHON / library.name).exists():
            shutil.move(library, _PYTHON / "DLLs")  # beside the modules that need it
    bundle.remove(_PYTHON, "Library", "Scripts", "Tools", "libs", "bin", "lib")
    # With this file, Python heeds no other installation and no variable of the environment.
    search_path = _PYTHON / f"python{PYTHON_VERSION.replace('.', '')}._pth"
    search_path.write_text("Lib\nDLLs\nLib/site-packages\nimport site\n")
    (_STAGE / "triptych-cli.cmd").write_bytes(b'@"%~dp0runtime\\python.exe" -m studio %*\r\n')
    for name, package in _DICTIONARIES.items():
        for suffix in (".dic", ".aff"):
            shutil.copy(
                f"/usr/share/hunspell/{name}{suffix}", _SITE_PACKAGES / "hunspell" / "dictionaries"
            )
        shutil.copy(f"/usr/share/doc/{package}/copyright", _STAGE / "licences" / f"{package}.txt")


def warm_up() -> None:
    """Compile the solver for any processor, and the bytecode of all that a start imports."""
    python, cache = _PYTHON / "python.exe", _SITE_PACKAGES / bundle.PRECOMPILED
    variables = (
        "NUMBA_CPU_NAME=generic",
        f"NUMBA_CACHE_DIR=Z:{cache}",
        f"TRIPTYCH_HOME=Z:{_BUILD}/home",
    )
    with wine_prefix():
        for arguments in (
            ("-m", "compileall", "-q", _SITE_PACKAGES / "studio"),
            bundle.COMPILE_SOLVER,
            ("-m", "studio", "--samples", "--screenshot", _BUILD / "samples.png"),
        ):
            if under_wine('env "$@"', *variables, "wine", python, *arguments):
                sys.exit("The bundled studio does not run under Wine.")


def draw_icon(target: Path) -> None:
    image = QImage(_ICON_SIDE, _ICON_SIDE, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources" / "icons" / "triptych.svg")).render(painter)
    Image.frombytes("RGBA", (_ICON_SIDE, _ICON_SIDE), bytes(image.constBits())).save(target)


def pack(script: str, target: Path) -> None:
    defines = {
        "VERSION": __version__,
        "STAGE": _STAGE,
        "ICON": _BUILD / "triptych.ico",
        "TARGET": target,
    }
    options = (f"-D{name}={value}" for name, value in defines.items())
    run("makensis", "-V2", "-INPUTCHARSET", "UTF8", *options, _SCRIPTS / script)


def main() -> None:
    lay_out()
    warm_up()
    draw_icon(_BUILD / "triptych.ico")
    pack("launcher.nsi", _STAGE / "Triptych.exe")
    bundle.DIST.mkdir(exist_ok=True)
    pack("installer.nsi", INSTALLER)
    print(f"{INSTALLER}: {bundle.megabytes(INSTALLER)} MB, {bundle.megabytes(_STAGE)} MB installed")


if __name__ == "__main__":
    main()

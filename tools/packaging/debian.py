"""Builds the Debian package, which brings its own Python: `python -m tools.packaging.debian`."""

import os
import shutil
import subprocess
from pathlib import Path
from string import Template

from studio import __version__
from tools.packaging import bundle
from tools.wine import PYTHON_VERSION, ROOT, run

PACKAGE = bundle.DIST / f"triptych_{__version__}_amd64.deb"

_HOME = Path("/opt/triptych")
_STAGE = ROOT / "build" / "debian"
_PYTHON = _STAGE / _HOME.relative_to("/")
_LIBRARY = _PYTHON / "lib" / f"python{PYTHON_VERSION}"
_PLATFORMS = [f"manylinux_2_{minor}_x86_64" for minor in range(17, 35)] + ["manylinux2014_x86_64"]
_CONTROL = """\
Package: triptych
Version: {version}
Architecture: amd64
Section: games
Priority: optional
Maintainer: The Triptych authors
Installed-Size: {kilobytes}
Depends: libc6 (>= 2.34), {libraries}
Description: studio for SIGame packages, zwadrax levels and Donjon FI stories
 Each editor has a live preview that replays the game as it is written.
"""


def lay_out() -> None:
    shutil.rmtree(_STAGE, ignore_errors=True)
    bundle.install_python(_PYTHON, "linux-64")
    bundle.install_studio(_LIBRARY / "site-packages", *_PLATFORMS)
    bundle.gather_notices(_PYTHON, _STAGE / "usr/share/doc/triptych")
    bundle.prune(_PYTHON, _LIBRARY)
    bundle.remove(
        _PYTHON, "man", "*compat*", "*-conda*", "lib/*t[ck]*8*", "lib/libpython*", "lib/pkgconfig"
    )
    for program in (_PYTHON / "bin").iterdir():
        if program.name != f"python{PYTHON_VERSION}":
            program.unlink()
    linux = ROOT / "resources" / "linux"
    entry = Template((linux / "triptych.desktop").read_text("utf-8")).substitute(command="triptych")
    _write(
        "usr/bin/triptych",
        f'#!/bin/sh\nexec {_HOME}/bin/python{PYTHON_VERSION} -I -m studio "$@"\n',
    ).chmod(0o755)
    _write("usr/share/applications/triptych.desktop", entry)
    _write("usr/share/mime/packages/triptych.xml", (linux / "triptych.xml").read_text("utf-8"))
    icon = (ROOT / "resources" / "icons" / "triptych.svg").read_text("utf-8")
    _write("usr/share/icons/hicolor/scalable/apps/triptych.svg", icon)
    _write("usr/share/doc/triptych/copyright", (ROOT / "THIRD-PARTY-NOTICES.md").read_text("utf-8"))


def warm_up() -> None:
    """Compile the solver and all bytecode, since users cannot write to the installation."""
    python = _PYTHON / "bin" / f"python{PYTHON_VERSION}"
    cache = _LIBRARY / "site-packages" / bundle.PRECOMPILED
    variables = {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(cache)}
    subprocess.run(
        [python, "-I", "-B", *bundle.COMPILE_SOLVER], env=os.environ | variables, check=True
    )
    options = ("-q", "-f", "-j0", "--invalidation-mode", "unchecked-hash", "-s", _STAGE, "-p", "/")
    run(python, "-I", "-m", "compileall", *options, _LIBRARY)


def main() -> None:
    os.umask(0o022)
    lay_out()
    warm_up()
    libraries = ", ".join((ROOT / "tools" / "system_libraries.txt").read_text("utf-8").split())
    kilobytes = 1000 * bundle.megabytes(_STAGE)
    _write(
        "DEBIAN/control",
        _CONTROL.format(version=__version__, kilobytes=kilobytes, libraries=libraries),
    )
    bundle.DIST.mkdir(exist_ok=True)
    run("dpkg-deb", "--root-owner-group", "-Zzstd", "-z12", "--build", _STAGE, PACKAGE)
    print(f"{PACKAGE}: {bundle.megabytes(PACKAGE)} MB, {kilobytes // 1000} MB installed")


def _write(name: str, text: str) -> Path:
    path = _STAGE / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


if __name__ == "__main__":
    main()

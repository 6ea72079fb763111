"""Runs the tests in a Windows Python under Wine: `python -m tools.wine [PYTEST ARGUMENT...]`.

It is written for Debian 12, and needs `micromamba`. The first run builds a Windows Python and a
Wine prefix in the user's cache folder, and later runs use them again.
"""

import fcntl
import os
import re
import select
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

ROOT = Path(__file__).resolve().parent.parent
CACHE = user_cache_path("triptych-wine")
PYTHON = CACHE / "python"
SITE_PACKAGES = PYTHON / "Lib" / "site-packages"
PYTHON_VERSION = "3.13"
ICU_VERSION = "78"
SYSTEM = CACHE / "prefix" / "drive_c" / "windows" / "system32"
FONTS = Path("/usr/share/fonts/truetype/dejavu")

ENVIRONMENT = {
    "WINEPREFIX": str(CACHE / "prefix"),
    # Wine's own ucrtbase lacks `crealf`, which numpy needs, so Python's copy comes first.
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=d;ucrtbase,mscms=n,b",
    "WINEDEBUG": "-all",
    "LC_ALL": "C.UTF-8",
    "PYTHONDONTWRITEBYTECODE": "",  # the wheels come uncompiled, and compiling is slow under Wine
}
COLOUR_FUNCTIONS = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)


def run(*command: object, cwd: Path | None = None) -> None:
    subprocess.run(list(map(str, command)), cwd=cwd, check=True)


def under_wine(script: str, *arguments: object) -> int:
    """Run a shell script on a virtual screen, and stop Wine's server before the screen goes."""
    whole = f"{script}; status=$?; wineserver --kill; wineserver --wait; exit $status"
    screen = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24")
    command = [*screen, "sh", "-c", whole, "sh", *map(str, arguments)]
    # Under Wine, Python does not start if a standard stream is a file or the null device.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, env=os.environ | ENVIRONMENT, **pipes) as process:
        # A program that was starting when the server stopped hangs, and keeps the pipe open.
        while True:
            is_over = process.poll() is not None
            is_ready = select.select([process.stdout], [], [], 0 if is_over else 0.5)[0]
            if is_ready and (output := process.stdout.read1()):
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
            elif is_over:
                return process.returncode


def requirements() -> list[str]:
    """List what the studio and its tests import."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    # pip judges markers by this system, so it would miss what pytest needs only on Windows.
    return [*project["dependencies"], *project["optional-dependencies"]["test"], "colorama"]


def build_python() -> None:
    """Install a Windows Python with the wheels that the tests need."""
    shutil.rmtree(PYTHON, ignore_errors=True)
    install_conda_package(PYTHON, f"python={PYTHON_VERSION}")
    run(
        *(sys.executable, "-m", "pip", "install", "--quiet", "--no-compile"),
        *("--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary", ":all:"),
        *("--target", SITE_PACKAGES, "--constraint", ROOT / "constraints.txt", *requirements()),
    )


def install_conda_package(folder: Path, *arguments: str) -> None:
    source = ("--channel", "conda-forge", "--platform", "win-64")
    run("micromamba", "create", "--quiet", "--yes", "--prefix", folder, *source, *arguments)


def supply_what_wine_lacks(scratch: Path) -> None:
    """Stand in for parts of Windows that Wine 8 does not have, in the prefix's system folder."""
    add_icu(scratch)
    add_colour_management(scratch)
    shutil.copy(PYTHON / "ucrtbase.dll", SYSTEM)
    (PYTHON / "DLLs" / "_wmi.pyd").unlink()  # It calls `VariantToString`.
    (SITE_PACKAGES / "sitecustomize.py").write_text("import _winapi\ndel _winapi.CopyFile2\n")


def add_icu(scratch: Path) -> None:
    """Give Qt an `icuuc.dll` that forwards each call to a numbered release of ICU."""
    qt = SITE_PACKAGES / "PySide6"
    install_conda_package(scratch / "icu", "--no-deps", f"icu={ICU_VERSION}")
    for name in ("icuuc", "icudt"):
        shutil.copy(scratch / "icu" / "Library" / "bin" / f"{name}{ICU_VERSION}.dll", SYSTEM)
    headers = subprocess.check_output(["objdump", "-p", qt / "Qt6Core.dll"], text=True)
    names = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", headers)))
    exports = [f"{name} = icuuc{ICU_VERSION}.{name}_{ICU_VERSION}" for name in names]
    link_library(SYSTEM / "icuuc.dll", exports, "", scratch)


def add_colour_management(scratch: Path) -> None:
    """Give Qt an `mscms.dll` whose functions all answer that there is no colour profile."""
    labels = "".join(f".globl {name}\n{name}:\n" for name in COLOUR_FUNCTIONS)
    code = f"{labels}xor %eax, %eax\nret\n"
    link_library(SYSTEM / "mscms.dll", list(COLOUR_FUNCTIONS), code, scratch)


def link_library(target: Path, exports: list[str], assembly: str, scratch: Path) -> None:
    (scratch / "code.s").write_text(assembly)
    (scratch / "exports.def").write_text("\n".join([f"LIBRARY {target.name}", "EXPORTS", *exports]))
    run("as", "-o", "code.o", "code.s", cwd=scratch)
    run("objcopy", "-O", "pe-x86-64", "code.o", "code.obj", cwd=scratch)
    options = ("-m", "i386pep", "--shared", "-e", "0")
    run("ld", *options, "-o", target, "code.obj", "exports.def", cwd=scratch)


def set_up() -> None:
    """Build everything, unless it was last built from the same requirements."""
    stamp = CACHE / "requirements.txt"
    wanted = "\n".join([*requirements(), (ROOT / "constraints.txt").read_text("utf-8")])
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    print(f"Setting up a Windows Python and Wine in {CACHE}", flush=True)
    stamp.unlink(missing_ok=True)
    build_python()
    shutil.rmtree(CACHE / "prefix", ignore_errors=True)
    if under_wine("wine wineboot --init && wine winecfg -v win10"):
        sys.exit("Wine could not make its prefix.")
    with TemporaryDirectory() as scratch:
        supply_what_wine_lacks(Path(scratch))
    for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"):
        shutil.copy(FONTS / name, CACHE / "prefix" / "drive_c" / "windows" / "Fonts")
    stamp.write_text(wanted, "utf-8")


@contextmanager
def wine_prefix() -> Iterator[None]:
    """Set Wine up, and hold it: runs take turns, since each one stops Wine at its end."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        set_up()
        yield


def main() -> int:
    with wine_prefix():
        return under_wine('wine "$@"', PYTHON / "python.exe", "-m", "pytest", *sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())

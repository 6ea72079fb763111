"""Lays out a Python with the studio and its libraries, without what the studio never loads."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.wine import PYTHON_VERSION, ROOT, run

DIST = ROOT / "dist"
COMPILE_SOLVER = ("-m", "studio", "zwadrax", "solve", ROOT / "samples/zwadrax/01-steps.zwl")
PRECOMPILED = Path("studio/engines/zwadrax/solver/kernel/precompiled")

_QT_MODULES = ("Core", "Gui", "Widgets", "Svg", "Network", "Multimedia")
_QT_PLUGINS = re.compile(
    r"/plugins/(platforms|platformthemes|imageformats|iconengines|multimedia|wayland-[\w-]+"
    r"|platforminputcontexts)/(?!.*(pdf|virtualkeyboard|eglfs|vnc|linuxfb|direct2d))"
)
_QT_DATA = re.compile(r"PySide6/(\w+|support/.+)\.py$|/qtbase_(en|ru|fr)\.qm$")
_UNUSED_STANDARD_LIBRARY = (
    "test",
    "idlelib",
    "tkinter",
    "turtledemo",
    "ensurepip",
    "pydoc_data",
    "venv",
)
_UNUSED_FILES = (
    "**/*.pyi",
    "**/*.pdb",
    "**/*.lib",
    "**/*.a",
    "**/*.pxd",
    "**/*.pyx",
    "**/__pycache__",
)
_UNUSED_PACKAGES = (
    "pip",
    "pip-*",
    "bin",
    "num*/**/tests",
    "llvmlite/tests",
    "regex/tests",
    "lxml/includes",
)


def install_python(folder: Path, platform: str) -> None:
    source = ("--channel", "conda-forge", "--platform", platform, "--always-copy")
    run(
        "micromamba",
        "create",
        "--quiet",
        "--yes",
        "--prefix",
        folder,
        *source,
        f"python={PYTHON_VERSION}",
    )


def install_studio(site_packages: Path, *platforms: str) -> None:
    pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
    with TemporaryDirectory() as scratch:
        run(*pip, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
        run(
            *(*pip, "install", "--no-compile", "--only-binary", ":all:", "--target", site_packages),
            *("--python-version", PYTHON_VERSION, *(f"--platform={each}" for each in platforms)),
            *("--constraint", ROOT / "constraints.txt", *Path(scratch).glob("*.whl")),
        )
    remove(site_packages, "triptych_studio-*/direct_url.json")  # it names the builder's folder


def gather_notices(python: Path, target: Path) -> None:
    """Each wheel keeps its licence beside it. This adds ours, Qt's and those of Python's parts."""
    target.mkdir(parents=True)
    for name in ("LICENSE", "THIRD-PARTY-NOTICES.md"):
        shutil.copy(ROOT / name, target / f"{Path(name).stem}.txt")
    for name in ("GPL-3", "LGPL-3", "LGPL-2.1", "MPL-2.0"):
        shutil.copy(Path("/usr/share/common-licenses", name), target / f"{name}.txt")
    for record in python.glob("conda-meta/*.json"):
        package = json.loads(record.read_text("utf-8"))
        if (texts := Path(package["extracted_package_dir"], "info", "licenses")).is_dir():
            shutil.copytree(texts, target / package["name"])


def prune(python: Path, standard_library: Path) -> None:
    site_packages = standard_library / "site-packages"
    remove(python, "conda-meta", "include", "share", "etc", *_UNUSED_FILES)
    remove(standard_library, *_UNUSED_STANDARD_LIBRARY)
    remove(site_packages, *_UNUSED_PACKAGES)
    _prune_qt(site_packages / "PySide6")


def remove(folder: Path, *patterns: str) -> None:
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)


def megabytes(path: Path) -> int:
    files = [each for each in (path, *path.rglob("*")) if each.is_file() and not each.is_symlink()]
    return round(sum(each.stat().st_size for each in files) / 1e6)


def _prune_qt(qt: Path) -> None:
    """Keep the modules and plugins that the studio uses, with all that they link to."""
    files = [path for path in qt.rglob("*") if path.is_file()]
    by_name = {path.name.lower(): path for path in files}
    modules = {f"Qt{name}{suffix}" for name in _QT_MODULES for suffix in (".pyd", ".abi3.so")}
    pending = [
        path for path in files if path.name in modules or _QT_PLUGINS.search(path.as_posix())
    ]
    kept = {path for path in files if _QT_DATA.search(path.as_posix())}
    while pending:
        if (path := pending.pop()) not in kept:
            kept.add(path)
            pending += (by_name[name] for name in _linked_by(path) if name in by_name)
    for path in set(files) - kept:
        path.unlink()
    for folder in sorted((path for path in qt.rglob("*") if path.is_dir()), reverse=True):
        if not any(folder.iterdir()):
            folder.rmdir()


def _linked_by(library: Path) -> Iterable[str]:
    headers = subprocess.check_output(["objdump", "-p", library], text=True, errors="replace")
    return map(str.lower, re.findall(r"(?:DLL Name:|NEEDED)\s+(\S+)", headers))

"""Says which Pyodide a page runs on, and reads a local copy of it."""

from pathlib import Path
from typing import Final

from studio.core.file_errors import reading
from studio.core.files import read_bytes
from studio.core.limits import MEGABYTE
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity

VERSION: Final = "314.0.8"
URL: Final = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
FILES: Final = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
BYTES: Final = 13_500_000
"""The files take about this much, which is enough to show their progress."""

NOT_THE_RUNTIME = ProblemKind(
    Severity.ERROR,
    "not-the-runtime",
    QT_TRANSLATE_NOOP("publishing", "This folder does not hold Pyodide {version}. See “{name}”."),
)


def read_runtime(folder: Path) -> dict[str, bytes]:
    """Raise `ProblemError` unless the folder holds the release that pages are written for."""
    contents = {}
    for name in FILES:
        with reading(folder):
            is_there = (folder / name).is_file()
        contents[name] = read_bytes(folder / name, 100 * MEGABYTE) if is_there else b""
        is_other = name == FILES[0] and f'"{VERSION}"'.encode() not in contents[name]
        if is_other or not is_there:
            raise ProblemError(NOT_THE_RUNTIME.at(path=folder, version=VERSION, name=name))
    return contents

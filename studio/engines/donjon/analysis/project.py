"""Finds which story a file belongs to."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from pathlib import Path

from studio.core.problems import ProblemError
from studio.engines.donjon.compiler.files import read_source

_INCLUDE = re.compile(r'(?:^|\.)[ \t]*inclure\s+["“]([^"”\n]+)["”]', re.IGNORECASE | re.MULTILINE)
_FOLDERS_ABOVE = 3
"""How far above a chapter its root is looked for."""


def roots_in(folder: Path, read: Callable[[Path], str] = read_source) -> list[Path]:
    """The stories of a folder: its sources that no other includes, exports and actions aside."""
    reach = {path: _included_by(path, read) for path in _sources_in(folder)}
    return [
        path
        for path in reach
        if path.name.lower() != "actions.djn"
        and not any(_includes(other, path, reach) for other in reach)
        and not any(export_path(other) == path for other in reach)
    ]


def root_of(path: Path, read: Callable[[Path], str] = read_source) -> Path:
    """The story that includes a file, directly or not; else the file itself."""
    above = Path(os.path.normpath(path.absolute())).parents[1 : 1 + _FOLDERS_ABOVE]
    for folder in (path.parent, *above):
        reach = {source: _included_by(source, read) for source in _sources_in(folder)}
        owners = [source for source in reach if identity(path) in reach[source]]
        for owner in owners:
            if not any(_includes(other, owner, reach) for other in owners):
                return owner
    return path


def export_path(root: Path) -> Path:
    """The usual name of a story's export, which is never taken for a second story."""
    return root.with_stem(f"{root.stem}-export")


def identity(path: Path) -> str:
    """Return a key for comparing paths. Like the official tools, it ignores case."""
    return os.path.normpath(path.absolute()).replace("\\", "/").casefold()


def _includes(first: Path, second: Path, reach: dict[Path, set[str]]) -> bool:
    """Whether one file includes another. In a cycle, the first by name is taken for the root."""
    is_mutual = identity(first) in reach[second]
    return identity(second) in reach[first] and (not is_mutual or first < second)


def _sources_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.suffix.lower() == ".djn")
    except OSError:
        return []


def _included_by(root: Path, read: Callable[[Path], str]) -> set[str]:
    found: set[str] = set()
    pending = [root]
    while pending:
        try:
            text = read(pending.pop())
        except ProblemError:
            continue  # the compiler reports it, if the file matters
        for name in _INCLUDE.findall(text) if "inclure" in text.lower() else ():
            path = root.parent / name.replace("\\", "/")
            if identity(path) not in found:
                found.add(identity(path))
                pending.append(path)
    return found

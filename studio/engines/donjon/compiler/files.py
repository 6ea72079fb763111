"""Reads a story's files: its root, what that includes, and the standard actions."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

from studio.core.data import data_path
from studio.core.files import is_inside
from studio.core.limits import INCLUDE_DEPTH, MEGABYTE, STORY_BYTES
from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, ProblemError, Request
from studio.core.text import read_text
from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.disk_cache import cached_parse
from studio.engines.donjon.compiler.parse_cache import ParseCache
from studio.engines.donjon.syntax.parser import parse
from studio.engines.donjon.syntax.reporter import Reporter
from studio.engines.donjon.syntax.source import Source
from studio.engines.donjon.syntax.tree.declarations import Declaration, File, Include

SourceReader: TypeAlias = Callable[[Path], str]
"""Gives a file's text with LF line endings, or raises `ProblemError`."""

ACTIONS_NAME = "actions.djn"

_CREATE = QT_TRANSLATE_NOOP("donjon", "Create “{file}”")
_SAVE = QT_TRANSLATE_NOOP("donjon", "Save the story…")


@dataclass(frozen=True, slots=True)
class CreateChapter(Request):
    """Asks that an included file be made, empty, and shown."""

    path: Path


@dataclass(frozen=True, slots=True)
class SaveStory(Request):
    """Asks that a new story be saved, so that it has a folder to include from."""


def read_source(path: Path) -> str:
    return read_text(path, STORY_BYTES).text


def standard_actions_path() -> Path:
    return data_path("resources", "donjon", ACTIONS_NAME)


def actions_beside(root: Path | None) -> Path | None:
    """The author's own standard actions, if there are any in the root's folder."""
    beside = root.parent / ACTIONS_NAME if root else None
    return beside if beside and os.path.isfile(beside) else None  # noqa: PTH113 (never raises)


@lru_cache(maxsize=4)
def parse_actions(path: Path, text: str) -> File:
    """Our own standard actions are parsed once, and then read back from the disk."""
    source = Source(path, text, stock=True)
    return cached_parse(source) if path == standard_actions_path() else parse(source)


class Includer:
    """Flattens a root file and what it includes. Paths are relative to the root's folder."""

    def __init__(
        self,
        root: Path | None,
        read: SourceReader,
        confine: Path | None,
        reporter: Reporter,
        cache: ParseCache,
    ) -> None:
        self._cache = cache
        self._root = root
        self._read = read
        self._confine = confine
        self._reporter = reporter
        self._size = 0
        self._included: set[str] = set()
        self.files: dict[Path | None, File] = {}

    def flatten(self, text: str) -> list[Declaration]:
        if len(text) > STORY_BYTES:
            limit = STORY_BYTES // MEGABYTE
            self._reporter.problems.append(
                diagnostics.STORY_TOO_LARGE.at(path=self._root, limit=limit)
            )
            text = ""
        chain = (os.path.realpath(self._root),) if self._root else ()
        self._size = len(text)
        return list(self._expand(self._root, text, chain))

    def _expand(
        self, path: Path | None, text: str, chain: tuple[str, ...]
    ) -> Iterator[Declaration]:
        self.files[path] = self._cache.parse(path, text)
        self._reporter.problems += self.files[path].problems
        for declaration in self.files[path].declarations:
            yield declaration
            if isinstance(declaration, Include) and self._size <= STORY_BYTES:
                yield from self._include(declaration, chain)

    def _include(self, include: Include, chain: tuple[str, ...]) -> Iterator[Declaration]:
        report, span, name = self._reporter.report, include.span, include.file
        folder = self._root.parent if self._root else None
        path = Path(os.path.normpath((folder or Path()) / name.replace("\\", "/")))
        if not folder:
            fix = Fix(Message(_SAVE), SaveStory())
            report(diagnostics.INCLUDE_UNSAVED, span, fix=fix, file=name)
        elif "\0" in name or (self._confine and not is_inside(path, self._confine)):
            report(diagnostics.INCLUDE_OUTSIDE, span, file=name)
        elif os.path.realpath(path) in chain:
            report(diagnostics.INCLUDE_CYCLE, span, file=name)
        elif os.path.realpath(path).lower() in self._included:
            report(diagnostics.INCLUDED_TWICE, span, file=name)
        elif len(chain) > INCLUDE_DEPTH:
            report(diagnostics.INCLUDE_DEPTH, span, limit=INCLUDE_DEPTH)
        elif (text := self._text_of(path, include)) is not None:
            self._included.add(os.path.realpath(path).lower())
            yield from self._expand(path, text, (*chain, os.path.realpath(path)))

    def _text_of(self, path: Path, include: Include) -> str | None:
        report = self._reporter.report
        try:
            text = self._read(path)
        except ProblemError as error:
            cause = error.problem.message
            is_missing = path.suffix.lower() == ".djn" and not os.path.lexists(path)
            fix = (
                Fix(Message(_CREATE, file=include.file), CreateChapter(path))
                if is_missing
                else None
            )
            report(
                diagnostics.INCLUDE_UNREADABLE,
                include.span,
                fix=fix,
                file=include.file,
                cause=cause,
            )
            return None
        self._size += len(text)
        if self._size > STORY_BYTES:
            report(diagnostics.STORY_TOO_LARGE, include.span, limit=STORY_BYTES // MEGABYTE)
            return None
        return text

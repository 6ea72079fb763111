"""Keeps syntax trees between the compilations of one story."""

from collections.abc import Iterator
from pathlib import Path
from threading import Lock

from studio.engines.donjon.syntax.parser import parse, parsing
from studio.engines.donjon.syntax.source import Source
from studio.engines.donjon.syntax.tree.declarations import File


class ParseCache:
    """The latest tree of each file, so that an edit to one chapter leaves the others parsed.

    Threads may share a cache. The lock is never held while parsing.
    """

    def __init__(self) -> None:
        self._files: dict[Path | None, File] = {}
        self._lock = Lock()

    def parse(self, path: Path | None, text: str) -> File:
        """Return the tree of this text, parsing it unless the cache has it."""
        return self._find(path, text) or self._store(parse(Source(path, text)))

    def parse_in_steps(self, path: Path | None, text: str) -> Iterator[None]:
        """Add the tree of this text to the cache, yielding after each sentence."""
        if self._find(path, text) is None:
            for file in parsing(Source(path, text)):
                if file is not None:
                    self._store(file)
                yield None

    def _find(self, path: Path | None, text: str) -> File | None:
        with self._lock:
            file = self._files.get(path)
        return file if file is not None and file.span.source.text == text else None

    def _store(self, file: File) -> File:
        with self._lock:
            self._files[file.span.path] = file
        return file

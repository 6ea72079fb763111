"""Keeps the syntax tree of the standard actions between runs. Nothing fails for want of it.

Only the tree is kept: what its names stand for depends on each story.
"""

import hashlib
import io
import pickle
import sys
from contextlib import suppress
from pathlib import Path

from studio import __version__
from studio.engines.donjon.syntax.instructions import INSTRUCTIONS
from studio.engines.donjon.syntax.parser import parse
from studio.engines.donjon.syntax.source import Source
from studio.engines.donjon.syntax.tree.declarations import File

_FORMAT_VERSION = 1
_ENGINE = Path(__file__).parents[1]
_CHECKSUM_BYTES = hashlib.sha256().digest_size


class _Pickler(pickle.Pickler):
    """Leaves out the source, which the reader already has."""

    def persistent_id(self, value: object) -> str | None:
        return "source" if type(value) is Source else None


class _Unpickler(pickle.Unpickler):
    def __init__(self, payload: bytes, source: Source) -> None:
        super().__init__(io.BytesIO(payload))
        self._source = source

    def persistent_load(self, _: object) -> Source:
        return self._source


def cached_parse(source: Source) -> File:
    """The tree of a source, from the cache if this very program wrote it for this very text."""
    try:
        path, key = cache_file(source), _key(source)
    except (ImportError, OSError, RuntimeError):  # A browser has no folder of the user's.
        return parse(source)
    with suppress(OSError):
        content = path.read_bytes()
        checksum, payload = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
        if hashlib.sha256(key + payload).digest() == checksum:
            stored: File = _Unpickler(payload, source).load()
            return stored
    file = parse(source)
    if not file.problems:
        _store(file, path, key)
    return file


def cache_file(source: Source) -> Path:
    """Each installation has one file, which a new version overwrites."""
    from studio.core.user_data import cache_path

    name = hashlib.sha256(ascii(str(source.path)).encode()).hexdigest()[:16]
    return cache_path("donjon", f"actions-{name}.bin")


def _store(file: File, path: Path, key: bytes) -> None:
    """A write that is cut short, or that crosses another, fails the checksum."""
    stream = io.BytesIO()
    with suppress(OSError, pickle.PicklingError, AttributeError):  # An added node may not pickle.
        _Pickler(stream).dump(file)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(hashlib.sha256(key + stream.getvalue()).digest() + stream.getvalue())


def _key(source: Source) -> bytes:
    """All that a tree depends on. A frozen build has no sources, but its version tells it apart."""
    code = (path for folder in ("french", "syntax") for path in (_ENGINE / folder).rglob("*.py"))
    stamps = [(path.name, path.stat().st_mtime_ns) for path in sorted(code)]
    versions = _FORMAT_VERSION, __version__, sys.version_info[:2]
    return ascii((versions, stamps, INSTRUCTIONS.patterns)).encode() + source.text.encode()

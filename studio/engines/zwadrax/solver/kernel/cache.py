"""Keeps the kernel's machine code between runs.

numba's own cache does not suit. It notices a change only in the file of the function that Python
calls, it depends on where the sources lie, and its paths are too long for Windows.
"""

import hashlib
import logging
import os
import pickle
import platform
import sys
from functools import cache
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba.core import caching, compiler, serialize

from studio import __version__
from studio.engines.zwadrax.level import MAX_SIDE
from studio.engines.zwadrax.tiles import Key
from studio.engines.zwadrax.world import DEADLY_FALL

SOURCES = Path(__file__).parent
PRECOMPILED = SOURCES / "precompiled"
"""An installer may ship code for a generic processor in this folder. It is never written."""

_GENERIC_PROCESSOR = ("generic", "")
_log = logging.getLogger(__name__)


class KernelCache(caching.NullCache):
    """Stores one function's machine code in a file named after all that the code depends on."""

    def __init__(self, function_name: str) -> None:
        self._function_name = function_name

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()
        for path in (
            self._user_file(sig, target_context.codegen()),
            PRECOMPILED / self._file_name(sig, _GENERIC_PROCESSOR),
        ):
            if (payload := _read(path)) is not None:
                result_class: Any = compiler.CompileResult
                return result_class._rebuild(target_context, *pickle.loads(payload))
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        path = self._user_file(sig, cres.codegen)
        payload = serialize.dumps(cres._reduce())  # type: ignore[no-untyped-call]
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(hashlib.sha256(payload).digest() + payload)
        except OSError as error:
            _log.warning("The solver will be compiled again at its next start: %s", error)

    def _user_file(self, signature: Any, codegen: Any) -> Path:
        _, *processor = codegen.magic_tuple()
        return cache_folder() / self._file_name(signature, tuple(processor))

    def _file_name(self, signature: Any, processor: tuple[str, ...]) -> str:
        key = repr((kernel_digest(), str(signature), processor))
        return f"{self._function_name}-{hashlib.sha256(key.encode()).hexdigest()[:16]}.bin"


def cache_folder() -> Path:
    """Return the folder that every installation of this user shares."""
    usual = platformdirs.user_cache_path("Triptych", appauthor=False) / "solver"
    return Path(os.environ.get("NUMBA_CACHE_DIR") or usual)


@cache
def kernel_digest() -> str:
    """Return a digest of the kernel's sources, the constants that it imports, and its compiler."""
    sources = [path.read_text("utf-8") for path in sorted(SOURCES.glob("*.py"))]
    constants = (MAX_SIDE, DEADLY_FALL, tuple(Key))
    # Our version tells frozen builds apart, which have no sources.
    versions = (__version__, numba.__version__, sys.version_info[:2])
    key = repr((sources, constants, versions, sys.platform, platform.machine()))
    return hashlib.sha256(key.encode()).hexdigest()


def _read(path: Path) -> bytes | None:
    """Return a file's payload, unless the file is missing, damaged or still being written."""
    try:
        content = path.read_bytes()
    except OSError:
        return None
    checksum, payload = content[:32], content[32:]
    return payload if hashlib.sha256(payload).digest() == checksum else None

"""Makes the arguments and the standard streams behave alike on every system."""

import errno
import glob
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path


def prepare_streams() -> None:
    """Speak UTF-8, and stand in for the streams of a program that has no console."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and mode == "w":
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        elif isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            # It is too late if a program that calls `main` has begun to read.
            with suppress(io.UnsupportedOperation):
                stream.reconfigure(encoding="utf-8", errors="replace")


def typed_arguments() -> list[str]:
    """Return the program's arguments. Windows's shells leave wildcards for it to expand."""
    return list(expand_wildcards(sys.argv[1:])) if sys.platform == "win32" else sys.argv[1:]


def expand_wildcards(words: Iterable[str]) -> Iterator[str]:
    """Replace each word that has `*` or `?` by the files that it matches, if there are any."""
    for word in words:
        is_pattern = not word.startswith("-") and ("*" in word or "?" in word)
        pattern = word.replace("[", "[[]")  # brackets are common in names, and no wildcard there
        matches = glob.glob(pattern) if is_pattern else []  # noqa: PTH207
        yield from sorted(matches) or [word]


def is_broken_pipe(error: Exception) -> bool:
    """Say whether the output's reader, such as `head`, has had enough."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.filename is None:
        return error.errno in (errno.EPIPE, errno.EINVAL)
    return isinstance(error, BrokenPipeError)

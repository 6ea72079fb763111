"""Reads and writes `.zws` files."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from studio.core.file_errors import reading
from studio.core.files import read_bytes
from studio.core.limits import MEGABYTE, STEPS
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity, TextPlace
from studio.engines.zwadrax.origin import Origin
from studio.engines.zwadrax.tiles import Key

TOO_MANY_KEYS = ProblemKind(
    Severity.ERROR,
    "too-many-keys",
    QT_TRANSLATE_NOOP("zwadrax", "The solution is longer than the limit of {limit} keys."),
)

SOLUTION_BYTES = 20 * MEGABYTE
"""This is room for the most keys allowed, even in UTF-16."""

_KEYS = {key.value: key for key in Key}


@dataclass(frozen=True, slots=True)
class Solution:
    """A recorded game. It need not win."""

    keys: tuple[Key, ...] = ()
    origin: Origin = field(default=Origin(), compare=False, repr=False)


def load_solution(path: Path) -> Solution:
    """Read a solution from disk, or raise `ProblemError`."""
    with reading(path):
        return read_solution(read_bytes(path, SOLUTION_BYTES))


def read_solution(data: bytes) -> Solution:
    """Read a file's bytes. Lines that are not keys are skipped, as the game skips them."""
    return solution_of(Origin.of(data))


def solution_of(origin: Origin) -> Solution:
    found = key_lines(origin.text)
    keys = tuple(key for _, key in islice(found, STEPS))
    if excess := next(found, None):
        raise ProblemError(TOO_MANY_KEYS.at(TextPlace(excess[0]), limit=STEPS))
    return Solution(keys, origin)


def write_solution(solution: Solution) -> bytes:
    """Return the file's bytes. Everything before the first changed key stays as it was written."""
    return solution.origin.with_text(solution_text(solution)).to_bytes()


def solution_text(solution: Solution) -> str:
    """Return the file's text, with LF line endings."""
    text, keys = solution.origin.text, solution.keys
    kept = 0
    for number, key in key_lines(text):
        if keys[kept : kept + 1] != (key,):
            text = "".join(f"{line}\n" for line in text.split("\n")[: number - 1])
            break
        kept += 1
    if keys[kept:] and text and not text.endswith("\n"):
        text += "\n"
    return text + "".join(f"{key}\n" for key in keys[kept:])


def key_lines(text: str) -> Iterator[tuple[int, Key]]:
    """Yield each key with its line, counted from 1."""
    for number, line in enumerate(text.split("\n"), 1):
        if key := key_in(line):
            yield number, key


def key_in(line: str) -> Key | None:
    """Return the key that a line means, whatever its case and spacing."""
    return _KEYS.get(line.strip().lower())

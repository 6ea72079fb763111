"""What the official server and game accept."""

from typing import NamedTuple

from studio.core.limits import MEGABYTE
from studio.engines.sigame.model import Package

SERVER_LIMIT = 100 * MEGABYTE
QUALITY_SERVER_LIMIT = 150 * MEGABYTE

ANSWER_CHARACTERS = 350
"""The game cuts a longer answer when it shows it."""
WAIT_SECONDS = 120
"""The longest that the game waits for anything."""

SHOWN_PAIRINGS = frozenset(
    [(kind, "screen") for kind in ("text", "image", "video", "html")]
    + [("text", "replic"), ("audio", "background")]
)
"""The item types and placements that the game shows; it skips the others."""


class QualityRule(NamedTuple):
    max_bytes: int
    extensions: tuple[str, ...]


QUALITY_RULES = {
    "Images": QualityRule(MEGABYTE, (".jpg", ".jpe", ".jpeg", ".png", ".gif", ".webp", ".avif")),
    "Audio": QualityRule(5 * MEGABYTE, (".mp3", ".opus")),
    "Video": QualityRule(10 * MEGABYTE, (".mp4",)),
    "Html": QualityRule(10 * MEGABYTE, (".html",)),
}

_ENTRY_OVERHEAD = 200
_BYTES_PER_QUESTION = 150


def size_limit(package: Package) -> int:
    return QUALITY_SERVER_LIMIT if package.quality_control else SERVER_LIMIT


def unpacked_size(package: Package) -> int:
    """The bytes of all packed files."""
    return sum(blob.size for blob in package.blobs())


def packed_size(package: Package) -> int:
    """A close estimate of the saved file's size, made without reading or writing anything."""
    questions = sum(len(theme.questions) for round_ in package.rounds for theme in round_.themes)
    files = sum(blob.packed_size + _ENTRY_OVERHEAD for blob in package.blobs())
    return files + questions * _BYTES_PER_QUESTION

"""What to do to one file."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class Box(NamedTuple):
    """A part of an upright image, in fractions of its width and height."""

    left: float = 0
    top: float = 0
    right: float = 1
    bottom: float = 1

    def in_pixels(self, width: int, height: int) -> tuple[int, int, int, int]:
        """The same edges in pixels, never empty."""
        left = min(round(self.left * width), width - 1)
        top = min(round(self.top * height), height - 1)
        right, bottom = round(self.right * width), round(self.bottom * height)
        return left, top, max(right, left + 1), max(bottom, top + 1)


WHOLE = Box()


class Masking(Enum):
    BLUR = auto()
    PIXELATE = auto()
    COVER = auto()


MASK_CELLS = 10
"""A blurred or pixelated part keeps this many dots along its longer side."""


class Mask(NamedTuple):
    """A part of an image to hide, given before any crop."""

    box: Box
    masking: Masking


@dataclass(frozen=True, slots=True)
class Recipe:
    """Changes to a file. What does not apply to its kind is ignored."""

    crop: Box = WHOLE
    max_side: int | None = None
    """The longer side of an image or a video, in pixels. Nothing is ever enlarged."""
    start: float = 0
    end: float | None = None
    """Seconds of a clip to keep; None is its end."""
    level: bool = False
    """Bring the sound to the common loudness."""
    convert: bool = False
    """Rewrite the file if browsers cannot play it."""
    extensions: tuple[str, ...] = ()
    """If given, rewrite the file unless its format goes by one of these."""
    max_bytes: int | None = None
    mask: Mask | None = None
    fade: float = 0
    """The sound rises for this many seconds at the start, and falls for as many at the end."""
    extract: str = ""
    """From a video, make a file of this kind: `audio`, or `image` for the frame at `start`."""
    fills: bool = False
    """Bring a video close to `max_bytes`, and not just under it."""

    @property
    def trims(self) -> bool:
        return self.start > 0 or self.end is not None


def fitted(width: float, height: float, max_side: float | None) -> tuple[int, int]:
    """The size, scaled down until its longer side is within `max_side`."""
    scale = min(1, max_side / max(width, height)) if max_side else 1
    return max(1, round(width * scale)), max(1, round(height * scale))

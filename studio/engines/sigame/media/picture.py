"""Decoded pixels, apart from the libraries that decode them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Picture:
    """An upright image or frame, ready to draw."""

    width: int
    height: int
    rgba: bytes
    full_size: tuple[int, int]
    """The size before scaling."""
    seconds: float = 0
    """How long a frame of an animation lasts, or when a frame of a video starts."""

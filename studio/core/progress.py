"""How long work reports its progress, and is cancelled."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float], None]
"""Takes the fraction done, from 0 to 1. It raises `CancelledError` to stop the work."""


class CancelledError(Exception):
    """The user stopped the work."""


def no_progress(fraction: float) -> None:
    """The `Progress` of work that nobody watches."""

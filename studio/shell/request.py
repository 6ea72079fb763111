"""What a start of the studio asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Request:
    """What the command line asked for. `None` leaves the choice to the preferences."""

    paths: Sequence[Path] = ()
    samples: bool = False
    language: str | None = None
    theme: str | None = None

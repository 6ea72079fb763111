"""Finds the user's data folder, which the window and the commands share."""

import os
from pathlib import Path
from typing import Final

import platformdirs

HOME_VARIABLE: Final = "TRIPTYCH_HOME"
"""Names one folder for the data and the settings, in place of the platform's usual ones."""

RECOVERY_FOLDER: Final = "recovery"
VERSIONS_FOLDER: Final = "versions"
STATE_FOLDER: Final = "state"
"""For what the studio remembers by itself, such as the open tabs. It has no earlier versions."""


def user_path(*parts: str) -> Path:
    """Return a path in the user's data folder. Nothing is created."""
    home = os.environ.get(HOME_VARIABLE)
    return Path(home or platformdirs.user_data_path() / "Triptych" / "Triptych", *parts)


def cache_path(*parts: str) -> Path:
    """Return a path in the folder of what can always be made again. Nothing is created."""
    home = os.environ.get(HOME_VARIABLE)
    usual = platformdirs.user_cache_path("Triptych", appauthor=False)
    return Path(Path(home, "cache") if home else usual, *parts)

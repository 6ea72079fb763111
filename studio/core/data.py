"""Finds the files that ship with the studio."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def data_path(folder: str, *parts: str) -> Path:
    """A path under `resources`, `samples`, `docs` or `translations`, installed or not."""
    installed = _PACKAGE / "data" / folder
    return (installed if installed.is_dir() else _PACKAGE.parent / folder).joinpath(*parts)

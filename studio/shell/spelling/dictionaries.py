"""Finds and loads Hunspell's dictionaries."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol, cast

from studio.core.user_data import user_path

DICTIONARY_NAMES = {"ru": "ru_RU", "en": "en_US", "fr": "fr_FR"}
_SYSTEM_FOLDERS = (Path("/usr/share/hunspell"), Path("/usr/share/myspell"))
_LOADER = ThreadPoolExecutor(1, "dictionaries")


class Dictionary(Protocol):
    def spell(self, word: str) -> bool: ...

    def suggest(self, word: str) -> tuple[str, ...]: ...


def own_folder() -> Path:
    return user_path("dictionaries")


def find_dictionary(language: str) -> Path | None:
    """The user's own comes first. The library brings an English one."""
    library = find_spec("hunspell")
    bundled = [Path(library.origin).with_name("dictionaries")] if library and library.origin else []
    paths = (
        each / f"{DICTIONARY_NAMES[language]}.dic"
        for each in (own_folder(), *_SYSTEM_FOLDERS, *bundled)
    )
    return next(
        (path for path in paths if path.is_file() and path.with_suffix(".aff").is_file()), None
    )


@cache
def loading(path: Path) -> Future[Dictionary]:
    """Each dictionary is loaded once, in the background, for all windows."""
    return _LOADER.submit(_load, path)


def _load(path: Path) -> Dictionary:
    from hunspell import Hunspell  # type: ignore[import-untyped]

    return cast(Dictionary, Hunspell(path.stem, hunspell_data_dir=str(path.parent)))

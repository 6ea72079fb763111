"""Finds the folder from which the game on a PocketBook takes its levels."""

from dataclasses import dataclass
from pathlib import Path

from studio.core.file_errors import reading

# The game tries each place on the internal memory and then on the card, and keeps to the first.
_PLACES = (("system", "share", "zwadrax"), ("system", "zwadrax"), ("zwadrax",))


@dataclass(frozen=True, slots=True)
class DataLocation:
    """Where the game's data is, as far as the given disks tell."""

    folder: Path
    exists: bool
    """If this is false, the game has no data on these disks, and `folder` is where to make it."""
    hidden: tuple[Path, ...]
    """The game never reads these other data folders."""
    is_certain: bool
    """This is false if a disk that was not given could hold a folder that the game prefers."""


def locate_data(memory: Path | None, card: Path | None = None) -> DataLocation:
    """Search a reader's internal memory and its card as the game does. One may be left out."""
    if (first := memory or card) is None:
        raise ValueError("a disk is needed")
    candidates = [disk and disk.joinpath(*place) for place in _PLACES for disk in (memory, card)]
    with reading(first):
        found = [folder for folder in candidates if folder and folder.is_dir()]
    if not found:
        folder = first.joinpath(*_PLACES[0 if memory else -1])
        return DataLocation(folder, False, (), None not in candidates)
    preferred = candidates[: candidates.index(found[0])]
    return DataLocation(found[0], True, tuple(found[1:]), None not in preferred)


def disk_of(folder: Path) -> Path:
    """Return the disk that a data folder, or a set in one, lies on. Any other folder is itself."""
    for data in (folder, folder.parent):
        parts = tuple(part.lower() for part in data.parts)
        for place in _PLACES:
            if parts[-len(place) :] == place:
                return data.parents[len(place) - 1]
    return folder

"""Finds a package's missing files in a folder."""

import os
from contextlib import suppress
from pathlib import Path

from studio.core.problems import ProblemError
from studio.core.progress import Progress, no_progress
from studio.engines.sigame.media.intake import load_file
from studio.engines.sigame.media.library import Key, add_files, redirected, uses
from studio.engines.sigame.media.names import loose_name
from studio.engines.sigame.model import MediaFile, Package


def with_located_media(
    package: Package, folder: Path, progress: Progress = no_progress
) -> tuple[Package, list[str]]:
    """Pack each missing file whose name just one file at or under `folder` has. Name the rest."""
    missing = [key for key in uses(package) if package.blob(*key) is None]
    paths: dict[str, list[Path]] = {loose_name(name): [] for _, name in missing}
    for parent, _, names in os.walk(folder):
        progress(0)
        for name in names:
            paths.get(loose_name(name), []).append(Path(parent, name))
    found: dict[Key, MediaFile] = {}
    for done, key in enumerate(missing):
        progress(done / len(missing))
        if len(alike := paths[loose_name(key[1])]) == 1:
            with suppress(ProblemError):  # it is named among the rest
                found[key] = load_file(alike[0])
    found = {key: file for key, file in found.items() if file.folder == key[0]}
    package, names = add_files(package, found.values())
    left = [key[1] for key in missing if key not in found]
    return redirected(package, dict(zip(found, names, strict=True))), left

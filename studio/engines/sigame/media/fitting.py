"""Plans what must shrink for a package to fit the server's limits."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace

from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.limits import QUALITY_RULES, packed_size
from studio.engines.sigame.media.formats import KINDS, format_of
from studio.engines.sigame.media.names import split_name
from studio.engines.sigame.media.preparation import Task, with_results
from studio.engines.sigame.media.recipe import Recipe
from studio.engines.sigame.model import MediaFile, Package

_WEIGHTS = {"image": 1, "audio": 5, "video": 10}  # as quality control rates their needs
_SMALLEST_IMAGE_BYTES = 30_000
_CLOSE_ENOUGH = 0.9
_HEADROOM = 0.99  # the size of the package's text is an estimate


def plan_fit(package: Package, limit: int, *, quality_control: bool) -> list[Task]:
    """Tasks that bring the package under `limit` bytes, and each file within quality control.

    One ceiling is lowered until everything fits, so only the largest files lose anything.
    """
    files = [file for file in package.media if _can_shrink(file)]
    budget = limit * _HEADROOM - packed_size(package) + sum(file.blob.packed_size for file in files)

    def allowance(file: MediaFile, ceiling: int) -> int:
        allowed = ceiling * _WEIGHTS[KINDS[file.folder]]
        return min(allowed, QUALITY_RULES[file.folder].max_bytes) if quality_control else allowed

    def total(ceiling: int) -> int:
        return sum(min(file.blob.packed_size, allowance(file, ceiling)) for file in files)

    ceilings = range(_SMALLEST_IMAGE_BYTES, max(limit, _SMALLEST_IMAGE_BYTES + 1))
    ceiling = ceilings[max(0, bisect_right(ceilings, budget, key=total) - 1)]
    tasks = []
    for file in files:
        extensions = _allowed_extensions(file) if quality_control else ()
        max_bytes = allowance(file, ceiling)
        if file.blob.size > max_bytes or not _is_allowed(file, extensions):
            tasks.append(
                Task(file, Recipe(convert=True, extensions=extensions, max_bytes=max_bytes))
            )
    return tasks


def needed_results(
    package: Package, results: Sequence[tuple[Task, Blob]], limit: int
) -> list[tuple[Task, Blob]]:
    """Files often shrink far more than planned, so only as many are replaced as it takes."""

    def saving(result: tuple[Task, Blob]) -> int:
        return result[0].file.blob.packed_size - result[1].packed_size

    def is_required(result: tuple[Task, Blob]) -> bool:
        task, extensions = result[0], result[0].recipe.extensions
        return bool(extensions) and (
            breaks_quality_control(task.file) or not _is_allowed(task.file, extensions)
        )

    taken = [each for each in results if is_required(each)]
    others = sorted((each for each in results if not is_required(each)), key=saving)
    excess = packed_size(package) - sum(map(saving, taken)) - limit * _HEADROOM
    while excess > 0 and others:
        enough = bisect_left(others, excess, key=saving)
        taken.append(others.pop(min(enough, len(others) - 1)))
        excess -= saving(taken[-1])
    return taken


def plan_refill(package: Package, results: Sequence[tuple[Task, Blob]], limit: int) -> list[Task]:
    """If the needed results leave much room, share it among their videos, to be encoded again."""
    taken = needed_results(package, results, limit)
    size = packed_size(with_results(package, taken))
    videos = [(task, blob) for task, blob in taken if task.kind == "video"]
    lost = sum(max(0, task.file.blob.size - blob.size) for task, blob in videos)
    if size >= limit * _CLOSE_ENOUGH or not lost:
        return []
    share, tasks = min(1, (limit * _HEADROOM - size) / lost), []
    for task, blob in videos:
        most = blob.size + round(share * (task.file.blob.size - blob.size))
        if task.recipe.extensions:
            most = min(most, QUALITY_RULES[task.file.folder].max_bytes)
        if most * _CLOSE_ENOUGH > blob.size:
            tasks.append(Task(task.file, replace(task.recipe, max_bytes=most, fills=True)))
    return tasks


def breaks_quality_control(file: MediaFile) -> bool:
    """Whether its size or its extension is one that quality control refuses."""
    extension = split_name(file.name)[1].lower()
    too_large = file.blob.size > QUALITY_RULES[file.folder].max_bytes
    return too_large or extension not in _allowed_extensions(file)


def _can_shrink(file: MediaFile) -> bool:
    return KINDS[file.folder] in _WEIGHTS


def _allowed_extensions(file: MediaFile) -> tuple[str, ...]:
    return tuple(extension.lstrip(".") for extension in QUALITY_RULES[file.folder].extensions)


def _is_allowed(file: MediaFile, extensions: tuple[str, ...]) -> bool:
    if not extensions:
        return True
    format_ = format_of(file.blob)
    named_right = split_name(file.name)[1].lower() in extensions
    return named_right and (format_ is None or format_.extensions[0] in extensions)

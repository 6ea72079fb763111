"""Follows a recipe on a file, and puts the results back into a package."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from studio.core.problems import ProblemError
from studio.core.progress import Progress, no_progress
from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.media.errors import NOT_MEDIA, decoding
from studio.engines.sigame.media.formats import KINDS, SVG, sniff
from studio.engines.sigame.media.library import Key, replace_media
from studio.engines.sigame.media.names import split_name
from studio.engines.sigame.media.recipe import WHOLE, Box, Recipe
from studio.engines.sigame.model import MediaFile, Package, Question
from studio.engines.sigame.tree import map_questions


@dataclass(frozen=True, slots=True)
class Task:
    """A packed file and what to do to it."""

    file: MediaFile
    recipe: Recipe

    @property
    def kind(self) -> str:
        """The kind of the result."""
        return self.recipe.extract or KINDS[self.file.folder]

    @property
    def is_misnamed(self) -> bool:
        """Whether the recipe asks for other extensions than the file's."""
        allowed = self.recipe.extensions
        return bool(allowed) and split_name(self.file.name)[1].lower() not in allowed


def prepare(
    source: Path, target: Path, kind: str, recipe: Recipe, progress: Progress = no_progress
) -> bool:
    """Writes `target` by the recipe, or returns False if `source` needs no change.

    It takes and gives files, so that it can run in another process. Raises `ProblemError`.
    """
    with decoding():
        with source.open("rb") as stream:
            format_ = sniff(stream.read(4096))
        if format_ is None or format_.kind == "html":
            raise ProblemError(NOT_MEDIA.at())
        rewrite = (
            (recipe.mask is not None if format_.kind == "image" else recipe.fade > 0)
            or bool(recipe.extract)
            or (recipe.convert and not format_.plays_in_browsers)
            or (bool(recipe.extensions) and format_.extensions[0] not in recipe.extensions)
            or (recipe.max_bytes is not None and source.stat().st_size > recipe.max_bytes)
        )
        if recipe.extract == "image":
            from studio.engines.sigame.media.image_preparation import prepare_frame

            target.write_bytes(prepare_frame(source, recipe, progress))
            return True
        if format_.kind != "image":
            from studio.engines.sigame.media.clip_preparation import prepare_clip

            return prepare_clip(source, target, kind, recipe, progress, rewrite=rewrite)
        if format_ == SVG and not rewrite and recipe.crop == WHOLE:
            return False
        from studio.engines.sigame.media.image_preparation import prepare_image

        data = prepare_image(source, format_, recipe, progress, rewrite=rewrite)
        if data is not None:
            target.write_bytes(data)
        return data is not None


def with_results(package: Package, results: Iterable[tuple[Task, Blob]]) -> Package:
    """Replaces the prepared files, under whatever names they have by now."""
    by_source = {(task.file.folder, task.file.blob): (task, blob) for task, blob in results}
    blobs = {}
    for file in package.media:
        if (file.folder, file.blob) in by_source:
            task, blobs[file.key] = by_source[file.folder, file.blob]
            package = with_points_moved(package, file.key, task.recipe.crop)
    return replace_media(package, blobs) if blobs else package


def with_points_moved(package: Package, key: Key, crop: Box) -> Package:
    """An answer that is a point on a cropped image must stay on the same detail."""
    if crop == WHOLE:
        return package
    width, height = crop.right - crop.left, crop.bottom - crop.top

    def moved(point: str) -> str:
        try:
            x, y, *aspect = map(float, point.split(","))
        except ValueError:
            return point
        numbers = [(x - crop.left) / width, (y - crop.top) / height]
        numbers += [each * width / height for each in aspect]
        return ",".join(f"{round(number, 4):g}" for number in numbers)

    def change(question: Question) -> Question:
        images = [item.media_key for item in question.items() if item.type == "image"]
        if question.text_param("answerType") != "point" or images[-1:] != [key]:
            return question
        with suppress(ValueError):  # measured in heights of the image
            deviation = float(question.text_param("answerDeviation")) / height
            question = question.with_param("answerDeviation", f"{round(deviation, 4):g}")
        return replace(question, right=tuple(map(moved, question.right)))

    return map_questions(package, change)

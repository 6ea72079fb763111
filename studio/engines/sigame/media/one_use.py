"""Changes a file for one item, and leaves its other uses as they are."""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.media.formats import format_of
from studio.engines.sigame.media.library import Key, add_media
from studio.engines.sigame.media.names import name_for
from studio.engines.sigame.media.preparation import Task, with_points_moved
from studio.engines.sigame.model import Item, Package, Question
from studio.engines.sigame.tree import map_items, map_questions


class FileUse(NamedTuple):
    """An item: its question, its parameter, and which of the file's uses there it is."""

    uid: int
    field: str
    ordinal: int = 0


def count_uses(package: Package, key: Key) -> int:
    items = (item for question in package.questions() for item in question.all_items())
    return sum(item.media_key == key for item in items) + (package.logo_key == key)


def with_result_at(
    package: Package, use: FileUse, task: Task, blob: Blob, *, reveals: bool = False
) -> Package:
    """Pack a prepared file beside its original. With `reveals`, the answer shows the original."""
    file, format_ = task.file, format_of(blob)
    package, name = add_media(
        package, file.folder, name_for(file.name, format_) if format_ else file.name, blob
    )
    seen = count()

    def redirected(item: Item) -> Item:
        is_meant = item.media_key == file.key and next(seen) == use.ordinal
        return replace(item, value=name) if is_meant else item

    def changed(question: Question) -> Question:
        if question.uid != use.uid:
            return question
        own = map_items(
            Question(params=tuple(p for p in question.params if p.name == use.field)), redirected
        )
        question = question.with_param(use.field, own.param(use.field))
        answer = question.items("answer")
        if reveals and all(item.media_key != file.key for item in answer):
            question = question.with_items("answer", (*answer, Item.of_media(task.kind, file.name)))
        return question

    return with_points_moved(map_questions(package, changed), (file.folder, name), task.recipe.crop)

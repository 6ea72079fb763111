"""Changes a file for one item, and leaves its other uses as they are."""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.media.formats import KINDS, format_of
from studio.engines.sigame.media.library import Key, add_media
from studio.engines.sigame.media.names import name_for
from studio.engines.sigame.media.preparation import Task, with_points_moved
from studio.engines.sigame.model import MEDIA_FOLDERS, Item, Package, Question
from studio.engines.sigame.tree import map_items, map_questions


class FileUse(NamedTuple):
    """An item: its question, its parameter, and which of the file's uses there it is."""

    uid: int
    field: str
    ordinal: int = 0


def count_uses(package: Package, key: Key) -> int:
    items = (item for question in package.questions() for item in question.all_items())
    return sum(item.media_key == key for item in items) + (package.logo_key == key)


def with_result_beside(package: Package, task: Task, blob: Blob) -> tuple[Package, Item]:
    """Pack a prepared file beside its original, and return an item that shows it."""
    name = name_for(task.file.name, format_) if (format_ := format_of(blob)) else task.file.name
    package, name = add_media(package, MEDIA_FOLDERS[task.kind], name, blob)
    return package, Item.of_media(task.kind, name)


def with_result_at(
    package: Package, use: FileUse, task: Task, blob: Blob, *, reveals: bool = False
) -> Package:
    """Point one item at a prepared file. With `reveals`, the answer shows the original."""
    package, new = with_result_beside(package, task, blob)
    file, seen = task.file, count()

    def redirected(item: Item) -> Item:
        if item.media_key != file.key or next(seen) != use.ordinal:
            return item
        placement = item.placement if item.type == new.type else new.placement
        return replace(item, value=new.value, type=new.type, placement=placement)

    def changed(question: Question) -> Question:
        if question.uid != use.uid:
            return question
        own = map_items(
            Question(params=tuple(p for p in question.params if p.name == use.field)), redirected
        )
        question = question.with_param(use.field, own.param(use.field))
        answer = question.items("answer")
        if reveals and all(item.media_key != file.key for item in answer):
            whole = Item.of_media(KINDS[file.folder], file.name)
            question = question.with_items("answer", (*answer, whole))
        return question

    key = MEDIA_FOLDERS[new.type], new.value
    return with_points_moved(map_questions(package, changed), key, task.recipe.crop)

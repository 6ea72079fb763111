"""Brings files from outside into a package, a question or a theme."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from studio.core.file_errors import reading
from studio.core.problems import ProblemError
from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.media.errors import NOT_MEDIA
from studio.engines.sigame.media.formats import HTML, KINDS, M4A, MP4, format_of, sniff
from studio.engines.sigame.media.library import add_files
from studio.engines.sigame.media.names import answer_from, name_for, split_name
from studio.engines.sigame.model import MEDIA_FOLDERS, Item, MediaFile, Package, Question, Theme
from studio.engines.sigame.scripts.library import asks_nothing
from studio.engines.sigame.tree import locate, node_at, replace_at

_HEAD_BYTES = 4096
_USUAL_PRICE_STEP = 100


def load_file(path: Path) -> MediaFile:
    """Copies a file from disk, filed by its content. Raises `ProblemError` if it is no media."""
    with reading(path):
        if path.exists() and not path.is_file():
            raise ProblemError(NOT_MEDIA.at())
        with path.open("rb") as stream:
            head = stream.read(_HEAD_BYTES)
        if not sniff(head) and not _named_as_page(path.name):  # before copying gigabytes
            raise ProblemError(NOT_MEDIA.at())
        return classify_file(path.name, Blob.from_file(path))


def classify_file(name: str, blob: Blob) -> MediaFile:
    """The blob in the folder, and under the extension, that its content calls for."""
    format_ = format_of(blob) or (HTML if _named_as_page(name) else None)
    if format_ is None:
        raise ProblemError(NOT_MEDIA.at())
    kind = format_.kind
    if kind == "video":
        from studio.engines.sigame.media.clips import probe

        with blob.open() as stream:
            kind = "video" if probe(stream).video_codec else "audio"
        format_ = M4A if (format_, kind) == (MP4, "audio") else format_
    return MediaFile(MEDIA_FOLDERS[kind], name_for(name, format_), blob)


def pack(package: Package, files: Sequence[MediaFile]) -> tuple[Package, tuple[Item, ...]]:
    """Adds files to the package, and gives an item that shows each."""
    package, names = add_files(package, files)
    pairs = zip(files, names, strict=True)
    return package, tuple(Item.of_media(KINDS[file.folder], name) for file, name in pairs)


def attach(
    package: Package,
    uid: int | None,
    files: Sequence[MediaFile],
    field: str = "question",
    *,
    named: bool = True,
) -> Package:
    """Adds files to a content parameter of a question, or to a theme as one question each.

    A new question's answer is its file's name, unless the files are not `named` by the author.
    With any other id, such as that of a question deleted meanwhile, they only join the library.
    """
    package, items = pack(package, files)
    address = None if uid is None else locate(package, uid)
    if address is None:
        return package
    node = node_at(package, address)
    if isinstance(node, Theme):
        answers = [answer_from(file.name) if named else "" for file in files]
        return replace_at(package, address, _with_questions(node, items, answers))
    if isinstance(node, Question):
        theme = package.rounds[address[0]].themes[address[1]]
        question = _priced(node, theme.questions[: address[2]])
        return replace_at(package, address, _extended(question, field, items))
    return package


def _named_as_page(name: str) -> bool:
    """HTML has no signature: any text is a page."""
    return split_name(name)[1].lower() in HTML.extensions


def _extended(question: Question, field: str, items: tuple[Item, ...]) -> Question:
    return question.with_items(field, (*filter(_has_value, question.items(field)), *items))


def _has_value(item: Item) -> bool:
    return bool(item.value.strip())


def _with_questions(theme: Theme, items: Sequence[Item], answers: Sequence[str]) -> Theme:
    questions = list(theme.questions)
    blanks = (index for index, question in enumerate(theme.questions) if _is_blank(question))
    for item, answer in zip(items, answers, strict=True):
        index = next(blanks, len(questions))
        if index == len(questions):
            questions.append(Question(next_price(questions)))
        questions[index] = replace(
            _extended(questions[index], "question", (item,)), right=(answer,)
        )
    return replace(theme, questions=tuple(questions))


def _is_blank(question: Question) -> bool:
    written = any(map(_has_value, question.all_items())) or any(question.right)
    return not written and not question.is_empty_cell and not asks_nothing(question)


def _priced(question: Question, before: Sequence[Question]) -> Question:
    return replace(question, price=next_price(before)) if question.is_empty_cell else question


def next_price(questions: Sequence[Question]) -> int:
    """The price that carries on a theme's series."""
    prices = [0, *(question.price for question in questions if question.price > 0)]
    step = prices[-1] - prices[-2] if len(prices) > 1 else 0
    return prices[-1] + (step if step > 0 else _USUAL_PRICE_STEP)

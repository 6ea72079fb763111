"""Finds the pictures and sounds that a story names, and warns of those that players would lack."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from studio.core.files import is_inside
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemKind, Severity
from studio.engines.donjon.compiler.build import Build
from studio.engines.donjon.syntax.reporter import problem_at
from studio.engines.donjon.syntax.tree.base import Node
from studio.engines.donjon.syntax.tree.instructions import PlayAudio, SetTheme, ShowImage
from studio.engines.donjon.syntax.tree.texts import ImageTag

IMAGES, MUSIC, SOUNDS = "images", "musiques", "sons"

UNLOADABLE_MEDIA = ProblemKind(
    Severity.WARNING,
    "unloadable-media",
    QT_TRANSLATE_NOOP(
        "donjon",
        "The official player cannot load “{name}”. Name the file with unaccented letters, digits "
        "and “_” only, and one dot before its extension.",
    ),
)
MISSING_MEDIA = ProblemKind(
    Severity.WARNING,
    "missing-media",
    QT_TRANSLATE_NOOP("donjon", "“{name}” is missing. Put it in the folder “{folder}”."),
)

# The story's own folder, then the two ways in which a published game lays out its files.
_ROOTS = ("", "ressources", "assets/ressources")
_LOADABLE_BY_INSTRUCTION = re.compile(r"\w+(\.\w+)?", re.ASCII)
_LOADABLE_BY_TAG = re.compile(r"[\w.-]*\w", re.ASCII)


def media_folders(build: Build, kind: str) -> list[Path]:
    """Where files of one kind are looked for, in order. An unsaved story has nowhere."""
    root = build.files[0].span.path
    if root is None:
        return []
    subfolders = dict.fromkeys((build.story.media_folder, ""))
    return [*(root.parent / top / sub / kind for top in _ROOTS for sub in subfolders), root.parent]


def media_file(build: Build, kind: str, name: str) -> Path | None:
    """A file that the story names. It is never outside the story's folder."""
    folders = media_folders(build, kind)
    return next((each / name for each in folders if _is_file_in(each / name, folders[-1])), None)


def media_kind(node: Node) -> str:
    return (MUSIC if node.music else SOUNDS) if isinstance(node, PlayAudio) else IMAGES


def media_warnings(build: Build, nodes: Iterable[Node]) -> Iterator[Problem]:
    is_saved = build.files[0].span.path is not None
    for node in nodes:
        if not isinstance(node, PlayAudio | ShowImage | SetTheme | ImageTag) or not node.file:
            continue
        name, span = node.file.text, node.file.span
        allowed = _LOADABLE_BY_TAG if isinstance(node, ImageTag) else _LOADABLE_BY_INSTRUCTION
        kind = media_kind(node)
        if not allowed.fullmatch(name):
            yield problem_at(UNLOADABLE_MEDIA, span, name=name)
        elif not isinstance(node, SetTheme) and is_saved and not media_file(build, kind, name):
            usual, *others, _ = media_folders(build, kind)
            folder = next((each for each in (usual, *others) if each.is_dir()), usual)
            yield problem_at(MISSING_MEDIA, span, name=name, folder=str(folder))


def _is_file_in(path: Path, folder: Path) -> bool:
    try:
        return is_inside(path, folder) and path.is_file()
    except OSError:  # a name that is too long
        return False

"""Media beside a text or a table, which names them by relative paths."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePath, PurePosixPath

from studio.core.file_errors import reading, writing
from studio.core.files import is_inside, save
from studio.core.problems import Problem, ProblemError
from studio.core.progress import Progress
from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.exchange.problems import MEDIA_LEFT_OUT, MEDIA_NOT_FOUND
from studio.engines.sigame.media.contents import BlobContents
from studio.engines.sigame.media.formats import EXTENSIONS, KINDS
from studio.engines.sigame.media.intake import classify_file, load_file
from studio.engines.sigame.media.library import Key, uses
from studio.engines.sigame.media.names import free_name, loose_name, safe_name, split_name
from studio.engines.sigame.model import MEDIA_FOLDERS, Item, MediaFile, Package, default_placement
from studio.engines.sigame.tree import map_items, map_questions

_LINK = re.compile(r"(?i)https?://\S+")
_FOLDER_SUFFIX = "-media"
_LIST_SEPARATOR = re.compile(r";\s*|,\s+")
_SEARCHED_FOLDERS = 200  # the table may lie in a home folder


def is_attachable(item: Item) -> bool:
    """Whether a line of the media field can stand for this item."""
    return item.type in MEDIA_FOLDERS and (item.is_ref or bool(_LINK.fullmatch(item.value)))


def names_media(line: str) -> bool:
    return bool(_LINK.fullmatch(line)) or split_name(line)[1].lower() in EXTENSIONS


def items_for(line: str) -> list[Item]:
    """The items for a path or a link, or for a list such as `a.png; b.mp3`."""
    parts = _LIST_SEPARATOR.split(line)
    is_list = all(split_name(part)[1].lower() in EXTENSIONS for part in parts)
    is_whole = not is_list or _LINK.fullmatch(line) or _is_exported(_as_path(line))
    return [_item_for(part) for part in ([line] if is_whole else parts)]


def _is_exported(path: PurePath) -> bool:
    return path.parent.name in KINDS and path.parent.parent.name.endswith(_FOLDER_SUFFIX)


def _item_for(line: str) -> Item:
    """Its kind is guessed from the name, until the file is found."""
    is_link = bool(_LINK.fullmatch(line))
    path = _as_path(re.split("[?#]", line)[0] if is_link else line)
    by_extension = EXTENSIONS.get(split_name(path.name)[1].lower(), "image")
    kind = KINDS.get(path.parent.name, by_extension)
    return Item(line, kind, not is_link, default_placement(kind))


class Finder:
    """Loads the files that an import names. It never reads outside the imported file's folder."""

    def __init__(self, folder: Path | None, embedded: Mapping[str, Blob]) -> None:
        self._embedded = embedded
        self.files: dict[Path, MediaFile] = {}
        self._folder = folder
        self._taken: dict[str, set[str]] = {name: set() for name in KINDS}

    def resolve(self, item: Item, problems: list[Problem]) -> Item:
        """The item with its path turned into the name of a file in `files`."""
        if item.media_key is None:
            return item
        named = _as_path(item.value)
        try:
            file = self._load(named)
        except ProblemError as error:
            problems.append(MEDIA_LEFT_OUT.at(name=item.value, cause=error.problem.message))
            return replace(item, value=named.name)
        if file is None:
            problems.append(MEDIA_NOT_FOUND.at(name=item.value))
            return replace(item, value=named.name)
        if (kind := KINDS[file.folder]) != item.type:
            item = replace(item, type=kind, placement=default_placement(kind))
        return replace(item, value=file.name)

    def _load(self, named: PurePosixPath) -> MediaFile | None:
        blob = self._embedded.get(str(named))
        path = self._find(named) if blob is None else Path(named)
        if path is None or path in self.files:
            return self.files[path] if path else None
        if blob is not None:
            file = classify_file(path.name, blob)
        elif _is_exported(path):  # as exported: it goes back exactly as it was
            with reading(path):
                file = MediaFile(path.parent.name, path.name, Blob.from_file(path))
        else:
            file = load_file(path)
        name = free_name(safe_name(file.name), self._taken[file.folder])
        self._taken[file.folder].add(name.casefold())
        self.files[path] = file._replace(name=name)
        return self.files[path]

    def _find(self, named: PurePosixPath) -> Path | None:
        """By its path, or else by its name alone if only one file has it."""
        if self._folder is None:
            return None
        exact = self._folder / named
        if is_inside(exact, self._folder) and os.path.isfile(exact):  # noqa: PTH113 (never raises)
            return exact
        alike = self._by_name.get(loose_name(named.name), [])
        return alike[0] if len(alike) == 1 and is_inside(alike[0], self._folder) else None

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for parent, folders, names in islice(os.walk(self._folder or ""), _SEARCHED_FOLDERS):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in names:
                if os.path.isfile(path := Path(parent, name)):  # noqa: PTH113 (never raises)
                    found.setdefault(loose_name(name), []).append(path)
        return found


def unpack_beside(
    package: Package, target: Path, progress: Progress
) -> tuple[Package, list[Problem]]:
    """Writes the questions' files to `<name>-media`; in the package returned, items hold paths."""
    root = target.with_name(safe_name(target.stem) + _FOLDER_SUFFIX)
    used = {key for key, users in uses(package).items() if users != [None]}
    files = [file for file in package.media if file.key in used]
    names, problems = unpack_into(root, files, progress)

    def located(item: Item) -> Item:
        if (key := item.media_key) is None:
            return item
        return replace(item, value=f"{root.name}/{key[0]}/{names.get(key) or safe_name(key[1])}")

    return map_questions(package, lambda question: map_items(question, located)), problems


def unpack_into(
    root: Path, files: Sequence[MediaFile], progress: Progress
) -> tuple[dict[Key, str], list[Problem]]:
    """Writes files to their folders under `root`, and returns the names that they got there."""
    names: dict[Key, str] = {}
    problems = []
    for done, file in enumerate(files):
        progress(done / len(files))
        try:
            file.blob.digest()  # finds damage, which must not pass for a full disk
        except OSError as error:
            problems.append(MEDIA_LEFT_OUT.at(name=file.name, cause=f"({error})"))
        else:
            names[file.key] = _unpack(file, root / file.folder)
    return names, problems


def _unpack(file: MediaFile, folder: Path) -> str:
    """Reuses a file with the same bytes, and never overwrites another."""
    contents, taken = BlobContents(file.blob), set[str]()
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        while os.path.lexists(path := folder / free_name(safe_name(file.name), taken)):
            if contents.is_in(path):
                return path.name
            taken.add(path.name.casefold())
    save(path, contents)
    return path.name


def _as_path(text: str) -> PurePosixPath:
    return PurePosixPath(text.replace("\\", "/").removeprefix("@"))

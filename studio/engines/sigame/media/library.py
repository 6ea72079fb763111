"""The files of a package and who uses them. Every change returns a new package."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TypeAlias, cast

from studio.core.problems import ProblemError
from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.media.errors import BAD_NAME, NAME_TAKEN
from studio.engines.sigame.media.formats import KINDS, format_of
from studio.engines.sigame.media.names import free_name, name_for, safe_name
from studio.engines.sigame.model import Item, MediaFile, Package, Question, Round, Theme
from studio.engines.sigame.tree import Node, NodeT, map_items, map_questions

Key: TypeAlias = tuple[str, str]
"""The folder and the name of a packed file."""


def uses(package: Package) -> dict[Key, list[int | None]]:
    """For each file referred to, the ids of the questions that do so; None stands for the logo."""
    found: dict[Key, list[int | None]] = {package.logo_key: [None]} if package.logo_key else {}
    for question in package.questions():
        for key in _keys(question):
            found.setdefault(key, []).append(question.uid)
    return found


def unused(package: Package) -> list[MediaFile]:
    used = uses(package)
    return [file for file in package.media if file.key not in used]


def add_media(package: Package, folder: str, name: str, blob: Blob) -> tuple[Package, str]:
    """Packs a file and tells its name. Known bytes are reused; no other file is overwritten."""
    package, [name] = add_files(package, [MediaFile(folder, name, blob)])
    return package, name


def add_files(package: Package, files: Iterable[MediaFile]) -> tuple[Package, list[str]]:
    """`add_media` for many files at once."""
    media, names = list(package.media), []
    alike = _by_checksum(media)
    taken = {folder: _names_in(package, folder) for folder in KINDS}
    for file in files:
        group = alike[file.folder, file.blob.size, file.blob.crc]
        twins = [other.name for other in group if _same(other.blob, file.blob)]
        if twins:
            names.append(file.name if file.name in twins else twins[0])
            continue
        added = file._replace(name=free_name(safe_name(file.name), taken[file.folder]))
        taken[file.folder].add(added.name.casefold())
        group.append(added)
        media.append(added)
        names.append(added.name)
    grown = len(media) > len(package.media)
    return (replace(package, media=tuple(media)) if grown else package), names


def remove_media(package: Package, keys: Collection[Key]) -> Package:
    """Drops files. What refers to them stays, and the checks point it out."""
    dropped = set(keys)
    return replace(package, media=tuple(f for f in package.media if f.key not in dropped))


def rename_media(package: Package, key: Key, name: str) -> Package:
    """Renames a file and every reference to it, or raises `ProblemError`."""
    folder, old_name = key
    if name == old_name:
        return package
    if name != safe_name(name):
        raise ProblemError(BAD_NAME.at(name=name, suggestion=safe_name(name)))
    if name.casefold() in _names_in(package, folder, but=old_name):
        raise ProblemError(NAME_TAKEN.at(name=name))
    media = tuple(file._replace(name=name) if file.key == key else file for file in package.media)
    return redirected(replace(package, media=media), {key: name})


def replace_media(package: Package, blobs: Mapping[Key, Blob]) -> Package:
    """Gives files new bytes. Each keeps its name, but for an extension that no longer fits."""
    taken = {folder: _names_in(package, folder) for folder in KINDS}
    media, renamed = [], {}
    for file in package.media:
        if blob := blobs.get(file.key):
            format_ = format_of(blob)
            name = name_for(file.name, format_) if format_ else file.name
            if name != file.name:
                name = renamed[file.key] = free_name(name, taken[file.folder])
                taken[file.folder].add(name.casefold())
            file = MediaFile(file.folder, name, blob)
        media.append(file)
    return redirected(replace(package, media=tuple(media)), renamed)


def duplicates(package: Package) -> dict[Key, Key]:
    """Maps each file to an earlier one in its folder with the same bytes. Reads the suspects."""
    found = {}
    for group in _by_checksum(package.media).values():
        originals: list[MediaFile] = []
        for file in group:
            original = next((other for other in originals if _same(other.blob, file.blob)), None)
            if original:
                found[file.key] = original.key
            else:
                originals.append(file)
    return found


def merge_duplicates(package: Package) -> Package:
    """Keeps one of each set of equal files, and points every reference at it."""
    copies = duplicates(package)
    if not copies:
        return package
    names = {copy: name for copy, (_, name) in copies.items()}
    return redirected(remove_media(package, copies), names)


def files_of(package: Package, nodes: Iterable[Node]) -> tuple[MediaFile, ...]:
    """The files that these rounds, themes or questions need: what a copy takes along."""
    keys = {key for node in nodes for question in _questions(node) for key in _keys(question)}
    return tuple(file for file in package.media if file.key in keys)


def adopt(
    package: Package, nodes: Iterable[NodeT], files: Iterable[MediaFile]
) -> tuple[Package, tuple[NodeT, ...]]:
    """Packs the files of nodes from elsewhere. The nodes come back, using the files' new names."""
    files = list(files)
    package, names = add_files(package, files)
    renamed = {file.key: name for file, name in zip(files, names, strict=True)}
    return package, tuple(_node_redirected(node, renamed) for node in nodes)


def _keys(question: Question) -> Iterable[Key]:
    return dict.fromkeys(key for item in question.all_items() if (key := item.media_key))


def _questions(node: Node) -> Iterator[Question]:
    if isinstance(node, Question):
        yield node
    else:
        for child in node.themes if isinstance(node, Round) else node.questions:
            yield from _questions(child)


def _names_in(package: Package, folder: str, but: str | None = None) -> set[str]:
    return {f.name.casefold() for f in package.media if f.folder == folder and f.name != but}


def _by_checksum(files: Iterable[MediaFile]) -> defaultdict[tuple[str, int, int], list[MediaFile]]:
    groups = defaultdict(list)
    for file in files:
        groups[file.folder, file.blob.size, file.blob.crc].append(file)
    return groups


def _same(first: Blob, second: Blob) -> bool:
    try:
        return first.same_bytes(second)
    except OSError:  # a damaged file must never stand in for a sound one
        return False


def redirected(package: Package, names: Mapping[Key, str]) -> Package:
    """Points every reference to some files at other names."""
    if not names:
        return package
    if (logo := package.logo_key) and logo in names:
        package = replace(package, logo="@" + names[logo])
    return map_questions(package, lambda question: _node_redirected(question, names))


def _node_redirected(node: NodeT, names: Mapping[Key, str]) -> NodeT:
    def redirect(item: Item) -> Item:
        name = names.get(item.media_key, item.value) if item.media_key else item.value
        return item if name == item.value else replace(item, value=name)

    if isinstance(node, Round):
        return replace(node, themes=tuple(_node_redirected(t, names) for t in node.themes))
    if isinstance(node, Theme):
        return replace(node, questions=tuple(_node_redirected(q, names) for q in node.questions))
    return cast(NodeT, map_items(node, redirect))

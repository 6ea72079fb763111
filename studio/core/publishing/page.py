"""Puts a game, its engine and its view into one HTML file, or into a ZIP for a game host."""

import gzip
import html
import json
import mimetypes
import zipfile
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from string import Template
from typing import Final

from studio.core import files
from studio.core.data import data_path
from studio.core.file_errors import reading
from studio.core.limits import MEGABYTE
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemError, ProblemKind, Severity
from studio.core.progress import Progress, no_progress
from studio.core.publishing import runtime

BUNDLE_SUFFIX: Final = ".zip"

TOO_MUCH_MEDIA = ProblemKind(
    Severity.ERROR,
    "too-much-media",
    QT_TRANSLATE_NOOP(
        "publishing",
        "The pictures and sounds take more than the limit of {limit} MB. "
        "A ZIP file may hold {most} MB.",
    ),
)

_PACKAGE = Path(__file__).parents[2]
_PAGE_MEGABYTES, _BUNDLE_MEGABYTES = 100, 500


@dataclass(frozen=True, slots=True)
class WebPage:
    """What a game puts on its page."""

    game: str
    """This names the engine's package, and the folder of resources whose `web` holds the view."""
    title: str
    identity: str
    """The browser keeps the player's progress under this name."""
    arguments: Mapping[str, object]
    """These JSON values are given to `Player`, in the engine's `web.player`."""
    assets: Mapping[str, Path] = field(default_factory=dict)
    """These are the pictures and sounds, by the names that the view asks for."""
    resources: Sequence[str] = ()
    """The engine reads these files of the game's resources."""
    warnings: Sequence[Problem] = ()


def write_page(
    page: WebPage,
    target: Path,
    runtime_folder: Path | None = None,
    progress: Progress = no_progress,
) -> None:
    """Write a ZIP if the target's name says so, and otherwise HTML. Raises `ProblemError`."""
    is_bundle = target.suffix.lower() == BUNDLE_SUFFIX
    local = runtime.read_runtime(runtime_folder) if runtime_folder else {}
    assets = _read_assets(
        page.assets, _BUNDLE_MEGABYTES if is_bundle else _PAGE_MEGABYTES, progress
    )
    if is_bundle:
        # Numbers, since the authors' own names would need escaping on one host or another.
        urls = {name: f"media/{n}{_suffix(page.assets[name])}" for n, name in enumerate(assets)}
        entries = [(urls[name], content) for name, content in assets.items()]
        content = _zipped([("index.html", _html(page, urls, local)), *entries])
    else:
        urls = {name: _data_url(page.assets[name], content) for name, content in assets.items()}
        content = _html(page, urls, local)
    progress(1)
    files.save(target, content)


def _read_assets(paths: Mapping[str, Path], megabytes: int, progress: Progress) -> dict[str, bytes]:
    room, contents = megabytes * MEGABYTE, dict[str, bytes]()
    for path in paths.values():
        with reading(path):
            room -= path.stat().st_size
        if room < 0:
            raise ProblemError(TOO_MUCH_MEDIA.at(limit=megabytes, most=_BUNDLE_MEGABYTES))
    for name, path in paths.items():
        progress(len(contents) / len(paths))
        contents[name] = files.read_bytes(path, megabytes * MEGABYTE)
    return contents


def _html(page: WebPage, urls: Mapping[str, str], local: Mapping[str, bytes]) -> bytes:
    def shared(name: str) -> str:
        return data_path("resources", "web", name).read_text("utf-8")

    def own(name: str) -> str:
        return data_path("resources", page.game, "web", name).read_text("utf-8")

    manifest = {
        "player": f"studio.engines.{page.game}.web.player:Player",
        "identity": f"triptych/{page.game}/{page.identity}",
        "arguments": page.arguments,
        "texts": json.loads(shared("texts.json")) | json.loads(own("texts.json")),
        "assets": urls,
        "engine": b64encode(_zipped(_engine_files(page))).decode(),
        "runtime": {
            "url": runtime.URL,
            "bytes": runtime.BYTES,
            "files": {name: _packed(local[name]) if local else None for name in runtime.FILES},
        },
    }
    return (
        Template(shared("page.html"))
        .substitute(
            title=html.escape(page.title),
            style=shared("page.css") + own("view.css"),
            view=own("view.html"),
            script=shared("page.js") + own("view.js"),
            manifest=json.dumps(manifest).replace("<", "\\u003c"),  # so no text can end its element
            licence=html.escape(data_path("resources", "web", "notice.txt").read_text("utf-8")),
        )
        .encode()
    )


def _engine_files(page: WebPage) -> Iterator[tuple[str, bytes]]:
    """Yield the very sources that the preview runs, laid out as an installed package."""
    sources = [_PACKAGE / "__init__.py", _PACKAGE / "engines" / "__init__.py"]
    for folder in (_PACKAGE / "core", _PACKAGE / "engines" / page.game):
        sources += sorted(folder.rglob("*.py"))
    for path in sources:
        yield path.relative_to(_PACKAGE.parent).as_posix(), path.read_bytes()
    for name in page.resources:
        content = data_path("resources", page.game, name).read_bytes()
        yield f"studio/data/resources/{page.game}/{name}", content


def _zipped(entries: Iterable[tuple[str, bytes]]) -> bytes:
    output = BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in entries:
            entry = zipfile.ZipInfo(name)  # undated, so that the same game gives the same file
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return output.getvalue()


def _packed(content: bytes) -> str:
    return b64encode(gzip.compress(content, 6, mtime=0)).decode()


def _suffix(path: Path) -> str:
    return path.suffix.lower() if path.suffix[1:].isalnum() and path.suffix.isascii() else ""


def _data_url(path: Path, content: bytes) -> str:
    # Python's own table, since Windows' registry often has wrong types. Browsers sniff the rest.
    kind = mimetypes.MimeTypes().types_map[True].get(_suffix(path), "application/octet-stream")
    return f"data:{kind};base64,{b64encode(content).decode()}"

"""Media that comes by a drop, the clipboard or a file dialog."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QUrl
from PySide6.QtGui import QImage, QImageWriter

from studio.core.file_errors import reading
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemError
from studio.core.progress import Progress
from studio.engines.sigame import Blob, MediaFile
from studio.engines.sigame.media import EXTENSIONS, classify_file, load_file, natural_order, sniff
from studio.shell.file_types import FileType

_TITLES = {
    "image": QT_TRANSLATE_NOOP("Media", "Images"),
    "audio": QT_TRANSLATE_NOOP("Media", "Audio"),
    "video": QT_TRANSLATE_NOOP("Media", "Video"),
    "html": QT_TRANSLATE_NOOP("Media", "Web pages"),
}
FILE_TYPES = {
    kind: FileType(title, tuple(f".{each}" for each, of in EXTENSIONS.items() if of == kind))
    for kind, title in _TITLES.items()
}
_LIBRARY_FORMAT = "application/x-triptych-packed-files"
_PASTED_NAME = "pasted.png"
_FILES_TO_GLANCE_AT = 20  # a drag asks on every move


class PackedFiles(QMimeData):
    """Rows of a library, dragged within the studio."""

    def __init__(self, files: Iterable[MediaFile]) -> None:
        super().__init__()
        self.files = tuple(files)
        self.setData(_LIBRARY_FORMAT, b"")


@dataclass(frozen=True, slots=True)
class Incoming:
    """What was offered, copied out of the `QMimeData`, which does not outlive its event."""

    paths: Sequence[Path] = ()
    image: QImage | None = None
    files: Sequence[MediaFile] = ()

    @classmethod
    def of(cls, mime: QMimeData) -> "Incoming":
        if isinstance(mime, PackedFiles):
            return cls(files=mime.files)
        if paths := _local_paths(mime):
            return cls(paths)
        return cls(image=QImage(mime.imageData())) if mime.hasImage() else cls()

    def load(self, progress: Progress) -> tuple[list[MediaFile], list[Problem]]:
        """The files, and what is wrong with those left out. It may run on any thread."""
        files, problems = list(self.files), []
        if self.image is not None:
            files.append(classify_file(_PASTED_NAME, Blob.from_bytes(_as_png(self.image))))
        paths = sorted(_unfolded(self.paths), key=lambda path: natural_order(str(path)))
        for done, path in enumerate(paths):
            progress(done / len(paths))
            try:
                files.append(load_file(path))
            except ProblemError as error:
                problems.append(error.problem)
        return files, problems


def can_take(mime: QMimeData) -> bool:
    """Whether a drop or the clipboard holds media, rather than text or a document to open."""
    if isinstance(mime, PackedFiles):
        return True
    if paths := _local_paths(mime):
        try:
            return any(map(_looks_like_media, islice(_unfolded(paths), _FILES_TO_GLANCE_AT)))
        except (OSError, ProblemError):
            return False
    # Office programs put a picture of copied text beside it; browsers, an address beside an image.
    text = mime.text().strip()
    return mime.hasImage() and (not text or QUrl(text).scheme() in ("http", "https", "data"))


def _local_paths(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


def _unfolded(paths: Iterable[Path]) -> Iterator[Path]:
    """A folder stands for the media files in it."""
    for path in paths:
        if path.is_dir():
            with reading(path):
                yield from filter(_has_media_extension, path.iterdir())
        else:
            yield path


def _has_media_extension(path: Path) -> bool:
    return path.suffix[1:].lower() in EXTENSIONS and not path.name.startswith(".")


def _looks_like_media(path: Path) -> bool:
    if _has_media_extension(path):
        return True
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return sniff(file.read(4096)) is not None


def _as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())

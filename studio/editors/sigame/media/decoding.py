"""Turns blobs into Qt images. The generators here run off the UI thread."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from studio.core.file_errors import problem_of
from studio.core.problems import ProblemError
from studio.engines.sigame import Blob
from studio.engines.sigame.media import SVG, UNDECODABLE, Picture, decoding, format_of
from studio.shell.i18n import translate


def image_pictures(blob: Blob, max_side: int) -> Iterator[Picture]:
    """The frames of an image of any format."""
    if format_of(blob) == SVG:
        yield _drawing(blob, max_side)
        return
    from studio.engines.sigame.media.images import pictures

    with decoding(), blob.open() as stream:
        yield from pictures(stream, max_side)


def thumbnail(blob: Blob, max_side: int) -> Picture | None:
    """An image, or a frame of a video; None for a file with nothing to show."""
    format_ = format_of(blob)
    if format_ is None or format_.kind not in ("image", "video"):
        return None
    if format_.kind == "image":
        return next(image_pictures(blob, max_side))
    from studio.engines.sigame.media.video_frames import poster

    with decoding(), blob.open() as stream:
        return poster(stream, max_side)


def clip_seconds(blob: Blob) -> float:
    from studio.engines.sigame.media.clips import probe

    with decoding(), blob.open() as stream:
        return probe(stream).seconds


def to_image(picture: Picture) -> QImage:
    borrowed = QImage(picture.rgba, picture.width, picture.height, QImage.Format.Format_RGBA8888)
    return borrowed.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def failure_text(error: Exception) -> str:
    return translate(problem_of(error).message)


def _drawing(blob: Blob, max_side: int) -> Picture:
    with decoding():
        renderer = QSvgRenderer(blob.read())
    natural = renderer.defaultSize()
    if not renderer.isValid() or natural.isEmpty():
        raise ProblemError(UNDECODABLE.at(cause=SVG.name))
    size = natural.scaled(max_side, max_side, Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(max(1, size.width()), max(1, size.height()), QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    full_size = (natural.width(), natural.height())
    return Picture(image.width(), image.height(), bytes(image.constBits()), full_size)

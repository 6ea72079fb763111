"""Decodes images upright, whatever their name says. Imports Pillow, so import it on first use."""

from collections.abc import Iterator
from typing import BinaryIO

from PIL import ExifTags, Image, ImageOps, ImageSequence, UnidentifiedImageError
from pillow_heif import register_heif_opener

from studio.core.problems import ProblemError
from studio.engines.sigame.media.errors import (
    NOT_MEDIA,
    TOO_MANY_PIXELS,
    UNDECODABLE,
    UNSUPPORTED,
    decoding,
)
from studio.engines.sigame.media.formats import SVG, sniff
from studio.engines.sigame.media.picture import Picture
from studio.engines.sigame.media.recipe import fitted

MAX_MEGAPIXELS = 80
_READERS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "BMP", "TIFF", "HEIF")
_ANIMATED = ("PNG", "GIF", "WEBP", "AVIF")  # other formats' extra frames are pages or previews
_QUARTER_TURNS = (5, 6, 7, 8)
_SHORTEST_FRAME_MS = 20  # browsers show a shorter frame for the default time
_DEFAULT_FRAME_MS = 100

register_heif_opener()


def to_picture(image: Image.Image, full_size: tuple[int, int], seconds: float) -> Picture:
    return Picture(image.width, image.height, image.convert("RGBA").tobytes(), full_size, seconds)


def open_image(stream: BinaryIO) -> Image.Image:
    """Reads the header only, and refuses an image too large to decode."""
    too_large = ProblemError(TOO_MANY_PIXELS.at(megapixels=MAX_MEGAPIXELS))
    try:
        image = Image.open(stream, formats=_READERS)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        stream.seek(0)
        found = sniff(stream.read(4096))
        if found is None or found.kind != "image":
            raise ProblemError(NOT_MEDIA.at()) from error
        if found != SVG:
            raise ProblemError(UNDECODABLE.at(cause=found.name)) from error
        raise ProblemError(UNSUPPORTED.at(format=found.name)) from error
    if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
        raise too_large
    return image


def is_animated(image: Image.Image) -> bool:
    return image.format in _ANIMATED and bool(getattr(image, "is_animated", False))


def upright_size(image: Image.Image) -> tuple[int, int]:
    orientation = image.getexif().get(ExifTags.Base.Orientation)
    turned = orientation in _QUARTER_TURNS and image.format != "TIFF"  # Pillow turns TIFF itself
    return (image.height, image.width) if turned else image.size


def upright_frames(image: Image.Image) -> Iterator[tuple[Image.Image, int]]:
    """Each frame as RGB or RGBA, with its milliseconds; 0 for a still image."""
    animated = is_animated(image)
    for frame in ImageSequence.Iterator(image) if animated else [image]:
        upright = ImageOps.exif_transpose(frame)
        if upright.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
            upright = upright.point(lambda value: value / 256)
        milliseconds = round(frame.info.get("duration", 0))
        if milliseconds < _SHORTEST_FRAME_MS:
            milliseconds = _DEFAULT_FRAME_MS
        mode = "RGBA" if upright.has_transparency_data else "RGB"
        yield upright.convert(mode), milliseconds * animated


def pictures(stream: BinaryIO, max_side: int) -> Iterator[Picture]:
    """The frames of an image, decoded one by one. Raises `ProblemError`."""
    with decoding(), open_image(stream) as image:
        full_size = upright_size(image)
        image.draft(None, fitted(*image.size, max_side))  # a JPEG decodes far faster when smaller
        for frame, milliseconds in upright_frames(image):
            frame.thumbnail((max_side, max_side))
            yield to_picture(frame, full_size, milliseconds / 1000)

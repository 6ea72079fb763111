"""Crops, shrinks and converts an image. An animation stays one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image

from studio.core.problems import ProblemError
from studio.core.progress import Progress
from studio.engines.sigame.media.errors import CANNOT_FIT, TOO_MANY_PIXELS
from studio.engines.sigame.media.formats import GIF, JPEG, PNG, WEBP, Format
from studio.engines.sigame.media.images import open_image, upright_frames, upright_size
from studio.engines.sigame.media.recipe import MASK_CELLS, WHOLE, Mask, Masking, Recipe, fitted

_MAX_ANIMATION_MEGAPIXELS = 300  # every frame is in memory while it is encoded
_BEST_QUALITY, _FAIR_QUALITY = 88, 76
_SCREEN_SIDE = 1920  # pixels beyond a screen's are the first thing to give up
_SMALLEST_SIDE = 64


@dataclass(frozen=True, slots=True)
class _Animation:
    """The frames of an image; a still one has one."""

    frames: Sequence[Image.Image]
    milliseconds: Sequence[int]
    loop: int | None
    colour_profile: bytes | None

    @property
    def side(self) -> int:
        return max(self.frames[0].size)

    def within(self, side: int) -> "_Animation":
        return replace(self, frames=[_within(frame, side) for frame in self.frames])


def prepare_image(
    source: Path, format_: Format, recipe: Recipe, progress: Progress, *, rewrite: bool
) -> bytes | None:
    """The changed image; None if it already follows the recipe and `rewrite` does not insist."""
    with source.open("rb") as stream, open_image(stream) as image:
        size = upright_size(image)
        if not rewrite and recipe.crop == WHOLE and fitted(*size, recipe.max_side) == size:
            return None
        animation = _read(image, recipe, progress)
    return _encode_within(animation, format_, recipe, progress)


def prepare_frame(video: Path, recipe: Recipe, progress: Progress) -> bytes:
    """Encode the frame that is on screen at the recipe's start."""
    from studio.engines.sigame.media.video_frames import poster

    frame = poster(video, recipe.max_side or _SCREEN_SIDE, recipe.start)
    image = Image.frombytes("RGBA", (frame.width, frame.height), frame.rgba)
    return _encode_within(_Animation([image], [0], None, None), JPEG, recipe, progress)


def _encode_within(
    animation: _Animation, format_: Format, recipe: Recipe, progress: Progress
) -> bytes:
    if recipe.max_bytes is None:
        return _encode(animation, _kept_format(animation, format_), _BEST_QUALITY)
    for data in _ever_smaller(animation, format_, recipe.max_bytes):
        progress(0.5)
        if len(data) <= recipe.max_bytes:
            return data
    raise ProblemError(CANNOT_FIT.at(kilobytes=recipe.max_bytes // 1024))


def _read(image: Image.Image, recipe: Recipe, progress: Progress) -> _Animation:
    loop = image.info.get("loop", None if image.format == "GIF" else 0)
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "P") else None
    frames, times, count = [], [], getattr(image, "n_frames", 1)
    for frame, milliseconds in upright_frames(image):
        shown = frame if recipe.mask is None else _masked(frame, recipe.mask)
        part = _within(shown.crop(recipe.crop.in_pixels(*frame.size)), recipe.max_side)
        frames.append(part)
        times.append(milliseconds)
        if len(frames) * part.width * part.height > _MAX_ANIMATION_MEGAPIXELS * 1_000_000:
            raise ProblemError(TOO_MANY_PIXELS.at(megapixels=_MAX_ANIMATION_MEGAPIXELS))
        progress(len(frames) / count / 2)
    return _Animation(frames, times, loop, profile)


def _masked(frame: Image.Image, mask: Mask) -> Image.Image:
    """The detail is thrown away before any blur, so that no filter can bring it back."""
    edges = mask.box.in_pixels(*frame.size)
    part = frame.crop(edges)
    coarse = part.resize(fitted(*part.size, MASK_CELLS), Image.Resampling.BOX)
    match mask.masking:
        case Masking.BLUR:
            part = coarse.resize(part.size, Image.Resampling.BICUBIC)
        case Masking.PIXELATE:
            part = coarse.resize(part.size, Image.Resampling.NEAREST)
        case Masking.COVER:
            part = Image.new(frame.mode, part.size, "black")
    hidden = frame.copy()
    hidden.paste(part, edges)
    return hidden


def _within(frame: Image.Image, side: int | None) -> Image.Image:
    return frame.resize(fitted(*frame.size, side), Image.Resampling.LANCZOS)


def _ever_smaller(animation: _Animation, original: Format, max_bytes: int) -> Iterator[bytes]:
    """Encodings in the order of what they give up: nothing, exactness, then pixels."""
    kept, lossy = _kept_format(animation, original), _lossy_format(animation)
    animation = animation.within(_SCREEN_SIDE)
    yield _encode(animation, kept, _BEST_QUALITY)
    if kept != lossy:
        yield _encode(animation, lossy, _BEST_QUALITY)
    side = animation.side
    while side >= min(_SMALLEST_SIDE, animation.side):
        data = _encode(animation.within(side), lossy, _FAIR_QUALITY)
        yield data
        side = int(side * min(0.9, max(0.4, (max_bytes / len(data)) ** 0.5)))


def _kept_format(animation: _Animation, original: Format) -> Format:
    if original in (JPEG, PNG, GIF, WEBP):
        return original
    return (
        PNG
        if animation.frames[0].getcolors(256) and len(animation.frames) == 1
        else _lossy_format(animation)
    )


def _lossy_format(animation: _Animation) -> Format:
    first = animation.frames[0]
    see_through = first.mode == "RGBA" and first.getchannel("A").getextrema() != (255, 255)
    return WEBP if see_through or len(animation.frames) > 1 else JPEG


def _encode(animation: _Animation, format_: Format, quality: int) -> bytes:
    mode = "RGB" if format_ == JPEG or all(f.mode == "RGB" for f in animation.frames) else "RGBA"
    first, *others = (
        frame if frame.mode == mode else frame.convert(mode) for frame in animation.frames
    )
    first.info.clear()  # the camera, the place and the old orientation stay behind
    options: dict[str, Any] = {"quality": quality, "icc_profile": animation.colour_profile}
    if others:
        options |= {
            "save_all": True,
            "append_images": others,
            "duration": list(animation.milliseconds),
        }
        if animation.loop is not None or format_ != GIF:  # a GIF plays once by having no count
            options["loop"] = 1 if animation.loop is None else animation.loop
        if format_ == GIF and mode == "RGBA":
            options["disposal"] = 2  # or earlier frames show through
    output = BytesIO()
    first.save(output, format_.name.upper(), optimize=format_ == JPEG, **options)
    return output.getvalue()

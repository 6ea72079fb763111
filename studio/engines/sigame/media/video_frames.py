"""Decodes a video into pictures, so that any codec can be shown without the system's help."""

from collections.abc import Callable, Generator
from pathlib import Path
from typing import BinaryIO

# `av` itself comes first: its submodules import each other, which breaks if two threads race.
from av import VideoFrame
from av.video.reformatter import VideoReformatter
from PIL import Image

from studio.core.problems import ProblemError
from studio.engines.sigame.media.clips import open_clip, origin_of, seek, shown_size, video_of
from studio.engines.sigame.media.errors import NOTHING_TO_PLAY, UNKNOWN_CODEC
from studio.engines.sigame.media.images import to_picture
from studio.engines.sigame.media.picture import Picture
from studio.engines.sigame.media.recipe import fitted

_POSTER_SECONDS = 1.0  # videos often fade in from black
_LONGEST_GAP = 0.25  # seconds of video that may go unshown while catching up


def video_pictures(
    source: Path | BinaryIO,
    max_side: int,
    start: float = 0,
    now: Callable[[], float] = lambda: 0,
) -> Generator[Picture, None, None]:
    """Upright frames, from the one on screen at `start`. Those overtaken by `now` are thinned."""
    with open_clip(source) as container:
        stream = video_of(container)
        if stream is None:
            raise ProblemError(NOTHING_TO_PLAY.at())
        if stream.codec_context is None:
            raise ProblemError(UNKNOWN_CODEC.at())
        stream.codec_context.thread_type = "AUTO"
        origin, size, scaler = origin_of(container), shown_size(stream), VideoReformatter()
        seek(container, start)
        held, held_at, shown_at = None, 0.0, float("-inf")
        for frame in container.decode(stream):
            seconds = held_at if frame.pts is None else frame.time - origin
            overtaken = seconds <= now() and held_at - shown_at < _LONGEST_GAP
            if held is not None and seconds > start and not overtaken:
                shown_at = held_at
                yield _picture(scaler, held, size, max_side, held_at)
            held, held_at = frame, seconds
        if held is not None:
            yield _picture(scaler, held, size, max_side, held_at)


def poster(source: Path | BinaryIO, max_side: int, seconds: float = _POSTER_SECONDS) -> Picture:
    """A frame that stands for the video."""
    frames = video_pictures(source, max_side, seconds)
    try:
        return next(frames)
    except StopIteration:
        raise ProblemError(NOTHING_TO_PLAY.at()) from None
    finally:
        frames.close()


def _picture(
    scaler: VideoReformatter, frame: VideoFrame, size: tuple[int, int], side: int, seconds: float
) -> Picture:
    width, height = fitted(*size, side)
    plane = scaler.reformat(frame, width, height, "rgba").planes[0]
    if not frame.rotation and plane.line_size == 4 * width:  # as a rule, and it saves three copies
        return Picture(width, height, bytes(plane), size, seconds)
    image = Image.frombytes("RGBA", (width, height), bytes(plane), "raw", "RGBA", plane.line_size)
    if frame.rotation:
        image = image.rotate(frame.rotation, expand=True)
    return to_picture(image, size[::-1] if frame.rotation % 180 else size, seconds)

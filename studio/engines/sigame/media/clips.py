"""Reads sound and video, AV1 included. Imports PyAV, so import it on first use."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from pathlib import Path
from typing import Any, BinaryIO

import av
from av.container import InputContainer
from av.stream import Disposition
from av.video.stream import VideoStream

from studio.core.problems import ProblemError
from studio.engines.sigame.media.errors import NOTHING_TO_PLAY, UNKNOWN_CODEC, decoding

# Playlists are left out on purpose: they would make the decoder open other files and addresses.
_CONTAINERS = "aac,aiff,amr,asf,avi,flac,flv,matroska,mov,mp3,mpeg,mpegts,mpegvideo,ogg,wav"
# Old Russian tags are rarely UTF-8. PyAV 19 lets that pass by itself, and dropped the argument.
_LENIENT_TAGS: dict[str, Any] = (
    {"metadata_errors": "ignore"} if av.__version__.startswith("18.") else {}
)
_HDR_TRANSFERS = (16, 18)  # PQ and HLG, as ITU-T H.273 numbers them
_BROWSER_VIDEO = ("h264", "av1", "vp8", "vp9")
_BROWSER_AUDIO = ("aac", "mp3", "opus", "vorbis", "flac", "pcm_u8", "pcm_s16le", "pcm_s24le")


@dataclass(frozen=True, slots=True)
class ClipInfo:
    """What a clip holds. A codec is empty where there is no such track."""

    seconds: float
    container: str = ""
    audio_codec: str = ""
    audio_bit_rate: int = 0
    video_codec: str = ""
    size: tuple[int, int] = (0, 0)
    """As stored, with square pixels; a phone's video may be shown turned."""
    pixel_format: str = ""
    is_hdr: bool = False

    @property
    def video_plays_in_browsers(self) -> bool:
        if self.video_codec == "h264":
            return self.pixel_format in ("yuv420p", "yuvj420p")
        return self.video_codec in ("", *_BROWSER_VIDEO)

    @property
    def audio_plays_in_browsers(self) -> bool:
        return self.audio_codec in ("", *_BROWSER_AUDIO)


@contextmanager
def open_clip(source: Path | BinaryIO) -> Iterator[InputContainer]:
    """Opens a clip by its content; whatever fails inside becomes a `ProblemError`."""
    with (
        decoding(),
        av.open(
            str(source.absolute()) if isinstance(source, Path) else source,
            "r",
            container_options={"format_whitelist": _CONTAINERS},
            **_LENIENT_TAGS,
        ) as container,
    ):
        yield container


def video_of(container: InputContainer) -> VideoStream | None:
    """The moving picture; a song's cover is none."""
    moving = (s for s in container.streams.video if not s.disposition & Disposition.attached_pic)
    return next(moving, None)


def origin_of(container: InputContainer) -> float:
    """The time stamp, in seconds, of what a player calls 0:00."""
    return (container.start_time or 0) / av.time_base


def seek(container: InputContainer, seconds: float) -> None:
    """Goes to the last key frame before this time."""
    if seconds <= 0:
        return
    origin, video = origin_of(container), video_of(container)
    lead = 0.0
    # A container without an index, such as MPEG-TS, lands anywhere: back off until it will do.
    while video is not None and lead < seconds:
        container.seek(round((origin + seconds - lead) * av.time_base))
        packets = container.demux(video)
        keys = (p.pts * p.time_base for p in packets if p.is_keyframe and p.pts is not None)
        if next(keys, inf) - origin <= seconds:
            break
        lead = 2 * lead + 1
    container.seek(round((origin + seconds - lead) * av.time_base) if lead < seconds else 0)


def probe(source: Path | BinaryIO) -> ClipInfo:
    """Raises `ProblemError` for anything but a clip."""
    with open_clip(source) as container:
        video = video_of(container)
        audio = container.streams.audio[0] if container.streams.audio else None
        if video is None and audio is None:
            raise ProblemError(NOTHING_TO_PLAY.at())
        if any(track is not None and track.codec_context is None for track in (video, audio)):
            raise ProblemError(UNKNOWN_CODEC.at())
        if video is not None and not (video.codec_context.width and video.codec_context.height):
            raise ProblemError(UNKNOWN_CODEC.at())
        return ClipInfo(
            seconds=(container.duration or 0) / av.time_base or _measured_seconds(container),
            container=container.format.name.partition(",")[0],
            audio_codec=audio.codec_context.codec.canonical_name if audio else "",
            audio_bit_rate=(audio.codec_context.bit_rate or 0) if audio else 0,
            video_codec=video.codec_context.codec.canonical_name if video else "",
            size=shown_size(video) if video else (0, 0),
            pixel_format=(video.codec_context.pix_fmt or "") if video else "",
            is_hdr=video is not None and is_hdr(video),
        )


def is_hdr(video: VideoStream) -> bool:
    return video.codec_context.color_trc in _HDR_TRANSFERS


def shown_size(video: VideoStream) -> tuple[int, int]:
    codec = video.codec_context
    return round(codec.width * (video.sample_aspect_ratio or 1)), codec.height


def _measured_seconds(container: InputContainer) -> float:
    """A recording made in a browser does not state its length."""
    ends = (
        float((packet.pts + (packet.duration or 0)) * packet.time_base)
        for packet in container.demux()
        if packet.pts is not None
    )
    return max(ends, default=0) - origin_of(container)

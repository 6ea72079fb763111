"""Rewrites a clip track by track."""

from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Protocol, cast

import av
from av.audio.frame import AudioFrame
from av.audio.resampler import AudioResampler
from av.audio.stream import AudioStream
from av.container import InputContainer, OutputContainer
from av.video.frame import PictureType, VideoFrame
from av.video.stream import VideoStream

from studio.core.problems import ProblemError
from studio.core.progress import Progress
from studio.engines.sigame.media.clips import is_hdr, open_clip, origin_of, seek, video_of
from studio.engines.sigame.media.errors import NOTHING_TO_PLAY
from studio.engines.sigame.media.recipe import fitted
from studio.engines.sigame.media.sound import AnyPacket, Filter, FilterChain, decoded
from studio.engines.sigame.media.video_frames import poster

_SAMPLE_RATE = 48_000  # the one rate that MP3, AAC and Opus share
_PREROLL_SECONDS = 0.5  # a sound decoder needs some packets before its output is right
_INTERLEAVING_SECONDS = 2.0  # how far one track may run ahead of another in a file
_VIDEO_TIME_BASE = Fraction(1, 90_000)
_TO_STANDARD_RANGE = (
    ":out_transfer=bt709:out_primaries=bt709:out_color_matrix=bt709:intent=perceptual"
)
_BT709 = 1
_TURNS: dict[int, list[Filter]] = {
    90: [("transpose", "cclock")],
    180: [("hflip", ""), ("vflip", "")],
    270: [("transpose", "clock")],
}


@dataclass(frozen=True, slots=True)
class Encoding:
    """One pass over a clip. A codec is an encoder's name, `copy`, or empty to drop the track."""

    start: float
    end: float
    gain: float = 0
    """Decibels."""
    container: str = "mp4"
    audio_codec: str = ""
    audio_rate: int = 0
    video_codec: str = ""
    video_rate: int = 0
    """Bits a second at most; 0 leaves it to the quality."""
    max_side: int | None = None
    fade: float = 0
    spends_rate: bool = False
    """Use all of `video_rate`, even where less would look well enough."""


class _Track(Protocol):
    def write(self, packet: AnyPacket) -> None: ...

    def finish(self) -> None: ...


def transcode(source: Path, target: Path, encoding: Encoding, progress: Progress) -> None:
    """Writes `target`, without the tags and covers that could give an answer away."""
    options = {"movflags": "+faststart"} if encoding.container == "mp4" else {}
    with (
        open_clip(source) as clip,
        av.open(str(target.absolute()), "w", encoding.container, options) as output,
    ):
        tracks = _tracks(source, clip, output, encoding)
        origin, length = origin_of(clip), encoding.end - encoding.start
        seek(clip, encoding.start - _PREROLL_SECONDS)
        for packet in clip.demux(*(clip.streams[index] for index in tracks)):
            if packet.dts is not None:
                done = float(packet.dts * packet.time_base) - origin - encoding.start
                if done > length + _INTERLEAVING_SECONDS:
                    break
                progress(min(1, max(0, done / length)))
            if packet.size:
                tracks[packet.stream.index].write(packet)
        for track in tracks.values():
            track.finish()
    if not target.exists() or not target.stat().st_size:
        raise ProblemError(NOTHING_TO_PLAY.at())


def _tracks(
    source: Path, clip: InputContainer, output: OutputContainer, encoding: Encoding
) -> dict[int, _Track]:
    tracks: dict[int, _Track] = {}
    origin, video = origin_of(clip), video_of(clip)
    if video and encoding.video_codec == "copy":
        tracks[video.index] = _Copied(video, output)
    elif video and encoding.video_codec:
        upright = poster(source, 16).full_size  # only a decoded frame tells how it is turned
        tracks[video.index] = _Video(video, output, encoding, origin, upright)
    if encoding.audio_codec:
        audio = clip.streams.audio[0]
        if encoding.audio_codec == "copy":
            tracks[audio.index] = _Copied(audio, output)
        else:
            tracks[audio.index] = _Audio(audio, output, encoding, origin)
    return tracks


class _Copied:
    def __init__(self, source: AudioStream | VideoStream, output: OutputContainer) -> None:
        self._output = output
        self._stream = output.add_stream_from_template(source, opaque=True)

    def write(self, packet: AnyPacket) -> None:
        packet.stream = self._stream
        self._output.mux(packet)

    def finish(self) -> None:
        """Nothing is held back."""


class _Audio:
    def __init__(
        self, source: AudioStream, output: OutputContainer, encoding: Encoding, origin: float
    ) -> None:
        self._source, self._output = source, output
        layout = "stereo" if source.codec_context.channels > 1 else "mono"
        stream = output.add_stream(encoding.audio_codec, _SAMPLE_RATE, layout=layout)
        self._stream = cast(AudioStream, stream)
        self._stream.codec_context.bit_rate = encoding.audio_rate
        self._resampler = AudioResampler("fltp", layout, _SAMPLE_RATE)
        start, end = origin + encoding.start, origin + encoding.end
        filters = [("atrim", f"start={start:f}:end={end:f}"), ("asetpts", f"PTS-({start:f})/TB")]
        filters.append(("aresample", "async=1:first_pts=0"))  # repairs gaps and overlaps in time
        if encoding.gain:
            limiter = ("alimiter", "limit=0.89:level=0:latency=1")
            filters += [("volume", f"{encoding.gain:f}dB"), limiter]
        if fade := encoding.fade:
            filters += [
                ("afade", f"in:d={fade:f}"),
                ("afade", f"out:st={end - start - fade:f}:d={fade:f}"),
            ]
        self._chain = FilterChain(filters)

    def write(self, packet: AnyPacket) -> None:
        for frame in decoded(packet):
            self._resample(cast(AudioFrame, frame))

    def finish(self) -> None:
        self._resample(None)
        self._encode(None)
        self._output.mux(self._stream.encode(None))

    def _resample(self, frame: AudioFrame | None) -> None:
        for resampled in self._resampler.resample(frame):
            self._encode(resampled)

    def _encode(self, frame: AudioFrame | None) -> None:
        for filtered in self._chain.run(frame):
            self._output.mux(self._stream.encode(cast(AudioFrame, filtered)))


class _Video:
    def __init__(
        self,
        source: VideoStream,
        output: OutputContainer,
        encoding: Encoding,
        origin: float,
        upright: tuple[int, int],
    ) -> None:
        self._source, self._output = source, output
        self._start, self._end = origin + encoding.start, origin + encoding.end
        options = {"crf": "23", "preset": "veryfast"}
        if encoding.spends_rate:
            options = {"b": str(encoding.video_rate), "preset": "veryfast"}
        if encoding.video_rate:
            options |= {"maxrate": str(encoding.video_rate), "bufsize": str(encoding.video_rate)}
        stream = output.add_stream(encoding.video_codec, source.guessed_rate or 25, options)
        self._stream = cast(VideoStream, stream)
        width, height = (max(2, side // 2 * 2) for side in fitted(*upright, encoding.max_side))
        encoder = self._stream.codec_context
        encoder.width, encoder.height, encoder.pix_fmt = width, height, "yuv420p"
        encoder.time_base = _VIDEO_TIME_BASE
        source.codec_context.thread_type = encoder.thread_type = "AUTO"
        self._scaling = f"{width}:{height}:out_range=tv"
        if is_hdr(source):
            self._scaling += _TO_STANDARD_RANGE
            encoder.color_trc = encoder.color_primaries = encoder.colorspace = _BT709
        self._chain: FilterChain | None = None
        self._opening: VideoFrame | None = None
        self._last_pts = -1

    def write(self, packet: AnyPacket) -> None:
        for frame in decoded(packet):
            self._take(cast(VideoFrame, frame))

    def finish(self) -> None:
        for frame in self._source.decode(None):
            frame.time_base = self._source.time_base
            self._take(frame)
        self._encode_opening()
        self._output.mux(self._stream.encode(None))

    def _take(self, frame: VideoFrame) -> None:
        if frame.pts is None or frame.time >= self._end:
            return
        if frame.time <= self._start:  # the last of these is on screen when the part begins
            self._opening = frame
        else:
            self._encode_opening()
            self._encode(frame, frame.time - self._start)

    def _encode_opening(self) -> None:
        if self._opening is not None:
            self._encode(self._opening, 0)
            self._opening = None

    def _encode(self, frame: VideoFrame, seconds: float) -> None:
        if self._chain is None:
            scale = ("scale", self._scaling)
            self._chain = FilterChain(
                [*_TURNS.get(frame.rotation % 360, []), scale, ("format", "yuv420p")]
            )
        for filtered in self._chain.run(frame):
            ready = cast(VideoFrame, filtered)
            self._last_pts = max(self._last_pts + 1, round(seconds / _VIDEO_TIME_BASE))
            ready.pts, ready.time_base = self._last_pts, _VIDEO_TIME_BASE
            ready.pict_type = PictureType.NONE  # or the encoder repeats the source's key frames
            self._output.mux(self._stream.encode(ready))

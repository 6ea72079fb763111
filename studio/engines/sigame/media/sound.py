"""Measures a clip's sound: its loudness and its waveform."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeAlias, cast

# `av` itself comes first: its submodules import each other, which breaks if two threads race.
from av import AudioFrame, AudioResampler
from av.container import InputContainer
from av.error import InvalidDataError
from av.filter import Graph
from av.packet import Packet
from av.video.frame import VideoFrame

from studio.core.progress import Progress, no_progress
from studio.engines.sigame.media.clips import open_clip, origin_of, probe, seek

TARGET_LUFS = -16.0
"""The loudness that levelling aims at, usual for speech and music on the web."""
_SILENCE_LUFS = -69.0
_WAVEFORM_RATE = 8000

AnyPacket: TypeAlias = "Packet[Any]"
Filter: TypeAlias = tuple[str, str]
"""The name of an FFmpeg filter, and its arguments."""


class FilterChain:
    """Filters in a row, set up for the first frame that comes."""

    def __init__(self, filters: Sequence[Filter]) -> None:
        self._filters = filters
        self._graph: Graph | None = None

    def run(self, frame: AudioFrame | VideoFrame | None) -> Iterator[AudioFrame | VideoFrame]:
        """The frames that are ready after this one; None ends the stream."""
        if self._graph is None:
            if frame is None:
                return
            self._graph = self._build(frame)
        try:
            self._graph.push(frame)
            while True:
                yield self._graph.pull()
        except (BlockingIOError, EOFError):
            return

    def _build(self, frame: AudioFrame | VideoFrame) -> Graph:
        graph = Graph()
        if isinstance(frame, AudioFrame):
            sink = "abuffersink"
            source = graph.add_abuffer(
                sample_rate=frame.sample_rate,
                format=frame.format.name,
                layout=frame.layout.name,
                time_base=frame.time_base,
            )
        else:
            sink = "buffersink"
            source = graph.add_buffer(
                width=frame.width,
                height=frame.height,
                format=frame.format,
                time_base=frame.time_base,
            )
        graph.link_nodes(source, *(graph.add(*each) for each in self._filters), graph.add(sink))
        graph.configure()
        return graph


def decoded(packet: AnyPacket) -> Sequence[AudioFrame | VideoFrame]:
    """A packet's frames. Players skip a damaged packet, and many an MP3 has one."""
    try:
        return cast(Sequence[AudioFrame | VideoFrame], packet.decode())
    except InvalidDataError:
        return ()


def loudness(
    path: Path, start: float = 0, end: float | None = None, progress: Progress = no_progress
) -> float | None:
    """The integrated loudness (EBU R 128) of a part, in LUFS; None for silence or no sound."""
    end = probe(path).seconds if end is None else end
    as_written = ("aformat", "sample_fmts=flt:channel_layouts=mono|stereo")
    meter, measured = FilterChain([as_written, ("ebur128", "metadata=1:dualmono=1")]), _SILENCE_LUFS
    with open_clip(path) as container:
        for seconds, frame in _sound(container, start):
            if seconds >= end:
                break
            progress((seconds - start) / (end - start))
            for metered in meter.run(frame):
                measured = float(metered.metadata.get("lavfi.r128.I", measured))
    return measured if measured > _SILENCE_LUFS else None


def waveform_peaks(path: Path, count: int, progress: Progress = no_progress) -> list[float]:
    """The peaks, from 0 to 1, of `count` equal parts of the sound: a waveform to draw."""
    length, peaks = probe(path).seconds, [0.0] * count
    resampler = AudioResampler("flt", "mono", _WAVEFORM_RATE)
    per_peak = max(1.0, length * _WAVEFORM_RATE / count)
    done = 0
    with open_clip(path) as container:
        for _, frame in _sound(container, 0):
            for mono in resampler.resample(frame):
                samples = abs(mono.to_ndarray()[0])
                for offset in range(0, len(samples), int(per_peak)):
                    index = min(count - 1, int((done + offset) / per_peak))
                    peak = float(samples[offset : offset + int(per_peak)].max())
                    peaks[index] = min(1.0, max(peaks[index], peak))
                done += len(samples)
            progress(min(1.0, done / per_peak / count))
    return peaks


def _sound(container: InputContainer, start: float) -> Iterator[tuple[float, AudioFrame]]:
    if not container.streams.audio:
        return
    seek(container, start)
    origin = origin_of(container)
    for packet in container.demux(container.streams.audio[0]):
        for frame in decoded(packet):
            seconds = (frame.time or 0) - origin
            if isinstance(frame, AudioFrame) and (seconds >= start or not start):
                yield max(start, seconds), frame

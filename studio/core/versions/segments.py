"""Finds the parts of a file that its other versions are likely to share."""

import struct
import zipfile
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

SMALLEST_SHARED = 8 * 1024

_LOCAL_HEADER = struct.Struct("<26xHH")


class Segment(NamedTuple):
    """A run of bytes in a file."""

    start: int
    size: int


def shared_segments(stream: BinaryIO, size: int) -> list[Segment]:
    """Return the packed bytes of an archive's larger media, in order. Other files have none."""
    try:
        found = sorted(_entries(stream))
    except (zipfile.BadZipFile, struct.error, ValueError, NotImplementedError, OSError):
        return []
    segments, end = [], 0
    for segment in found:  # the entries of a damaged archive may overlap, or run past its end
        if end <= segment.start <= size - segment.size:
            segments.append(segment)
            end = segment.start + segment.size
    return segments


def between(segments: list[Segment], size: int) -> list[Segment]:
    """Return what lies before each of the segments, and after the last."""
    starts = [0, *(segment.start + segment.size for segment in segments)]
    ends = [*(segment.start for segment in segments), size]
    return [Segment(start, end - start) for start, end in zip(starts, ends, strict=True)]


def _entries(stream: BinaryIO) -> Iterator[Segment]:
    with zipfile.ZipFile(stream) as archive:
        for entry in archive.infolist():
            # What lies at an archive's root describes it, and differs in each version.
            if entry.compress_size >= SMALLEST_SHARED and "/" in entry.filename:
                stream.seek(entry.header_offset)
                name_and_extra = sum(_LOCAL_HEADER.unpack(stream.read(_LOCAL_HEADER.size)))
                yield Segment(stream.tell() + name_and_extra, entry.compress_size)

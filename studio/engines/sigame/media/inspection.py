"""Looks inside a packed file for what would keep players from seeing or hearing it."""

from collections.abc import Iterator

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, Problem, ProblemError, ProblemKind, Severity
from studio.core.progress import Progress, no_progress
from studio.engines.sigame.fixes import ConvertFile
from studio.engines.sigame.media.errors import NOT_MEDIA, UNDECODABLE, decoding
from studio.engines.sigame.media.formats import KINDS, SVG, format_of
from studio.engines.sigame.model import MediaFile
from studio.engines.sigame.place import Place

DAMAGED = ProblemKind(
    Severity.WARNING, "media-damaged", QT_TRANSLATE_NOOP("media", "{name} is damaged or cut short.")
)
NOT_FOR_BROWSERS = ProblemKind(
    Severity.WARNING,
    "media-not-for-browsers",
    QT_TRANSLATE_NOOP("media", "Many players’ browsers cannot play {name}, which is {format}."),
)
HIGH_DYNAMIC_RANGE = ProblemKind(
    Severity.WARNING,
    "media-hdr",
    QT_TRANSLATE_NOOP("media", "{name} is an HDR video, and will look washed out on many screens."),
)
_CONVERT = QT_TRANSLATE_NOOP("media", "Convert for browsers")
_SHORTEST_WHOLE = 0.9
_SMALL_SIDE = 64


def inspect_file(file: MediaFile, progress: Progress = no_progress) -> list[Problem]:
    """This reads the whole file. What could not be read for another reason is not reported."""
    progress(0)
    try:
        with decoding():
            return list(_problems(file, progress))
    except ProblemError as error:
        is_damaged = error.problem.code in (UNDECODABLE.code, NOT_MEDIA.code)
        return [DAMAGED.at(Place(media=file.key), name=file.name)] if is_damaged else []


def _problems(file: MediaFile, progress: Progress) -> Iterator[Problem]:
    format_ = format_of(file.blob)
    if KINDS[file.folder] == "html" or format_ == SVG:
        return
    if format_ is None:
        raise ProblemError(NOT_MEDIA.at())
    if not format_.plays_in_browsers:
        yield _unplayable(file, format_.name)
    elif format_.kind == "image":
        from studio.engines.sigame.media.images import pictures

        with file.blob.open() as stream:
            next(pictures(stream, _SMALL_SIDE))
    else:
        yield from _clip_problems(file, progress)


def _clip_problems(file: MediaFile, progress: Progress) -> Iterator[Problem]:
    from studio.engines.sigame.media.clips import open_clip, origin_of, probe

    with file.blob.open() as stream:
        info = probe(stream)
    if not info.video_plays_in_browsers:
        yield _unplayable(file, f"{info.video_codec} {info.pixel_format}")
    elif not info.audio_plays_in_browsers:
        yield _unplayable(file, info.audio_codec)
    if info.is_hdr:
        place, fixes = Place(media=file.key), [_conversion(file)]
        yield HIGH_DYNAMIC_RANGE.at(place, fixes=fixes, name=file.name)
    with file.blob.open() as stream, open_clip(stream) as clip:
        end, origin = 0.0, origin_of(clip)
        for packet in clip.demux():
            progress(0)
            if packet.pts is not None:
                end = max(
                    end, float((packet.pts + (packet.duration or 0)) * packet.time_base) - origin
                )
    # Only these containers state a length that is not an estimate.
    if info.container in ("mov", "matroska") and end < _SHORTEST_WHOLE * info.seconds:
        yield DAMAGED.at(Place(media=file.key), name=file.name)


def _unplayable(file: MediaFile, format_name: str) -> Problem:
    place, fixes = Place(media=file.key), [_conversion(file)]
    return NOT_FOR_BROWSERS.at(place, fixes=fixes, name=file.name, format=format_name)


def _conversion(file: MediaFile) -> Fix:
    return Fix(Message(_CONVERT), ConvertFile(file.key))

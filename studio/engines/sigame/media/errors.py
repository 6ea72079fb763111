"""What can go wrong with a media file."""

import errno
import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from studio.core.file_errors import cause_of, problem_of
from studio.core.messages import QT_TRANSLATE_NOOP, Text
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.core.progress import CancelledError

log = logging.getLogger(__name__)

# FFmpeg reports damaged data with the system's other codes, such as "not permitted".
_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EACCES, errno.EROFS, errno.ENOENT)


def _error(code: str, text: Text) -> ProblemKind:
    return ProblemKind(Severity.ERROR, code, text)


NOT_MEDIA = _error(
    "not-media", QT_TRANSLATE_NOOP("media", "This is not an image, a sound, a video or a web page.")
)
UNDECODABLE = _error(
    "media-undecodable",
    QT_TRANSLATE_NOOP("media", "The file is damaged or in an unknown format ({cause})."),
)
UNKNOWN_CODEC = _error(
    UNDECODABLE.code, QT_TRANSLATE_NOOP("media", "The clip has a track that cannot be decoded.")
)
UNSUPPORTED = _error(
    "media-unsupported",
    QT_TRANSLATE_NOOP("media", "Triptych cannot convert {format}. Save the image as PNG or JPEG."),
)
INACCESSIBLE = _error(
    "media-inaccessible", QT_TRANSLATE_NOOP("media", "Cannot use the file: {cause}.")
)
TOO_MANY_PIXELS = _error(
    "media-too-many-pixels",
    QT_TRANSLATE_NOOP("media", "The image is larger than the limit of {megapixels} megapixels."),
)
NOTHING_TO_PLAY = _error(
    "media-empty", QT_TRANSLATE_NOOP("media", "There is no sound or picture in this part.")
)
CANNOT_FIT = _error(
    "media-cannot-fit",
    QT_TRANSLATE_NOOP("media", "It cannot be made as small as {kilobytes} KB. Trim or replace it."),
)
BAD_NAME = _error(
    "media-bad-name",
    QT_TRANSLATE_NOOP("media", "“{name}” cannot be the name of a file. Try “{suggestion}”."),
)
NAME_TAKEN = _error(
    "media-name-taken", QT_TRANSLATE_NOOP("media", "Another file is already named “{name}”.")
)


@contextmanager
def decoding() -> Iterator[None]:
    """Report a failure as a `ProblemError` that blames the disk, the file or Triptych itself."""
    try:
        yield
    except (ProblemError, CancelledError):
        raise
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _DISK_ERRORS:
            raise ProblemError(INACCESSIBLE.at(cause=cause_of(error))) from error
        if not _is_about_the_data(error):
            log.exception("A fault while reading or writing media")
            raise ProblemError(problem_of(error)) from error
        cause = getattr(error, "strerror", None) or str(error) or type(error).__name__
        raise ProblemError(UNDECODABLE.at(cause=cause)) from error


def _is_about_the_data(error: Exception) -> bool:
    """FFmpeg's errors have types of their own; Pillow's readers raise anything at all."""
    if isinstance(error, OSError) or type(error).__module__ == "av.error":
        return True
    *_, (innermost, _) = traceback.walk_tb(error.__traceback__)
    is_in_pillow = innermost.f_globals.get("__name__", "").startswith("PIL.")
    return is_in_pillow and not isinstance(error, ImportError | MemoryError)

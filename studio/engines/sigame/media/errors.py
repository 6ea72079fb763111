"""What can go wrong with a media file."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from studio.core.file_errors import cause_of
from studio.core.messages import QT_TRANSLATE_NOOP, Text
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.core.progress import CancelledError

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
    """Report a codec's failure as a `ProblemError`: on damaged data they raise anything at all."""
    try:
        yield
    except (ProblemError, CancelledError):
        raise
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _DISK_ERRORS:
            raise ProblemError(INACCESSIBLE.at(cause=cause_of(error))) from error
        cause = getattr(error, "strerror", None) or str(error) or type(error).__name__
        raise ProblemError(UNDECODABLE.at(cause=cause)) from error

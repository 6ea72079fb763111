"""Guards the reading of XLSX and DOCX files, which are archives of XML."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZipFile

from studio.core import limits
from studio.core.files import TOO_LARGE
from studio.core.problems import ProblemError, ProblemKind
from studio.core.progress import CancelledError

_DOCTYPE = re.compile(rb"<\0*!\0*D\0*O\0*C\0*T")  # in UTF-16 too


@contextmanager
def office_archive(
    data: bytes, unreadable: ProblemKind, *, reads_media: bool = False
) -> Iterator[ZipFile]:
    """Refuses a vast or hostile archive, and turns a library's failure into `unreadable`."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            parts = [each for each in archive.infolist() if "/media/" not in each.filename]
            counted = archive.infolist() if reads_media else parts
            if sum(entry.file_size for entry in counted) > limits.PACKAGE_XML_BYTES:
                megabytes = limits.PACKAGE_XML_BYTES // limits.MEGABYTE
                raise ProblemError(TOO_LARGE.at(megabytes=megabytes))
            for entry in parts:
                if _DOCTYPE.search(archive.read(entry)):
                    raise ProblemError(unreadable.at(cause=f"DTD: {entry.filename}"))
            yield archive
    except (ProblemError, CancelledError):
        raise
    except Exception as error:  # on a damaged file the libraries raise anything at all
        cause = str(error).partition("\n")[0] or type(error).__name__
        raise ProblemError(unreadable.at(cause=cause)) from error

"""Writes a blob to a file of its own, as safely as a document."""

import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from studio.core.files import NOT_READ_BACK
from studio.core.problems import ProblemError
from studio.core.progress import Progress
from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.spool import CHUNK_BYTES


@dataclass(frozen=True, slots=True)
class BlobContents:
    """What `core.files.save` takes."""

    blob: Blob

    def write(self, stream: BinaryIO, progress: Progress) -> None:
        for chunk in self.blob.chunks():
            stream.write(chunk)
            progress(stream.tell() / max(1, self.blob.size))

    def verify(self, path: Path) -> None:
        if not self.is_in(path):
            raise ProblemError(NOT_READ_BACK.at())

    def is_in(self, path: Path) -> bool:
        """Whether a file already holds these bytes."""
        if not path.is_file() or path.stat().st_size != self.blob.size:
            return False
        crc = 0
        with path.open("rb") as file:
            while chunk := file.read(CHUNK_BYTES):
                crc = zlib.crc32(chunk, crc)
        return crc == self.blob.crc

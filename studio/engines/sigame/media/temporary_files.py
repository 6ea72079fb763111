"""Temporary files, for decoders and other processes that want a path."""

import shutil
import tempfile
import weakref
from itertools import count
from pathlib import Path

from studio.core.progress import Progress, no_progress
from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.media.errors import decoding
from studio.engines.sigame.spool import temporary_folder


class TemporaryFiles:
    """A private folder that is deleted with this object."""

    def __init__(self) -> None:
        with decoding():
            self._folder = Path(tempfile.mkdtemp(prefix="triptych-media-", dir=temporary_folder()))
        self._numbers = count()
        weakref.finalize(self, shutil.rmtree, self._folder, ignore_errors=True)

    def new_path(self) -> Path:
        """Without an extension, so that nothing goes by one, and no name of an author's."""
        with decoding():  # the system may have cleaned its temporary folder
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
        return self._folder / str(next(self._numbers))

    def unpack(self, blob: Blob, progress: Progress = no_progress) -> Path:
        path = self.new_path()
        with decoding(), path.open("wb") as file:
            for chunk in blob.chunks():
                file.write(chunk)
                progress(file.tell() / max(1, blob.size))
        return path

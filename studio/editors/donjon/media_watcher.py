"""Checks a story again when a picture or a sound that it lacks may have arrived."""

from __future__ import annotations

from PySide6.QtCore import QFileSystemWatcher

from studio.editors.donjon.live_build import LiveBuild
from studio.engines.donjon.analysis import IMAGES, MISSING_MEDIA, MUSIC, SOUNDS, media_folders


class MediaWatcher(QFileSystemWatcher):
    """Watches nothing while no file is missing, so that saving in the folder costs no build."""

    def __init__(self, live: LiveBuild) -> None:
        super().__init__(live)
        self._live = live
        live.built.connect(self._follow_build)
        self.directoryChanged.connect(live.schedule)

    def _follow_build(self) -> None:
        wanted: set[str] = set()
        if any(problem.code == MISSING_MEDIA.code for problem in self._live.problems):
            for kind in (IMAGES, MUSIC, SOUNDS):
                for folder in media_folders(self._live.build, kind):
                    # A folder that is yet to be made will change the nearest one above it.
                    existing = (each for each in (folder, *folder.parents) if each.is_dir())
                    wanted.add(next(existing, folder).as_posix())
        watched = set(self.directories())
        if stale := watched - wanted:
            self.removePaths(sorted(stale))
        if fresh := wanted - watched:
            self.addPaths(sorted(fresh))

"""Plays and trims a sound and a video of the sample package. `try_install` runs it."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from studio.core.data import data_path
from studio.editors.sigame.media.player import MediaPlayer
from studio.engines.sigame import Blob, read_package
from studio.engines.sigame.media import Recipe, prepare
from studio.engines.sigame.media.clips import probe

SAMPLE = data_path("samples", "sigame", "cabinet-of-curiosities.siq")
CLIPS = {"audio": ("Audio", "lullaby.mp3"), "video": ("Video", "sorting.mp4")}
RECIPE = Recipe(start=0.5, end=1.5, level=True)
TIMEOUT_MS = 60_000


def trim(blob: Blob, kind: str) -> Blob:
    with TemporaryDirectory() as folder:
        source, target = Path(folder, "source"), Path(folder, "target")
        source.write_bytes(blob.read())
        prepare(source, target, kind, RECIPE)
        seconds = probe(target).seconds
        if abs(seconds - 1) > 0.2:
            sys.exit(f"the {kind} was trimmed to {seconds} s instead of 1 s")
        return Blob.from_bytes(target.read_bytes())


def play(blob: Blob, kind: str) -> None:
    player, pictures = MediaPlayer(), []
    player.playback.pictured.connect(pictures.append)
    player.finished.connect(lambda: QApplication.exit(0))
    player.failed.connect(lambda: QApplication.exit(1))
    QTimer.singleShot(TIMEOUT_MS, player, lambda: QApplication.exit(1))
    player.play(blob, kind)
    if QApplication.exec():
        sys.exit(f"the {kind} did not play to its end. {player.message}")
    if kind == "video" and not pictures:
        sys.exit("the video showed no picture")
    player.stop()


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    package = read_package(SAMPLE).package
    for kind, key in CLIPS.items():
        play(trim(package.blob(*key), kind), kind)
    print("A sound and a video were trimmed and played.")

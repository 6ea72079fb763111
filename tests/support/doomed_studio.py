"""A real studio that edits a file of each game, says so, and waits to be ended.

Run as `python -m tests.support.doomed_studio MODE PACKAGE LEVEL STORY`. In the mode `timed` it
speaks once it has kept copies. In the others it never keeps any unasked, and in `logout` it is told
that the user logs out.
"""

import sys
from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QTimer

from studio.app import main
from studio.engines.sigame import Blob, MediaFile
from studio.engines.zwadrax import Cell, Tile
from studio.shell.window.main_window import MainWindow
from studio.shell.window.recovery import RecoveryKeeper

NEW_MEDIA = b"<p>Added, and never saved.</p>"
NEW_LINE = "\n-- Une idée à ne pas perdre.\n"


def edit(window, mode):
    quiz, puzzle, story = (tab.documents[0] for tab in window.tabs.editor_tabs)
    media = (*quiz.package.media, MediaFile("Html", "new.html", Blob.from_bytes(NEW_MEDIA)))
    quiz.edit(replace(quiz.package, name="Renamed", media=media), "Edit")
    puzzle.edit("Edit", puzzle.level.with_tiles({Cell(0, 0): Tile.LADDER}))
    story.buffer.replace_text(story.text + NEW_LINE, "Edit")
    window.recovery.written.connect(lambda: print("kept", flush=True))
    if mode != "timed":
        print("edited", flush=True)
    if mode == "logout":  # Windows then ends the event loop, and closes no window
        QTimer.singleShot(0, QCoreApplication.exit)


def run(mode, *paths):
    def open_and_edit(window, opened):
        open_paths(window, opened)
        edit(window, mode)

    open_paths, MainWindow.open_paths = MainWindow.open_paths, open_and_edit
    if mode != "timed":
        RecoveryKeeper._schedule = lambda keeper: None
    return main(list(paths))


if __name__ == "__main__":
    sys.exit(run(*sys.argv[1:]))

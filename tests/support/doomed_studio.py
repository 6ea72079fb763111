"""A real studio that edits a file of each game, says when it has kept copies, and waits.

Run as `python -m tests.support.doomed_studio PACKAGE LEVEL STORY`, to be killed.
"""

import sys
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QApplication

from studio.app import GAMES
from studio.engines.sigame import Blob, MediaFile
from studio.engines.zwadrax import Cell, Tile
from studio.shell.launch import Request, make_window
from studio.shell.plugin import load_plugins

NEW_MEDIA = b"<p>Added, and never saved.</p>"
NEW_LINE = "\n-- Une idée à ne pas perdre.\n"


def main():
    window = make_window(load_plugins(GAMES), Request())
    window.show()
    quiz, puzzle, story = (window.workspace.open(Path(name)).documents[0] for name in sys.argv[1:])
    media = (*quiz.package.media, MediaFile("Html", "new.html", Blob.from_bytes(NEW_MEDIA)))
    quiz.edit(replace(quiz.package, name="Renamed", media=media), "Edit")
    puzzle.edit("Edit", puzzle.level.with_tiles({Cell(0, 0): Tile.LADDER}))
    story.buffer.replace_text(story.text + NEW_LINE, "Edit")
    window.recovery.written.connect(lambda: print("kept", flush=True))
    QApplication.exec()


if __name__ == "__main__":
    main()

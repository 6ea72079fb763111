"""`triptych donjon export`: a story as the one file that the official player takes."""

import argparse
from pathlib import Path

from studio.cli.donjon.loader import GameLoader
from studio.cli.output import Status
from studio.core import files
from studio.engines.donjon.analysis import flatten


def run(options: argparse.Namespace) -> Status:
    target: Path = options.target
    build = GameLoader(options).story(options.story)
    if not build.ok:
        return Status.FAILED
    sources = (file.span.path for file in (*build.files, build.actions) if file)
    if target.exists() and any(source and target.samefile(source) for source in sources):
        options.parser.error(f"{target} is a file of the story, which exporting would replace")
    files.save(target, flatten(build).encode())
    return Status.DONE

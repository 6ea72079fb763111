"""`triptych donjon publish`: a story as a web page."""

import argparse

from studio.cli.donjon.loader import GameLoader
from studio.cli.output import Status
from studio.cli.publishing import publish
from studio.engines.donjon.web import story_page


def run(options: argparse.Namespace) -> Status:
    build = GameLoader(options).story(options.story)
    root = build.files[0].span.path or options.story
    return publish(story_page(build, root.stem), options) if build.ok else Status.FAILED

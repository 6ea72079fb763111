"""What the games' `publish` commands share."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from studio.cli.output import Status, path_ending_in, report

if TYPE_CHECKING:
    from studio.core.publishing.page import WebPage


def add_page_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "target",
        type=path_ending_in(".html", ".htm", ".zip"),
        metavar="OUT",
        help="an .html file, or a .zip for itch.io",
    )
    parser.add_argument(
        "--runtime", type=Path, metavar="FOLDER", help="a copy of Pyodide to put in the page"
    )


def publish(page: "WebPage", options: argparse.Namespace) -> Status:
    from studio.core.publishing.page import write_page

    write_page(page, options.target, options.runtime)
    for warning in page.warnings:
        report(warning)
    return Status.DONE

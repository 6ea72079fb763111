"""`triptych sigame import` and `export`."""

import argparse
from pathlib import Path

from studio.cli.output import Commands, Status, report
from studio.cli.sigame.reading import read_whole
from studio.core.problems import ProblemError, has_errors


def add_commands(commands: Commands) -> None:
    importing = commands.add_parser(
        "import",
        help="make a package from a text or a table",
        description="Make a package from a text or a table. Any error stops it from being written.",
    )
    importing.add_argument(
        "source", metavar="IN", type=Path, help=".txt, .docx, .csv, .tsv, .xlsx or .yaml"
    )
    importing.add_argument("target", metavar="OUT.siq", type=Path)
    importing.set_defaults(run=_import)
    exporting = commands.add_parser(
        "export",
        help="write a host's sheet, a text or a table",
        description="Write a host's sheet (.html, .pdf), or a text or a table that imports back.",
    )
    exporting.add_argument("source", metavar="IN.siq", type=Path)
    exporting.add_argument(
        "target", metavar="OUT", type=Path, help=".html, .pdf, or any format that import reads"
    )
    exporting.add_argument(
        "--language",
        choices=("en", "ru", "fr"),
        help="of the headings and labels (default: the package's)",
    )
    exporting.set_defaults(run=_export)


def _import(options: argparse.Namespace) -> Status:
    from studio.engines.sigame import write_package
    from studio.engines.sigame.exchange import IMPORT_SUFFIXES, UNKNOWN_FORMAT, import_file

    if options.target.suffix.lower() in IMPORT_SUFFIXES:  # a slip must not destroy a table
        raise ProblemError(UNKNOWN_FORMAT.at(path=options.target, suffixes=".siq"))
    imported = import_file(options.source)
    for problem in imported.problems:
        report(problem)
    if has_errors(imported.problems):
        return Status.FAILED
    write_package(imported.package, options.target)
    return Status.DONE


def _export(options: argparse.Namespace) -> Status:
    from studio.engines.sigame.exchange import export_file

    with read_whole(options.source) as loaded:
        problems = export_file(
            loaded.package, options.target, options.language, print_pdf=_print_pdf
        )
    for problem in problems:
        report(problem.in_file(options.source))
    return Status.DONE


def _print_pdf(page: str) -> bytes:
    from studio.editors.sigame.exchange.pdf import print_pdf

    return print_pdf(page)

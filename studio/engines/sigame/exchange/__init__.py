"""Packages from texts and tables, and back; and the host's sheet."""

from studio.engines.sigame.exchange.exporting import EXPORT_SUFFIXES, export_file, language_of
from studio.engines.sigame.exchange.host_sheet import render_host_sheet
from studio.engines.sigame.exchange.importing import (
    IMPORT_SUFFIXES,
    Imported,
    ImportedRow,
    import_file,
    import_text,
)
from studio.engines.sigame.exchange.listing import package_lines
from studio.engines.sigame.exchange.merging import merged_into
from studio.engines.sigame.exchange.problems import UNKNOWN_FORMAT

__all__ = [
    "EXPORT_SUFFIXES",
    "IMPORT_SUFFIXES",
    "UNKNOWN_FORMAT",
    "Imported",
    "ImportedRow",
    "export_file",
    "import_file",
    "import_text",
    "language_of",
    "merged_into",
    "package_lines",
    "render_host_sheet",
]

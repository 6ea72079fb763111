"""Packages from texts and tables, and back; and the host's sheet."""

from studio.engines.sigame.exchange.exporting import EXPORT_SUFFIXES, export_file, language_of
from studio.engines.sigame.exchange.host_sheet import render_host_sheet
from studio.engines.sigame.exchange.importing import (
    IMPORT_SUFFIXES,
    Imported,
    ImportedRow,
    ImportSource,
    import_file,
    import_source,
    import_text,
    load_source,
)
from studio.engines.sigame.exchange.layouts.lines import relabelled
from studio.engines.sigame.exchange.listing import package_lines
from studio.engines.sigame.exchange.merging import merged_into
from studio.engines.sigame.exchange.problems import UNKNOWN_FORMAT
from studio.engines.sigame.exchange.vocabulary import Field
from studio.engines.sigame.scripts.type_names import LANGUAGES

__all__ = [
    "EXPORT_SUFFIXES",
    "IMPORT_SUFFIXES",
    "LANGUAGES",
    "UNKNOWN_FORMAT",
    "Field",
    "ImportSource",
    "Imported",
    "ImportedRow",
    "export_file",
    "import_file",
    "import_source",
    "import_text",
    "language_of",
    "load_source",
    "merged_into",
    "package_lines",
    "relabelled",
    "render_host_sheet",
]

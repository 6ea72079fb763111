"""Packages from texts and tables, and back; and the host's sheet."""

from studio.engines.sigame.exchange.exporting import EXPORT_SUFFIXES, export_file
from studio.engines.sigame.exchange.importing import (
    IMPORT_SUFFIXES,
    Imported,
    ImportedRow,
    import_file,
    import_text,
)

__all__ = [
    "EXPORT_SUFFIXES",
    "IMPORT_SUFFIXES",
    "Imported",
    "ImportedRow",
    "export_file",
    "import_file",
    "import_text",
]

"""The game's files: read as their authors meant them, and written back with the least change."""

from studio.engines.zwadrax.formats.entries import Entry, parse_binding, scan_entries
from studio.engines.zwadrax.formats.level_reader import is_truncated
from studio.engines.zwadrax.names import LEVEL_SUFFIX, SOLUTION_SUFFIX
from studio.engines.zwadrax.origin import Origin

__all__ = [
    "LEVEL_SUFFIX",
    "SOLUTION_SUFFIX",
    "Entry",
    "Origin",
    "is_truncated",
    "parse_binding",
    "scan_entries",
]

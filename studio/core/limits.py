"""The largest inputs that the studio takes. Readers check them before memory is spent."""

from typing import Final

MEGABYTE: Final = 1024 * 1024

PACKAGE_XML_BYTES: Final = 200 * MEGABYTE
ARCHIVE_ENTRIES: Final = 100_000
TABLE_BYTES: Final = 50 * MEGABYTE

LEVEL_SIDE: Final = 256
LEVEL_BYTES: Final = 4 * MEGABYTE

STORY_BYTES: Final = 20 * MEGABYTE
INCLUDE_DEPTH: Final = 32

SAVE_BYTES: Final = 200 * MEGABYTE
STEPS: Final = 1_000_000
NESTING_DEPTH: Final = 100

VERSIONS_BYTES: Final = 2048 * MEGABYTE
VERSIONS_DAYS: Final = 90
VERSIONS_PER_FILE: Final = 200

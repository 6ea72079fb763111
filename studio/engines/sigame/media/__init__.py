"""A package's media: formats, the library, and preparation. Pillow and PyAV load on first use."""

from studio.engines.sigame.media.formats import Format, sniff
from studio.engines.sigame.media.intake import attach, load_file
from studio.engines.sigame.media.library import (
    add_media,
    adopt,
    files_of,
    merge_duplicates,
    remove_media,
    rename_media,
    replace_media,
    unused,
    uses,
)
from studio.engines.sigame.media.preparation import prepare
from studio.engines.sigame.media.recipe import Box, Recipe

__all__ = [
    "Box",
    "Format",
    "Recipe",
    "add_media",
    "adopt",
    "attach",
    "files_of",
    "load_file",
    "merge_duplicates",
    "prepare",
    "remove_media",
    "rename_media",
    "replace_media",
    "sniff",
    "unused",
    "uses",
]

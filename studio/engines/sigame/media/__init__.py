"""A package's media: formats, the library, and preparation. Pillow and PyAV load on first use."""

from studio.engines.sigame.media.batch import Batch, BatchReport, prepare_files
from studio.engines.sigame.media.contents import BlobContents
from studio.engines.sigame.media.errors import UNDECODABLE, decoding
from studio.engines.sigame.media.fitting import (
    breaks_quality_control,
    needed_results,
    plan_fit,
    plan_refill,
)
from studio.engines.sigame.media.formats import EXTENSIONS, KINDS, SVG, Format, format_of, sniff
from studio.engines.sigame.media.inspection import inspect_file
from studio.engines.sigame.media.intake import attach, classify_file, load_file, pack
from studio.engines.sigame.media.library import (
    Key,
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
from studio.engines.sigame.media.locating import with_located_media
from studio.engines.sigame.media.names import natural_order, safe_name, split_name
from studio.engines.sigame.media.one_use import (
    FileUse,
    count_uses,
    with_result_at,
    with_result_beside,
)
from studio.engines.sigame.media.picture import Picture
from studio.engines.sigame.media.preparation import Task, prepare, with_results
from studio.engines.sigame.media.recipe import MASK_CELLS, WHOLE, Box, Mask, Masking, Recipe, fitted
from studio.engines.sigame.media.temporary_files import TemporaryFiles

__all__ = [
    "EXTENSIONS",
    "KINDS",
    "MASK_CELLS",
    "SVG",
    "UNDECODABLE",
    "WHOLE",
    "Batch",
    "BatchReport",
    "BlobContents",
    "Box",
    "FileUse",
    "Format",
    "Key",
    "Mask",
    "Masking",
    "Picture",
    "Recipe",
    "Task",
    "TemporaryFiles",
    "add_media",
    "adopt",
    "attach",
    "breaks_quality_control",
    "classify_file",
    "count_uses",
    "decoding",
    "files_of",
    "fitted",
    "format_of",
    "inspect_file",
    "load_file",
    "merge_duplicates",
    "natural_order",
    "needed_results",
    "pack",
    "plan_fit",
    "plan_refill",
    "prepare",
    "prepare_files",
    "remove_media",
    "rename_media",
    "replace_media",
    "safe_name",
    "sniff",
    "split_name",
    "unused",
    "uses",
    "with_located_media",
    "with_result_at",
    "with_result_beside",
    "with_results",
]

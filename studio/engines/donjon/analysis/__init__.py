"""What an editor asks about a story: its shape, its names, its map and its warnings."""

from studio.engines.donjon.analysis.completion import SuggestionKind, suggestions
from studio.engines.donjon.analysis.export import flatten, included_at
from studio.engines.donjon.analysis.folding import OUTER_KEYWORD, folds, opens_block
from studio.engines.donjon.analysis.headings import Heading, HeadingKind, block_heading, outline
from studio.engines.donjon.analysis.lexical import SegmentKind, ends_in_text, scan
from studio.engines.donjon.analysis.map_layout import (
    COMPASS,
    MapCell,
    MapLayout,
    Passage,
    lay_out_map,
)
from studio.engines.donjon.analysis.project import root_of, roots_in
from studio.engines.donjon.analysis.renaming import rename, require_renameable
from studio.engines.donjon.analysis.search import Edits, find_all, replace_all
from studio.engines.donjon.analysis.symbols import Symbol, SymbolKind, symbol_at, uses_in

__all__ = [
    "COMPASS",
    "OUTER_KEYWORD",
    "Edits",
    "Heading",
    "HeadingKind",
    "MapCell",
    "MapLayout",
    "Passage",
    "SegmentKind",
    "SuggestionKind",
    "Symbol",
    "SymbolKind",
    "block_heading",
    "ends_in_text",
    "find_all",
    "flatten",
    "folds",
    "included_at",
    "lay_out_map",
    "opens_block",
    "outline",
    "rename",
    "replace_all",
    "require_renameable",
    "root_of",
    "roots_in",
    "scan",
    "suggestions",
    "symbol_at",
    "uses_in",
]

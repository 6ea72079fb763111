"""What an editor asks about a story: its shape, its names, its map and its warnings."""

from studio.engines.donjon.analysis.completion import Suggestion, SuggestionKind, suggestions
from studio.engines.donjon.analysis.export import flatten, included_at
from studio.engines.donjon.analysis.folding import folds, opens_block
from studio.engines.donjon.analysis.headings import Heading, HeadingKind, block_heading, outline
from studio.engines.donjon.analysis.lexical import Highlight, ends_in_text, highlights
from studio.engines.donjon.analysis.map_layout import (
    COMPASS,
    MapCell,
    MapLayout,
    Passage,
    lay_out_map,
)
from studio.engines.donjon.analysis.media import (
    IMAGES,
    MISSING_MEDIA,
    MUSIC,
    SOUNDS,
    media_file,
    media_folders,
)
from studio.engines.donjon.analysis.project import export_path, root_of, roots_in
from studio.engines.donjon.analysis.reference import (
    Article,
    Chapter,
    article_at,
    article_for_mistake,
    articles,
    block_ending,
)
from studio.engines.donjon.analysis.renaming import rename, require_renameable
from studio.engines.donjon.analysis.search import Edits, find_all, replace_all
from studio.engines.donjon.analysis.symbols import Symbol, SymbolKind, symbol_at, uses_in
from studio.engines.donjon.compiler.files import CreateChapter, SaveStory

__all__ = [
    "COMPASS",
    "IMAGES",
    "MISSING_MEDIA",
    "MUSIC",
    "SOUNDS",
    "Article",
    "Chapter",
    "CreateChapter",
    "Edits",
    "Heading",
    "HeadingKind",
    "Highlight",
    "MapCell",
    "MapLayout",
    "Passage",
    "SaveStory",
    "Suggestion",
    "SuggestionKind",
    "Symbol",
    "SymbolKind",
    "article_at",
    "article_for_mistake",
    "articles",
    "block_ending",
    "block_heading",
    "ends_in_text",
    "export_path",
    "find_all",
    "flatten",
    "folds",
    "highlights",
    "included_at",
    "lay_out_map",
    "media_file",
    "media_folders",
    "opens_block",
    "outline",
    "rename",
    "replace_all",
    "require_renameable",
    "root_of",
    "roots_in",
    "suggestions",
    "symbol_at",
    "uses_in",
]

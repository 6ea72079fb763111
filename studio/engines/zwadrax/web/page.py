"""Gathers what a page of levels needs: their maps and wires, and the art."""

from collections.abc import Mapping
from pathlib import Path

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.core.publishing.page import WebPage
from studio.engines.zwadrax.checks.grid import check_heroes
from studio.engines.zwadrax.formats.level_reader import load_level
from studio.engines.zwadrax.formats.level_writer import level_text
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.names import AUTO_SAVE, LEVEL_SUFFIX, files_in
from studio.engines.zwadrax.tiles import Tile, tile_art

NO_LEVELS = ProblemKind(
    Severity.ERROR, "no-levels", QT_TRANSLATE_NOOP("zwadrax", "The folder has no levels.")
)


def page_of_path(path: Path) -> WebPage:
    """Make the page of a level's file or of a set's folder, or raise `ProblemError`."""
    if not path.is_dir():
        return levels_page(path.stem, {path: load_level(path)})
    paths = [each for each in files_in(path, LEVEL_SUFFIX) if each.stem != AUTO_SAVE]
    if not paths:
        raise ProblemError(NO_LEVELS.at(path=path))
    return levels_page(path.resolve().name, {each: load_level(each) for each in paths})


def levels_page(title: str, levels: Mapping[Path, Level]) -> WebPage:
    """Raise `ProblemError` if a level cannot be played."""
    for path, level in levels.items():
        if error := next(check_heroes(level), None):
            raise ProblemError(error.in_file(path))
    # Without its origin, a level is written without the author's comments.
    texts = [
        (path.stem, level_text(Level(level.rows).with_bindings(level.bindings)))
        for path, level in levels.items()
    ]
    art = {tile.value: tile_art(tile) for tile in Tile if tile is not Tile.EMPTY}
    return WebPage("zwadrax", title, title, {"levels": texts}, art)

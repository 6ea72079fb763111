"""The level editor on the published levels."""

from PySide6.QtCore import QSettings

from studio.core.problems import has_errors
from studio.engines.zwadrax import (
    Status,
    Tile,
    load_level,
    load_solution,
    replay,
    solutions_of,
    start,
)
from studio.engines.zwadrax.editing import Area, Axis, Margins, mirror, resize
from tests.support.zwadrax_drawing import mirrored_keys


def published(shared):
    return sorted((shared / "zwadrax" / "corpus" / "levels").rglob("*.zwl"))


def ending(level, keys):
    *_, last = replay(start(level)[0], keys)
    return last.status


def test_every_level_opens_without_errors_and_would_be_saved_as_it_was(shared, open_window, qapp):
    QSettings().setValue("zwadrax/solve", False)
    workspace = open_window("zwadrax").workspace
    for path in published(shared):
        tab = workspace.open(path)
        qapp.processEvents()
        assert not has_errors(tab.problems), path
        assert tab.document.to_bytes() == path.read_bytes(), path
        assert workspace.close_page(tab)


def test_every_solution_still_wins_once_its_level_is_walled_in_and_mirrored(shared):
    wins = 0
    for path in published(shared):
        level = load_level(path)
        walled = resize(level, Margins(1, 2, 3, 4), Tile.WALL)
        edited = mirror(walled, Area.of(walled), Axis.HORIZONTAL)
        for solution in solutions_of(path).values():
            keys = load_solution(solution).keys
            assert ending(edited, mirrored_keys(keys)) is ending(level, keys), solution
            wins += ending(level, keys) is Status.WON
    assert wins > 40

from hypothesis import given
from hypothesis import strategies as st

from studio.engines.donjon.analysis.map_layout import COMPASS, MapCell, lay_out_map
from studio.engines.donjon.compiler.build import compile_story
from studio.engines.donjon.world.kinds import Direction
from tests.support.donjon_mill import build_of, write_mill

WAYS = ["au nord", "au sud", "à l’est", "à l’ouest", "au nord-est", "au sud-ouest", "en haut"]
WAYS += ["en bas", "à l’intérieur"]


def named_cells(story):
    return {story.elements[place].key: cell for place, cell in lay_out_map(story).cells.items()}


def test_compass_levels_and_doors(tmp_path):
    story = compile_story(write_mill(tmp_path)).story
    map_layout = lay_out_map(story)
    assert named_cells(story) == {
        "cour": MapCell(0, 0, 0),
        "moulin": MapCell(0, -1, 0),
        "grenier": MapCell(0, -1, 1),
    }
    assert map_layout.levels == [1, 0]
    assert [[story.elements[door].key for door in way.barriers] for way in map_layout.passages] == [
        ["grille"],
        [],
    ]


def test_the_player_starts_on_level_zero_and_an_island_lies_apart():
    cells = named_cells(
        build_of(
            "La cave est un lieu. Le hall est un lieu en haut de la cave. Le phare est un lieu."
            " Le joueur se trouve dans le hall."
        ).story
    )
    assert cells == {"hall": MapCell(0, 0, 0), "cave": MapCell(0, 0, -1), "phare": MapCell(1, 0, 0)}


def test_a_door_to_nowhere_is_kept():
    story = build_of("Le hall est un lieu. Le volet est une porte au sud du hall.").story
    assert [(way.direction, way.target) for way in lay_out_map(story).passages] == [
        (Direction.SOUTH, None)
    ]


@given(st.lists(st.tuples(st.integers(0, 30), st.sampled_from(WAYS)), max_size=25))
def test_no_two_places_share_a_cell_and_a_tree_keeps_its_bearings(branches):
    text = "Le lieu0 est un lieu.\n" + "".join(
        f"Le lieu{number} est un lieu {way} du lieu{parent % number}.\n"
        for number, (parent, way) in enumerate(branches, 1)
    )
    map_layout = lay_out_map(compile_story(None, text).story)
    assert len(set(map_layout.cells.values())) == len(branches) + 1
    for origin, direction, target, _ in map_layout.passages:
        start, end = map_layout.cells[origin], map_layout.cells[target]
        dx, dy = COMPASS.get(direction, (0, 0))
        assert dx == 0 or (end.x - start.x) * dx > 0
        assert dy == 0 or (end.y - start.y) * dy > 0
        assert end.level - start.level == {Direction.UP: 1, Direction.DOWN: -1}.get(direction, 0)

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studio.engines.zwadrax import Level, Status, Tile, check_level, fix_level, parse_level, start
from studio.engines.zwadrax.checks import MAX_PROBLEMS_PER_CHECK
from studio.engines.zwadrax.editing import Margins, resize
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_puzzles import random_level


def findings(level):
    return [
        f"{each.severity} {each.code} {each.place or ''}".strip() for each in check_level(level)
    ]


def wired(*ends):
    return drawn("      ", "ab/$!x", "##=###", wires=[((1, 2), *ends)])


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        (drawn("a x"), ["error hero-missing"]),
        (drawn("abbx"), ["error hero-doubled 00-01", "error hero-doubled 00-02"]),
        (drawn("ab "), ["warning no-exit"]),
        (drawn("ab/x"), ["warning switch-without-binding 00-02"]),
        (drawn("ab =x", wires=[((0, 2), (0, 3))]), ["warning binding-without-switch 00-02"]),
        (drawn("ab=x", wires=[((9, 9), (0, 2))]), ["warning binding-without-switch 09-09"]),
        (wired((3, 0)), ["warning binding-off-map 01-02"]),
        (wired((1, 4), (0, 6)), ["warning binding-off-map 01-02"]),
        (wired((0, 0)), ["warning binding-to-nothing 01-02"]),
        (wired((2, 3), (0, 3)), ["warning binding-to-nothing 01-02"]),
        (wired((1, 3)), ["warning transport-without-destination 01-02"]),
        (wired((1, 4), (1, 4)), ["warning transport-without-destination 01-02"]),
        (
            wired((1, 3), (0, 0)),
            ["warning lift-changes-column 01-02", "warning lift-through-top 01-02"],
        ),
        (wired((0, 3), (1, 3)), ["warning lift-through-top 01-02"]),
        (wired((1, 4), (2, 0)), ["warning teleport-blocked 01-02"]),
    ],
)
def test_each_fault_is_found_at_its_cell_and_every_fix_removes_it(level, expected):
    assert findings(level) == expected
    for problem in check_level(level):
        assert problem.fixes
        for fix in problem.fixes:
            assert problem.code not in [each.code for each in check_level(fix_level(level, fix))]


@pytest.mark.parametrize(
    "level",
    [
        pytest.param(wired((2, 2), (1, 2)), id="a needless destination"),
        pytest.param(wired((2, 2), (70, 70)), id="even one off the map"),
        pytest.param(
            resize(wired((0, 3), (1, 3)), Margins(top=1), Tile.WALL), id="where the lift is not yet"
        ),
        pytest.param(wired((1, 4), (2, 2)), id="a teleport into a bridge, which may open"),
    ],
)
def test_harmless_wires_get_no_warning(level):
    assert findings(level) == []


def test_a_hero_dead_before_the_first_key_is_marked_where_drawn():
    (problem,) = check_level(drawn("a  ", "   ", "   ", " bx"))
    assert (problem.code, str(problem.place), problem.is_error) == (
        "hero-dead-at-start",
        "00-00",
        False,
    )
    assert "Alice fell from a height of 3" in str(problem.message)


@settings(max_examples=300)
@given(st.integers(0, 10**6))
def test_exactly_the_levels_lost_at_the_start_are_flagged(seed):
    level = random_level(seed, (7, 5))
    flagged = any(problem.code == "hero-dead-at-start" for problem in check_level(level))
    assert flagged == (start(level)[0].status is Status.LOST)


def test_a_map_full_of_one_mistake_does_not_flood_the_list():
    assert (
        len(check_level(Level(("/" * 100,) * 99 + ("abx" + "/" * 97,)))) == MAX_PROBLEMS_PER_CHECK
    )


@pytest.mark.parametrize(
    ("row", "fixed", "is_certain"),
    [("аb x", "ab x", True), ("abаx", "ab x", False), ("abхx", "abxx", False)],
)
def test_a_look_alike_is_replaced_unasked_only_if_it_stands_for_its_tile(row, fixed, is_certain):
    level = parse_level(f"area-height=1\narea-width=4\nline-00={row}\n")
    ((fix,),) = (problem.fixes for problem in check_level(level))
    assert (fix_level(level, fix).rows, fix.is_certain) == ((fixed,), is_certain)

from studio.engines.zwadrax.editing.wiring import (
    WireKind,
    valid_destinations,
    valid_sources,
    wires,
)
from studio.engines.zwadrax.tiles import Cell
from tests.support.zwadrax_drawing import drawn

LIFT = drawn("/ /", "#$#", "#=#", "###", "# !", wires=[((0, 0), (1, 1), (0, 1))])


def test_a_lift_keeps_to_its_shaft():
    assert valid_destinations(LIFT, Cell(1, 1)) == {Cell(0, 1), Cell(2, 1)}


def test_a_teleport_reaches_all_but_walls_and_valves():
    assert valid_destinations(drawn("!#>* "), Cell(0, 0)) == {Cell(0, 3), Cell(0, 4)}


def test_a_bridge_takes_no_destination():
    assert not valid_destinations(LIFT, Cell(2, 1))


def test_a_second_switch_may_point_where_the_lift_is_not_yet():
    assert valid_sources(LIFT) == {Cell(0, 1), Cell(1, 1), Cell(2, 1), Cell(4, 2)}
    assert Cell(1, 1) in valid_destinations(LIFT, Cell(0, 1))


def test_wires_are_told_apart_by_what_they_work():
    ends = [((0, 0), (1, 0), (0, 3)), ((0, 1), (1, 1)), ((0, 2), (9, 9)), ((0, 3), (1, 0))]
    found = wires(drawn("/// ", ">!##", wires=ends))
    assert [wire.kind for wire in found] == [
        WireKind.VALVE,
        WireKind.TELEPORT,
        WireKind.DANGLING,
        WireKind.DANGLING,
    ]
    assert found[0].destination is None

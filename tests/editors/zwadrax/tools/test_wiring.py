import pytest
from PySide6.QtTest import QTest

from studio.engines.zwadrax import Binding, Cell
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_tab import LEFT

SWITCH, BRIDGE, VALVE, LIFT, TELEPORT = (
    Cell(*at) for at in [(0, 0), (0, 6), (2, 0), (1, 3), (2, 5)]
)


@pytest.fixture
def author(open_level):
    author = open_level(drawn("/     =", "   $   ", ">    ! ", "ab    x"))
    author.press("W")
    return author


def test_dragging_from_a_switch_lights_the_objects_and_wires_one(author):
    author.hold(SWITCH, (1, 1))
    assert author.scene.targets == {BRIDGE, VALVE, LIFT, TELEPORT}
    author.let_go(BRIDGE)
    assert (author.level.bindings, author.scene.targets) == ({SWITCH: Binding(BRIDGE)}, set())


def test_a_wire_dropped_on_nothing_is_given_up(author):
    author.drag(SWITCH, (1, 1))
    assert (author.level.bindings, author.scene.pending_wire) == ({}, None)


def test_a_lift_keeps_to_its_column_and_is_wired_in_one_undo(author):
    author.drag(SWITCH, LIFT)
    assert {cell.column for cell in author.scene.targets} == {3}
    author.click((3, 5))
    assert (author.level.bindings, author.undo_steps) == ({SWITCH: Binding(LIFT, Cell(3, 3))}, 1)


def test_clicks_wire_too_and_a_miss_does_not_lose_the_teleport(author):
    for cell in (SWITCH, TELEPORT, VALVE, (1, 1)):
        author.click(cell)
    assert author.level.bindings == {SWITCH: Binding(TELEPORT, Cell(1, 1))}


def test_the_devices_three_marks_work_from_any_tool(author):
    author.press("P", "M", "Down", "Down", "M", "M")
    assert author.level.bindings == {SWITCH: Binding(VALVE)}
    author.press("PgUp", "M", "Down", *["Right"] * 3, "M", "Up", "M")
    assert author.level.bindings == {SWITCH: Binding(LIFT, Cell(0, 3))}


def test_either_end_can_be_dragged_elsewhere(author):
    author.drag(SWITCH, BRIDGE)
    author.drag(BRIDGE, TELEPORT)
    author.click((1, 1))
    author.drag((1, 1), (0, 4))
    assert author.level.bindings == {SWITCH: Binding(TELEPORT, Cell(0, 4))}


def test_a_wire_is_lit_selected_and_deleted_by_its_curve(author):
    author.drag(SWITCH, BRIDGE)
    author.press("Esc")
    canvas, point = author.canvas, author.point((0, 1))
    while canvas.wire_at(point) is None:
        point.setY(point.y() - 1)
    QTest.mouseMove(canvas.viewport(), point)
    assert author.scene.pointed_wires == {SWITCH}
    QTest.mouseClick(canvas.viewport(), LEFT, pos=point)
    rows = author.level.rows
    author.press("Del")
    assert author.level == drawn(*rows)


def test_the_context_menu_re_aims_a_wire(author):
    author.drag(SWITCH, BRIDGE)
    author.press("P")
    menu = author.context_menu(SWITCH)
    QTest.mouseClick(
        menu, LEFT, pos=menu.actionGeometry(author.tab.drawing.tool_commands.aim_source).center()
    )
    author.click(VALVE)
    assert author.level.bindings == {SWITCH: Binding(VALVE)}

import pytest
from PySide6.QtTest import QTest

from studio.engines.zwadrax import Binding, Cell
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_tab import LEFT


@pytest.fixture
def author(open_level):
    wires = [((0, 0), (0, 2)), ((0, 1), (0, 3), (1, 2)), ((7, 7), (0, 2))]
    return open_level(drawn("//=!", "ab x", wires=wires))


def test_every_binding_is_listed(author, qtmodeltester):
    model = author.tab.wires.model()
    qtmodeltester.check(model)
    assert [[model.index(row, column).data() for column in range(3)] for row in range(3)] == [
        ["00-00", "00-02", ""],
        ["00-01", "00-03", "01-02"],
        ["07-07", "00-02", ""],
    ]


def test_the_selection_is_shared_with_the_grid(author):
    table = author.tab.wires
    QTest.mouseClick(
        table.viewport(), LEFT, pos=table.visualRect(table.model().index(1, 0)).center()
    )
    assert author.scene.selected_wire == Cell(0, 1)
    author.canvas.setFocus()
    author.press("W")
    author.click((0, 0))
    assert table.currentIndex().row() == 0


def test_a_cell_can_be_typed_but_not_nonsense(author):
    model = author.tab.wires.model()
    assert not any(model.setData(model.index(1, 2), text) for text in ("north", "9-9", "01-02"))
    assert model.setData(model.index(1, 2), "1-3")
    assert author.level.bindings[Cell(0, 1)] == Binding(Cell(0, 3), Cell(1, 3))


def test_delete_in_the_table_removes_the_wire(author):
    table = author.tab.wires
    table.setCurrentIndex(table.model().index(2, 0))
    table.setFocus()
    author.press("Del")
    assert set(author.level.bindings) == {Cell(0, 0), Cell(0, 1)}

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QDialogButtonBox

from studio.editors.zwadrax.dialogs.new_level import NewLevelDialog
from studio.editors.zwadrax.dialogs.resize_level import ResizeDialog
from studio.editors.zwadrax.documents.level import LevelDocument
from studio.engines.zwadrax import check_level, write_level
from studio.engines.zwadrax.editing import Area
from tests.support.window import choose
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_tab import GATE


def test_a_new_level_fits_its_screen_and_has_no_problems(studio, user):
    def choose_landscape(dialog):
        dialog.preset.setCurrentIndex(1)
        dialog.preset.activated.emit(1)
        dialog.accept()

    user.will(choose_landscape)
    choose(studio, "New zwadrax level…")
    tab = studio.workspace.pages[-1]
    assert Area.of(tab.document.level) == tab.drawing.state.scene.screen == Area(0, 0, 10, 16)
    assert check_level(tab.document.level) == []


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (2, 8), (3, 3), (256, 256)])
def test_any_size_can_be_asked_for(studio, rows, columns):
    dialog = NewLevelDialog(studio)
    dialog.rows.setValue(rows)
    dialog.columns.setValue(columns)
    assert Area.of(dialog.level()) == Area(0, 0, rows, columns)
    assert ("scroll" in dialog.note.text()) == (rows > 14)


def test_a_level_is_resized_from_any_edge(open_level, studio, user):
    def resize(dialog):
        dialog.top.setValue(1)
        dialog.left.setValue(1)
        dialog.right.setValue(-1)
        dialog.with_walls.click()
        dialog.accept()

    author = open_level(GATE)
    user.will(resize)
    choose(studio, "Resize level…")
    assert author.level == drawn("#" * 8, "#ab/ = x", "#" * 8, wires=[((1, 3), (1, 5))])


def test_a_level_reloaded_behind_the_dialog_is_the_one_resized(open_level, studio, user):
    def resize(dialog):
        dialog.top.setValue(1)
        document.path.write_bytes(write_level(drawn("xba")))
        document.replace_content(document.read(document.path), "Reload")
        assert "2 × 3" in dialog.note.text()
        dialog.accept()

    document = open_level(GATE).tab.document
    user.will(resize)
    choose(studio, "Resize level…")
    assert document.level == drawn("   ", "xba")


def test_resizing_warns_of_lost_wires_and_refuses_an_empty_level(studio):
    dialog = ResizeDialog(studio, LevelDocument.of(GATE))
    dialog.right.setValue(-4)
    assert "1 wire" in dialog.note.text()
    dialog.left.setValue(-4)
    assert not dialog.buttons.button(QDialogButtonBox.StandardButton.Ok).isEnabled()


def test_a_picture_is_exported(open_level, studio, user, tmp_path):
    open_level(GATE)
    user.will_choose_file(tmp_path / "gate")
    choose(studio, "Export picture…")
    assert QImage(tmp_path / "gate.png").size().toTuple() == (8 * 48, 2 * 48)

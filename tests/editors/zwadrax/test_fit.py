"""Nothing is clipped or crushed on a laptop's screen, in any language."""

import shutil

import pytest
from PySide6.QtCore import QSettings

from studio.core.data import data_path
from studio.editors.zwadrax.dialogs.new_level import NewLevelDialog
from studio.editors.zwadrax.dialogs.prompts import NamePrompt
from studio.editors.zwadrax.dialogs.resize_level import ResizeDialog
from studio.editors.zwadrax.sets import show_level_sets
from studio.editors.zwadrax.sets.copy_prompt import CopyPrompt
from studio.editors.zwadrax.solving.solver import Solver
from studio.engines.zwadrax.sets import LevelSet, prepare_set
from studio.shell.tab_layout import TabLayout
from tests.support.fit import LANGUAGES, misfits, show_on_laptop


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_layouts_the_sets_and_the_dialogs_fit(open_window, user, qtbot, tmp_path, language):
    QSettings().setValue("zwadrax/solve", False)
    folder = shutil.copytree(data_path("samples", "zwadrax"), tmp_path / "levels")
    disk = tmp_path.joinpath(*["a folder with a long name"] * 4)
    disk.mkdir(parents=True)
    window = open_window("zwadrax", language=language)
    show_on_laptop(qtbot, window)
    tab, found = window.workspace.open(folder / "12-the-long-way.solution.zws"), []
    tab.drawing.options.text.trigger()
    for layout in TabLayout:
        tab.set_tab_layout(layout)
        found += misfits(window)
    show_level_sets(window.workspace, Solver(window), folder)
    found += misfits(window)

    level_set = LevelSet("levels", folder)
    dialogs = {
        NewLevelDialog(window): lambda dialog: dialog.rows.setValue(40),
        ResizeDialog(window, tab.document): lambda dialog: dialog.right.setValue(-9),
        CopyPrompt(window, level_set, prepare_set(level_set), ()): lambda dialog: (
            dialog.memory.setText(str(disk))
        ),
        NamePrompt(window, "", "", level_set.path_for): lambda dialog: dialog.field.setText(
            "?" * 40
        ),
    }

    def fill_in(dialog):
        dialogs[dialog](dialog)
        found.extend(misfits(dialog))
        dialog.reject()

    for dialog in dialogs:
        user.will(fill_in)
        dialog.ask()
    assert found == []

"""Nothing is clipped or crushed on a laptop, in any language."""

from functools import partial

import pytest

from studio.editors.sigame import PLUGIN
from studio.editors.sigame.dialogs.new_package import NewPackageDialog
from studio.editors.sigame.dialogs.prices import PricesDialog
from studio.editors.sigame.exchange.import_dialog import ImportDialog
from studio.editors.sigame.media.crop_dialog import CropDialog
from studio.editors.sigame.media.fit_dialog import FitDialog
from studio.editors.sigame.media.picker import MediaPicker
from studio.editors.sigame.media.trim_dialog import TrimDialog
from studio.editors.sigame.preview.players_dialog import PlayersDialog
from studio.editors.sigame.preview.plays import PlayerSetup
from studio.editors.sigame.search.folder_dialog import FolderSearchDialog
from studio.engines.sigame import walk_questions
from studio.engines.sigame.exchange import ImportSource
from studio.shell.samples import preferred_sample
from studio.shell.tab_layout import TabLayout
from tests.support.fit import LANGUAGES, misfits, show_on_laptop


@pytest.fixture(params=LANGUAGES)
def tab(request, qtbot, open_window):
    window = open_window("sigame", language=request.param)
    show_on_laptop(qtbot, window)
    return window.workspace.open_sample(PLUGIN, preferred_sample(PLUGIN))


def test_every_layout_page_and_type_of_question_fits(tab):
    pages, found = tab.pages, set()
    for layout in (TabLayout.EDITOR, TabLayout.PLAYER, TabLayout.SPLIT):
        tab.set_tab_layout(layout)
        found.update(misfits(tab))
    questions = walk_questions(tab.session.package)
    kinds = {(q.type, q.text_param("answerType")): address for address, *_, q in questions}
    for address in [(0,), (0, 0), *kinds.values()]:
        tab.session.select(address)
        found.update(misfits(tab))
    pages.inspector.show_step(0)
    tab.game.bots_action.trigger()
    found.update(misfits(tab))
    for page in (pages.package, pages.library, pages.statistics):
        pages.show_page(page)
        found.update(misfits(tab))
    assert sorted(found) == []


def test_every_dialog_fits(tab):
    package, found = tab.session.package, []
    files = {file.folder: file for file in package.media}
    read = partial(ImportSource, "Theme: Birds\n10. Which is the largest?")
    importing = ImportDialog("Import", read, {}, package, tab)
    importing.reload()
    for dialog in (
        NewPackageDialog(tab),
        PricesDialog(100, 100, tab),
        PlayersDialog(PlayerSetup(), tab),
        FolderSearchDialog(tab),
        FitDialog(package, package, tab),
        MediaPicker(package.media, tab.session.thumbnails, tab),
        CropDialog(files["Images"], tab),
        TrimDialog(files["Audio"], tab),
        importing,
    ):
        dialog.show()
        found += misfits(dialog)
        dialog.reject()
    assert found == []


def test_the_starts_of_a_new_package_need_no_scrolling(tab):
    dialog = NewPackageDialog(tab.window())
    dialog.show()
    assert misfits(dialog) == []
    assert dialog.starts.verticalScrollBar().maximum() == 0
    assert dialog.starts.sizeHintForColumn(0) <= dialog.starts.viewport().width()
    dialog.reject()

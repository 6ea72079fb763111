import shutil

import pytest
from PySide6.QtCore import QFile, QMimeData, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from studio.core.versions.store import VersionStore
from studio.editors.zwadrax.sets import SetsPage, set_operations
from studio.editors.zwadrax.sets.dragging import LEVELS_MIME_TYPE
from studio.engines.zwadrax import Tile, load_level, write_level
from tests.support.window import choose, click_button, press, type_text
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_tab import SOLVER_MS, Author

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def data(tmp_path):
    folder = tmp_path / "data"
    (folder / "caves").mkdir(parents=True)
    for name, row in {
        "1 easy": "axb",
        "2 open": "a b x",
        "3 shut": "ab#x",
        "4 lonely": "ax",
    }.items():
        (folder / f"{name}.zwl").write_bytes(write_level(drawn(row)))
    (folder / "5 junk.zwl").write_text("not a level")
    (folder / "1 easy.best.zws").write_text("right\nswitch\nleft\n")
    (folder / "1 easy.half.zws").write_text("right\n")
    (folder / "caves/deep.zwl").write_bytes(write_level(drawn("abx")))
    (folder / "main.conf").write_text("levelset=caves\n")
    return folder


@pytest.fixture
def studio(open_window):
    return open_window("zwadrax")


@pytest.fixture
def page(studio, user, data, qtbot):
    user.will_choose_file(data)
    choose(studio, "Open level sets…")
    (page,) = (each for each in studio.workspace.pages if isinstance(each, SetsPage))
    qtbot.waitUntil(
        lambda: all(card.fingerprints for card in page.levels.cards) and studio.isActiveWindow()
    )
    page.gallery.setFocus()
    return page


@pytest.fixture
def bin_folder(tmp_path, monkeypatch):
    """Stands in for the system's bin, which a test must not fill."""
    folder = tmp_path / "bin"
    folder.mkdir()

    class Binned(QFile):
        def moveToTrash(self):
            return folder.exists() and bool(shutil.move(self.fileName(), folder))

    monkeypatch.setattr(set_operations, "QFile", Binned)
    return folder


def names(page):
    return [card.path.stem for card in page.levels.cards]


def click_row(view, row):
    QTest.mouseClick(
        view.viewport(), LEFT, pos=view.visualRect(view.model().index(row, 0)).center()
    )


def naming(name):
    def answer(dialog):
        type_text(dialog.focusWidget(), name)
        click_button(dialog, "OK")

    return answer


def test_levels_show_their_pictures_verdicts_and_solutions(page, qtbot, qtmodeltester):
    expected = ["Solvable", "Solvable", "Proved unsolvable", "Has errors", "Cannot be read"]
    qtbot.waitUntil(
        lambda: [page.levels.status(card).text for card in page.levels.cards] == expected,
        timeout=SOLVER_MS,
    )
    qtmodeltester.check(page.levels)
    assert [card.picture is not None for card in page.levels.cards] == [True] * 4 + [False]
    best, half = (page.solutions.item(row).text() for row in range(2))
    assert best.startswith("best\nWins in 3 move")
    assert half.startswith("half\nStops after 1 move")
    click_row(page.gallery, 1)
    assert page.solutions.count() == 0
    click_row(page.set_list, 1)
    assert names(page) == ["deep"]


def test_enter_opens_a_level_and_its_saved_edit_shows_on_the_card(page, studio, data, qtbot):
    press("Right")
    press("Return")
    author = Author(studio.workspace.pages[-1])
    author.pick(Tile.WALL)
    author.click((0, 3))
    assert author.tab.document.path == data / "2 open.zwl"
    assert studio.workspace.save(author.tab.document)
    studio.workspace.show_page(page)
    qtbot.waitUntil(
        lambda: page.levels.status(page.card).text == "Proved unsolvable", timeout=SOLVER_MS
    )


def test_renaming_a_level_takes_its_solutions_and_its_open_tab_along(page, studio, user, data):
    tab = studio.workspace.open(data / "1 easy.best.zws")
    studio.workspace.show_page(page)
    page.gallery.setFocus()
    user.will(naming("9 лёгкий"))
    press("F2")
    assert [each.path.name for each in tab.documents] == ["9 лёгкий.zwl", "9 лёгкий.best.zws"]
    assert (data / "9 лёгкий.half.zws").exists()
    assert page.card.path.stem == names(page)[-1] == "9 лёгкий"


def test_a_taken_name_cannot_be_given(page, user):
    def answer(dialog):
        type_text(dialog.focusWidget(), "2 OPEN")
        seen.extend([dialog.ok.isEnabled(), dialog.note.text()])
        click_button(dialog, "Cancel")

    seen = []
    user.will(answer)
    press("F2")
    assert seen == [False, "“2 open.zwl” already exists."]


def test_deleting_a_level_closes_its_tab_and_bins_its_files(page, studio, user, data, bin_folder):
    tab = studio.workspace.open(data / "1 easy.zwl")
    studio.workspace.show_page(page)
    page.gallery.setFocus()
    user.will_click("Delete")
    press("Del")
    assert {path.name for path in bin_folder.iterdir()} == {
        "1 easy.zwl",
        "1 easy.best.zws",
        "1 easy.half.zws",
    }
    assert tab not in studio.workspace.pages
    assert page.card.path.stem == "2 open"


@pytest.mark.parametrize(("answer", "kept"), [("Cancel", True), ("Delete", False)])
def test_with_no_bin_nothing_is_deleted_unasked(page, user, data, bin_folder, answer, kept):
    bin_folder.rmdir()
    user.will_click("Delete")
    user.will_click(answer)
    press("Del")
    assert len(list(data.glob("1 easy.*"))) == (3 if kept else 0)


def test_a_set_deleted_with_no_bin_is_among_the_earlier_versions(
    page, studio, user, data, bin_folder
):
    bin_folder.rmdir()
    page.refresh(data / "caves")
    user.will_click("Delete")
    user.will_click("Delete")
    choose(studio, "Delete set…")
    assert not (data / "caves").exists()
    assert {version.path.name for version in VersionStore().versions()} == {"deep.zwl", "main.conf"}


def test_a_set_is_added_filled_renamed_and_deleted(page, studio, user, data, bin_folder):
    user.will(naming("mines"))
    choose(studio, "New set…")
    assert (page.level_set.name, names(page)) == ("mines", [])
    user.will_choose_file(data / "1 easy.zwl")
    choose(studio, "Add level files…")
    user.will(naming("first"))
    user.will_click("OK")
    choose(studio, "New level in this set…")
    document = studio.workspace.find(data / "mines/first.zwl")
    assert load_level(document.path) == document.level

    studio.workspace.show_page(page)
    user.will(naming("pits"))
    choose(studio, "Rename set…")
    assert (page.level_set.name, names(page)) == ("pits", ["1 easy", "first"])
    assert document.path == data / "pits/first.zwl"
    user.will_click("Delete")
    choose(studio, "Delete set…")
    assert (bin_folder / "pits/1 easy.best.zws").exists()
    assert page.level_set.is_root


def test_a_set_is_copied_to_a_reader(page, qtbot, user, tmp_path):
    def answer(dialog):
        assert not dialog.ok.isEnabled()
        type_text(dialog.focusWidget(), str(tmp_path / "reader"))
        dialog.with_solutions.click()
        assert not dialog.ok.isEnabled()
        assert "has no folder here" in dialog.note.text()
        rows = [dialog.changes.topLevelItem(row).text(0) for row in range(3)]
        assert rows == ["4 lonely", "5 junk", "3 shut"]
        dialog.make_folder.click()
        click_button(dialog, "Copy")

    (tmp_path / "reader/system").mkdir(parents=True)
    qtbot.waitUntil(lambda: page.levels.cards[2].verdict is not None, timeout=SOLVER_MS)
    user.will(answer)
    click_button(page, "Copy set to a reader")
    assert len(list((tmp_path / "reader/system/share/zwadrax/data").iterdir())) == 4


def test_a_picture_is_exported(page, studio, user, tmp_path):
    user.will_choose_file(tmp_path / "easy.png")
    choose(studio, "Export picture…")
    assert QImage(tmp_path / "easy.png").width() == 3 * 48


def test_the_page_follows_the_folder_even_when_it_goes(page, data, qtbot):
    (data / "5 junk.zwl").unlink()
    qtbot.waitUntil(lambda: len(names(page)) == 4)
    shutil.rmtree(data)
    qtbot.waitUntil(lambda: "no such file or folder" in page.banner.text)
    assert names(page) == []


def drop(view, point):
    data = QMimeData()
    data.setData(LEVELS_MIME_TYPE, b"")
    details = Qt.DropAction.MoveAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    for event in (QDragEnterEvent(QPointF(point), *details), QDropEvent(QPointF(point), *details)):
        QApplication.sendEvent(view.viewport(), event)
    QApplication.processEvents()


def test_levels_are_dragged_into_another_order_and_another_set(page, data):
    click_row(page.gallery, 2)
    drop(page.gallery, page.gallery.visualRect(page.levels.index(0)).topLeft())
    assert [name.split()[1] for name in names(page)] == ["shut", "easy", "open", "lonely", "junk"]
    press("Ctrl+Right")
    assert [name.split()[1] for name in names(page)][:3] == ["easy", "shut", "open"]
    press("Shift+Left")
    drop(page.set_list, page.set_list.visualItemRect(page.set_list.item(1)).center())
    assert (len(names(page)), len(list((data / "caves").iterdir()))) == (3, 5)


def test_a_card_has_its_length_and_its_losing_solutions(page, qtbot):
    qtbot.waitUntil(lambda: page.levels.cards[0].rating is not None, timeout=SOLVER_MS)
    card = page.levels.cards[0]
    assert page.levels.measures(card).startswith("3 move")
    assert card.losing == 1


def test_the_page_comes_back_at_the_next_start(page, studio, open_window, data):
    click_row(page.set_list, 1)
    assert studio.close()
    restarted = open_window("zwadrax")
    restarted.resume()
    (again,) = (each for each in restarted.workspace.pages if isinstance(each, SetsPage))
    assert again.level_set.folder == data / "caves"

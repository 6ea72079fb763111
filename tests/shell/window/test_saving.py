"""What is being typed, or what a timer does, while a document is saved or closed."""

from threading import Event

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QListWidgetItem, QMessageBox

from tests.support import tally
from tests.support.window import choose, press


@pytest.fixture(params=["cell", "field"])
def half_typed(request, qtbot, tab):
    """The user has typed 77 into a widget that hands it over only when the typing ends."""
    if request.param == "cell":
        widget = QListWidget()
        item = QListWidgetItem("5", widget)
        item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
        widget.setCurrentItem(item)
        widget.itemChanged.connect(lambda: tab.document.edit(item.text()))
    else:
        widget = QLineEdit()
        widget.editingFinished.connect(lambda: tab.document.edit(widget.text()))
    tab.layout().addWidget(widget)
    widget.show()
    widget.setFocus()
    press("F2")
    qtbot.keyClicks(QApplication.focusWidget(), "77")
    assert not tab.is_modified


def test_half_typed_text_is_saved(half_typed, file):
    press("Ctrl+S")
    assert file.read_text() == "77"


def test_half_typed_text_is_saved_with_all(half_typed, studio, file):
    choose(studio, "Save all")
    assert file.read_text() == "77"


@pytest.mark.parametrize("keys", ["Ctrl+W", "Ctrl+Q"])
def test_half_typed_text_is_asked_about(half_typed, user, file, keys):
    user.will(lambda box: box.button(QMessageBox.StandardButton.Save).click())
    press(keys)
    assert file.read_text() == "77"


def test_half_typed_text_is_kept_when_the_system_ends_the_studio(half_typed, studio, studio_home):
    studio.safeguards.keep_work()
    assert [path.read_text() for path in studio_home.glob("recovery/*/*/copy.*")] == ["77"]


@pytest.fixture
def edit_during_the_save(qtbot, tab, monkeypatch):
    """The text is "51", and a timer makes it "512" while the first save is being written."""
    edited, take_writer = Event(), tally.TallyDocument.writer

    def writer(document, target):
        write = take_writer(document, target)
        if target != document.path or edited.is_set():
            return write
        QTimer.singleShot(0, lambda: (document.edit("512"), edited.set()))
        return lambda progress: (edited.wait(), write(progress))

    qtbot.keyClicks(tab.field, "1")
    monkeypatch.setattr(tally.TallyDocument, "writer", writer)


def test_a_change_during_a_save_still_counts_as_unsaved(edit_during_the_save, tab, file):
    press("Ctrl+S")
    assert (file.read_text(), tab.document.text, tab.is_modified) == ("51", "512", True)


def test_closing_asks_again_about_a_change_during_its_save(edit_during_the_save, user, file):
    for _ in range(2):
        user.will(lambda box: box.button(QMessageBox.StandardButton.Save).click())
    press("Ctrl+W")
    assert file.read_text() == "512"

import pytest

from studio.editors.donjon.documents.story import StoryDocument
from tests.support.window import choose

STORY = 'Le salon est un lieu.\nSa description est "ДА".\n'
LEVEL = "# ДА\narea-height=1\narea-width=3\nline-00=abx\n"


@pytest.fixture
def open_file(open_window, tmp_path):
    def open_one(name, data):
        window = open_window("donjon" if name.endswith(".djn") else "zwadrax")
        (tmp_path / name).write_bytes(data)
        return window, window.workspace.open(tmp_path / name).documents[0]

    return open_one


def shown(window):
    button = window.menus.file.encoding.button
    return button.text() if button.isVisible() else None


@pytest.mark.parametrize(("name", "text"), [("a.djn", STORY), ("a.zwl", LEVEL)])
def test_a_wrong_guess_is_corrected_and_the_file_then_opens_right(open_file, name, text):
    window, document = open_file(name, text.encode("koi8-r"))
    assert shown(window).startswith("Windows-125")
    choose(window, "Reopen as KOI8-R")
    assert (document.text, shown(window), document.is_modified) == (text, "KOI8-R", False)
    document.buffer.cursor_over(len(text)).insertText("\n")
    choose(window, "Save")
    assert (shown(window), document.is_modified) == ("UTF-8", False)
    assert type(document).read(document.path).text == text + "\n"


def test_an_encoding_that_does_not_fit_is_refused_with_the_place(open_file):
    window, document = open_file("a.djn", "Le pré est un lieu.".encode("cp1252"))
    choose(window, "Reopen as UTF-8")
    assert window.banner.text.startswith("a.djn, line 1, column 6: ")
    assert (document.text, shown(window)) == ("Le pré est un lieu.", "Windows-1252")


def test_reopening_asks_about_unsaved_edits(open_file, user):
    window, document = open_file("a.djn", STORY.encode("koi8-r"))
    document.buffer.cursor_over(0).insertText("-- x\n")
    user.will_click("Cancel")
    choose(window, "Reopen as KOI8-R")
    assert document.text.startswith("-- x\n")
    assert shown(window) == "Windows-1252"


def test_converting_is_one_step_of_undo(open_file):
    window, document = open_file("a.djn", STORY.encode("utf-16"))
    choose(window, "Convert to UTF-8")
    choose(window, "Save")
    assert (document.path.read_bytes(), shown(window)) == (STORY.encode(), "UTF-8")
    document.undo_stack.undo()
    assert shown(window) == "UTF-16 LE BOM"
    window.show_welcome()
    assert shown(window) is None


@pytest.mark.parametrize("pasted", ["\0", "\0" * 500, "\1\x1b"], ids=["one", "many", "controls"])
@pytest.mark.parametrize(("name", "text"), [("a.djn", STORY), ("a.zwl", LEVEL)])
def test_any_pasted_character_is_saved_and_opens_again(open_file, name, text, pasted):
    window, document = open_file(name, text.encode())
    document.buffer.cursor_over(0).insertText(pasted)
    choose(window, "Save")
    assert window.workspace.close_page(window.tabs.current_tab)
    assert window.workspace.open(document.path).documents[0].text == pasted + text


def test_a_story_too_large_to_open_is_not_saved_but_can_be_recovered(
    open_file, user, monkeypatch, tmp_path
):
    monkeypatch.setattr(StoryDocument, "MAX_BYTES", 100)
    window, document = open_file("a.djn", STORY.encode())
    document.buffer.cursor_over(0).insertText("-- long\n" * 20)
    user.will_click("OK")
    assert not window.workspace.save(document)
    assert document.path.read_bytes() == STORY.encode()
    document.recovery_writer(tmp_path)(lambda _: None)
    assert StoryDocument.read_recovery(tmp_path, document.path).text == document.text

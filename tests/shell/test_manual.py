import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QApplication, QMenu

from studio.app import GAMES
from studio.core.data import data_path
from studio.engines.donjon import Engine, Step, compile_story
from studio.shell.manual.contents import anchor_of, in_language, manual_pages, manual_path
from studio.shell.manual.window import ManualWindow
from tests.support.window import click_button, press, type_text


def shown_manual(qtbot, window):
    manual = window.findChild(ManualWindow)
    qtbot.waitUntil(lambda: QApplication.activeWindow() is manual)
    return manual


def paths_under(menu):
    for action in menu.actions():
        yield (title := action.text().replace("&", ""))
        if submenu := QMenu.menuInAction(action):
            yield from (f"{title} › {rest}" for rest in paths_under(submenu))


def test_f1_opens_the_editors_page_and_a_search_leads_to_a_section(qtbot, open_window, tmp_path):
    window = open_window("zwadrax")
    (tmp_path / "a.zwl").write_text("area-height=1\narea-width=4\nline-00=ab x\n")
    window.workspace.open(tmp_path / "a.zwl")
    press("F1")
    manual = shown_manual(qtbot, window)
    assert manual.contents.currentItem().text(0) == "The zwadrax level editor"
    press("Ctrl+F")
    type_text(manual.query, "COPYING reader")
    press("Return")
    assert manual.view.textCursor().block().text() == "Copying to a reader"
    assert manual.view.verticalScrollBar().value() > 0
    assert {each.cursor.selectedText().lower() for each in manual.view.extraSelections()} == {
        "copying",
        "reader",
    }
    manual.view.anchorClicked.emit(QUrl("../window.md#spelling"))
    assert manual.view.textCursor().block().text() == "Spelling"
    press("Alt+Left")
    assert manual.view.source().fileName() == "guide.md"


def test_the_welcome_page_leads_to_first_steps_in_the_users_language(qtbot, open_window):
    window = open_window("donjon", language="fr")
    click_button(window, "Premiers pas")
    assert shown_manual(qtbot, window).view.toPlainText().startswith("Premiers pas")


@pytest.mark.parametrize("language", ["en", "ru", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_the_manual_names_commands_as_the_menus_do(open_window, game, language):
    window = open_window(game, language=language)
    (plugin,) = window.workspace.editors.plugins
    window.workspace.open_sample(plugin, plugin.samples[0])
    menus = "\n".join(paths_under(window.menuBar()))
    pages = [in_language(manual_path(plugin.first_steps), language)]
    assert (language == "en") == (pages[0].name == "first-steps.md")
    pages += manual_path(game).glob("[!f]*.md") if language == "en" else ()
    named = [
        each
        for page in pages
        for each in re.findall(r"\*\*([^*]+ › [^*]+)\*\*", page.read_text("utf-8"))
    ]
    assert named
    assert [each for each in named if " ".join(each.split()) not in menus] == []


def test_every_link_in_the_manual_leads_somewhere():
    assert len(manual_pages("ru")) == len(manual_pages("en")) > 20
    broken = []
    for page in data_path("docs").rglob("*.md"):
        for target, anchor in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            path = page.parent / target if target else page
            headings = re.findall(r"(?m)^#+ (.+)", path.read_text("utf-8")) if anchor else ()
            if not path.exists() or (anchor and anchor not in map(anchor_of, headings)):
                broken.append((page.name, target, anchor))
    assert broken == []


def test_the_first_story_is_the_same_in_each_language_and_can_be_won():
    pages = manual_path("donjon").glob("first-steps*.md")
    (source,) = {
        re.search(r"```text(.*?)```", each.read_text("utf-8"), re.DOTALL)[1] for each in pages
    }
    build = compile_story(None, source)
    engine = Engine(build.story)
    state, _ = engine.step(engine.start()[0], Step.parse("c:prendre la lettre"))
    assert (build.problems, state.finished) == ((), True)

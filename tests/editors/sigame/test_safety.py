"""What an unlucky author meets, with a package that has media."""

import os
from dataclasses import replace

import pytest

from studio.engines.sigame import read_package, write_package
from studio.engines.sigame.siq.archive import Archive
from tests.support.sigame_packages import files_of, package_of, question
from tests.support.window import choose, click_button

FILES = {"Audio/call.bin": bytes(range(256)) * 400}


@pytest.fixture
def author(open_package):
    return open_package(package_of(question(), files=FILES))


def saved(author):
    with read_package(author.tab.document.path) as loaded:
        assert not loaded.problems
        return loaded.package.rounds[0].themes[0].name, files_of(loaded.package)


def test_a_name_that_is_still_being_typed_is_saved(author):
    author.click_cell((0, 0))
    author.press("F2")
    author.type("Birds")
    author.press("Ctrl+S")
    assert saved(author) == ("Birds", FILES)


def test_a_package_that_is_cut_short_outside_is_saved_whole_again(author, qtbot):
    before, path = author.package, author.tab.document.path
    os.truncate(path, path.stat().st_size - 40)
    qtbot.waitUntil(lambda: "cut short" in author.tab.banner.text)
    assert author.package is before
    click_button(author.tab.banner, "Save my version")
    assert saved(author) == ("Science", FILES)


def test_undo_brings_back_the_media_of_a_package_that_was_replaced(author, qtbot):
    path = author.tab.document.path
    larger = package_of(question(), files={"Audio/call.bin": bytes(200_000)})
    write_package(replace(larger, name="Other"), other := path.with_name("new"))
    path.rename(path.with_name("old"))
    other.rename(path)
    path.with_name("old").unlink()
    qtbot.waitUntil(lambda: author.package.name == "Other")
    author.press("Ctrl+Z", "Ctrl+S")
    assert saved(author) == ("Science", FILES)


def test_an_earlier_version_is_restored_with_its_media(author, user):
    author.session.edit(replace(author.package, media=()), "Remove")
    author.press("Ctrl+S")
    assert saved(author) == ("Science", {})
    user.will_click("Restore")
    choose(author.tab.window(), "Earlier versions…")
    assert saved(author) == ("Science", files_of(author.package)) == ("Science", FILES)


def test_closing_the_tab_closes_the_archive(author):
    path, package = author.tab.document.path, author.package
    assert Archive.reading(path)
    author.press("Ctrl+W")
    assert (Archive.reading(path), len(package.media)) == ([], 1)

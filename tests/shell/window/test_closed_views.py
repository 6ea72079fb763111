import pytest

from studio.shell.window import closed_views


def reopen(studio, tab):
    path = tab.document.path
    assert studio.workspace.close_page(tab)
    return studio.workspace.open(path)


def records(home):
    return list(home.glob("state/views/*.json"))


def test_a_file_opened_again_is_where_it_was_closed(studio, tab, file, studio_home):
    tab.playback.play_all([1, 2])
    assert reopen(studio, tab).total.text() == "8"
    assert (file.read_text(), records(studio_home)) == ("5", [])


@pytest.mark.parametrize("damage", ["", "[]", '{"version": 1, "view": 3}', '{"version": 2}'])
def test_a_damaged_record_is_passed_over(studio, tab, file, studio_home, damage):
    tab.playback.play(1)
    studio.workspace.close_page(tab)
    records(studio_home)[0].write_text(damage)
    assert studio.workspace.open(file).total.text() == "5"


def test_only_so_many_are_kept(studio, file, studio_home, monkeypatch):
    monkeypatch.setattr(closed_views, "MAX_VIEWS", 2)
    for name in "abc":
        file.with_stem(name).write_text("1")
        studio.workspace.close_page(studio.workspace.open(file.with_stem(name)))
    assert len(records(studio_home)) == 2

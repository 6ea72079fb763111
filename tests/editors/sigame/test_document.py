import random
import zipfile
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QInputDialog

from studio.editors.sigame.dialogs.new_package import template_path
from studio.editors.sigame.document import PackageDocument
from studio.engines.sigame import (
    Blob,
    Item,
    Loaded,
    MediaFile,
    NumberSet,
    Question,
    node_at,
    read_package,
    replace_at,
    write_package,
)
from studio.engines.sigame.editing.changes import descend
from studio.engines.sigame.siq.archive import Archive
from tests.support.sigame_author import Author, write_picture
from tests.support.sigame_editing import row, small_package
from tests.support.sigame_media import clip
from tests.support.window import choose, click_button

OLD_XML = """<package name="Old" version="4"><rounds>
<round name="R"><themes><theme name="T"><questions>
<question price="10"><scenario><atom>Q</atom></scenario><right><answer>A</answer></right></question>
</questions></theme></themes></round></rounds></package>"""


def with_file(kind, file):
    question = node_at(small_package(), (0, 0, 0)).with_items(
        "question", (Item.of_media(kind, file.name),)
    )
    return replace(replace_at(small_package(), (0, 0, 0), question), media=(file,))


@pytest.mark.parametrize("seed", range(3))
def test_random_edits_and_as_many_undos_restore_the_package(author, seed):
    chance, before, stack = random.Random(seed), author.package, author.tab.document.undo_stack
    commands = author.tab.commands
    acts = [
        *(
            a.trigger
            for a in (*commands.additions, commands.clone, commands.remove, commands.earlier)
        ),
        *(a.trigger for a in (commands.later, commands.empty, commands.sort)),
        commands.clipboard.cut,
        commands.clipboard.copy,
        commands.clipboard.paste,
        lambda: author.type("x\ny\n"),
    ]
    commands.clipboard.copy()
    for _ in range(40):
        if addresses := [address for address, _ in descend(author.package)]:
            author.session.select(
                current := chance.choice(addresses), {current, chance.choice(addresses)}
            )
        author.board.setFocus()
        chance.choice(acts)()
    after, uids = author.package, [node.uid for _, node in descend(author.package)]
    assert after != before
    assert len(set(uids)) == len(uids)
    stack.setIndex(0)
    assert author.package is before
    stack.setIndex(stack.count())
    assert author.package is after


def test_the_first_save_over_an_old_format_keeps_the_original(qtbot, open_window, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "old.siq", "w") as archive:
        archive.writestr("content.xml", OLD_XML)
    original = path.read_bytes()
    author = Author(qtbot, open_window("sigame").workspace.open(path))
    for _ in range(2):
        author.click_cell((0, 0, 0))
        author.type("!")
        author.press("Ctrl+S")
    assert {file.name for file in tmp_path.iterdir()} == {"old.siq", "old.original.siq"}
    assert (tmp_path / "old.original.siq").read_bytes() == original
    assert next(read_package(path).package.questions()).text == "Q!!"


def test_a_bare_content_xml_opens_and_is_saved_beside_itself(qtbot, open_window, user, tmp_path):
    (path := tmp_path / "content.xml").write_text(OLD_XML)
    author = Author(qtbot, open_window("sigame").workspace.open(path))
    user.will(lambda dialog: dialog.accept())
    author.press("Ctrl+S")
    assert path.read_text() == OLD_XML
    assert row(read_package(tmp_path / "content.siq").package, 0, 0) == "A:10"


def test_a_recovery_copy_holds_new_media_but_not_the_old(open_package, tmp_path):
    large = MediaFile("Audio", "large.mp3", Blob.from_bytes(random.Random(0).randbytes(2_000_000)))
    author = open_package(with_file("audio", large))
    author.drop_files((0, 1, 0), picture := write_picture(tmp_path / "new.png"))
    document, folder = author.tab.document, tmp_path / "recovery"
    document.recovery_writer(folder)(lambda _: None)
    picture_bytes = picture.read_bytes()
    picture.unlink()
    recovered = PackageDocument.read_recovery(folder, document.path).package
    assert sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) < 20_000
    assert recovered.rounds == author.package.rounds
    assert [file.blob.read() for file in recovered.media] == [large.blob.read(), picture_bytes]


def test_saving_works_while_a_clip_plays(open_package):
    sound = MediaFile(
        "Audio", "tune.mp3", Blob.from_bytes(clip("mp3", audio="libmp3lame", seconds=30))
    )
    author = open_package(with_file("audio", sound))
    player = author.tab.game.game_screen.question.sounds[0].player
    player.play(author.package.media[0].blob, "audio")
    author.qtbot.waitUntil(lambda: player.playback.is_playing)
    author.retype(author.form.right, "A tune")
    author.press("Ctrl+S")
    saved = read_package(author.tab.document.path).package
    assert (next(saved.questions()).answer, saved.media[0].blob.read()) == (
        "A tune",
        sound.blob.read(),
    )
    assert player.playback.is_playing


def test_a_change_outside_is_shown_at_the_same_place(author):
    author.click_cell((1, 0, 1))
    write_package(replace(small_package(), name="Changed"), author.tab.document.path)
    author.qtbot.waitUntil(lambda: author.package.name == "Changed")
    assert (author.session.current, author.form.right.focusProxy().value()) == ((1, 0, 1), "c2")


def test_the_view_comes_back_even_if_the_package_has_shrunk(author, open_package):
    author.click_cell((0, 1, 2))
    author.press("Ctrl+=")
    other = open_package(replace(small_package(), rounds=small_package().rounds[1:]))
    other.tab.restore_view_state(author.tab.view_state())
    assert (other.session.current, other.board.zoom) == ((0, 0, 2), 1)
    other.tab.restore_view_state({"current": "odd", "zoom": None, "heights": [-1, "x"]})
    assert other.session.current == (0, 0, 2)


def test_another_package_is_attached_with_its_media(author, user, tmp_path):
    picture = MediaFile("Images", "a.png", Blob.from_file(write_picture(tmp_path / "a.png")))
    write_package(with_file("image", picture), other := tmp_path / "other.siq")
    user.will_choose_file(other)
    choose(author.tab.window(), "Attach another package…")
    assert author.package.rounds[3:] == with_file("image", picture).rounds
    assert author.package.blob("Images", "a.png").read() == picture.blob.read()


def test_chosen_themes_become_a_package_of_their_own(author):
    author.click_cell((0, 1))
    choose(author.tab.window(), "New package from the selection")
    document = author.tab.window().tabs.current_tab.document
    assert [(r.name, [t.name for t in r.themes]) for r in document.package.rounds] == [
        ("First", ["b"])
    ]
    assert document.is_modified


def test_a_kept_template_starts_new_packages(author, user):
    def name_it(dialog: QInputDialog):
        dialog.setTextValue("Mine / ours")
        dialog.accept()

    def start_from_it(dialog):
        dialog.starts.setCurrentRow(dialog.starts.count() - 1)
        click_button(dialog, "Create")

    window = author.tab.window()
    user.will(name_it)
    choose(window, "Save as a template…")
    user.will(start_from_it)
    choose(window, "New SIGame package…")
    document = window.tabs.current_tab.document
    assert template_path("Mine / ours").is_file()
    assert (document.path, document.package.rounds) == (None, small_package().rounds)
    assert document.package.id != author.package.id


def test_prices_are_set_as_a_series(author, user):
    def answer(dialog):
        dialog.first.setValue(10)
        dialog.step.setValue(5)
        dialog.accept()

    user.will(answer)
    choose(author.tab.window(), "Set prices…")
    assert (row(author.package, 0, 0), row(author.package, 0, 1)) == (
        "a1:10 a2:15 a3:20",
        "b1:100 b2:200 b3:300",
    )


def test_typography_reaches_only_the_selection(author):
    for address in ((0, 0, 0), (0, 1, 0)):
        author.click_cell(address)
        author.type('\n "x"')
    choose(author.tab.window(), "In the selection")
    assert [node_at(author.package, (0, t, 0)).text for t in (0, 1)] == ['a1? "x"', "b1? “x”"]


@pytest.mark.parametrize("accepted", [True, False])
def test_a_table_opened_in_the_window_becomes_a_new_package(open_window, user, tmp_path, accepted):
    (path := tmp_path / "quiz.csv").write_text("round,theme,price,question,answer\nR,T,10,Q,A\n")
    window = open_window("sigame")
    user.will(lambda dialog: dialog.done(accepted))
    window.workspace.open(path)
    rows = [row(tab.document.package, 0, 0) for tab in window.tabs.editor_tabs]
    assert rows == (["A:10"] if accepted else [])


def test_a_quick_fix_is_one_undo_step(open_package):
    question = Question(100, "secret").with_param("price", NumberSet(500, 100, 7))
    author = open_package(replace_at(small_package(), (0, 0, 0), question))
    author.settle()
    problem = next(problem for problem in author.tab.problems if problem.code == "bad-price-range")
    author.tab.fixer.apply(problem, problem.fixes[0])
    assert author.question.param("price") == NumberSet(500, 500)
    author.press("Ctrl+Z")
    assert author.question == question


def test_a_snapshot_comes_back_with_its_media_after_the_file_was_cut(tmp_path):
    picture = MediaFile("Images", "a.png", Blob.from_bytes(b"picture"))
    write_package(with_file("image", picture), path := tmp_path / "quiz.siq")
    document = PackageDocument(PackageDocument.read(path), path)
    before = document.package
    path.write_bytes(path.read_bytes()[:-30])
    cut = PackageDocument.read(path)
    assert PackageDocument.is_damaged(cut)
    assert not PackageDocument.is_damaged(document.snapshot())
    document.replace_content(cut, "Reload")
    document.undo_stack.undo()
    assert (document.package, document.file_problems) == (before, ())
    assert before.media[0].blob.read() == b"picture"
    document.close()
    assert not Archive.reading(path)


def test_versions_are_compared_by_lines_that_need_no_media(tmp_path):
    before = with_file("image", MediaFile("Images", "a.png", Blob.from_bytes(b"picture")))
    after = replace_at(before, (0, 1, 0), replace(node_at(before, (0, 1, 0)), right=("Neon",)))
    lines = []
    for package in (before, after):
        write_package(package, path := tmp_path / "quiz.siq")
        path.write_bytes(path.read_bytes().replace(b"picture", bytes(7)))
        lines.append(set(PackageDocument.comparable_lines(path)))
    assert lines[0] ^ lines[1] == {"b, 100 · Answer: b1", "b, 100 · Answer: Neon"}
    assert {"Round: First", "a, 100 · Question: [a.png]", "Media: Images/a.png (7)"} < lines[0]


def test_an_edit_that_was_asked_about_before_a_reload_is_refused(author, user):
    reloaded = replace(small_package(), name="Reloaded")

    def answer(dialog):
        author.tab.document.replace_content(Loaded(reloaded), "Reload")
        user.will(lambda message: message.accept())
        dialog.first.setValue(10)
        dialog.accept()

    user.will(answer)
    choose(author.tab.window(), "Set prices…")
    assert author.package is reloaded

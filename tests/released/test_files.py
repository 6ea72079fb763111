"""The files of our own formats that version 1 wrote still read whole."""

import json
from dataclasses import replace

import pytest

from studio.engines.donjon.saves.reading import read_save
from studio.engines.donjon.saves.writing import encode_save
from studio.engines.sigame import read_package, read_snapshot
from studio.engines.sigame.editing.fragments import Fragment
from studio.engines.sigame.exchange.importing import import_file
from tests.released import content
from tests.support.sigame_packages import files_of

PICTURES = {"Images/серая точка.png": content.PICTURE}


def without_files(package):
    return replace(package, media=(), other_entries=())


def test_a_package_snapshot_has_its_text_and_the_files_of_both_homes(released, work):
    (snapshot,) = released.glob("recovery/*/*/package.snapshot")
    loaded = read_snapshot(snapshot.parent, work / "quiz.siq")
    package = loaded.package
    assert not loaded.problems
    assert without_files(package) == without_files(content.edited(content.saved_package()))
    assert files_of(package) == {**PICTURES, "Html/new.html": content.PAGE}
    others = {entry.name: entry.blob.read() for entry in package.other_entries}
    assert others == {"notes.txt": b"Kept as it is."}


def test_a_saved_package_reads_as_it_was_made(work):
    package = read_package(work / "quiz.siq").package
    assert without_files(package) == without_files(content.saved_package())
    assert files_of(package) == PICTURES


@pytest.mark.parametrize("name", ["quiz.csv", "quiz.xlsx"])
def test_the_details_of_an_export_give_back_layout_parameters_and_steps(released, name):
    def told(package):
        return [
            (each.price, each.type, each.params, each.script, each.right, each.wrong)
            for each in package.questions()
        ]

    imported = import_file(released / "exports" / name)
    assert not imported.problems
    assert told(imported.package) == told(content.saved_package())
    assert files_of(imported.package) == PICTURES


def test_a_clipboard_fragment_has_its_theme_files_and_credits(released):
    fragment = Fragment.from_bytes((released / "theme.fragment").read_bytes())
    source = content.saved_package()
    assert fragment.nodes == [source.rounds[0].themes[0]]
    assert (fragment.package.authors, fragment.package.sources) == (source.authors, source.sources)
    assert files_of(fragment.package) == PICTURES


def test_a_recording_keeps_its_mark(work):
    path = work / "veille.rec"
    loaded = read_save(path)
    assert not loaded.warnings
    assert loaded.save.timezone == "Asia/Tokyo"
    assert all(loaded.save.expected(step).is_ours for step in (0, 2, 3, 4))
    written, again = json.loads(path.read_bytes()), json.loads(encode_save(loaded.save))
    assert again["etapes"] == written["etapes"]


def test_a_recording_still_verifies_by_its_outputs_digests_and_time_zone(work, triptych):
    result = triptych("donjon", "verify", "--strict", work / "veille.rec")
    assert result.status == 0, result
    story = work / "veille.djn"
    story.write_bytes(story.read_bytes().replace(b"augmente de 1", b"augmente de 2"))
    assert triptych("donjon", "verify", work / "veille.rec").status == 1  # by its digest alone

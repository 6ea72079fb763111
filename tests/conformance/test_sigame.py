import shutil
import zipfile

import pytest

from studio.engines.sigame import check_package, play_with_bots, read_package


def test_the_scorer_gives_full_marks(score):
    assert "(100.0%)" in score("sigame")


def test_real_packages_are_checked_and_played_to_their_end(shared):
    paths = sorted((shared / "sigame" / "corpus" / "packages").glob("si-*.siq"))
    assert paths
    for path in paths:
        package = read_package(path).package
        flagged = {problem.place.uid for problem in check_package(package) if problem.is_error}
        assert {problem.place.uid for problem in play_with_bots(package).problems} <= flagged, path


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("custom-all-award", "script-halts-game"),
        ("custom-all-pick-price", "script-halts-game"),
        ("custom-price-no-answerer", "script-halts-game"),
        ("custom-button-then-award", "script-halts-game"),
        ("custom-direct-then-button", "script-not-official"),
        ("custom-hidden-then-double", "script-not-official"),
        ("custom-hint-first", "script-unsafe"),
        ("sample-after-official-save", "script-cuts-package"),
        ("final-first-cell-empty", "final-first-cell-empty"),
        ("author-records", "records-unresolved"),
        ("timing-and-aliases", "type-unsupported"),
        ("timing-and-aliases", "answer-too-slow"),
        ("secret-blank-theme-v4", "secret-blank-theme"),
    ],
)
def test_what_the_official_tools_would_do_is_reported(shared, triptych, name, code):
    assert f'"{code}"' in triptych("check", "--json", shared / f"sigame/cases/{name}.siq").out


def test_a_package_that_siquester_cut_off_is_repaired(shared, triptych, tmp_path):
    path = shutil.copy(shared / "sigame/cases/sample-after-official-save.siq", tmp_path)
    triptych("check", "--fix", path)
    assert "script-" not in triptych("check", "--json", path).out
    with zipfile.ZipFile(path) as archive:
        text = archive.read("content.xml").decode()
    assert (text.count("<question "), "<script" in text) == (53, False)

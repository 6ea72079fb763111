import pytest

from studio.core.versions.store import VersionStore


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text("Theme,Price,Question,Answer\nSea,100,What is salty?,Water\n")
    return path


def test_an_import_over_a_package_keeps_the_package(triptych, table, tmp_path):
    quiz = tmp_path / "quiz.siq"
    assert triptych("sigame", "import", table, quiz).status == 0
    before = quiz.read_bytes()
    table.write_text(table.read_text().replace("Water", "Tears"))
    assert triptych("sigame", "import", table, quiz).status == 0
    assert quiz.read_bytes() != before
    store = VersionStore()
    (version,) = store.versions()
    store.extract(version, tmp_path / "earlier.siq")
    assert (version.path, version.reason) == (quiz, "command")
    assert (tmp_path / "earlier.siq").read_bytes() == before


def test_a_command_warns_and_goes_on_when_no_version_can_be_kept(
    triptych, table, tmp_path, studio_home
):
    (studio_home / "versions").write_text("in the way")
    (tmp_path / "quiz.siq").write_text("old")
    result = triptych("sigame", "import", table, tmp_path / "quiz.siq")
    assert result.status == 0
    assert "quiz.siq: warning: The earlier version could not be kept" in result.err

import pytest

from tests.support import tally


@pytest.fixture
def studio(open_window):
    """The window with only the test game."""
    return open_window(tally.PLUGIN)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "count.tally"
    path.write_text("5")
    return path


@pytest.fixture
def tab(studio, file):
    return studio.workspace.open(file)

from itertools import count

import pytest

from studio.engines.sigame import write_package
from tests.support.sigame_author import Author
from tests.support.sigame_editing import small_package


@pytest.fixture
def open_package(qtbot, open_window, tmp_path):
    """Saves a package, opens it in a new tab of one window, and gives its `Author`."""
    window, numbers = open_window("sigame"), count(1)

    def open_one(package):
        write_package(package, path := tmp_path / f"quiz-{next(numbers)}.siq")
        return Author(qtbot, window.workspace.open(path))

    return open_one


@pytest.fixture
def author(open_package):
    return open_package(small_package())

import pytest

from tests.support.donjon_cellar import CELLAR, write_save, write_story
from tests.support.donjon_debugger import Author


@pytest.fixture
def open_cellar(qtbot, open_window, tmp_path):
    """Opens a story, or with `steps` a save of it, and gives its `Author`."""

    def open_one(steps=None, *, story=CELLAR, at_start=True, **fields):
        path = write_story(tmp_path, story)
        if steps is not None:
            path = write_save(tmp_path, steps, **fields)
        author = Author(qtbot, open_window("donjon"), path)
        if steps is not None and at_start:
            author.press("Ctrl+F7")
        return author

    return open_one

import pytest
from PySide6.QtCore import QSettings

from studio.engines.zwadrax import write_level
from tests.support.zwadrax_tab import Author


@pytest.fixture
def studio(open_window):
    """A window whose solver waits to be asked, since its process is slow to start."""
    QSettings().setValue("zwadrax/solve", False)
    return open_window("zwadrax")


@pytest.fixture
def open_level(studio, tmp_path, qapp):
    """Saves a level, or a file's bytes, and opens it."""

    def open_one(level, name="level"):
        path = tmp_path / f"{name}.zwl"
        path.write_bytes(level if isinstance(level, bytes) else write_level(level))
        tab = studio.workspace.open(path)
        qapp.processEvents()
        return Author(tab)

    return open_one

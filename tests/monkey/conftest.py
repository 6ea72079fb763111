import pytest
from PySide6.QtWidgets import QApplication

from tests.monkey.sandbox import Sandbox


@pytest.fixture
def sandbox(qapp, tmp_path, studio_home):
    font = QApplication.font()
    with pytest.MonkeyPatch.context() as patch:
        yield Sandbox(tmp_path, patch)
    QApplication.setFont(font)


@pytest.fixture
def user(sandbox):
    """The monkey answers dialogs itself. Windows close before their sandbox does."""

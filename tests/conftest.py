import os
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # there, Qt's offscreen platform does not look for the system's fonts
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

pytest_plugins = ["tests.support.command_line", "tests.support.window"]


@pytest.fixture(scope="session")
def symlinks(tmp_path_factory):
    """Skips the test where symbolic links cannot be made, as under Wine."""
    link = tmp_path_factory.mktemp("links") / "link"
    with suppress(OSError):
        link.symlink_to(__file__)
    if not link.is_symlink():
        pytest.skip("this system makes no symbolic links")


@pytest.fixture(scope="session")
def shared():
    """The folder of real files and scorers that lies beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the corpora and scorers are not beside the checkout, in ../shared")
    return folder

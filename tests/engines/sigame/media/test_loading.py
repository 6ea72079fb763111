import subprocess
import sys

import pytest

AT_ONCE = """
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import studio.engines.sigame.media

sys.setswitchinterval(1e-5)
with ThreadPoolExecutor(2) as pool:
    list(pool.map(import_module, [f"studio.engines.sigame.media.{n}" for n in sys.argv[1:]]))
"""


@pytest.mark.parametrize("other", ["sound", "video_frames"])
def test_a_thumbnail_and_a_player_may_load_the_decoders_at_once(other):
    command = [sys.executable, "-c", AT_ONCE, "clips", other]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert (result.returncode, result.stderr) == (0, "")

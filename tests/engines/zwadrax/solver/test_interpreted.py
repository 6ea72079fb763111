import json
import os
import subprocess

from studio.core.data import data_path
from tests.support.command_line import TRIPTYCH


def test_the_kernel_runs_as_plain_python():
    level = data_path("samples", "zwadrax", "07-lifts.zwl")
    command = [*TRIPTYCH, "zwadrax", "solve", "--json", "--shortest", "--seconds", "200", level]
    variables = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    answer = json.loads(
        subprocess.run(command, env=variables, capture_output=True, check=True).stdout
    )
    assert (answer["result"], len(answer["keys"]), answer["shortest"]) == ("solved", 32, True)

"""Runs the command line, in this process or under a scorer."""

import json
import shlex
import subprocess
import sys
from dataclasses import dataclass

import pytest

from studio.app import main

TRIPTYCH = [sys.executable, "-m", "studio"]


@dataclass(frozen=True)
class Result:
    status: int
    out: str
    err: str

    @property
    def json_lines(self):
        return [json.loads(line) for line in self.out.split("\n") if line]


@pytest.fixture
def triptych(capsys):
    """`triptych("check", path)` runs the command and gives its `Result`."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def score(shared):
    """`score("zwadrax", "replay")` runs a game's scorer, fails if it does, and gives its report."""

    def run(game, *arguments):
        scorer = [sys.executable, shared / game / "conformance.py"]
        command = [*scorer, "--command", shlex.join(TRIPTYCH), *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run

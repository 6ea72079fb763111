"""The table of what Donjon FI 3.11.1 does in each experiment, and how we measure up to it."""

from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from studio.engines.donjon import compile_story
from tools.donjon_oracle.frames import Experiment
from tools.donjon_oracle.outcomes import FAILS, REFUSED, control_here, outcome, play_here

TABLE = Path(__file__).parents[2] / "tests/engines/donjon/official/outcomes.tsv"
UNTOLD = TABLE.with_name("untold.txt")
"""The experiments in which we are known to differ with no warning."""

# These say nothing about the official engine, so they excuse no difference.
_UNRELATED = ("implicit-state", "unreachable-place", "unused-routine")


class Verdict(Enum):
    SAME = "same"
    TOLD = "told"
    SILENT = "silent"
    FALSE_ALARM = "false alarm"


class Comparison(NamedTuple):
    verdict: Verdict
    ours: str
    codes: tuple[str, ...]


def read_table() -> dict[Experiment, str]:
    rows = (line.split("\t") for line in TABLE.read_text("utf-8").splitlines())
    return {Experiment(*row[:3]): row[3] for row in rows}


def read_untold() -> set[Experiment]:
    return {Experiment(*line.split("\t")) for line in UNTOLD.read_text("utf-8").splitlines()}


def write_table(outcomes: Mapping[Experiment, str]) -> None:
    lines = ("\t".join((*experiment, found)) + "\n" for experiment, found in outcomes.items())
    TABLE.write_text("".join(lines), "utf-8", newline="\n")


def compare(experiment: Experiment, official: str) -> Comparison:
    build = compile_story(None, experiment.scenario)
    codes = tuple(each.code for each in build.problems if each.code not in _UNRELATED)
    ours = outcome(play_here(build, experiment.steps), control_here(experiment.control))
    if official == REFUSED:
        verdict = Verdict.SILENT if build.ok else Verdict.TOLD
    elif official == FAILS == ours and not codes:
        verdict = Verdict.SAME  # the author sees the error in the preview
    elif official == FAILS or official != ours:
        verdict = Verdict.TOLD if codes else Verdict.SILENT
    elif any(code.startswith("official-") for code in codes):
        verdict = Verdict.FALSE_ALARM
    else:
        verdict = Verdict.SAME
    return Comparison(verdict, ours, codes)

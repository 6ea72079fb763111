"""The solver on the published levels, beside a plain breadth-first search over the same engine."""

import csv
import os
import statistics
import subprocess
import sys
import time

import pytest

from studio.core.data import data_path
from studio.engines.zwadrax import Budget, Solvability, load_level, start
from tests.support.zwadrax_puzzles import brute_force, last_report

SAMPLE = data_path("samples", "zwadrax", "07-lifts.zwl")
# The last stone can only be pushed onto the exit, so the search goes on until memory is full.
FILL_MEMORY = """
import pathlib, re, sys
from studio.engines.zwadrax import Budget, Level, solve
rows = (" " * 46 + "####",) * 2 + (" a" + " *" * 20 + " b    *x",)
*_, report = solve(Level(rows), Budget(600, int(sys.argv[1])))
assert report.stage.name == "OUT_OF_MEMORY"
print(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
"""


def seconds_to_run(*arguments, **variables):
    began = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | variables)
    return time.perf_counter() - began


def test_published_levels(shared, figures):
    corpus = shared / "zwadrax/corpus"
    with (corpus / "solver.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    levels = [load_level(corpus / "levels" / row["level"]) for row in rows]
    reports = [last_report(level, Budget(10, shorten=False)) for level in levels]
    seconds = [report.seconds for report in reports]
    figures.report(
        "zwadrax verdict, median",
        statistics.median(seconds),
        "s",
        at_most=0.2,
        baseline=max(seconds),
        baseline_name="slowest",
    )
    undecided = sum(report.verdict is Solvability.UNKNOWN for report in reports)
    figures.report(
        "zwadrax undecided in 10 s",
        undecided,
        "levels",
        baseline=len(rows),
        baseline_name="of",
        at_most=3,
    )
    known = [level for level, row in zip(levels, rows, strict=True) if row["shortest"]]
    proved = sum(last_report(level, Budget(5)).shortest for level in levels)
    figures.report(
        "zwadrax not proved shortest in 5 s",
        len(levels) - proved,
        "levels",
        baseline=len(levels) - len(known),
        baseline_name="plain search, given time",
        at_most=12,
    )
    small = [
        level
        for level, row in zip(levels, rows, strict=True)
        if row["shortest"] and int(row["states"]) < 20_000
    ]
    plain = figures.median_seconds(
        lambda: [brute_force(start(each)[0], 10**6) for each in small], 1
    )
    ours = sum(last_report(level, Budget(60)).seconds for level in small)
    figures.report(
        f"zwadrax proof of shortest, {len(small)} small levels",
        ours,
        "s",
        baseline=plain,
        baseline_name="plain search of the same",
    )


def test_a_proof_of_shortest_beside_plain_search(figures):
    level = load_level(SAMPLE)
    plain = figures.median_seconds(lambda: brute_force(start(level)[0], 10**6), 1)
    seconds = last_report(level, Budget()).seconds
    figures.report(
        "zwadrax shortest of a sample", seconds, "s", baseline=plain, baseline_name="plain search"
    )


def test_starting_the_solver(figures, tmp_path):
    bare = {"baseline": seconds_to_run("-c", "import numba"), "baseline_name": "importing numba"}
    for name in ("first start ever, which compiles", "later starts"):
        seconds = seconds_to_run(
            "-m", "studio", "zwadrax", "solve", SAMPLE, NUMBA_CACHE_DIR=str(tmp_path)
        )
        figures.report(f"zwadrax solver, {name}", seconds, "s", **bare)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_memory_at_the_cap(figures):
    def peak(megabytes):
        return (
            int(subprocess.check_output([sys.executable, "-c", FILL_MEMORY, str(megabytes)])) / 1024
        )

    full, idle = peak(Budget().megabytes), peak(1)
    figures.report(
        "zwadrax solver at its cap", full, "MB", baseline=idle, baseline_name="loaded", at_most=2048
    )

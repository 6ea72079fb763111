"""Collects each benchmark's figure, and prints it beside its baseline from the same run."""

import gc
import statistics
import time
from dataclasses import dataclass, field

import pytest

FIGURES = pytest.StashKey["Figures"]()


@dataclass
class Figures:
    rows: list = field(default_factory=list)

    @staticmethod
    def median_seconds(work, repeats=5):
        """The median wall-clock time of `work()`."""
        times = []
        for _ in range(repeats):
            started = time.perf_counter()
            work()
            times.append(time.perf_counter() - started)
        return statistics.median(times)

    def report(self, name, value, unit, *, baseline, baseline_name, at_most=None, ratio=None):
        """Record a figure. Its target is `at_most`, in its unit, or a `ratio` to the baseline."""
        row = f"{name}: {value:.4g} {unit} | {baseline_name}: {baseline:.4g} {unit}"
        if ratio is not None:
            verdict = "met" if value <= ratio * baseline else "MISSED"
            row += f" | ratio {value / baseline:.2f}, target {ratio:g}: {verdict}"
        if at_most is not None:
            row += f" | target {at_most:g} {unit}: {'met' if value <= at_most else 'MISSED'}"
        self.rows.append(row)


@pytest.fixture(autouse=True, scope="session")
def frozen_modules():
    """Freeze what is loaded at the start, once, as the studio does."""
    gc.freeze()


@pytest.fixture
def figures(request):
    return request.config.stash.setdefault(FIGURES, Figures())


def pytest_terminal_summary(terminalreporter, config):
    terminalreporter.section("figures")
    for row in config.stash.get(FIGURES, Figures()).rows:
        terminalreporter.line(row)

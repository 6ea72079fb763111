"""The compiler and the engine, beside the official ones and at ten times the size."""

import gc
import itertools
import json
import subprocess
import sys
import time
import tracemalloc

import pytest

from studio.engines.donjon import Engine, Step, StepKind, compile_story

# Donjon FI 3.11.1 on its story "Coincé", measured on a machine of the same kind, in milliseconds.
OFFICIAL = {"baseline_name": "official engine", "ratio": 2}
OFFICIAL_COMPILE, OFFICIAL_COLD_COMPILE, OFFICIAL_COMMAND = 43, 172, 0.47

COLD = """
import sys, time
from studio.engines.donjon import compile_story
source = sys.stdin.buffer.read().decode()
started = time.perf_counter()
compile_story(None, source)
print(time.perf_counter() - started)
"""


@pytest.fixture
def coince(shared):
    save = json.loads((shared / "donjon/corpus/coince-a.sol").read_text("utf-8"))
    steps = [Step.parse(step) for step in save.get("etapesSauvegarde") or save["partie"]]
    return save["scenario"], steps


def compiled(source):
    build = compile_story(None, source)
    assert build.ok
    return build


def play(story, steps):
    engine = Engine(story, "1")
    history = [engine.start()]
    for step in steps:
        history.append(engine.step(history[-1][0], step))
    return history


def corridor(rooms):
    """Rooms in a row, each with a chest, a lamp and a rule."""
    parts = ["Le score est un compteur. Le lieu0 est un lieu."]
    for n in range(1, rooms + 1):
        parts.append(f"""
        Le lieu{n} est un lieu au nord du lieu{n - 1}. "Une salle [en boucle]nue[puis]vide[fin].".
        Le coffre n{n} est un contenant fermé et ouvrable ici. La lampe n{n} est un objet dedans.
        règle après prendre la lampe n{n}:
          si le coffre n{n} est ouvert, changer le score augmente de 1.
        fin règle""")
    return "".join(parts)


def patrol(count):
    lines = ("n", "ouvrir coffre", "p lampe", "i", "mettre lampe dans coffre", "x coffre", "s", "z")
    return [
        Step(StepKind.COMMAND, line) for line in itertools.islice(itertools.cycle(lines), count)
    ]


def megabytes(work):
    gc.collect()
    tracemalloc.start()
    kept = work()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept
    return size / 2**20


def test_compiling(figures, coince):
    source, _ = coince
    compiled(source)
    warm = figures.median_seconds(lambda: compiled(source), 15)
    figures.report("Donjon: compile", warm * 1e3, "ms", baseline=OFFICIAL_COMPILE, **OFFICIAL)
    command = [sys.executable, "-c", COLD]
    cold = min(float(subprocess.check_output(command, input=source.encode())) for _ in range(3))
    name = "Donjon: first compile, standard actions included"
    figures.report(name, cold * 1e3, "ms", baseline=OFFICIAL_COLD_COMPILE, **OFFICIAL)


def test_a_command(figures, coince):
    source, steps = coince
    story = compiled(source).story
    each = figures.median_seconds(lambda: play(story, steps), 15) / len(steps)
    name = "Donjon: one command, history kept"
    figures.report(name, each * 1e3, "ms", baseline=OFFICIAL_COMMAND, **OFFICIAL)


def test_ten_times_the_story(figures):
    sources, steps = [corridor(rooms) for rooms in (35, 350)], patrol(400)
    small, large = (figures.median_seconds(lambda s=s: compiled(s), 3) for s in sources)
    linear = {"baseline_name": "ten times the small one", "ratio": 1.5}
    figures.report("Donjon: compile 350 rooms", large, "s", baseline=10 * small, **linear)
    small, large = (megabytes(lambda s=s: compiled(s)) for s in sources)
    figures.report("Donjon: memory of 350 rooms", large, "MB", baseline=10 * small, **linear)
    stories = [compiled(source).story for source in sources]
    small, large = (figures.median_seconds(lambda s=s: play(s, steps), 3) for s in stories)
    figures.report("Donjon: 400 commands in 350 rooms", large, "s", baseline=10 * small, **linear)


def test_a_command_in_a_large_world(figures):
    steps, stories = patrol(400), [compiled(corridor(rooms)).story for rooms in (50, 500)]
    small, large = (figures.median_seconds(lambda s=s: play(s, steps), 7) / 400 for s in stories)
    baseline = {"baseline": small * 1e3, "baseline_name": "in 50 rooms", "ratio": 1.5}
    figures.report("Donjon: one command in 500 rooms", large * 1e3, "ms", **baseline)


def test_ten_thousand_steps(figures):
    story = compiled(corridor(35)).story
    linear = {"baseline_name": "ten times 1,000 steps", "ratio": 1.5}

    def seconds(count):
        started = time.perf_counter()
        play(story, patrol(count))
        return time.perf_counter() - started

    figures.report(
        "Donjon: 10,000 steps", seconds(10_000), "s", baseline=10 * seconds(1000), **linear
    )
    small, large = (megabytes(lambda n=n: play(story, patrol(n))) for n in (1000, 10_000))
    figures.report("Donjon: history of 10,000 steps", large, "MB", baseline=10 * small, **linear)

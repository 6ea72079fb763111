"""Scores the engine against games recorded from the official one."""

import json
import re
import shlex
import subprocess
import sys
from datetime import UTC

import pytest

from studio.engines.donjon import Engine, compile_story, plain_text
from studio.engines.donjon.explorer import Verdict
from studio.engines.donjon.saves.reading import read_save
from tests.support.donjon_puzzles import explored

_EXIT = re.compile(r"^\s*- (?:nord|sud|est|ouest|monter|descendre|entrer|sortir)\S* : .*", re.M)
# We keep an adjective that comes before a place's noun, where the official title loses it.
_ADJECTIVE = re.compile(r"(?<= : L[ea] )(?:grand|petit)e? ")
_THEIR_OBJECTS = re.compile(
    r"(?:Vous apercevez|(?:Dessus,|Dedans,|Dessous,|Sur .*?) il y a) (.*?)\."
)
_OUR_OBJECTS = re.compile(r"(?:Vous|(?:Dessus|Dedans|Dessous|Sur .*?), vous) voyez (.*?)\.")


@pytest.fixture
def saves(shared):
    found = sorted((shared / "donjon/corpus").glob("*.sol"))
    assert found
    return found


def test_every_save_matches_at_every_step(score):
    assert "(100.0%)" in score("donjon")


def test_no_recorded_story_has_an_error(saves):
    scenarios = {read_save(path).save.scenario: path.stem for path in saves}
    assert [name for text, name in scenarios.items() if not compile_story(None, text).ok] == []


def listed(pattern, output):
    text = output.replace("\u00a0", " ").replace("'", "’")
    return [found.strip() for found in pattern.findall(text)]


def test_descriptions_name_the_same_objects_and_exits_with_the_same_articles(saves):
    """The scorer leaves out stock wording, and with it these lists."""
    compared = 0
    for path in saves:
        save = read_save(path).save
        story = compile_story(None, save.scenario).story
        engine = Engine(story, save.seed, save.opening_clock, UTC)
        state, events = engine.start()
        rows = path.with_suffix(".trace.jsonl").read_text("utf-8").splitlines()
        for step, row in zip((None, *save.steps), map(json.loads, rows), strict=True):
            if step:
                state, events = engine.step(state, step)
            theirs, ours, where = row["output"], plain_text(events), (path.stem, row["step"])
            exits = [_ADJECTIVE.sub("", line) for line in listed(_EXIT, ours)]
            assert exits == listed(_EXIT, theirs), where
            objects = listed(_THEIR_OBJECTS, theirs)
            # A story's own prose may use either turn of phrase.
            objects = [each for each in objects if each not in listed(_THEIR_OBJECTS, ours)]
            named = [each for each in listed(_OUR_OBJECTS, ours) if each in objects]
            assert named == objects, where
            compared += len(objects)
    assert compared > 500


@pytest.mark.timeout(300)
def test_a_story_that_passes_the_check_plays_the_same_officially(shared):
    scorer = [sys.executable, shared / "donjon/portability.py", "--silent", "0"]
    command = f"{shlex.quote(sys.executable)} -m studio"
    done = subprocess.run(
        [*scorer, "--command", command], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.timeout(600)
def test_the_explorer_settles_the_puzzles_with_no_false_claim(shared):
    scorer = [sys.executable, shared / "donjon/explore.py", "rooms0*"]
    command = f"{shlex.quote(sys.executable)} -m studio"
    done = subprocess.run(
        [*scorer, "--command", command], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_explorer_wins_a_published_story_from_its_source(shared):
    build = compile_story(None, read_save(shared / "donjon/corpus/coince-a.sol").save.scenario)
    assert explored(build).verdict is Verdict.WINNABLE


def test_a_recording_accepted_in_the_official_tool_loses_our_stale_mark(shared):
    recording = read_save(shared / "donjon/cases/phare-accepted-in-official.rec").save
    assert not any(each.expected and each.expected.is_ours for each in recording.entries)

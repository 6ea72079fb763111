"""Plays stories in our engine or in another, and sums up what a player could notice."""

import json
import re
import shlex
import subprocess
from collections.abc import Iterator, Sequence
from datetime import UTC
from functools import cache
from typing import Any

from studio.engines.donjon import Build, Engine, Step, compile_story, plain_text, snapshot
from studio.engines.donjon.runtime.events import Failed
from tools.donjon_oracle.frames import Experiment

Play = dict[str, Any]
"""`refused`, and a `trace` with the `output`, `errors` and `state` of the opening and each step."""

REFUSED = "refused"
FAILS = "fails"

_OBSERVED = re.compile(r"⟦(.*?)⟧|‹(.*?)›", re.DOTALL)
# Stock wording is free, so of a listing only the names count, and the signs of a tag that failed.
_LISTED = re.compile(r"pomme|bague|clé|gants|marin|bois|table|coffre|cave|grille|\[|pas trouvé|\?!")


def play_elsewhere(command: str, experiments: Sequence[Experiment]) -> list[Play]:
    """The command reads a JSON line for each story, and prints a `Play` for each."""
    stories = ({"scenario": each.scenario, "steps": each.steps} for each in experiments)
    lines = "".join(json.dumps(story) + "\n" for story in stories)
    done = subprocess.run(
        shlex.split(command), input=lines, stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    return [json.loads(line) for line in done.stdout.split("\n") if line]


def play_here(build: Build, steps: Sequence[str]) -> Play:
    if not build.ok:
        return {"refused": True, "trace": []}
    engine = Engine(build.story, steps[0][2:], timezone=UTC)
    played = [engine.start()]
    for step in steps:
        played.append(engine.step(played[-1][0], Step.parse(step)))
    trace = [
        {
            "output": plain_text(events),
            "errors": sum(isinstance(event, Failed) for event in events),
            "state": snapshot(state),
        }
        for state, events in played
    ]
    return {"refused": False, "trace": trace}


@cache
def control_here(control: Experiment) -> Play:
    return play_here(compile_story(None, control.scenario), control.steps)


def outcome(play: Play, control: Play) -> str:
    """What was printed, then each fact in which the last state differs from the control's."""
    if play["refused"]:
        return REFUSED
    if any(turn["errors"] for turn in play["trace"]):
        return FAILS
    printed = [
        f"{number}<{' '.join(_LISTED.findall(listing) if listing else text.split())}>"
        for number, turn in enumerate(play["trace"])
        for listing, text in _OBSERVED.findall(turn["output"].replace("’", "'"))
    ]
    facts, usual = (set(_facts(each["trace"][-1]["state"])) for each in (play, control))
    changes = [f"+{fact}" for fact in sorted(facts - usual)]
    changes += [f"-{fact}" for fact in sorted(usual - facts)]
    return " ".join(printed + changes)


def _facts(value: Any, path: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            name = "" if key in ("elements", "counters", "lists", "properties", "at") else key
            yield from _facts(item, f"{path}.{name}".strip("."))
    elif path.endswith(".states"):
        # The official engine keeps whichever gender and number it met first.
        yield from (f"{path[:-7]}:{re.sub('e?s?$', '', each.lower(), count=1)}" for each in value)
    else:
        yield f"{path}={' '.join(json.dumps(value, ensure_ascii=False).split())}".replace("’", "'")

"""`triptych donjon explore`: a story's endings and dead ends."""

import argparse
import time
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from studio.cli.donjon.loader import GameLoader
from studio.cli.output import Status, for_each_file, print_json
from studio.engines.donjon.explorer import Exploration, SourcePlace, Verdict, explore
from studio.engines.donjon.saves import Step, StepKind


def run(options: argparse.Namespace) -> Status:
    handle = partial(_explore, GameLoader(options), options)
    return for_each_file(options.files, handle, as_json=options.json)


def _explore(loader: GameLoader, options: argparse.Namespace, name: str) -> Status:
    started = time.monotonic()
    build = loader.story(Path(name))
    if not build.ok:
        found = Exploration()
    else:
        [found] = deque(explore(build, options.seconds, clock=time.monotonic), maxlen=1)
    if options.json:
        seconds = round(time.monotonic() - started, 3)
        print_json({"file": name, **_as_json(found), "seconds": seconds})
    elif build.ok:
        print(*_report(name, found), sep="\n")
    has_fault = found.verdict is Verdict.UNWINNABLE or found.errors or not build.ok
    return Status.FAILED if has_fault else Status.DONE


def _as_json(found: Exploration) -> dict[str, object]:
    return {
        "verdict": found.verdict.value,
        "endings": [
            {**_located(each.source), "steps": _written(each.steps or ())}
            for each in found.reached_endings
        ],
        "dead_ends": [
            {**_located(each.source), "steps": _written(each.steps)} for each in found.dead_ends
        ],
        "errors": [
            {"message": str(each.problem.message), "steps": _written(each.steps)}
            for each in found.errors
        ],
        "blockers": [
            {**_located(each.source), "message": str(each.message)} for each in found.blockers
        ],
        "unreached": [
            {**_located(each.source), "kind": each.kind.value, "text": each.name}
            for each in found.unreached or ()
        ],
        "exhausted": found.is_exhausted,
    }


def _located(source: SourcePlace | None) -> dict[str, object]:
    return {"file": str(source.path), "line": source.place.line} if source else {}


def _written(steps: Iterable[Step]) -> list[str]:
    return [str(each) for each in steps]


def _report(name: str, found: Exploration) -> Iterator[str]:
    def at(source: SourcePlace | None) -> str:
        return f"{source.path}:{source.place.line}" if source else name

    for ending in found.endings:
        if ending.steps is not None:
            yield f"{at(ending.source)}: ending: {_typed(ending.steps)}"
        else:
            outcome = "cannot be reached" if found.are_endings_settled else "no way found"
            yield f"{at(ending.source)}: ending: {outcome}"
    yield from (f"{at(each.source)}: {each.message}" for each in found.blockers)
    yield from (f"{at(each.source)}: dead end: {_typed(each.steps)}" for each in found.dead_ends)
    yield from (f"{each.problem} After: {_typed(each.steps)}" for each in found.errors)
    for each in found.unreached or ():
        yield f"{at(each.source)}: {each.kind} not reached: {each.name}"
    yield f"{name}: {_summary(found)}"


def _typed(steps: Iterable[Step]) -> str:
    return "; ".join(each.value for each in steps if each.kind is not StepKind.SEED)


def _summary(found: Exploration) -> str:
    if found.verdict is Verdict.UNWINNABLE:
        return "proved to have no ending that can be reached"
    if found.verdict is Verdict.UNKNOWN:
        return "no ending found"
    if found.dead_ends:
        return "can be won, but has dead ends"
    if found.has_no_dead_end:
        return "can be won, and is proved to have no dead end"
    return "can be won, and no dead end was found"

"""`triptych donjon verify`: recordings as tests."""

import argparse
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from textwrap import indent

from studio.cli.donjon.loader import GameLoader, LoadedGame, files_named
from studio.cli.output import Status, for_each_file, print_json
from studio.core import files
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.engines.donjon.replay import (
    StepComparison,
    StepVerdict,
    Verifier,
    accept,
    marked,
    prepare_for_file,
    readable,
    with_timezone,
)
from studio.engines.donjon.saves import RECORDING_SUFFIXES, Save, encode_save

NOT_A_RECORDING = ProblemKind(
    Severity.ERROR,
    "not-a-recording",
    QT_TRANSLATE_NOOP(
        "donjon.replay", "This save holds no output to compare. Convert it to a .rec file first."
    ),
)


def run(options: argparse.Namespace) -> Status:
    each_file = partial(for_each_file, as_json=options.json)
    verify = partial(_verify, GameLoader(options), options)
    return each_file(
        options.files, lambda name: each_file(files_named(name, RECORDING_SUFFIXES), verify)
    )


def _verify(loader: GameLoader, options: argparse.Namespace, name: str) -> Status:
    game = loader.open(Path(name))
    if not game.save.layout.holds_outputs:
        raise ProblemError(NOT_A_RECORDING.at())
    comparisons = list(Verifier(game.replayer).verify(game.save))
    counts = Counter(comparison.verdict for comparison in comparisons)
    accepts = options.accept and game.status is Status.DONE
    if accepts:
        _accept(game, Path(name))
    if options.json:
        totals = {verdict.value: counts[verdict] for verdict in StepVerdict}
        steps = [_to_json(game.save, each) for each in comparisons]
        print_json({"file": name, **totals, "accepted": accepts, "steps": steps})
    else:
        _print_steps(name, game.save, comparisons)
        summary = ", ".join(f"{counts[verdict]} {verdict}" for verdict in StepVerdict)
        print(f"{name}: {summary}{'; all accepted' if accepts else ''}")
    fails = counts[StepVerdict.DIFFERENT] or (options.strict and counts[StepVerdict.UNCONFIRMED])
    return Status.FAILED if fails and not accepts else game.status


def _accept(game: LoadedGame, path: Path) -> None:
    save, replayer = game.save, game.replayer
    accepted = with_timezone(accept(save, replayer.turns(save.steps)), replayer)
    accepted = prepare_for_file(accepted, save.layout, path, replayer)
    if accepted != save:
        files.save(path, encode_save(accepted))


def _print_steps(name: str, save: Save, comparisons: Sequence[StepComparison]) -> None:
    state_differed = False
    for comparison in comparisons:
        # Once the worlds part they stay apart, and only the step where they did is news.
        is_old_news = state_differed and not (comparison.text_differs or comparison.differences)
        state_differed = comparison.state_differs
        if comparison.verdict is StepVerdict.SAME or is_old_news:
            continue
        entry = _entry(save, comparison.step) or "opening"
        print(f"{name}:step {comparison.step}: {comparison.verdict}: {entry}")
        if comparison.expected is None:
            print("    No output was recorded.")
        elif comparison.text_differs:
            print(indent(marked(comparison.words()), "    "))
        if comparison.state_differs:
            print("    The state of the world is not the one recorded.")
        for difference in comparison.differences:
            print(f"    {difference.message}")


def _to_json(save: Save, comparison: StepComparison) -> dict[str, object]:
    expected = comparison.expected
    return {
        "step": comparison.step,
        "entry": _entry(save, comparison.step),
        "verdict": comparison.verdict,
        "recorded": None if expected is None else readable(expected.output),
        "output": readable(comparison.output),
        "state_differs": comparison.state_differs,
        "differences": [str(each.message) for each in comparison.differences],
    }


def _entry(save: Save, step: int) -> str:
    return str(save.entries[step - 1].step) if step else ""

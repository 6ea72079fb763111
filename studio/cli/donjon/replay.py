"""`triptych donjon replay`: a save's transcript, or each step's output and state."""

import argparse
from functools import partial
from pathlib import Path

from studio.cli.donjon.loader import GameLoader
from studio.cli.output import Status, for_each_file, print_json, report
from studio.engines.donjon import StepKind, plain_text, snapshot
from studio.engines.donjon.replay import Turn, step_problems


def run(options: argparse.Namespace) -> Status:
    replay = partial(_replay, GameLoader(options), options)
    return for_each_file(options.files, replay, as_json=options.json)


def _replay(loader: GameLoader, options: argparse.Namespace, name: str) -> Status:
    game = loader.open(Path(name))
    if len(options.files) > 1 and not options.json:
        print(f"== {name} ==")
    for turn in game.replayer.turns(game.save.steps):
        if options.json:
            output, state = plain_text(turn.events), snapshot(turn.state)
            print_json({"file": name, "step": turn.step, "output": output, "state": state})
        else:
            _print_turn(turn)
        for problem in step_problems(turn.step, turn.events):
            report(problem.in_file(Path(name)))
    if not options.json:
        for pending in game.save.pending_routines:
            print(f"Not restored: the routine {pending.routine}, due in {pending.milliseconds} ms.")
    return game.status


def _print_turn(turn: Turn) -> None:
    step = turn.input
    if step is not None and step.kind is StepKind.SEED:
        return
    if step is not None:
        print(f"[{turn.step}] {'>' if step.is_typed else 'routine'} {step.value}")
    print(f"{plain_text(turn.events)}\n".lstrip())

"""`triptych donjon convert`: a save in the game's layout or the manual's, or its recording."""

import argparse
from dataclasses import replace
from pathlib import Path

from studio.cli.donjon.loader import GameLoader
from studio.cli.output import Status
from studio.core import files
from studio.engines.donjon.replay import prepare_for_file
from studio.engines.donjon.saves import Layout, convert, encode_save, read_save

_LAYOUTS = {".sol": Layout.GAME, ".sav": Layout.GAME, ".rec": Layout.RECORDING}


def run(options: argparse.Namespace) -> Status:
    target: Path = options.target
    layout = target_layout(options, target)
    if options.manual and layout is Layout.RECORDING:
        options.parser.error("the manual has no layout for recordings")
    layout = Layout.MANUAL if options.manual else layout
    original = read_save(options.save).save
    if target.suffix.lower() == ".sol" and options.scenario is None:
        data = encode_save(convert(original, layout))  # this needs no story
    else:
        game = GameLoader(options).open(options.save)
        if game.status is not Status.DONE:
            return game.status
        save = game.save if game.is_embedded else replace(game.save, scenario=None)
        data = encode_save(prepare_for_file(save, layout, target, game.replayer))
    if layout is not original.layout and target.exists() and target.samefile(options.save):
        print(f"The original is kept as {files.keep_original(target)}.")
    files.save(target, data)
    return Status.DONE


def target_layout(options: argparse.Namespace, target: Path) -> Layout:
    """The layout that a file's suffix asks for. Any other suffix is wrong usage."""
    if target.suffix.lower() not in _LAYOUTS:
        options.parser.error(f"{target} must end in one of: {' '.join(_LAYOUTS)}")
    return _LAYOUTS[target.suffix.lower()]

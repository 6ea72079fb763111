"""What a Donjon tab brings back at the next start: its plays, panels, watches and breakpoints."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from studio.core.play_tree_json import InputCodec
from studio.core.problems import ProblemError
from studio.editors.donjon.debugger.panel import DebuggerPanel
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon import Step
from studio.engines.donjon.replay import SourceLine, Watch
from studio.engines.donjon.saves import parse_save


def _encode_step(step: Step) -> object:
    return [str(step), *step.clock] if step.clock else str(step)


def _decode_step(value: Any) -> Step:
    text, *clock = [value] if isinstance(value, str) else value
    return replace(Step.parse(text), clock=tuple(map(int, clock)))


_CODEC = InputCodec(_encode_step, _decode_step)


def capture(session: DebugSession, debugger: DebuggerPanel) -> Mapping[str, object]:
    breakpoints = debugger.breakpoints
    return {
        "plays": session.playback.saved_state(_CODEC),
        "shows_steps": debugger.steps_action.isChecked(),
        "shows_details": debugger.details.is_open,
        "watches": _texts(debugger.watched),
        "conditions": _texts(breakpoints.conditions),
        "lines": [f"{line.number}:{line.path}" for line in breakpoints.lines if line.path],
    }


def restore(state: Mapping[str, object], session: DebugSession, debugger: DebuggerPanel) -> None:
    if session.playback.restore_state(state.get("plays"), _CODEC):
        session.branches.release_closed_files()
        session.drop_unplayed_games()
    else:
        _restore_single_game(state, session)
    if isinstance(shows_steps := state.get("shows_steps"), bool):
        debugger.steps_action.setChecked(shows_steps)
    if isinstance(shows_details := state.get("shows_details"), bool):
        debugger.details.set_open(shows_details)
    debugger.watched[:] = map(Watch, _strings(state, "watches"))
    for text in _strings(state, "conditions"):
        debugger.breakpoints.add_condition(Watch(text))
    places = (text.partition(":") for text in _strings(state, "lines"))
    lines = (
        SourceLine(Path(path), int(number)) for number, _, path in places if number.isdecimal()
    )
    debugger.breakpoints.set_lines(lines)


def _restore_single_game(state: Mapping[str, object], session: DebugSession) -> None:
    """The first release stored one game and a step, in place of the tree."""
    game, step = state.get("game"), state.get("step")
    if isinstance(game, str) and session.is_scratch:
        try:
            session.new_game(parse_save(game.encode()).save)
        except ProblemError:
            return
    if isinstance(step, int):
        session.playback.seek(step)


def _texts(watches: list[Watch]) -> list[str]:
    """Return each watch as it would be typed. One picked from the world becomes its thing."""
    return list(
        dict.fromkeys(
            watch.text.partition(" (")[0] if watch.subject else watch.text for watch in watches
        )
    )


def _strings(state: Mapping[str, object], key: str) -> list[str]:
    values = state.get(key)
    return [each for each in values if isinstance(each, str)] if isinstance(values, list) else []

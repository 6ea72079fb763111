"""What a Donjon tab brings back at the next start: its place, watches and breakpoints."""

from collections.abc import Mapping
from pathlib import Path

from studio.core.problems import ProblemError
from studio.editors.donjon.debugger.panel import DebuggerPanel
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon.replay import SourceLine, Watch
from studio.engines.donjon.saves import encode_save, parse_save

_LONGEST_GAME = 2000


def capture(session: DebugSession, debugger: DebuggerPanel) -> Mapping[str, object]:
    breakpoints = debugger.breakpoints
    keeps_game = session.is_scratch and 1 < len(session.save.entries) <= _LONGEST_GAME
    return {
        "game": encode_save(session.save).decode() if keeps_game else None,
        "step": session.playback.cursor.step,
        "watches": _texts(debugger.watched),
        "conditions": _texts(breakpoints.conditions),
        "lines": [f"{line.number}:{line.path}" for line in breakpoints.lines if line.path],
    }


def restore(state: Mapping[str, object], session: DebugSession, debugger: DebuggerPanel) -> None:
    game, step = state.get("game"), state.get("step")
    if isinstance(game, str) and session.is_scratch:
        try:
            session.new_game(parse_save(game.encode()).save)
        except ProblemError:
            step = None
    if isinstance(step, int):
        session.seek(step)
    debugger.watched[:] = map(Watch, _strings(state, "watches"))
    for text in _strings(state, "conditions"):
        debugger.breakpoints.add_condition(Watch(text))
    places = (text.partition(":") for text in _strings(state, "lines"))
    lines = (
        SourceLine(Path(path), int(number)) for number, _, path in places if number.isdecimal()
    )
    debugger.breakpoints.set_lines(lines)


def _texts(watches: list[Watch]) -> list[str]:
    """Those that can be typed. Of one that was picked from the world, the thing is kept."""
    return list(
        dict.fromkeys(
            watch.text.partition(" (")[0] if watch.subject else watch.text for watch in watches
        )
    )


def _strings(state: Mapping[str, object], key: str) -> list[str]:
    values = state.get(key)
    return [each for each in values if isinstance(each, str)] if isinstance(values, list) else []

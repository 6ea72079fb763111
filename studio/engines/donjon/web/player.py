"""Plays a story for its web page. Everything that it takes and gives is a JSON value."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

from studio.engines.donjon.analysis.media import IMAGES, MUSIC, SOUNDS
from studio.engines.donjon.compiler.build import compile_story
from studio.engines.donjon.compiler.files import ACTIONS_NAME
from studio.engines.donjon.replay.export import prepare_for_file
from studio.engines.donjon.replay.live import LiveMove, Timers, new_game, timer_move, typed_move
from studio.engines.donjon.replay.replayer import Replayer
from studio.engines.donjon.runtime import events
from studio.engines.donjon.runtime.views import status_bar
from studio.engines.donjon.saves import Layout, Save, SaveEntry, Step, StepKind, encode_save

Json: TypeAlias = dict[str, Any]


class Player:
    """`now` is the time of day. `elapsed` is the time spent in the game, on which timers run."""

    def __init__(self, name: str, source: str, actions: str | None) -> None:
        self._name = name
        self._build = (
            compile_story(None, source)
            if actions is None
            else compile_story(None, source, actions=Path(ACTIONS_NAME), read=lambda _: actions)
        )

    def start(self, now: int) -> Json:
        return self.resume({"opened": now, "steps": [[str(new_game(now).steps[0]), [], 0]]})

    def resume(self, record: Json) -> Json:
        """Replay what `record` gave."""
        self._opened: int = record["opened"]
        self._played = [
            (replace(Step.parse(text), clock=tuple(clock)), elapsed)
            for text, clock, elapsed in record["steps"]
        ]
        self._replayer = Replayer(self._build, self._save())
        self._state, opening = self._replayer.start()
        self._timers = Timers().after(None, opening, 0)
        output = list(_output(opening))
        for step, elapsed in self._played:
            output += self._take(step, elapsed)
        return self._view(output)

    def enter(self, text: str, now: int, elapsed: int) -> Json:
        if not text and self._state.pending is None:
            return self._view([])
        return self._make(typed_move(self._replayer, self._state, text, now), elapsed)

    def ring(self, now: int) -> Json:
        """Play the routine whose timer runs out first."""
        if (timer := self._timers.next) is None:
            return self._view([])
        return self._make(
            timer_move(self._replayer, self._state, replace(timer, due=now)), timer.due
        )

    def record(self) -> Json:
        steps = [[str(step), step.clock, elapsed] for step, elapsed in self._played]
        return {"opened": self._opened, "steps": steps}

    def save_file(self) -> str:
        """Return the game as a `.sol` file, which the official player loads too."""
        target = Path(f"{self._name}.sol")
        return encode_save(
            prepare_for_file(self._save(), Layout.GAME, target, self._replayer)
        ).decode()

    def _save(self) -> Save:
        entries = tuple(SaveEntry(step) for step, _ in self._played)
        return Save(entries, opening_clock=(self._opened,))

    def _make(self, move: LiveMove, elapsed: int) -> Json:
        output = [] if move.steps else list(_output(move.events))
        for step in move.steps:
            self._played.append((step, elapsed))
            output += self._take(step, elapsed)
        return self._view(output)

    def _take(self, step: Step, elapsed: int) -> list[Json]:
        self._state, happened = self._replayer.step(self._state, step)
        self._timers = self._timers.after(step, happened, elapsed)
        if step.kind is StepKind.SEED:
            return []
        return [
            {"kind": "turn", "typed": step.value if step.is_typed else None},
            *_output(happened),
        ]

    def _view(self, output: Sequence[Json]) -> Json:
        timer = self._timers.next
        return {
            "output": output,
            "options": self._state.options,
            "status": [item._asdict() for item in status_bar(self._state)],
            "asks": self._state.pending is not None,
            "finished": self._state.finished,
            "due": timer and timer.due,
        }


def _output(happened: Iterable[events.Event]) -> Iterator[Json]:
    for event in happened:
        match event:
            case events.Printed(runs=runs):
                for text, style in runs:
                    styles = " ".join(str(each.name).lower() for each in style)
                    yield {"kind": "text", "text": text, "styles": styles}
            case events.ImageShown(file=file):
                yield {"kind": "image", "asset": f"{IMAGES}/{file}"}
            case events.AudioPlayed(music=music, file=file, times=times):
                asset = f"{MUSIC if music else SOUNDS}/{file}"
                yield {"kind": "audio", "music": music, "asset": asset, "times": times}
            case events.AudioStopped(music=music, fade=fade):
                yield {"kind": "silence", "music": music, "fade": fade}
            case events.ScreenCleared():
                yield {"kind": "clear"}
            case events.ScreenShown(screen=screen):
                yield {"kind": "screen", "screen": screen}
            case events.Waited(seconds=seconds, prompt=prompt):
                yield {"kind": "wait", "seconds": seconds, "prompt": prompt}
            case events.Restarted():
                yield {"kind": "restart"}
            case events.Ended():
                yield {"kind": "note", "text": "ended"}
            case events.Failed():
                yield {"kind": "note", "text": "storyError"}

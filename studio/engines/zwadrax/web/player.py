"""Plays levels for their web page. Everything that it takes and gives is a JSON value."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, TypeAlias

from studio.engines.zwadrax.animation import LONGEST_MILLISECONDS, AnimationFrame, StepAnimation
from studio.engines.zwadrax.events import Refused
from studio.engines.zwadrax.formats.level_reader import read_level
from studio.engines.zwadrax.formats.solution import Solution, solution_text
from studio.engines.zwadrax.play import Status
from studio.engines.zwadrax.rules import lay_out, start, step
from studio.engines.zwadrax.tiles import Cell, Key
from studio.engines.zwadrax.walking import routes

Json: TypeAlias = dict[str, Any]


class Player:
    def __init__(self, levels: Sequence[tuple[str, str]]) -> None:
        self._texts = [text for _, text in levels]

    def open(self, index: int, keys: Sequence[str]) -> Json:
        """Start a level, and replay some keys in it."""
        level = read_level(self._texts[index].encode())
        play, opening = start(level)
        self._plays, self._keys = [play], list[Key]()
        for key in keys:
            self.press(key)
        self._animation = (
            StepAnimation(self._plays[-1], ()) if keys else StepAnimation(lay_out(level), opening)
        )
        return self._view()

    def press(self, key: str) -> Json:
        """A key that changes nothing is not counted, so that each undo takes something back."""
        before = self._plays[-1]
        after, events = step(before, Key(key))
        if after != before or not any(isinstance(event, Refused) for event in events):
            self._plays.append(after)
            self._keys.append(Key(key))
        self._animation = StepAnimation(before, events)
        return self._view()

    def undo(self) -> Json:
        if self._keys:
            del self._plays[-1], self._keys[-1]
        self._animation = StepAnimation(self._plays[-1], ())
        return self._view()

    def keys_for_tap(self, row: int, column: int) -> Sequence[Key]:
        """A tap on the active hero pulls a lever, one on the other switches, and others walk."""
        play, cell = self._plays[-1], Cell(row, column)
        if cell == play.heroes[play.active]:
            return [Key.ACTIVATE]
        if cell in play.heroes.values():
            return [Key.SWITCH]
        route = routes(play, play.active).get(cell, ())
        return (Key.SWITCH, Key.SWITCH, *route) if route and play.reaching else route

    def frame(self, progress: float) -> Json:
        """Return what to draw at some fraction of the last move."""
        play, animation = self._plays[-1], self._animation
        is_over = progress >= 1
        frame = (
            AnimationFrame.of(play)
            if is_over
            else animation.frame_at(progress * animation.milliseconds)
        )
        return {
            "rows": frame.rows,
            "sprites": [asdict(each) for each in (*frame.sprites, *frame.placed_heroes(play))],
            "bursts": [asdict(each) for each in frame.bursts],
            "pointer": play.status is Status.PLAYING,
            "crosses": [death.cell for death in play.deaths if is_over],
        }

    def solution_file(self) -> str:
        return solution_text(Solution(tuple(self._keys)))

    def _view(self) -> Json:
        play = self._plays[-1]
        return {
            "keys": self._keys,
            "status": play.status,
            "active": play.active.name,
            "deaths": [[death.hero.name, death.cause.name] for death in play.deaths],
            "milliseconds": min(self._animation.milliseconds, LONGEST_MILLISECONDS),
        }

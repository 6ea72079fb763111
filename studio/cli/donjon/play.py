"""`triptych donjon play`: a story in the terminal, with its timers running."""

import argparse
import sys
import threading
import time
from collections.abc import Sequence
from dataclasses import replace

from studio.cli.donjon.convert import target_layout
from studio.cli.donjon.loader import GameLoader
from studio.cli.output import Status, report
from studio.core import files
from studio.engines.donjon import Step, StepKind, plain_text, status_bar
from studio.engines.donjon.replay import (
    LiveMove,
    Replayer,
    Timer,
    Timers,
    new_game,
    prepare_for_file,
    timer_move,
    typed_move,
)
from studio.engines.donjon.runtime.events import Event, Failed, Rejected
from studio.engines.donjon.saves import SaveEntry, encode_save

_PROMPT = "> "


class _Game:
    """Plays live, and prints what happens. Timers ring on a thread of their own."""

    def __init__(self, replayer: Replayer, seed: Step) -> None:
        self.steps: list[Step] = []
        self.status = Status.DONE
        self._replayer = replayer
        self._lock = threading.Lock()
        self._alarm: threading.Timer | None = None
        self._status_line = ""
        self._state, events = replayer.start()
        self._timers = Timers()
        self._follow_timers(None, events)
        with self._lock:
            self._take(LiveMove((seed,), events))

    def type(self, line: str) -> None:
        with self._lock:
            if line or self._state.pending is not None:
                self._take(typed_move(self._replayer, self._state, line, _now()))

    def stop(self) -> None:
        with self._lock:
            self._timers = Timers()
            self._set_alarm()

    def _ring(self, timer: Timer) -> None:
        with self._lock:
            if timer is self._timers.next:
                print()
                self._take(timer_move(self._replayer, self._state, timer))
                print(_PROMPT, end="", flush=True)

    def _take(self, move: LiveMove) -> None:
        for step in move.steps:
            self._state, events = self._replayer.step(self._state, step)
            self._follow_timers(step, events)
            self.steps.append(step)
        self._show(move.events)
        self._set_alarm()

    def _follow_timers(self, step: Step | None, events: Sequence[Event]) -> None:
        self._timers = self._timers.after(step, events, _now())
        if self._timers.problem is not None:
            report(self._timers.problem)
            self.status = Status.FAILED

    def _set_alarm(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        if (timer := self._timers.next) is not None:
            seconds = min((timer.due - _now()) / 1000, threading.TIMEOUT_MAX)
            self._alarm = threading.Timer(seconds, self._ring, [timer])
            self._alarm.start()

    def _show(self, events: Sequence[Event]) -> None:
        text = plain_text(events)
        if text:
            print(text, end="\n\n")
        for event in events:
            if isinstance(event, Failed):
                report(event.problem)
            elif isinstance(event, Rejected) and not text:
                print(event.problem.message, end="\n\n")
        status = " | ".join(item.text for item in status_bar(self._state))
        if status and status != self._status_line:
            print(f"[{status}]")
        self._status_line = status


def run(options: argparse.Namespace) -> Status:
    layout = None if options.save is None else target_layout(options, options.save)
    loader = GameLoader(options)
    build = loader.story(options.story)
    if not build.ok:
        return Status.FAILED
    save = new_game(_now())
    if options.seed is not None:
        save = replace(save, entries=(SaveEntry(Step(StepKind.SEED, options.seed)),))
    replayer = loader.replayer(build, save)
    if title := build.story.about.get("titre"):
        print(title, end="\n\n")
    game = _Game(replayer, save.steps[0])
    try:
        while True:
            game.type(_read_line())
    except (EOFError, KeyboardInterrupt):
        print()
    finally:
        game.stop()
    if layout is not None:
        save = replace(save, entries=tuple(map(SaveEntry, game.steps)))
        files.save(
            options.save, encode_save(prepare_for_file(save, layout, options.save, replayer))
        )
    return game.status


def _read_line() -> str:
    line = input(_PROMPT).strip().lstrip("\ufeff")
    if not sys.stdin.isatty():
        print(line)  # so that a piped game reads as a transcript
    return line


def _now() -> int:
    return time.time_ns() // 1_000_000

"""Plays small stories, for the tests of the Donjon compiler and engine."""

from datetime import UTC

from studio.core.problems import apply_edits
from studio.engines.donjon import Engine, Step, StepKind, compile_story, plain_text, snapshot
from studio.engines.donjon.runtime.events import Failed

HALL = "Le hall est un lieu.\n"


class Game:
    """A game in progress. `said` and `events` are those of the latest step."""

    def __init__(self, source, seed="1", clock=(), timezone=UTC):
        self.build = compile_story(None, source)
        assert self.build.ok, [str(problem) for problem in self.build.problems]
        self.engine = Engine(self.build.story, seed, clock, timezone)
        self.state, self.events = self.engine.start()
        self.opening = self.said
        self.take(Step(StepKind.SEED, seed))

    @property
    def said(self):
        return plain_text(self.events).replace("\u00a0", " ")

    @property
    def world(self):
        return snapshot(self.state)

    @property
    def failures(self):
        return [event.problem for event in self.of_kind(Failed)]

    def of_kind(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def take(self, step):
        self.state, self.events = self.engine.step(self.state, step)
        return self.said

    def type(self, *lines):
        """Type lines, and give the reply to the last."""
        for line in lines:
            self.take(Step(StepKind.COMMAND, line))
        return self.said

    def at(self, key):
        return self.world["elements"].get(key, {}).get("at", {})

    def states(self, key):
        return set(self.world["elements"].get(key, {}).get("states", ()))

    def value(self, text):
        return self.engine.evaluate(self.state, self.engine.expression(text))


def after(declarations, instructions):
    """The game once these instructions have run, in a hall with these declarations."""
    game = Game(f"{HALL}{declarations}\naction essayer:\n{instructions}\nfin action")
    game.type("essayer")
    return game


def problems_of(source):
    return compile_story(None, source).problems


def fixed(source, problem):
    return apply_edits(source, problem.fixes[0].change)

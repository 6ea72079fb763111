"""Values to follow through a game, and when each last changed."""

from __future__ import annotations

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypeAlias

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.core.timeline import Cursor
from studio.engines.donjon.french.phrases import ARTICLES, join_words, plain, split_words
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.replay.facts import (
    Aspect,
    Subject,
    inflected_state,
    transitions,
    value_of,
)
from studio.engines.donjon.replay.replayer import Replayer, StoryTimeline, Turn
from studio.engines.donjon.runtime.state import State

ValueReader: TypeAlias = Callable[[State], object]
"""Gives a watch's value in any state of one build."""

GONE = ProblemKind(
    Severity.WARNING,
    "watch-gone",
    QT_TRANSLATE_NOOP("donjon.replay", "The story no longer has “{name}”."),
)


@dataclass(frozen=True, slots=True)
class Watch:
    """A condition, a value or a thing, in the story's language.

    One that was picked from the world has a `subject`, and the `key` of its element, by which it
    is found again after an edit has renumbered things. A copy made during the game has no key.
    """

    text: str
    subject: Subject | None = None
    key: str = ""

    @classmethod
    def of(cls, state: State, subject: Subject) -> Watch:
        thing = state.things[subject.thing]
        name = str(thing.element.names.label)
        if subject.aspect is Aspect.STATE and subject.name:
            text = (
                f"{name} {'sont' if thing.plural else 'est'} {inflected_state(thing, subject.name)}"
            )
        else:
            detail = subject.name or _ASPECT_NAMES.get(subject.aspect)
            text = f"{name} ({detail})" if detail else name
        return cls(text, subject, thing.element.key if thing.id == thing.element.id else "")

    def reader(self, replayer: Replayer) -> ValueReader:
        """Bind the watch to a build, or raise `ProblemError` if it means nothing there."""
        subject = self._subject_in(replayer)
        if subject is None:
            engine = replayer.engine
            expression = engine.expression(self.text)
            return lambda state: engine.evaluate(state, expression)
        if subject.aspect is Aspect.STATE and subject.name:
            return lambda state: bool(value_of(state, subject))
        return lambda state: value_of(state, subject)

    def _subject_in(self, replayer: Replayer) -> Subject | None:
        story = replayer.build.story
        if self.subject is None:
            element = story.lexicon.element(_key_of(self.text))
            return None if element is None else Subject(element.id)
        thing, elements = self.subject.thing, story.elements
        if not self.key or (thing < len(elements) and elements[thing].key == self.key):
            return self.subject
        element = story.lexicon.element(self.key)
        if element is None:
            raise ProblemError(GONE.at(name=self.key))
        return self.subject._replace(thing=element.id)


_ASPECT_NAMES: dict[Aspect | None, str] = {
    Aspect.PLACE: "position",
    Aspect.STATE: "états",
    Aspect.PROPERTY: "propriétés",
    Aspect.QUANTITY: "quantité",
    Aspect.NAME: "intitulé",
}


def last_change(
    timeline: StoryTimeline, replayer: Replayer, read: ValueReader
) -> Generator[float, None, Cursor | None]:
    """Find the latest point before the cursor at which a value changed, yielding progress.

    That is the instruction that changed it; or the end of a step, if the engine did it alone.
    Every step is traced, since a value may change and change back within one.
    """
    cursor = timeline.cursor
    for step in range(cursor.step, -1, -1):
        turn = timeline.frame(step)
        is_partial = step == cursor.step and cursor.instruction is not None
        stop = cursor.instruction if is_partial else None
        instruction = changing_instruction(replayer, turn, read, stop)
        if instruction is not None:
            return Cursor(step, instruction)
        if not is_partial and turn.before is not None and read(turn.before) != read(turn.state):
            return Cursor(step)
        yield 1 - step / (cursor.step + 1)
    return None


def changing_instruction(
    replayer: Replayer, turn: Turn, read: ValueReader, stop: int | None = None
) -> int | None:
    """The last instruction of a step, before `stop`, across which the value differs."""
    moves = list(transitions(replayer.trace(turn)))[:stop]
    changing = (number for number, at, after in reversed(moves) if read(at.state) != read(after))
    return next(changing, None)


def _key_of(text: str) -> str:
    words = split_words(text.strip(" ."))
    return fold(join_words(words[1:] if words and plain(words[0]) in ARTICLES else words))

"""Changes that an author makes to a game while debugging. No player can make them."""

from __future__ import annotations

import json
from enum import StrEnum
from typing import NamedTuple

from studio.engines.donjon.runtime.edits import relocate
from studio.engines.donjon.saves.steps import Step, StepKind
from studio.engines.donjon.world.working_copy import World

# The official player takes a line that starts with "@" for a tester's note.
_PREFIX = "@⚙"


class InterventionKind(StrEnum):
    """What is changed."""

    ADD_STATE = "add"
    REMOVE_STATE = "remove"
    SET_COUNTER = "set"
    MOVE = "move"


class Intervention(NamedTuple):
    """`key` names an element, and `value` is a state, a number, or the key of a holder."""

    kind: InterventionKind
    key: str
    value: str | int

    @classmethod
    def of(cls, step: Step) -> Intervention | None:
        if step.kind is not StepKind.COMMAND or not step.value.startswith(_PREFIX):
            return None
        try:
            kind, key, value = json.loads(step.value.removeprefix(_PREFIX))
            is_number = InterventionKind(kind) is InterventionKind.SET_COUNTER
            return cls(InterventionKind(kind), str(key), int(value) if is_number else str(value))
        except (ValueError, TypeError, OverflowError):
            return None

    @property
    def step(self) -> Step:
        return Step(StepKind.COMMAND, _PREFIX + json.dumps(self, ensure_ascii=False))

    def apply(self, world: World) -> bool:
        """Make the change, unless an edit has since taken away what it names."""
        story, value = world.story, self.value
        if (element := story.lexicon.element(self.key)) is None:
            return False
        thing = world.first_named(element.id)
        if isinstance(value, int):
            world.put(thing._replace(value=value))
        elif self.kind is InterventionKind.MOVE:
            holder = story.lexicon.element(value)
            if holder is None or holder.id in (thing.id, *world.within(thing.id)):
                return False
            relocate(world, thing.id, holder.id)
        elif story.states.find(value) is None:
            return False
        elif self.kind is InterventionKind.ADD_STATE:
            world.add_states(thing.id, value)
        else:
            world.remove_states(thing.id, value)
        return True

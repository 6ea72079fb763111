"""What a player would notice of a step, in a form that compares between builds."""

from collections.abc import Sequence
from functools import cached_property

from studio.engines.donjon.runtime.events import Event, Failed, ImageShown, plain_text
from studio.engines.donjon.runtime.snapshots import SnapshotTracker
from studio.engines.donjon.runtime.state import State


class Outcome:
    """Most outcomes are never compared, so the work waits until one is."""

    def __init__(self, state: State, events: Sequence[Event], snapshots: SnapshotTracker) -> None:
        self._state = state
        self._events = events
        self._snapshots = snapshots

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Outcome) and self._said == other._said and self._world == other._world
        )

    def __hash__(self) -> int:
        return hash(self._said)

    @cached_property
    def _world(self) -> tuple[object, ...]:
        return self._snapshots.fingerprint(self._state)

    @cached_property
    def _said(self) -> tuple[str, ...]:
        images = (event.file for event in self._events if isinstance(event, ImageShown))
        errors = (event.problem.code for event in self._events if isinstance(event, Failed))
        return plain_text(self._events), *images, *errors

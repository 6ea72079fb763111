"""Finds the warnings that depend on the whole story, such as an unreachable place."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, Problem, ProblemKind, Severity, TextEdit, TextEdits
from studio.engines.donjon.analysis.map_layout import place_around
from studio.engines.donjon.analysis.media import media_warnings
from studio.engines.donjon.compiler.build import Build
from studio.engines.donjon.syntax.reporter import problem_at
from studio.engines.donjon.syntax.tree.base import Node, walk
from studio.engines.donjon.syntax.tree.declarations import File, RoutineDeclaration
from studio.engines.donjon.syntax.tree.instructions import (
    RunRoutine,
)
from studio.engines.donjon.world.bound import operands
from studio.engines.donjon.world.bound.instructions import Move
from studio.engines.donjon.world.kinds import PLACE
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import PLAYER

UNREACHABLE_PLACE = ProblemKind(
    Severity.WARNING,
    "unreachable-place",
    QT_TRANSLATE_NOOP(
        "donjon",
        "The player cannot reach “{place}”: no way leads there from “{start}”, and no rule moves "
        "the player there.",
    ),
)
UNUSED_ROUTINE = ProblemKind(
    Severity.WARNING,
    "unused-routine",
    QT_TRANSLATE_NOOP("donjon", "The routine “{name}” is never called in the course of a game."),
)
NO_PLACE = ProblemKind(
    Severity.WARNING,
    "no-place",
    QT_TRANSLATE_NOOP(
        "donjon", "A story needs a place to start in. Declare one: “Le jardin est un lieu.”"
    ),
)
_ADD_PLACE = QT_TRANSLATE_NOOP("donjon", "Add a place")


def story_warnings(build: Build) -> list[Problem]:
    """List the warnings. A story with errors gets none, since they could be false alarms."""
    if not build.ok:
        return []
    nodes = [node for declaration in build.declarations for node in walk(declaration)]
    return [
        *_no_place(build),
        *_unreachable(build.story),
        *_unused_routines(build, nodes),
        *media_warnings(build, nodes),
    ]


def _no_place(build: Build) -> Iterator[Problem]:
    root = build.files[0].span
    is_story = build.actions is not None
    if is_story and not any(each.kind.is_a(PLACE) for each in build.story.elements):
        fix = Fix(Message(_ADD_PLACE), TextEdits([TextEdit(0, 0, "Le jardin est un lieu.\n")]))
        yield problem_at(NO_PLACE, root._replace(end=0), fix=fix)


def _unreachable(story: Story) -> Iterator[Problem]:
    start = place_around(story, PLAYER)
    arrivals = list(_arrivals(story))
    if start is None or None in arrivals:
        return
    pending = [start, *(place for place in arrivals if place is not None)]
    reached = set()
    while pending:
        if (place := pending.pop()) not in reached:
            reached.add(place)
            pending += [way.target for way in story.elements[place].exits]
    origin = str(story.elements[start].names.label)
    for element in story.elements:
        if element.kind.is_a(PLACE) and element.id not in reached and element.span:
            name = str(element.names.label)
            yield problem_at(UNREACHABLE_PLACE, element.span, place=name, start=origin)


def _arrivals(story: Story) -> Iterator[int | None]:
    """The places where the author's rules may put the player; `None` stands for anywhere."""
    for node in story.own_code():
        match node:
            case Move(subject=operands.ElementRef(id=moved)) if moved == PLAYER:
                match node.destination.holder:
                    case operands.ElementRef(id=target):
                        yield place_around(story, target)
                    case operands.Here() | operands.DirectionRef():
                        pass
                    case operands.Movement(part="origin" | "orientation"):
                        pass
                    case _:
                        yield None


def _unused_routines(build: Build, nodes: Sequence[Node]) -> Iterator[Problem]:
    routines = [each for each in build.declarations if isinstance(each, RoutineDeclaration)]
    within = {node for routine in routines for node in walk(routine)}
    pending = _calls(node for node in nodes if node not in within)
    if build.actions and routines:
        pending |= _calls_by_standard_actions(build.actions)
    forms: dict[str, list[RoutineDeclaration]] = {}
    for each in (*routines, *(build.actions.declarations if build.actions else ())):
        if isinstance(each, RoutineDeclaration):
            forms.setdefault(each.name.text.lower(), []).append(each)
    called: set[str] = set()
    while pending:
        called.add(name := pending.pop())
        for routine in forms.get(name, ()):
            pending |= _calls(walk(routine)) - called
    for routine in routines:
        if routine.name.text.lower() not in called:
            yield problem_at(UNUSED_ROUTINE, routine.name.span, name=routine.name.text)


def _calls(nodes: Iterable[Node]) -> set[str]:
    return {node.name.text.lower() for node in nodes if isinstance(node, RunRoutine)}


@lru_cache(maxsize=4)
def _calls_by_standard_actions(actions: File) -> frozenset[str]:
    """An author's own `actions.djn` may call the story's routines."""
    return frozenset(_calls(walk(actions)))

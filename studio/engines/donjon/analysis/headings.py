"""The table of contents of a story."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto

from studio.engines.donjon.compiler.build import Build
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.base import Name, Node
from studio.engines.donjon.syntax.tree.declarations import (
    ActionDeclaration,
    Declaration,
    ElementDeclaration,
    ReactionsDeclaration,
    RoutineDeclaration,
    RuleDeclaration,
    Section,
)
from studio.engines.donjon.world.bound.blocks import Action, Routine, Rule
from studio.engines.donjon.world.kinds import ELEMENT, PLACE


class HeadingKind(Enum):
    """The kind of an entry in the outline."""

    SECTION = auto()
    PLACE = auto()
    RULE = auto()
    ACTION = auto()
    ROUTINE = auto()
    REACTIONS = auto()
    THING = auto()


@dataclass(frozen=True, slots=True)
class Heading:
    """One entry. A section holds what follows it, even in an included file."""

    topic: HeadingKind
    title: str
    span: Span
    children: list[Heading] = field(default_factory=list)


def outline(build: Build, *, with_things: bool = False) -> list[Heading]:
    """The author's sections, places and blocks, in the order in which the game reads them."""
    top: list[Heading] = []
    open_sections = [(0, top)]
    elements = (
        each for each in build.story.elements if each.kind.is_a(ELEMENT if with_things else PLACE)
    )
    topics = {
        e.span: HeadingKind.PLACE if e.kind.is_a(PLACE) else HeadingKind.THING for e in elements
    }
    for declaration in build.declarations:
        match declaration:
            case Section(level=level, title=title):
                while open_sections[-1][0] >= level:
                    open_sections.pop()
                section = Heading(HeadingKind.SECTION, title, declaration.span)
                open_sections[-1][1].append(section)
                open_sections.append((level, section.children))
            case ElementDeclaration(subject=name) if name and name.span in topics:
                open_sections[-1][1].append(Heading(topics[name.span], name.text, declaration.span))
            case _ if heading := block_heading(declaration):
                open_sections[-1][1].append(heading)
    return top


def block_heading(declaration: Declaration | Rule | Action | Routine) -> Heading | None:
    """The entry of a rule, an action, a routine or someone's reactions."""
    match declaration:
        case RuleDeclaration(body=body) | Rule(body=body):
            return Heading(HeadingKind.RULE, _after_keyword(body.title), declaration.span)
        case ActionDeclaration(heading=Node(span=heading)) | Action(heading=heading):
            return Heading(HeadingKind.ACTION, _after_keyword(heading.text), declaration.span)
        case RoutineDeclaration(name=Name(text=name)) | Routine(name=name):
            kinds = ", ".join(kind.text for kind in declaration.parameters)
            title = f"{name} ({kinds})" if kinds else name
            return Heading(HeadingKind.ROUTINE, title, declaration.span)
        case ReactionsDeclaration(speaker=speaker) if speaker:
            return Heading(HeadingKind.REACTIONS, speaker.text, declaration.span)
    return None


def _after_keyword(heading: str) -> str:
    words = heading.removesuffix(":").split()
    has_keyword = len(words) > 1 and words[0].lower() not in ("avant", "après")  # as in version 1
    return " ".join(words[has_keyword:])

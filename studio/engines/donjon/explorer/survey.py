"""Lists the places, things, rules and texts that no play reached."""

from __future__ import annotations

from collections.abc import Container

from studio.engines.donjon.compiler.build import Build
from studio.engines.donjon.explorer.report import SourcePlace, Unreached, UnreachedKind
from studio.engines.donjon.replay.coverage import Coverage
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world import kinds


def unreached(
    build: Build, spans: Container[Span | None], met: Container[int]
) -> tuple[Unreached, ...]:
    """`spans` are the blocks and texts that were reached, and `met` the elements that were."""
    found = []
    for element in build.story.elements:
        source, is_place = SourcePlace.of(element.span), element.kind.is_a(kinds.PLACE)
        if source and element.id not in met and (is_place or element.kind.is_a(kinds.OBJECT)):
            kind = UnreachedKind.PLACE if is_place else UnreachedKind.THING
            found.append(Unreached(kind, str(element.names.label), source))
    for span, is_rule, excerpt in ((t.span, t.is_rule, t.excerpt) for t in Coverage(build).missed):
        if span not in spans:
            kind = UnreachedKind.RULE if is_rule else UnreachedKind.TEXT
            found.append(Unreached(kind, excerpt, SourcePlace(span.path, span.place)))
    return tuple(found)

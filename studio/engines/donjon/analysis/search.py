"""Finds and replaces across the files of a story."""

from __future__ import annotations

from studio.core.problems import TextEdit
from studio.core.search import Query
from studio.engines.donjon.compiler.build import Build
from studio.engines.donjon.syntax.source import Source, Span

Edits = dict[Source, list[TextEdit]]


def find_all(build: Build, query: Query) -> list[Span]:
    return [
        Span(source, *match.span())
        for source in _sources(build)
        for match in query.find(source.text)
    ]


def replace_all(build: Build, query: Query, replacement: str) -> Edits:
    """The edits for each file that has a match."""
    edits = {source: query.edits(source.text, replacement) for source in _sources(build)}
    return {source: changes for source, changes in edits.items() if changes}


def _sources(build: Build) -> list[Source]:
    return [file.span.source for file in build.files]

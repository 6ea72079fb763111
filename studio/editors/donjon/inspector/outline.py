"""The story's table of contents, for the side dock."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QWidget

from studio.editors.donjon.inspector.row_tree import RowTree
from studio.editors.donjon.inspector.rows import Row
from studio.engines.donjon import Build, Source, Span
from studio.engines.donjon.analysis import Heading, HeadingKind, outline
from studio.shell.widgets.empty_state import ViewHint
from studio.shell.widgets.layouts import column

ICONS = {
    HeadingKind.SECTION: "folder",
    HeadingKind.PLACE: "home",
    HeadingKind.THING: "clone",
    HeadingKind.RULE: "diverge",
    HeadingKind.ACTION: "run",
    HeadingKind.ROUTINE: "code",
    HeadingKind.REACTIONS: "person",
}


class Outline(QWidget):
    """Parts, chapters and scenes, with their places, things and blocks of code."""

    def __init__(self) -> None:
        super().__init__()
        self._paths: list[tuple[Span, tuple[int, ...]]] = []
        self.tree = RowTree(self.tr("Outline"))
        self.search = self.tree.filter_field(self.tr("Filter the outline"))
        ViewHint(self.tree, self.tr("Sections, places, rules and routines are listed here."))
        column(self, self.search, self.tree, margin=2, spacing=2)
        self.setFocusProxy(self.search)

    def set_build(self, build: Build) -> None:
        headings = outline(build, with_things=True)
        self._paths = list(_paths(headings, ()))
        self.tree.set_rows([heading_row(heading) for heading in headings])

    def follow(self, source: Source, offset: int) -> None:
        """Select the last entry that starts at or before the editor's cursor."""
        above = [
            path for span, path in self._paths if span.source is source and span.start <= offset
        ]
        if above:
            self.tree.select_path(above[-1])


def heading_row(heading: Heading) -> Row:
    children = tuple(map(heading_row, heading.children))
    return Row(heading.title, "", heading.span, children, icon=ICONS[heading.topic], is_open=True)


def _paths(
    headings: Sequence[Heading], above: tuple[int, ...]
) -> Iterator[tuple[Span, tuple[int, ...]]]:
    for position, heading in enumerate(headings):
        yield heading.span, (*above, position)
        yield from _paths(heading.children, (*above, position))

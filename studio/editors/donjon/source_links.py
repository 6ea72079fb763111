"""Ties the debugger to the source: jumps, breakpoints, the current instruction, coverage."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path

from PySide6.QtCore import QObject

from studio.core.problems import TextPlace
from studio.core.text import DecodedText, TextFormat
from studio.editors.donjon.debugger.breakpoints import Breakpoints
from studio.editors.donjon.documents.story import StoryDocument
from studio.editors.donjon.inspector import Inspector
from studio.editors.donjon.live_build import LiveBuild
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon import Source
from studio.engines.donjon.replay import SourceLine
from studio.shell.code import Mark, TextDocument


class SourceLinks(QObject):
    """Source that the tab does not own, such as the standard actions, is a read-only copy."""

    def __init__(self, live: LiveBuild, session: DebugSession, breakpoints: Breakpoints) -> None:
        super().__init__(session)
        self._live, self._session, self._breakpoints = live, session, breakpoints
        self._copies: dict[Path | None, StoryDocument] = {}
        self._marked: frozenset[SourceLine] = frozenset()
        self.inspector = Inspector(live.root, self._document_for, live.current)
        self._editor = self.inspector.sources
        self._editor.breakpoint_toggled.connect(self._toggle_breakpoint)
        self._editor.close_requested.connect(self._close_copy)
        breakpoints.changed.connect(self._mark_breakpoints)
        session.moved.connect(self._follow_cursor)

    def show_build(self) -> None:
        """Take the latest build. The breakpoints have moved with the text that was edited."""
        self.inspector.set_build(self._live.build)
        self._breakpoints.set_lines(self._marked_lines())

    def show_line(self, line: SourceLine) -> None:
        self.show_place(line.path, TextPlace(line.number))

    def show_place(self, path: Path | None, place: TextPlace | None) -> None:
        if (document := self.document_at(path)) is not None:
            self._editor.show_document(document, place)
            self._editor.setFocus()

    def toggle_breakpoint(self) -> None:
        """On the line of the text cursor."""
        self._toggle_breakpoint(self._editor.current_document, self._editor.editor.line())

    def mark(self, mark: Mark, lines: Mapping[Path | None, Iterable[int]]) -> None:
        documents = {path: self.document_at(path) for path in lines}
        self._editor.set_marks(mark, {each: lines[p] for p, each in documents.items() if each})

    def document_at(self, path: Path | None) -> StoryDocument | None:
        return self._live.document_at(path) or self._copies.get(path)

    def _document_for(self, source: Source) -> TextDocument | None:
        if (document := self._live.document_at(source.path)) is not None:
            return document
        copy = self._copies.get(source.path)
        if copy is None:
            copy = StoryDocument(DecodedText(source.text, TextFormat()), source.path)
            copy.setParent(self)
            self._copies[source.path] = copy
            self._editor.set_read_only(copy)
        elif copy.text != source.text:
            copy.reload(DecodedText(source.text, TextFormat()))
        return copy

    def _close_copy(self, copy: StoryDocument) -> None:
        """Its breakpoints go with it."""
        self._editor.remove_document(copy)
        self._copies = {path: each for path, each in self._copies.items() if each is not copy}
        copy.deleteLater()
        self._breakpoints.set_lines(self._marked_lines())
        self._editor.setFocus()

    def _marked_lines(self) -> set[SourceLine]:
        return {
            SourceLine(self._compiled_path(document), number)
            for document, numbers in self._editor.marked(Mark.BREAKPOINT).items()
            for number in numbers
        }

    def _compiled_path(self, document: TextDocument) -> Path | None:
        """A file's path as the compiler spells it, which need not be how it was opened."""
        paths = (path for path in self._live.files() if self.document_at(path) is document)
        own = document.source_path if isinstance(document, StoryDocument) else document.path
        return next(paths, own)

    def _toggle_breakpoint(self, document: TextDocument, number: int) -> None:
        self._live.current()
        self._breakpoints.set_lines(
            self._marked_lines() ^ {SourceLine(self._compiled_path(document), number)}
        )

    def _mark_breakpoints(self) -> None:
        if self._breakpoints.lines == self._marked:
            return  # the marks may be ahead of these lines, having followed an edit
        self._marked = self._breakpoints.lines
        lines: dict[Path | None, list[int]] = {}
        for path, number in self._marked:
            lines.setdefault(path, []).append(number)
        self.mark(Mark.BREAKPOINT, lines)

    def _follow_cursor(self) -> None:
        current = self._session.current
        span = current.executing.span if current and current.executing else None
        if span is not None:
            self._editor.show_span(span._replace(end=span.start))
        self.mark(Mark.EXECUTING, {} if span is None else {span.path: [span.line]})
        if current is not None:
            self.inspector.show_state(
                current.replayer.build.story, current.state, current.turn.before
            )

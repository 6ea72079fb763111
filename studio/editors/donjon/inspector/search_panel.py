"""Finds and replaces in all of a story's files, and lists the uses of a name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from studio.core.search import QueryError
from studio.editors.donjon.inspector.row_tree import RowTree
from studio.editors.donjon.inspector.rows import Row
from studio.engines.donjon import Build, Source, Span
from studio.engines.donjon.analysis import Symbol, find_all, replace_all, uses_in
from studio.shell.actions import make_action, tool_button
from studio.shell.code import SearchForm
from studio.shell.widgets.empty_state import ViewHint
from studio.shell.widgets.layouts import column

_PAUSE_MS = 200
_MAX_ROWS = 500
_CONTEXT = 40


class StorySearch(QWidget):
    """Results are listed by file, and follow the story as it is edited."""

    edits_requested = Signal(object, str)
    """The `Edits` of a replacement, and its title in the history."""

    def __init__(self, current_build: Callable[[], Build]) -> None:
        super().__init__()
        self._current_build = current_build
        self._symbol: Symbol | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.form = SearchForm()
        self.tree = RowTree(self.tr("Search results"))
        self.replace_all_button = tool_button(
            make_action(self, self.tr("Replace in all files"), self._replace_all)
        )
        self.form.replace_buttons.addWidget(self.replace_all_button)
        ViewHint(self.tree, self.tr("Matches in all the files of the story are listed here."))
        column(self, self.form, self.tree)
        self.setFocusProxy(self.form)
        self._pause.timeout.connect(self.search)
        self.form.query_changed.connect(self._pause.start)
        self.form.sought.returnPressed.connect(self._enter_results)

    def search(self) -> None:
        self._pause.stop()
        self._list_matches(self._current_build())

    def set_build(self, build: Build) -> None:
        if self._symbol is not None:
            self._list_uses(self._symbol.name, uses_in(build, self._symbol))
        elif self.form.sought.text():
            self._list_matches(build)

    def show_uses(self, symbol: Symbol) -> None:
        self.form.sought.clear()
        self.form.set_replacing(False)
        self._pause.stop()
        self._symbol = symbol
        self._list_uses(symbol.name, symbol.uses)
        self.tree.select_path((0, 0))
        self.tree.setFocus()

    def _list_uses(self, name: str, uses: Sequence[Span]) -> None:
        self._list(uses)
        self.form.show_status(self.tr("%n use(s) of “{name}”", "", len(uses)).format(name=name))

    def _list_matches(self, build: Build) -> None:
        self._symbol = None
        try:
            spans = find_all(build, self.form.query())
        except QueryError as fault:
            self._list(())
            self.form.show_fault(fault)
            return
        self._list(spans)
        count = self.tr("%n match(es)", "", len(spans)) if spans else self.tr("No match")
        self.form.show_status(count if self.form.sought.text() else "")

    def _list(self, spans: Sequence[Span]) -> None:
        rows = [
            Row(self._title(source), children=tuple(map(_excerpt, some)), icon="file", is_open=True)
            for source, some in groupby(spans[:_MAX_ROWS], key=lambda span: span.source)
        ]
        if len(spans) > _MAX_ROWS:
            rows.append(Row(self.tr("… and %n more", "", len(spans) - _MAX_ROWS)))
        self.tree.set_rows(rows)

    def _title(self, source: Source) -> str:
        return source.path.name if source.path else self.tr("This story")

    def _enter_results(self) -> None:
        self.search()
        self.tree.select_path((0, 0))
        self.tree.setFocus()

    def _replace_all(self) -> None:
        query, replacement = self.form.query(), self.form.replacement.text()
        try:
            edits = replace_all(self._current_build(), query, replacement)
        except QueryError as fault:
            self.form.show_fault(fault)
            return
        self.edits_requested.emit(edits, self.tr("Replace in all files"))


def _excerpt(span: Span) -> Row:
    text = span.source.text
    start, end = text.rfind("\n", 0, span.start) + 1, text.find("\n", span.start)
    first = max(start, span.start - _CONTEXT)
    line = "…" * (first > start) + text[first : end if end >= 0 else len(text)].strip()
    return Row(f"{span.line}: {line}", span=span)

"""Find and replace in the text that is shown."""

from __future__ import annotations

from bisect import bisect_left

from PySide6.QtGui import QHideEvent, QKeySequence

from studio.core.search import QueryError, TextMatch
from studio.shell.actions import make_action, tool_button
from studio.shell.code.editor import CodeEditor
from studio.shell.code.search_form import SearchForm

_HIGHLIGHTED_EACH_WAY = 150


class FindBar(SearchForm):
    """Searches as the user types, and wraps round at either end."""

    def __init__(self, editor: CodeEditor) -> None:
        super().__init__()
        self._editor = editor
        editor.buffer.edited.connect(self._refresh)
        keys = QKeySequence.StandardKey
        self.next_action = make_action(
            self, self.tr("Find next"), self.find_next, icon="down", shortcut=keys.FindNext
        )
        self.previous_action = make_action(
            self,
            self.tr("Find previous"),
            self.find_previous,
            icon="up",
            shortcut=keys.FindPrevious,
        )
        make_action(self, "", self.find_previous, shortcut="Shift+Return", local=True)
        self.replace_button = tool_button(make_action(self, self.tr("Replace"), self.replace))
        self.replace_all_button = tool_button(
            make_action(self, self.tr("Replace all"), self.replace_all)
        )
        self.find_buttons.addWidget(tool_button(self.previous_action))
        self.find_buttons.addWidget(tool_button(self.next_action))
        self.replace_buttons.addWidget(self.replace_button)
        self.replace_buttons.addWidget(self.replace_all_button)
        self.query_changed.connect(self._find_here)
        self.sought.returnPressed.connect(self.find_next)
        self.replacement.returnPressed.connect(self.replace)

    def set_editor(self, editor: CodeEditor) -> None:
        self._editor.buffer.edited.disconnect(self._refresh)
        self._editor.set_matches(())
        self._editor = editor
        editor.buffer.edited.connect(self._refresh)
        self._refresh()

    def open(self, *, replacing: bool) -> None:
        self.show()
        self.begin(self._editor.selected_text(), replacing=replacing)
        self._refresh()

    def find_next(self) -> None:
        self._find_from(self._editor.selection()[1])

    def find_previous(self) -> None:
        self._find_from(self._editor.selection()[0], step=-1)

    def replace(self) -> None:
        """Replace the match that is selected, and go on to the next."""
        selection = self._editor.selection()
        selected = [match for match in self._matches() if match.span() == selection]
        if self._apply(selected, self.tr("Replace")):
            self.find_next()

    def replace_all(self) -> None:
        matches = self._matches()
        if matches and self._apply(matches, self.tr("Replace all")):
            self.show_status(self.tr("%n replaced", "", len(matches)))

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if self.isHidden():
            self._editor.set_matches(())

    def _apply(self, matches: list[TextMatch], title: str) -> bool:
        if self._editor.isReadOnly():
            self.show_status(self.tr("This text is read-only"))
            return False
        query = self.query()
        try:
            edits = [query.edit(match, self.replacement.text()) for match in matches]
        except QueryError as fault:
            self.show_fault(fault)
            return False
        self._editor.buffer.apply(edits, title)
        return True

    def _matches(self) -> list[TextMatch]:
        try:
            matches = list(self.query().find(self._editor.buffer.text()))
        except QueryError as fault:
            self.show_fault(fault)
            return []
        count = self.tr("%n match(es)", "", len(matches)) if matches else self.tr("No match")
        self.show_status(count if self.sought.text() else "")
        return matches

    def _find_here(self) -> None:
        self._find_from(self._editor.selection()[0])

    def _find_from(self, offset: int, step: int = 0) -> None:
        if matches := self._matches():
            index = bisect_left(matches, offset, key=_start) + step
            self._editor.select(*matches[index % len(matches)].span())
        self._show_matches(matches)

    def _refresh(self) -> None:
        if not self.isHidden():
            self._show_matches(self._matches())

    def _show_matches(self, matches: list[TextMatch]) -> None:
        selection = self._editor.selection()
        index = bisect_left(matches, selection[0], key=_start)
        if index < len(matches) and matches[index].span() == selection:
            count = self.tr("{number} of {total}").format(number=index + 1, total=len(matches))
            self.show_status(count)
        near = matches[max(0, index - _HIGHLIGHTED_EACH_WAY) : index + _HIGHLIGHTED_EACH_WAY]
        self._editor.set_matches(() if self.isHidden() else [match.span() for match in near])


def _start(match: TextMatch) -> int:
    return match.start()

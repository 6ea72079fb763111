"""The level as the text of its file."""

import re
from collections.abc import Iterator, Sequence

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from studio.core.problems import Problem, TextPlace
from studio.engines.zwadrax.formats import scan_entries
from studio.shell.code import CodeEditor, CodeView, Language, Run, Style, TextBuffer
from studio.shell.widgets.layouts import column

_IN_A_ROW = {
    re.compile(r"[abx]"): Style.HEADING,
    re.compile(r"[\\/]"): Style.COMMAND,
    re.compile(r'[<>^_="!$]'): Style.TYPE,
    re.compile(r"[*0]"): Style.STRING,
}


class TextPane(QWidget):
    """Makes its editor on first use: most tabs never show it, and it is slow to make and colour."""

    def __init__(self, buffer: TextBuffer) -> None:
        super().__init__()
        self._buffer = buffer
        self._view: CodeView | None = None
        self._problems: list[Problem] = []

    @property
    def editor(self) -> CodeEditor:
        return self._made_view().editor

    def set_problems(self, problems: Sequence[Problem]) -> None:
        self._problems = [each for each in problems if isinstance(each.place, TextPlace)]
        if self._view is not None:
            self._view.editor.set_problems(self._problems)

    def showEvent(self, event: QShowEvent) -> None:
        self._made_view().show()

    def _made_view(self) -> CodeView:
        if self._view is None:
            view = self._view = CodeView(self._buffer, _LevelLanguage())
            view.context_entries = view.edit_entries[: view.edit_entries.index(None)]
            view.editor.setAccessibleName(self.tr("Level as text"))
            view.editor.set_problems(self._problems)
            column(self, view)
        return self._view


class _LevelLanguage(Language):
    def highlight(self, line: str, state: int) -> Iterator[Run]:
        entry = next(scan_entries(line), None)
        if entry is None:
            yield Run(0, len(line), Style.COMMENT)
            return
        start = len(entry.key) + 1
        yield Run(0, start, Style.KEYWORD)
        if not isinstance(entry.subject, int):
            yield Run(start, len(line), Style.NUMBER)
            return
        for tiles, style in _IN_A_ROW.items():
            yield from (Run(*found.span(), style) for found in tiles.finditer(line, start))

"""The commands that act on the name under the cursor, and edits that cross files."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolTip

from studio.core.problems import ProblemError
from studio.editors.donjon.inspector.rename_dialog import RenameDialog
from studio.editors.donjon.inspector.story_editor import StoryEditor
from studio.engines.donjon import Build, Source
from studio.engines.donjon.analysis import Edits, Symbol, included_at, require_renameable, symbol_at
from studio.shell.actions import make_action
from studio.shell.code import apply_together
from studio.shell.i18n import translate
from studio.shell.widgets.plain_text import plain_tooltip


class Navigator(QObject):
    """Go to definition, find uses and rename. Each asks for a build of the text as it is now."""

    uses_found = Signal(object)
    """The `Symbol` whose uses are wanted."""

    def __init__(self, sources: StoryEditor, current_build: Callable[[], Build]) -> None:
        super().__init__(sources)
        self._sources, self._current_build = sources, current_build
        self.commands: list[QAction] = [
            make_action(sources, text, slot, shortcut=keys, local=True)
            for text, slot, keys in (
                (self.tr("Go to &definition"), self.go_to_definition, "F12"),
                (self.tr("Find &uses"), self.find_uses, "Shift+F12"),
                (self.tr("Re&name…"), self.rename, "F2"),
            )
        ]
        sources.definition_requested.connect(self.go_to_definition)

    def go_to_definition(self) -> None:
        """From one form of a verb or a routine, go on to the next; from `inclure`, to the file."""
        build = self._current_build()
        file, offset = self._sources.current_file(build), self._sources.editor.offset()
        if file and (chapter := included_at(build, file, offset)):
            self._sources.show_span(chapter.span._replace(end=0))
        elif symbol := self._symbol(build):
            self._show_definition(symbol, file.span.source if file else None, offset)

    def find_uses(self) -> None:
        if symbol := self._symbol(self._current_build()):
            self.uses_found.emit(symbol)

    def rename(self) -> None:
        build = self._current_build()
        if symbol := self._symbol(build):
            try:
                require_renameable(symbol)
            except ProblemError as refusal:
                self._say(translate(refusal.problem.message))
                return
            dialog = RenameDialog(build, symbol, self._sources)
            if dialog.exec():
                self.apply(dialog.edits, self.tr("Rename “{name}”").format(name=symbol.name))
            dialog.deleteLater()

    def apply(self, edits: Edits, title: str) -> None:
        """Edit every file or none, as one step of each one's history."""
        changes = {}
        for source, some in edits.items():
            document = self._sources.document_of(source)
            if document is None or not self._sources.is_editable(document):
                self._say(self.tr("Nothing was changed: this text is read-only."))
                return
            if document.text != source.text:
                self._say(self.tr("Nothing was changed: the text was edited meanwhile. Try again."))
                return
            changes[document.buffer] = some
        apply_together(changes, title)

    def _show_definition(self, symbol: Symbol, source: Source | None, offset: int) -> None:
        forms = symbol.definitions
        if not forms:
            self._say(self.tr("“{name}” is built into the language.").format(name=symbol.name))
            return
        here = (i for i, s in enumerate(forms) if s.source is source and s.start <= offset <= s.end)
        self._sources.show_span(forms[(next(here, -1) + 1) % len(forms)])

    def _symbol(self, build: Build) -> Symbol | None:
        file = self._sources.current_file(build)
        symbol = symbol_at(build, file.span.source, self._sources.editor.offset()) if file else None
        if symbol is None:
            self._say(
                self.tr("Put the cursor on the name of a thing, a state, a verb or a routine.")
            )
        return symbol

    def _say(self, text: str) -> None:
        editor = self._sources.editor
        corner = editor.viewport().mapToGlobal(editor.cursorRect().bottomLeft())
        QToolTip.showText(corner, plain_tooltip(text), editor)

"""Edits all the files of a story in one place."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QTabBar, QToolButton, QWidget

from studio.core.problems import Problem, TextPlace
from studio.editors.donjon.inspector.language import DonjonLanguage
from studio.engines.donjon import Build, File, Source, Span
from studio.shell.actions import make_action
from studio.shell.code import CodeEditor, CodeView, Mark, TextDocument
from studio.shell.widgets.layouts import column
from studio.shell.widgets.plain_text import plain_tooltip, without_mnemonic

DocumentFor: TypeAlias = Callable[[Source], TextDocument | None]
"""Gives the open document of a compiled source, opening it if need be."""

_TRAIL_LENGTH = 50


class StoryEditor(QWidget):
    """A tab for each file. Problems and marks may be given for a file before it is first shown."""

    current_changed = Signal(object)
    """The `TextDocument` now shown."""
    breakpoint_toggled = Signal(object, int)
    """A `TextDocument`, and the line whose margin was clicked."""
    close_requested = Signal(object)
    """A read-only `TextDocument` whose tab is no longer wanted."""
    definition_requested = Signal()
    cursor_moved = Signal()

    def __init__(self, root: TextDocument, document_for: DocumentFor) -> None:
        super().__init__()
        self._document_for = document_for
        self.language = DonjonLanguage()
        self._editors: dict[TextDocument, CodeEditor] = {}
        self._trail: list[tuple[TextDocument, QTextCursor]] = []
        self.view = CodeView(root.buffer, self.language)
        self.files = QTabBar(autoHide=True, documentMode=True, expanding=False, drawBase=False)
        self.files.setAccessibleName(self.tr("Files of the story"))
        self.files.setElideMode(Qt.TextElideMode.ElideNone)
        column(self, self.files, self.view)
        self.setFocusProxy(self.view)
        self.current_document = root
        self._adopt(root, self.view.editor)
        self.files.currentChanged.connect(self._show_tab)

    @property
    def editor(self) -> CodeEditor:
        return self.view.editor

    def set_build(self, build: Build) -> None:
        """Learn the story's names, and give each of its files a tab."""
        self.language.story = build.story
        for file in build.files:
            self.document_of(file.span.source)

    def document_of(self, source: Source) -> TextDocument | None:
        """The document of a compiled source, which has a tab from now on."""
        document = self._document_for(source)
        if document is not None:
            self._editor_of(document)
        return document

    def current_file(self, build: Build) -> File | None:
        """The shown file as a build parsed it, if it is part of that build."""
        for file in build.files:
            if self._document_for(file.span.source) is self.current_document:
                return file
        return None

    def is_editable(self, document: TextDocument) -> bool:
        return not self._editor_of(document).isReadOnly()

    def set_read_only(self, document: TextDocument) -> None:
        # Unlike `setReadOnly`, this leaves a cursor that the keyboard can move.
        self._editor_of(document).setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.view.show_editor(self.editor)
        self._name_tabs()
        self._add_close_button(document)

    def show_document(self, document: TextDocument, place: TextPlace | None = None) -> None:
        editor = self._editor_of(document)
        if place is not None:
            self._trail.append((self.current_document, self.editor.textCursor()))
            del self._trail[:-_TRAIL_LENGTH]
        self.files.setCurrentIndex(list(self._editors).index(document))
        if place is not None:
            editor.go_to(place)

    def show_span(self, span: Span) -> None:
        """Select a span, or go to its start if it takes several lines."""
        place = span.place
        if place.end_line != place.line:
            place = TextPlace(place.line, place.column)
        if (document := self.document_of(span.source)) is not None:
            self.show_document(document, place)

    def go_back(self) -> None:
        """Return to where the cursor was before the last jump."""
        if self._trail:
            document, cursor = self._trail.pop()
            self.show_document(document)
            self.editor.select(document.buffer.offset_of(cursor.position()))

    def show_next_file(self) -> None:
        self.files.setCurrentIndex((self.files.currentIndex() + 1) % self.files.count())

    def remove_document(self, document: TextDocument) -> None:
        """Close the tab of any file but the root."""
        if document in self._editors:
            if document is self.current_document:
                self.files.setCurrentIndex(0)
            index = list(self._editors).index(document)
            document.status_changed.disconnect(self._name_tabs)
            self._trail = [stop for stop in self._trail if stop[0] is not document]
            self.view.remove_editor(self._editors.pop(document))
            self.files.removeTab(index)

    def set_problems(self, problems: Mapping[TextDocument, Iterable[Problem]]) -> None:
        for document in self._with(problems):
            self._editor_of(document).set_problems(problems.get(document, ()))

    def set_marks(self, mark: Mark, lines: Mapping[TextDocument, Iterable[int]]) -> None:
        for document in self._with(lines):
            self._editor_of(document).set_marks(mark, lines.get(document, ()))

    def marked(self, mark: Mark) -> dict[TextDocument, set[int]]:
        """The lines that bear a mark now, after any edits, for each file that has some."""
        found = {document: editor.marks.lines(mark) for document, editor in self._editors.items()}
        return {document: lines for document, lines in found.items() if lines}

    def _with(self, documents: Iterable[TextDocument]) -> Sequence[TextDocument]:
        return list(dict.fromkeys([*self._editors, *documents]))

    def _editor_of(self, document: TextDocument) -> CodeEditor:
        if document not in self._editors:
            self._adopt(document, self.view.add_editor(document.buffer, self.language))
        return self._editors[document]

    def _adopt(self, document: TextDocument, editor: CodeEditor) -> None:
        self._editors[document] = editor
        editor.gutter_clicked.connect(self._toggle_breakpoint)
        editor.link_clicked.connect(self.definition_requested)
        editor.cursorPositionChanged.connect(self.cursor_moved)
        document.status_changed.connect(self._name_tabs)
        self.files.addTab("")
        self._name_tabs()

    def _add_close_button(self, document: TextDocument) -> None:
        button = QToolButton(autoRaise=True)
        close = partial(self.close_requested.emit, document)
        button.setDefaultAction(
            make_action(button, self.tr("Close this file"), close, icon="close")
        )
        button.setIconSize(QSize(12, 12))
        side = QTabBar.ButtonPosition.RightSide
        self.files.setTabButton(list(self._editors).index(document), side, button)

    def _toggle_breakpoint(self, line: int) -> None:
        self.breakpoint_toggled.emit(self.current_document, line)

    def _show_tab(self, index: int) -> None:
        document = list(self._editors)[index]
        if document is not self.current_document:
            self.current_document = document
            self.view.show_editor(self._editors[document])
            self.current_changed.emit(document)
            self.cursor_moved.emit()

    def _name_tabs(self) -> None:
        for index, (document, editor) in enumerate(self._editors.items()):
            title = without_mnemonic(document.title)
            if editor.isReadOnly():
                title = self.tr("{name} (read-only)").format(name=title)
            self.files.setTabText(index, title + " ●" * document.is_modified)
            self.files.setTabToolTip(index, plain_tooltip(str(document.path or "")))

"""The sources of a story, over a panel with its world, its map and search results."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from studio.editors.donjon.inspector.hover import hover_notes
from studio.editors.donjon.inspector.navigator import Navigator
from studio.editors.donjon.inspector.outline import Outline
from studio.editors.donjon.inspector.story_editor import DocumentFor, StoryEditor
from studio.editors.donjon.inspector.world_view import WorldView
from studio.engines.donjon import Build, Span, State
from studio.engines.donjon.analysis import Article, Symbol, article_at
from studio.engines.donjon.world import Story
from studio.shell.actions import Entry, make_action, tool_bar
from studio.shell.code import TextDocument
from studio.shell.widgets.layouts import column
from studio.shell.widgets.lazy_page import LazyPage, content_of

if TYPE_CHECKING:
    from studio.editors.donjon.inspector.map_view import MapView
    from studio.editors.donjon.inspector.reference_view import ReferenceView
    from studio.editors.donjon.inspector.search_panel import StorySearch

_USUAL_SIZES, _ENLARGED_SIZES = [6200, 3800], [1500, 8500]


class Inspector(QWidget):
    """Shows the builds and states that the tab gives it. The tab docks its `outline`."""

    history_requested = Signal(object)
    """The `Subject` whose last change is wanted."""
    watch_requested = Signal(object)
    """A `Subject` to watch."""
    story_requested = Signal(str)
    """The source of a new story."""

    def __init__(
        self, root: TextDocument, document_for: DocumentFor, current_build: Callable[[], Build]
    ) -> None:
        super().__init__()
        self._build: Build | None = None
        self._current_build = current_build
        self._shown: tuple[Story, State] | None = None
        self.sources = StoryEditor(root, document_for)
        self.outline = Outline()
        self.world = WorldView()
        self.map = LazyPage(self._make_map)
        self.search = LazyPage(self._make_search)
        self.reference = LazyPage(self._make_reference)
        self.navigator = Navigator(self.sources, current_build)
        self.panel = QTabWidget(documentMode=True)
        self.panel.tabBar().setAccessibleName(self.tr("Views of the story"))
        self._splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        column(self, self._splitter)
        self._splitter.addWidget(self.sources)
        self._splitter.addWidget(self.panel)
        self._splitter.setSizes(_USUAL_SIZES)
        self.panel.addTab(self.world, self.tr("World"))
        self.panel.addTab(self.map, self.tr("Map"))
        self.panel.addTab(self.search, self.tr("Search"))
        self.panel.addTab(self.reference, self.tr("Reference"))
        self.sources.language.describe = self._hover_notes
        self.setFocusProxy(self.sources)
        self.edit_entries = self._edit_commands()
        panel_commands = self._panel_commands()
        self.view_entries = self._view_commands(panel_commands)
        self.panel.setCornerWidget(tool_bar(self.tr("Panel"), panel_commands))
        self.sources.view.context_entries += self.navigator.commands
        self._connect()

    def set_build(self, build: Build) -> None:
        """Take every build, even one with errors."""
        self._build = build
        self.sources.set_build(build)
        self.outline.set_build(build)
        if self.search.is_made:
            self.search.content.set_build(build)
        if self.reference.is_made:
            self.reference.content.set_story(build.story)
        self._follow_cursor()

    def show_article(self, article: Article | None) -> None:
        self.bring_up(self.reference)
        if article is not None:
            self.reference.content.show_article(article)

    def show_state(self, story: Story, state: State, previous: State | None = None) -> None:
        self.world.show_state(story, state, previous)
        self._shown = story, state
        if self.map.is_made:
            self.map.content.show_state(story, state)

    def show_span(self, span: Span) -> None:
        """Go to a place in the source, and put the focus there."""
        self.sources.show_span(span)
        self.sources.setFocus()

    def _make_map(self) -> MapView:
        from studio.editors.donjon.inspector.map_view import MapView

        view = MapView()
        view.canvas.source_requested.connect(self.show_span)
        if self._shown is not None:
            view.show_state(*self._shown)
        return view

    def _hover_notes(self, text: str, offset: int) -> list[str]:
        return hover_notes(self._build, self._shown, text, offset)

    def _look_up(self) -> None:
        editor = self.sources.editor
        self.show_article(article_at(editor.buffer.text(), editor.offset()))

    def _make_reference(self) -> ReferenceView:
        from studio.editors.donjon.inspector.reference_view import ReferenceView

        view = ReferenceView()
        view.set_story(self._build.story if self._build else None)
        view.story_requested.connect(self.story_requested)
        return view

    def _make_search(self) -> StorySearch:
        from studio.editors.donjon.inspector.search_panel import StorySearch

        search = StorySearch(self._current_build)
        search.tree.source_requested.connect(self.show_span)
        search.tree.source_previewed.connect(self.sources.show_span)
        search.edits_requested.connect(self.navigator.apply)
        search.form.dismissed.connect(self._leave_search)
        return search

    def _connect(self) -> None:
        for tree in (self.outline.tree, self.world.tree):
            tree.source_requested.connect(self.show_span)
        self.outline.tree.source_previewed.connect(self.sources.show_span)
        self.world.history_requested.connect(self.history_requested)
        self.world.watch_requested.connect(self.watch_requested)
        self.navigator.uses_found.connect(self._show_uses)
        self.sources.cursor_moved.connect(self._follow_cursor)

    def _edit_commands(self) -> list[Entry]:
        find, replace = (partial(self._search, replacing=each) for each in (False, True))
        return [
            *self.sources.view.edit_entries,
            None,
            make_action(self, self.tr("Find in all files…"), find, shortcut="Ctrl+Shift+F"),
            make_action(self, self.tr("Replace in all files…"), replace, shortcut="Ctrl+Shift+H"),
            None,
            *self.navigator.commands,
        ]

    def _view_commands(self, panel_commands: Sequence[QAction]) -> list[Entry]:
        sources = self.sources
        show_world, show_map = (partial(self.bring_up, view) for view in (self.world, self.map))
        return [
            make_action(self, self.tr("Source"), sources.setFocus, icon="code", shortcut="Ctrl+1"),
            make_action(self, self.tr("World"), show_world, icon="list", shortcut="Ctrl+2"),
            make_action(self, self.tr("Map"), show_map, icon="map", shortcut="Ctrl+3"),
            make_action(
                self, self.tr("Reference"), self._look_up, icon="help", shortcut="Shift+F1"
            ),
            *panel_commands,
            None,
            make_action(
                self,
                self.tr("Next file of the story"),
                sources.show_next_file,
                shortcut="Alt+PgDown",
            ),
            make_action(
                self,
                self.tr("Go back"),
                sources.go_back,
                icon="left",
                shortcut="Ctrl+Shift+Backspace",
            ),
            None,
            *sources.view.view_entries,
        ]

    def _panel_commands(self) -> list[QAction]:
        enlarge = make_action(self, self.tr("Enlarge the panel"), icon="up", checkable=True)
        enlarge.toggled.connect(self._enlarge_panel)
        hide = make_action(self, self.tr("Hide the panel"), self.panel.hide, icon="close")
        return [enlarge, hide]

    def _enlarge_panel(self, is_large: bool) -> None:
        self.panel.show()
        self._splitter.setSizes(_ENLARGED_SIZES if is_large else _USUAL_SIZES)

    def bring_up(self, view: QWidget) -> None:
        self.panel.show()
        self.panel.setCurrentWidget(view)
        content_of(view).setFocus()

    def _search(self, *, replacing: bool) -> None:
        self.bring_up(self.search)
        self.search.content.form.begin(self.sources.editor.selected_text(), replacing=replacing)
        self.search.content.search()

    def _leave_search(self) -> None:
        self.panel.setCurrentWidget(self.world)
        self.sources.setFocus()

    def _show_uses(self, symbol: Symbol) -> None:
        self.bring_up(self.search)
        self.search.content.show_uses(symbol)

    def _follow_cursor(self) -> None:
        if self._build and (file := self.sources.current_file(self._build)):
            self.outline.follow(file.span.source, self.sources.editor.offset())

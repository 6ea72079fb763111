"""A story's tab: its source and world on one side, its game and debugger on the other."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from studio.core import files
from studio.core.file_errors import writing
from studio.core.files import same_path
from studio.core.problems import Problem, ProblemError, TextEdit, TextPlace
from studio.editors.donjon import view_state
from studio.editors.donjon.debugger.coverage import CoverageTracker
from studio.editors.donjon.debugger.panel import DebuggerPanel
from studio.editors.donjon.documents.save import SaveDocument
from studio.editors.donjon.documents.story import StoryDocument
from studio.editors.donjon.exploring.controller import ExplorerController, ExplorerProcess
from studio.editors.donjon.exploring.views import ExplorerViews
from studio.editors.donjon.export import export_story, publish_story
from studio.editors.donjon.fixes import add_story_fixes
from studio.editors.donjon.interventions import InterventionCommands
from studio.editors.donjon.live_build import LiveBuild
from studio.editors.donjon.media_watcher import MediaWatcher
from studio.editors.donjon.pairing import story_for
from studio.editors.donjon.problems import ConvertSave, ProblemCollector
from studio.editors.donjon.save_controller import SaveController
from studio.editors.donjon.save_verdicts import SaveVerdicts
from studio.editors.donjon.session import DebugSession
from studio.editors.donjon.source_links import SourceLinks
from studio.engines.donjon.analysis import CreateChapter, SaveStory, article_for_mistake, outline
from studio.engines.donjon.replay import Subject, Watch
from studio.engines.donjon.saves import StepPlace
from studio.shell.actions import Menu, fill, make_action
from studio.shell.code import Mark, TextDocument
from studio.shell.document import AnyDocument
from studio.shell.publishing import publish_action
from studio.shell.tab import EditorTab
from studio.shell.workspace import Workspace

_INCLUDE_UNREADABLE = "include-unreadable"


class StoryTab(EditorTab):
    """Its main document is the root story; or a save, if the story was taken from that save."""

    MANUAL_PAGE = "donjon/guide.md"

    def __init__(
        self,
        live: LiveBuild,
        workspace: Workspace,
        process: ExplorerProcess,
        *,
        source: SaveDocument | None = None,
    ) -> None:
        root = live.root
        super().__init__(source or root, workspace)
        if source is not None:
            self.add_document(root)
        self.live = live
        live.setParent(self)
        self.session = DebugSession(self)
        self.debugger = DebuggerPanel(self.session)
        self.links = SourceLinks(self.live, self.session, self.debugger.breakpoints)
        self.inspector = self.links.inspector
        self.explorer = ExplorerController(process, live, self.session, self)
        self.explorer_views = ExplorerViews(self.explorer, self.session, self.links)
        self.debugger.put_on_top(self.explorer_views.bar)
        self.saves = SaveController(self, self.live, self.session)
        self._collector = ProblemCollector(self.live, self.session, self.debugger.play.live)
        MediaWatcher(self.live)
        self.documents_changed.connect(SaveVerdicts(live, self.session, self.saves.open).restart)
        self.interventions = InterventionCommands(
            self.inspector.world, self.session, self.debugger.play.live
        )
        self._coverage = CoverageTracker(self.live, self.session)
        self.outline = self.inspector.outline
        self.set_panes(
            self.inspector,
            self.debugger,
            self.session.playback,
            editor_share=47,
            player_view=self.debugger.play.player_view,
            author_tools=self.debugger.author_tools,
        )
        self._add_commands()
        self._connect()
        self._bind_source(root)
        self._bind_save()
        if source is not None:
            self.saves.show(source)

    @property
    def outline_is_empty(self) -> bool:
        return not outline(self.live.build)

    def start(self) -> None:
        """Show the first build, once the documents that came with the story are attached."""
        self.live.announce()

    def wants(self, document: AnyDocument) -> bool:
        if isinstance(document, SaveDocument):
            root = self.live.root.path
            return root is not None and same_path(story_for(document), root)
        if any(problem.code == _INCLUDE_UNREADABLE for problem in self.live.problems):
            self.live.schedule()  # this may be the chapter that was missing
        self.live.current()
        return any(same_path(path, document.path) for path in self.live.files())

    def attach(self, document: AnyDocument) -> None:
        if isinstance(document, StoryDocument):
            if self._merge(document):
                return
            self.live.follow(document)
            self.live.schedule()
        self.add_document(document)
        self.show_document(document)

    def show_document(self, document: AnyDocument) -> None:
        if isinstance(document, SaveDocument):
            self.saves.show(document)
        elif isinstance(document, StoryDocument):
            self.links.show_place(document.source_path, None)

    def reveal(self, problem: Problem) -> None:
        if isinstance(problem.place, StepPlace):
            self.session.playback.seek(problem.place.step)
            self.debugger.focus_steps()
        elif isinstance(problem.place, TextPlace) and self.links.document_at(problem.path):
            self.links.show_place(problem.path, problem.place)
        elif self.live.document_at(problem.path) and problem in self._collector.of_story:
            self.links.show_place(problem.path, None)
        else:
            self.debugger.focus(self.debugger.about)

    def problem_anchor(self, problem: Problem) -> str:
        place, document = problem.place, self.live.document_at(problem.path)
        if isinstance(place, TextPlace) and document is not None:
            return document.buffer.findBlockByNumber(place.line - 1).text().strip()
        return super().problem_anchor(problem)

    def view_state(self) -> Mapping[str, object]:
        return view_state.capture(self.session, self.debugger)

    def restore_view_state(self, state: Mapping[str, object]) -> None:
        view_state.restore(state, self.session, self.debugger)

    def shut_down(self) -> None:
        self.debugger.play.live.set_running(False)
        self.debugger.play.soundtrack.stop()
        self.explorer.search.clear()
        super().shut_down()

    def _add_commands(self) -> None:
        debugger, action = self.debugger, partial(make_action, self)
        self.breakpoint_action = action(
            self.tr("Break at this line"),
            self.links.toggle_breakpoint,
            icon="breakpoint",
            shortcut="F9",
        )
        self.coverage_action = action(
            self.tr("Show coverage"),
            icon="chart",
            tip=self.tr("Mark the rules and texts that no save or recording of this story reaches"),
            checkable=True,
        )
        self.export_action = action(
            self.tr("Export for the official player…"),
            partial(export_story, self, self.live),
            icon="export",
        )
        fill(debugger.save_menu, [*self.saves.entries, None, *debugger.steps.entries])
        self.add_to_menu(
            Menu.FILE,
            [self.export_action, publish_action(self, partial(publish_story, self, self.live))],
        )
        self.add_to_menu(Menu.EDIT, self.inspector.edit_entries)
        self.add_to_menu(Menu.VIEW, [*self.inspector.view_entries, self.coverage_action])
        self.add_to_menu(Menu.VIEW, [debugger.steps_action, debugger.details.toggle_action])
        self.add_to_menu(Menu.PLAY, [self.breakpoint_action, *debugger.make_entries()])
        play = debugger.play
        self.add_to_menu(Menu.PLAY, [debugger.save_menu, play.clock.menu, play.sound_action])
        self.add_to_menu(
            Menu.TOOLS, [*self.explorer_views.entries, None, *debugger.make_tool_entries()]
        )

    def _connect(self) -> None:
        debugger, inspector = self.debugger, self.inspector
        self.live.built.connect(self._take_build)
        add_story_fixes(self.fixer, self.live)
        self.fixer.add_handler(CreateChapter, self._create_chapter)
        self.fixer.add_handler(SaveStory, lambda *_: self.workspace.save(self.live.root))
        self.fixer.add_handler(ConvertSave, self._convert_save)
        self.fixer.applying.connect(self.reveal)
        self.problem_list.dismissals_changed.connect(self._underline_again)
        self.live.failed.connect(self.preview.show_fault)
        self._collector.changed.connect(self._show_problems)
        self._coverage.changed.connect(self._show_coverage)
        self.coverage_action.toggled.connect(self._coverage.set_enabled)
        self.session.document_changed.connect(self._bind_save)
        self.session.playback.inputs_changed.connect(self.view_changed)
        self.session.builds_changed.connect(self._show_staleness)
        debugger.source_requested.connect(inspector.sources.show_span)
        debugger.announced.connect(self.workspace.show_status)
        debugger.line_requested.connect(self.links.show_line)
        inspector.sources.current_changed.connect(self._bind_source)
        debugger.save_requested.connect(self.saves.open)
        debugger.sentence_requested.connect(self._add_sentence)
        inspector.story_requested.connect(self._open_recipe)
        self.fixer.explain = self._look_up
        inspector.watch_requested.connect(self._watch)
        inspector.history_requested.connect(self._find_last_change)

    def _add_sentence(self, sentence: str) -> None:
        root = self.live.root
        text = root.text
        addition = ("" if text.endswith("\n") else "\n") + f"{sentence}\n"
        root.buffer.apply([TextEdit(len(text), len(text), addition)], self.tr("Add a synonym"))
        self.links.show_place(root.source_path, TextPlace(root.text.count("\n")))

    def _open_recipe(self, source: str) -> None:
        self.workspace.add(StoryDocument.untitled(source))

    def _look_up(self, problem: Problem) -> None:
        self.reveal(problem)
        editor = self.inspector.sources.editor
        offset = editor.buffer.offset_of(editor.textCursor().selectionStart())
        self.inspector.show_article(article_for_mistake(editor.buffer.text(), offset))

    def _take_build(self) -> None:
        self._open_chapters()
        build = self.live.build  # A newer one may have come while a chapter was being read.
        self.links.show_build()
        self._collector.check_story()
        self._underline()
        if build.ok:
            self.session.set_story(build)
        self._show_staleness()

    def _underline(self) -> None:
        by_file: dict[TextDocument, list[Problem]] = {}
        for problem in self.problem_list.kept(self._collector.of_story):
            if (document := self.links.document_at(problem.path)) is not None:
                by_file.setdefault(document, []).append(problem)
        self.inspector.sources.set_problems(by_file)

    def _underline_again(self) -> None:
        self.live.current()
        self._underline()

    def _convert_save(self, _problem: Problem, request: ConvertSave) -> None:
        self.saves.convert(request.layout)
        self.debugger.focus_steps()

    def _create_chapter(self, _problem: Problem, request: CreateChapter) -> None:
        try:
            if not request.path.exists():
                with writing(request.path):
                    request.path.parent.mkdir(parents=True, exist_ok=True)
                files.save(request.path, b"")
        except ProblemError as error:
            self.workspace.report(error.problem)
            return
        self.live.schedule()
        self.live.current()
        self.links.show_place(request.path, None)

    def _open_chapters(self) -> None:
        """Each file of the story is a document, so that the shell saves and watches it."""
        for path in self.live.files():
            if self.live.document_at(path) is None and self.workspace.find(path) is None:
                document = self.workspace.load(path)
                if isinstance(document, StoryDocument) and self.live.document_at(path) is None:
                    self.live.follow(document)
                    self.add_document(document)

    def _merge(self, document: StoryDocument) -> bool:
        """Take the text of a recovered file that is already open here, and say if it was."""
        known = self.live.root if document.path is None else self.live.document_at(document.path)
        if known is not None:
            known.buffer.replace_text(document.text, self.tr("Recover"))
            document.deleteLater()
        return known is not None

    def _show_staleness(self) -> None:
        self.preview.set_stale(not self.live.build.ok and not self.session.uses_embedded)

    def _show_problems(self) -> None:
        self.set_problems(self._collector.problems)

    def _show_coverage(self) -> None:
        coverage = self._coverage.coverage
        self.links.mark(Mark.UNREACHED, {} if coverage is None else coverage.missed_lines())
        if coverage is not None:
            rules, texts = coverage.tally(rules=True), coverage.tally(rules=False)
            summary = self.tr(
                "Reached by %n save(s): rules {rules}, texts {texts}.",
                "",
                self._coverage.save_count,
            )
            self.workspace.show_status(summary.format(rules=rules, texts=texts))

    def _bind_source(self, document: TextDocument) -> None:
        self.bind_view(self.inspector, document if document in self.documents else self.live.root)

    def _bind_save(self) -> None:
        """In the preview, Undo and Save As are for the steps, even those of a scratch game."""
        document = self.session.document
        document.story_path = document.story_path or self.live.root.source_path
        self.bind_view(self.preview, document)
        if isinstance(self.current_document, SaveDocument):
            self.set_current_document(document)

    def _watch(self, subject: Subject) -> None:
        if self.session.current is not None:
            self.debugger.add_watch(Watch.of(self.session.current.state, subject))

    def _find_last_change(self, subject: Subject) -> None:
        if self.session.current is not None:
            self.debugger.find_last_change(Watch.of(self.session.current.state, subject))

"""A level's tab."""

from collections.abc import Mapping
from contextlib import suppress

from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication

from studio.core.fixes import FixTarget
from studio.core.problems import Edit, Problem, ProblemError, TextPlace, has_errors
from studio.editors.zwadrax.canvas.keyboard import as_latin
from studio.editors.zwadrax.display.screens import SCREENS
from studio.editors.zwadrax.display.walkable import WalkableFinder
from studio.editors.zwadrax.documents.level import LevelDocument
from studio.editors.zwadrax.documents.solution import SolutionDocument
from studio.editors.zwadrax.panels.details_pane import DetailsPane
from studio.editors.zwadrax.panels.drawing_pane import DrawingPane
from studio.editors.zwadrax.panels.wires_table import WiresTable
from studio.editors.zwadrax.preview.play_pane import PlayPane
from studio.editors.zwadrax.solutions.controller import PlayController
from studio.editors.zwadrax.solutions.files import SolutionFiles
from studio.editors.zwadrax.solutions.store import KeyPlace, KeysByPath, ReplaceKeys, SolutionStore
from studio.editors.zwadrax.solving.solver import Solver
from studio.editors.zwadrax.solving.study import LevelStudy
from studio.editors.zwadrax.solving.verdict import LevelVerdict
from studio.engines.zwadrax import (
    CellPlace,
    Solution,
    check_level,
    check_solution,
    fix_level,
    fix_solution,
    level_of,
)
from studio.shell.actions import Menu, make_action
from studio.shell.document import AnyDocument
from studio.shell.publishing import publish, publish_action
from studio.shell.tab import EditorTab
from studio.shell.tab_layout import TabLayout
from studio.shell.widgets.banner import Tone
from studio.shell.workspace import Workspace

_NO_REPAIRS: KeysByPath = {}


class LevelTab(EditorTab):
    """Each edit is checked, shown in the preview, tried on the saved solutions and solved."""

    MANUAL_PAGE = "zwadrax/guide.md"

    def __init__(self, document: LevelDocument, workspace: Workspace, solver: Solver) -> None:
        super().__init__(document, workspace)
        self.document = document
        self._level_problems: list[Problem] = []
        self._walkable = WalkableFinder(self)
        self.store = SolutionStore(document, self)
        self.plays = PlayController(document, self.store, self)
        self.verdict = LevelVerdict(solver, self.store, self)
        self.solutions = SolutionFiles(self, document, self.plays, self.store)
        self.drawing = DrawingPane(document)
        self.study = LevelStudy(solver, self.verdict, self.plays, self)
        self.details = DetailsPane(self.study, self.drawing.state, self.plays)
        self.drawing.add_under_grid(self.details)
        self.details.hide()
        self.playing = PlayPane(
            self.plays, self.solutions, self.verdict, solver, self._toggle_details
        )
        self.outline = self.wires = WiresTable(
            self.drawing.state, self.drawing.tool_commands.on_wires
        )
        self.set_panes(
            self.drawing,
            self.playing,
            self.plays.playback,
            editor_share=60,
            player_view=self.playing.player_view,
            author_tools=self.playing.author_tools,
        )
        self._add_menus()
        self._connect()
        self._add_fix_targets()
        self._rebuild()

    @property
    def is_busy(self) -> bool:
        is_awaited = self.playing.verdict_bar.isVisible() and self.verdict.is_expected_soon
        return super().is_busy or is_awaited

    @property
    def outline_is_empty(self) -> bool:
        return not self.document.level.bindings

    def wants(self, document: AnyDocument) -> bool:
        if not isinstance(document, SolutionDocument) or document.path is None:
            return False
        with suppress(ProblemError):
            return level_of(document.path) == self.document.path
        return False

    def attach(self, document: AnyDocument) -> None:
        if isinstance(document, SolutionDocument):
            # A tester's game is of most interest where it ended, as a story's save is.
            self.solutions.show(document, len(document.keys))
            # Whoever opens a solution means to play, and the game's keys would draw on the grid.
            self.focus_preview()

    def show_document(self, document: AnyDocument) -> None:
        if document is not self.plays.document:
            self.attach(document)

    def reveal(self, problem: Problem) -> None:
        place = problem.place
        if isinstance(place, KeyPlace) and problem.path is not None:
            self.solutions.open(problem.path, place.key)
            self.playing.setFocus()
        elif problem not in self._level_problems:
            self.playing.setFocus()
        elif isinstance(place, CellPlace):
            self.drawing.show_cell(place.cell)
        elif isinstance(place, TextPlace):
            self.drawing.show_text(place)
        else:
            self.drawing.setFocus()

    def problem_anchor(self, problem: Problem) -> str:
        """A warning on a line of the level stays dismissed when lines are added above it."""
        if problem.path is None and isinstance(problem.place, TextPlace):
            return self.document.buffer.findBlockByNumber(problem.place.line - 1).text()
        return super().problem_anchor(problem)

    def view_state(self) -> Mapping[str, object]:
        areas, screen = [each.area for each in SCREENS], self.drawing.options.screen
        return {"screen": areas.index(screen) if screen else None, **self.plays.view_state()}

    def restore_view_state(self, state: Mapping[str, object]) -> None:
        screen = state.get("screen")
        if isinstance(screen, int) and screen in range(len(SCREENS)):
            self.drawing.options.set_screen(SCREENS[screen].area)
        self.plays.restore_view_state(state)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Try a Russian letter that nothing took as the Latin one on its key.

        Qt does so itself only where a Latin layout is installed too, and an action that had both
        letters as shortcuts would be ambiguous there.
        """
        if (latin := as_latin(event)) is not None:
            QApplication.sendEvent(QApplication.focusWidget() or self, latin)
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.store.rescan()

    def shut_down(self) -> None:
        self.verdict.search.clear()
        self.playing.hints.set_enabled(False)
        super().shut_down()

    def _add_menus(self) -> None:
        self.export = make_action(self, self.tr("Export picture…"), self._export, icon="image")
        self.export_game = make_action(
            self, self.tr("Export the game as an animated picture…"), self._export_game
        )
        self.add_to_menu(
            Menu.FILE, [self.export, self.export_game, publish_action(self, self._publish)]
        )
        self.add_to_menu(Menu.EDIT, self.drawing.area_commands.entries)
        self.add_to_menu(Menu.VIEW, self.drawing.view_entries())
        self.add_to_menu(Menu.PLAY, [self.drawing.play_here, *self.playing.menu_entries])
        self.add_to_menu(Menu.TOOLS, self.drawing.tool_entries())

    def _connect(self) -> None:
        options, playback = self.drawing.options, self.plays.playback
        self.document.changed.connect(self._rebuild)
        self.problem_list.dismissals_changed.connect(self._mark_problems)
        for signal in (self.status_changed, self.store.changed, playback.inputs_changed):
            signal.connect(self._publish_problems)
        self.store.changed.connect(self.playing.verdict_bar.refresh)
        self.plays.recording_changed.connect(self._route_undo)
        options.walkable.toggled.connect(self._explore)
        self._walkable.changed.connect(self._show_study)
        options.unused.toggled.connect(self.study.set_marks_spare)
        self.study.set_marks_spare(options.unused.isChecked())
        options.unused.toggled.connect(self._show_study)
        self.study.changed.connect(self._show_study)
        options.grey.toggled.connect(self.playing.board.set_grey)
        self.drawing.play_here.triggered.connect(self._play_from_cursor)
        self.playing.hints.search.failed.connect(self.preview.show_fault)
        options.screen_menu.triggered.connect(self.view_changed)
        self.layout_changed.connect(self._place_verdict_bar)
        for signal in (self.layout_changed, self.playing.player_view.moved):
            signal.connect(self._show_author_marks)

    def _rebuild(self) -> None:
        with self.preview.playback.guard():
            level, parse_error = self.document.level, self.document.parse_error
            self._level_problems = [parse_error] if parse_error else check_level(level)
            playable = not has_errors(self._level_problems)
            self._mark_problems()
            self.export.setEnabled(parse_error is None)
            self.export_game.setEnabled(playable)
            self._publish_problems()
            # The verdict is asked for first, so that a hint goes ahead of it.
            self.verdict.search.set_question(level if playable else None)
            if playable:
                self.plays.set_level(level)
                self.store.set_level(level)
            self.preview.set_stale(not playable)
            self._explore()

    def _mark_problems(self) -> None:
        self.drawing.set_problems(self.problem_list.kept(self._level_problems))

    def _add_fix_targets(self) -> None:
        level = FixTarget(
            Edit,
            lambda: self.document.level,
            check_level,
            lambda fixed, title: self.document.edit(title, fixed),
            owns=lambda problem: problem.path is None,
            apply=fix_level,
        )
        solution = FixTarget(
            Edit,
            lambda: self.plays.document.solution if self.plays.document else Solution(()),
            self._check_solution,
            self._rewrite_solution,
            owns=lambda problem: problem.path is not None and not _is_broken(problem),
            apply=fix_solution,
        )
        repairs = FixTarget(
            ReplaceKeys,
            lambda: _NO_REPAIRS,
            self.store.check,
            self.solutions.replace_keys,
            owns=_is_broken,
        )
        for target in (level, solution, repairs):
            self.fixer.add_target(target)

    def _check_solution(self, solution: Solution) -> list[Problem]:
        path = self.plays.document.path if self.plays.document else None
        return [problem.in_file(path) for problem in check_solution(solution)]

    def _rewrite_solution(self, solution: Solution, title: str) -> None:
        if (document := self.plays.document) is not None:
            document.rewrite(solution, title)
            self.set_current_document(document)

    def _publish_problems(self) -> None:
        problems = [*self._level_problems, *self.store.check(self.solutions.edited)]
        if (solution := self.plays.document) is not None and solution.path is not None:
            problems += [*solution.problems, *self.store.check_name(solution.path)]
        self.set_problems(problems)
        self._flag_move()

    def _place_verdict_bar(self) -> None:
        """Without the preview the bar goes under the grid, so that edits still get a verdict."""
        host = self.drawing if self.tab_layout is TabLayout.EDITOR else self.playing.verdict_slot
        bar, layout = self.playing.verdict_bar, host.layout()
        if layout is not None and bar.parentWidget() is not host:
            layout.addWidget(bar)

    def _show_author_marks(self) -> None:
        is_for_player = self.tab_layout is TabLayout.PLAYER or self.playing.player_view.is_detached
        self.playing.board.set_shows_author_marks(not is_for_player)

    def _route_undo(self) -> None:
        """Undo in the preview takes back moves only while they are being recorded."""
        self.bind_view(self.preview, self.plays.recording or self.document)

    def _explore(self) -> None:
        shown, timeline = self.drawing.options.walkable.isChecked(), self.plays.playback.timeline
        current = shown and not has_errors(self._level_problems)
        self._walkable.explore(timeline.state(0) if timeline and current else None)
        self.playing.board.set_shows_walkable(shown)

    def _show_study(self) -> None:
        state = self.drawing.state
        unused = self.study.spare if self.drawing.options.unused.isChecked() else frozenset()
        walkable = self.details.reach or self._walkable.regions
        if (unused, walkable) != (state.scene.unused, state.scene.walkable):
            state.update(unused=unused, walkable=walkable)
        self._flag_move()

    def _flag_move(self) -> None:
        path = self.plays.path
        stored = (
            self.store.solutions.get(path) if path and path not in self.solutions.edited else None
        )
        broken_at = stored.broken_at if stored else None
        self.playing.strip.flag(broken_at or self.study.no_return.answer)

    def _toggle_details(self) -> None:
        self.details.setVisible(self.details.isHidden())

    def _play_from_cursor(self) -> None:
        self.plays.play_from(self.drawing.state.scene.cursor)

    def _export(self) -> None:
        from studio.editors.zwadrax.dialogs.picture_export import export_picture

        wires = self.drawing.options.wires.isChecked()
        export_picture(
            self.workspace, self.document.level, self.document.suggested_path, wires=wires
        )

    def _export_game(self) -> None:
        """Export the moves of the preview, or else the solver's."""
        from studio.editors.zwadrax.dialogs.picture_export import export_animation

        if keys := tuple(self.plays.playback.inputs) or self.verdict.keys:
            export_animation(
                self.workspace, self.document.level, keys, self.document.suggested_path
            )
        else:
            self.banner.show_message(
                self.tr("Play some moves or open a solution first."), Tone.INFO
            )

    def _publish(self) -> None:
        from studio.engines.zwadrax.web import levels_page

        path, level = self.document.suggested_path, self.document.level
        if error := self.document.parse_error:
            self.workspace.report(error.in_file(path))
        else:
            publish(
                self.workspace, self.banner, lambda: levels_page(path.stem, {path: level}), path
            )


def _is_broken(problem: Problem) -> bool:
    return isinstance(problem.place, KeyPlace)

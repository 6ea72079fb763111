"""A level's tab."""

from collections.abc import Mapping
from contextlib import suppress

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication

from studio.core.problems import Fix, Problem, ProblemError, TextPlace, has_errors
from studio.editors.zwadrax.canvas.keyboard import as_latin
from studio.editors.zwadrax.display.screens import SCREENS
from studio.editors.zwadrax.display.walkable import WalkableFinder
from studio.editors.zwadrax.documents.level import LevelDocument
from studio.editors.zwadrax.documents.solution import SolutionDocument
from studio.editors.zwadrax.panels.drawing_pane import DrawingPane
from studio.editors.zwadrax.panels.wires_table import WiresTable
from studio.editors.zwadrax.preview.play_pane import PlayPane
from studio.editors.zwadrax.solutions.chooser import SolutionChooser
from studio.editors.zwadrax.solutions.controller import PlayController
from studio.editors.zwadrax.solutions.files import SolutionFiles
from studio.editors.zwadrax.solutions.store import KeyPlace, SolutionStore
from studio.editors.zwadrax.solving.solver import Solver
from studio.engines.zwadrax import (
    CellPlace,
    Key,
    Solvability,
    check_level,
    fix_level,
    fix_solution,
    level_of,
)
from studio.shell.actions import Menu, make_action
from studio.shell.document import AnyDocument
from studio.shell.i18n import translate
from studio.shell.tab import EditorTab
from studio.shell.workspace import Workspace

_SECONDS_AWAITED = 2
"""How long the tab counts as busy without a verdict."""


class LevelTab(EditorTab):
    """After each edit: checks, then the preview, then the saved solutions and the solver."""

    def __init__(self, document: LevelDocument, workspace: Workspace, solver: Solver) -> None:
        super().__init__(document, workspace)
        self.document = document
        self._level_problems: list[Problem] = []
        self._walkable = WalkableFinder(self)
        self.plays = PlayController(self)
        self.store = SolutionStore(document, self)
        self.solutions = SolutionFiles(self, document, self.plays, self.store)
        self.drawing = DrawingPane(document)
        chooser = SolutionChooser(self.plays, self.store, self.solutions)
        self.playing = PlayPane(self.plays, chooser, solver)
        self.outline = self.wires = WiresTable(
            self.drawing.state, self.drawing.tool_commands.on_wires
        )
        self.set_panes(self.drawing, self.playing, self.plays.playback, editor_share=60)
        self._add_menus()
        self._connect()
        self._rebuild()

    @property
    def is_busy(self) -> bool:
        inquiry = self.playing.verdict.inquiry
        report = inquiry.report if inquiry.is_running else None
        undecided = report is not None and report.verdict is Solvability.UNKNOWN
        return super().is_busy or bool(report and undecided and report.seconds < _SECONDS_AWAITED)

    def wants(self, document: AnyDocument) -> bool:
        if not isinstance(document, SolutionDocument) or document.path is None:
            return False
        with suppress(ProblemError):
            return level_of(document.path) == self.document.path
        return False

    def attach(self, document: AnyDocument) -> None:
        if isinstance(document, SolutionDocument):
            self.solutions.adopt(document)
            # Whoever opens a solution means to play, and the game's keys would draw on the grid.
            self.setFocusProxy(self.playing)
            self.setFocus()
            # The window is about to focus the tab. After that, the tab stands for the grid again.
            QTimer.singleShot(0, self, lambda: self.setFocusProxy(self.drawing))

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

    def apply_fix(self, problem: Problem, fix: Fix) -> None:
        title, solution = translate(fix.title), self.plays.document
        if problem in self._level_problems:
            self.document.edit(title, fix_level(self.document.level, fix))
        elif solution is not None:
            solution.rewrite(fix_solution(solution.solution, fix), title)
            self.set_current_document(solution)

    def view_state(self) -> Mapping[str, object]:
        areas, screen = [each.area for each in SCREENS], self.drawing.options.screen
        return {
            "screen": areas.index(screen) if screen else None,
            "keys": [] if self.plays.document else list(self.plays.keys),
            "step": self.plays.playback.cursor.step,
        }

    def restore_view_state(self, state: Mapping[str, object]) -> None:
        screen, keys, step = state.get("screen"), state.get("keys"), state.get("step")
        if isinstance(screen, int) and screen in range(len(SCREENS)):
            self.drawing.options.set_screen(SCREENS[screen].area)
        if isinstance(keys, list) and keys:
            self.plays.play_freely([Key(key) for key in keys if key in list(Key)])
        if isinstance(step, int):
            self.plays.playback.seek(step)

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
        self.playing.verdict.set_level(None)
        self.playing.hints.switch(False)
        super().shut_down()

    def _add_menus(self) -> None:
        self.export = make_action(self, self.tr("Export picture…"), self._export, icon="image")
        self.add_to_menu(Menu.FILE, [self.export])
        self.add_to_menu(Menu.EDIT, self.drawing.area_commands.entries)
        self.add_to_menu(Menu.VIEW, self.drawing.view_entries())
        self.add_to_menu(Menu.PLAY, self.playing.menu_entries)
        self.add_to_menu(Menu.TOOLS, self.drawing.tool_entries())

    def _connect(self) -> None:
        options, verdict = self.drawing.options, self.playing.verdict
        playback = self.plays.playback
        self.document.changed.connect(self._rebuild)
        self.drawing.fix_chosen.connect(self.apply_fix)
        self.status_changed.connect(self.playing.chooser.refresh)
        self.documents_changed.connect(self.playing.chooser.refresh)
        for signal in (
            self.status_changed,
            self.store.changed,
            self.plays.source_changed,
            playback.inputs_changed,
        ):
            signal.connect(self._publish_problems)
        self.store.changed.connect(self._show_winner)
        self.plays.source_changed.connect(self._route_undo)
        options.walkable.toggled.connect(self._explore)
        self._walkable.changed.connect(self._show_walkable)
        options.unused.toggled.connect(self._show_unused)
        verdict.inquiry.changed.connect(self._show_unused)
        verdict.save_requested.connect(self._save_found_solution)
        for inquiry in (verdict.inquiry, self.playing.hints.inquiry):
            inquiry.failed.connect(self.preview.show_fault)

    def _rebuild(self) -> None:
        with self.preview.playback.guard():
            level, parse_error = self.document.level, self.document.parse_error
            self._level_problems = [parse_error] if parse_error else check_level(level)
            playable = not has_errors(self._level_problems)
            self.drawing.set_problems(self._level_problems)
            self.export.setEnabled(parse_error is None)
            self._publish_problems()
            # The verdict is asked for first, so that a hint goes ahead of it.
            self.playing.verdict.set_level(level if playable else None)
            if playable:
                self.plays.set_level(level)
                self.store.set_level(level)
            self.preview.set_stale(not playable)
            self._explore()

    def _publish_problems(self) -> None:
        problems = [*self._level_problems, *self.store.problems]
        stored = None
        if (solution := self.plays.document) is not None and solution.path is not None:
            problems += [*solution.problems, *self.store.check_name(solution.path)]
            stored = None if solution.is_modified else self.store.solutions.get(solution.path)
        self.set_problems(problems)
        self.playing.strip.flag(stored.broken_at if stored else None)

    def _show_winner(self) -> None:
        self.playing.verdict.set_witness(self.store.winner)

    def _route_undo(self) -> None:
        """Undo in the preview takes back keys only while they are being recorded."""
        solution = self.plays.document if self.plays.is_recording else None
        self.bind_view(self.preview, solution or self.document)

    def _explore(self) -> None:
        shown, timeline = self.drawing.options.walkable.isChecked(), self.plays.playback.timeline
        current = shown and not has_errors(self._level_problems)
        self._walkable.explore(timeline.state(0) if timeline and current else None)
        self.playing.board.set_shows_walkable(shown)

    def _show_walkable(self) -> None:
        self.drawing.state.update(walkable=self._walkable.regions)

    def _show_unused(self) -> None:
        report, state = self.playing.verdict.inquiry.report, self.drawing.state
        shown = report is not None and self.drawing.options.unused.isChecked()
        unused = report.unused.stones | report.unused.switches if report and shown else frozenset()
        if unused != state.scene.unused:
            state.update(unused=unused)

    def _save_found_solution(self) -> None:
        self.solutions.save_as(self.playing.verdict.keys, "solver")

    def _export(self) -> None:
        from studio.editors.zwadrax.dialogs.picture_export import export_picture

        wires = self.drawing.options.wires.isChecked()
        export_picture(
            self.workspace, self.document.level, self.document.suggested_path, wires=wires
        )

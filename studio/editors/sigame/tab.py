"""A package's tab: the editor, the outline and the preview, all observing one document."""

from collections.abc import Generator, Mapping

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from studio.core.fixes import FixTarget
from studio.core.problems import Problem
from studio.editors.sigame.commands.files import PackageFileCommands
from studio.editors.sigame.commands.navigation import Navigation
from studio.editors.sigame.commands.nodes import NodeCommands
from studio.editors.sigame.common.tab_order import move_focus
from studio.editors.sigame.document import PackageDocument
from studio.editors.sigame.exchange import ExchangeTools
from studio.editors.sigame.hosting.commands import HostCommands
from studio.editors.sigame.media.inspector import FileInspector
from studio.editors.sigame.outline.view import OutlineView
from studio.editors.sigame.pages.stack import Pages
from studio.editors.sigame.preview import PackagePreview
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import (
    Checker,
    ConvertFile,
    FitLimits,
    LocateMedia,
    PackageEdit,
    Place,
    Question,
    node_at,
)
from studio.engines.sigame.editing.order import nearest
from studio.shell.actions import Menu, fill
from studio.shell.jobs import SlicedJob
from studio.shell.spelling.views import LANGUAGE_PROPERTY
from studio.shell.tab import EditorTab
from studio.shell.tab_layout import TabLayout
from studio.shell.usual_actions import zoom_actions
from studio.shell.workspace import Workspace

CHECK_PAUSE_MS = 150


class PackageTab(EditorTab):
    MANUAL_PAGE = "sigame/guide.md"

    def __init__(self, document: PackageDocument, workspace: Workspace) -> None:
        super().__init__(document, workspace)
        self.document = document
        self.session = session = PackageSession(document, self)
        self.commands = NodeCommands(session, self)
        self.navigation = Navigation(session, self.commands, self)
        self.files = PackageFileCommands(session, workspace, self)
        self.exchange = ExchangeTools(lambda: session.package, self)
        self.pages = Pages(session, self.commands)
        self.outline = OutlineView(session, self.commands)
        self.game = PackagePreview(self)
        self.hosting = HostCommands(lambda: session.package, self)
        self._checker, self._checks = Checker(), SlicedJob(self)
        self._file_inspector = FileInspector(self)
        self.set_panes(
            self.pages,
            self.game,
            self.game.playback,
            editor_share=62,
            player_view=self.game.player_view,
            author_tools=[self.game.author_tools],
        )
        self._fill_menus()
        self._connect()
        self._show_package()
        self._show_selection()
        self._checks.start(self._check())

    def begin_writing(self) -> None:
        """Puts the cursor in the name of the first theme."""
        self.session.select(self.session.current[:2])
        self.session.field_wanted.emit("")

    def reveal(self, problem: Problem) -> None:
        if isinstance(problem.place, Place):
            self.pages.reveal(problem.place)

    def problem_anchor(self, problem: Problem) -> str:
        """Go by names and texts, which stay when a round, theme or question is moved."""
        place, package = problem.place, self.session.package
        if not isinstance(place, Place) or not place.address:
            return super().problem_anchor(problem)
        address = nearest(package, place.address)
        nodes = [node_at(package, address[: end + 1]) for end in range(len(address))][-2:]
        names = (f"{n.price} {n.text}" if isinstance(n, Question) else n.name for n in nodes)
        return "\n".join([*names, place.field, str(place.step)])

    def view_state(self) -> Mapping[str, object]:
        return {
            "current": list(self.session.current),
            "zoom": self.pages.board.view.zoom,
            "heights": self.pages.splitter.sizes(),
            "game": self.game.stored_state(),
            "hosted": self.hosting.stored_state(),
        }

    def restore_view_state(self, state: Mapping[str, object]) -> None:
        if current := _numbers(state.get("current")):
            self.session.select(nearest(self.session.package, tuple(current[:3])))
        if isinstance(zoom := state.get("zoom"), int):
            self.pages.board.view.set_zoom(zoom)
        if any(heights := _numbers(state.get("heights"))):
            self.pages.splitter.setSizes(heights)
        self.game.restore_state(state.get("game"))
        self.hosting.restore_state(state.get("hosted"))

    def shut_down(self) -> None:
        self.hosting.shut_down()
        self.game.shutdown()
        super().shut_down()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward=forward) or super().focusNextPrevChild(forward)

    def _fill_menus(self) -> None:
        board = self.pages.board.view
        additions = QMenu(self.tr("Add"), self)
        fill(additions, self.commands.additions)
        zooms = zoom_actions(
            self, lambda: board.set_zoom(board.zoom + 1), lambda: board.set_zoom(board.zoom - 1)
        )
        self.add_to_menu(Menu.FILE, [*self.exchange.actions(), None, *self.files.entries])
        self.add_to_menu(Menu.PLAY, [self.hosting.action, None, *self.game.commands])
        self.add_to_menu(Menu.EDIT, self.pages.search.entries)
        self.add_to_menu(Menu.EDIT, [additions, *self.commands.entries])
        self.add_to_menu(
            Menu.VIEW, [*self.pages.view_entries, None, *self.navigation.entries, None, *zooms]
        )
        self.add_to_menu(
            Menu.TOOLS,
            [
                *self.commands.writing.entries,
                None,
                *self.session.media.package_actions(),
            ],
        )

    def _connect(self) -> None:
        session, inspector = self.session, self.pages.inspector
        session.package_changed.connect(self._show_package)
        session.package_changed.connect(self._check_soon)
        session.selection_changed.connect(self._show_selection)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_edited_item)
        session.notified.connect(self.workspace.show_status)
        self.document.saved.connect(self._check_soon)
        self.commands.clipboard.refused.connect(self.workspace.report)
        self.exchange.edited.connect(session.edit)
        self.exchange.notified.connect(session.notified)
        inspector.finished.connect(self.navigation.continue_writing)
        self.game.step_changed.connect(inspector.highlight_step)
        self.game.breakpoints_changed.connect(inspector.show_breakpoints)
        inspector.breakpoint_toggled.connect(self.game.playback.toggle_breakpoint)
        self.game.question_activated.connect(self._select_uid)
        target = FixTarget(PackageEdit, lambda: session.package, Checker().check, session.edit)
        self.fixer.add_target(target)
        self.fixer.add_handler(FitLimits, lambda *_: session.media.on_package.fit())
        self.fixer.add_handler(LocateMedia, lambda *_: session.media.on_package.locate_missing())
        self.fixer.add_handler(ConvertFile, self._convert_file)
        self._file_inspector.changed.connect(self._check_soon)
        self.problem_list.dismissals_changed.connect(self._mark_problems)
        self.game.bots_started.connect(self._make_room_for_bots)
        self.game.player_view.moved.connect(self._follow_layout)
        self.layout_changed.connect(self._follow_layout)
        session.selection_changed.connect(self.view_changed)
        self.hosting.changed.connect(self.view_changed)
        self._checks.finished.connect(self._show_problems)
        self._checks.failed.connect(self.preview.show_fault)

    def _convert_file(self, _problem: Problem, request: ConvertFile) -> None:
        for file in (each for each in self.session.package.media if each.key == request.key):
            self.session.media.on_file.convert(file)

    def _make_room_for_bots(self) -> None:
        if not self.game.bots.isVisible():
            self.set_tab_layout(TabLayout.SPLIT)

    def _follow_layout(self) -> None:
        is_detached = self.game.player_view.is_detached
        self.game.set_for_players(is_detached or self.tab_layout is TabLayout.PLAYER)

    def _select_uid(self, uid: int) -> None:
        self.session.select_uids([uid])

    def _show_package(self) -> None:
        self.setProperty(LANGUAGE_PROPERTY, self.session.package.language or QLocale().name())
        with self.preview.playback.guard():
            self.game.set_package(self.session.package)
        self._show_edited_item()

    def _follow_edited_item(self, _old: QWidget | None, new: QWidget | None) -> None:
        """The item stays while its clip is tried on the game screen."""
        if (
            new is not None
            and self.isAncestorOf(new)
            and not self.game.game_screen.isAncestorOf(new)
        ):
            self._show_edited_item()

    def _show_edited_item(self) -> None:
        form = self.pages.inspector.question
        self.game.set_edited_item(form.content.edited_item() if form.is_made else None)

    def _show_selection(self) -> None:
        node = self.session.node
        with self.preview.playback.guard():
            self.game.set_current(node.uid if node else None)
        self._show_edited_item()

    def _check_soon(self) -> None:
        self._checks.start(self._check(), delay_ms=CHECK_PAUSE_MS)

    def _check(self) -> Generator[float, None, list[Problem]]:
        problems = yield from self._checker.steps(self.session.package)
        self._file_inspector.set_files(self.session.package.media)
        return [*self.document.file_problems, *problems, *self._file_inspector.problems]

    def _show_problems(self, problems: list[Problem]) -> None:
        self.set_problems(problems)
        self._mark_problems()

    def _mark_problems(self) -> None:
        self.session.mark(self.problems)


def _numbers(value: object) -> list[int]:
    return [n for n in value if isinstance(n, int) and n >= 0] if isinstance(value, list) else []

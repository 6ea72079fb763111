"""The preview of a Donjon tab: the steps and the game, above the views that explain them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from studio.core.problems import ProblemError
from studio.editors.donjon.debugger.breakpoints import Breakpoints
from studio.editors.donjon.debugger.detail_tabs import NO_SIZE_LIMIT, DetailTabs
from studio.editors.donjon.debugger.recording_view import RecordingView
from studio.editors.donjon.debugger.steps_model import StepsModel
from studio.editors.donjon.debugger.steps_view import StepsView
from studio.editors.donjon.debugger.verification import Verification
from studio.editors.donjon.debugger.why_view import WhyView
from studio.editors.donjon.play.pane import PlayPane
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon.replay import (
    ValueReader,
    Watch,
    changing_instruction,
    last_change,
    scenario_differences,
)
from studio.shell.actions import Entry, drop_down, make_action, tool_button
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.jobs import SlicedJob, Slices
from studio.shell.widgets.banner import Banner, Tone
from studio.shell.widgets.caption import Caption
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.lazy_page import LazyPage, content_of

if TYPE_CHECKING:
    from studio.editors.donjon.debugger.breakpoints_view import BreakpointsView
    from studio.editors.donjon.debugger.changes_view import ChangesView
    from studio.editors.donjon.debugger.save_view import SaveView
    from studio.editors.donjon.debugger.testers_view import TestersView
    from studio.editors.donjon.debugger.watches_view import WatchesView

_ROW_SIZES, _COLUMN_SIZES = [6400, 3600], [3500, 6500]


class DebuggerPanel(QWidget):
    """The transcript has all the room until a save is opened, or the author asks for a panel."""

    source_requested = Signal(object)
    line_requested = Signal(object)
    save_requested = Signal(object, int)
    sentence_requested = Signal(str)
    announced = Signal(str)

    def __init__(self, session: DebugSession) -> None:
        super().__init__()
        self.testers = LazyPage(self._make_testers)
        self.testers.setParent(self)
        self.testers.hide()
        self._session = session
        self.breakpoints = Breakpoints(session)
        self.verification = Verification(session)
        self.steps = StepsView(session, StepsModel(session, self.verification))
        self.save_menu = QMenu(self.tr("Save and steps"), self, icon=icon("more"))
        """The tab fills it."""
        self.steps_action = make_action(
            self, self.tr("Show the steps"), icon="list", checkable=True
        )
        more = drop_down(tool_button(self.save_menu.menuAction()), self.save_menu)
        self.play = PlayPane(session, [tool_button(self.steps_action), more])
        self.watched: list[Watch] = []
        self._clear_action = make_action(
            self, self.tr("Remove all breakpoints"), self.breakpoints.clear
        )
        self.why = WhyView(session)
        self.changes = LazyPage(self._make_changes)
        self.watches = LazyPage(self._make_watches)
        self.breakpoint_list = LazyPage(self._make_breakpoint_list)
        self.recording = RecordingView(session, self.verification, self)
        self.about = LazyPage(self._make_about)
        self.details = DetailTabs()
        self.title = Caption(muted=True)
        self.notice = Banner()
        self._notice_area, self._steps_area = QWidget(), QWidget()
        self._columns = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        self._steps_side = QWidget()
        self._rows = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._is_scenario_compared = False
        self._search = SlicedJob(self)
        self._lay_out()
        self._connect()
        self._follow_save()

    @property
    def author_tools(self) -> list[QWidget]:
        """The parts that the player's layout hides."""
        return [self._notice_area, self._steps_area, self.play.controls, self.details]

    def make_entries(self) -> list[Entry]:
        """Commands on breakpoints, then those that bring the keyboard to each part."""
        action = partial(make_action, self)
        return [
            action(
                self.tr("Break on a condition"),
                partial(self.focus, self.breakpoint_list),
                icon="breakpoint",
                shortcut="Shift+F9",
            ),
            self._clear_action,
            None,
            action(self.tr("Type a command"), self.play.setFocus, shortcut="F6"),
            action(self.tr("Go to the steps"), self.focus_steps, shortcut="Shift+F6"),
            action(self.tr("Explain this step"), partial(self.focus, self.why), shortcut="Ctrl+4"),
            action(self.tr("Add a watch"), partial(self.focus, self.watches), icon="eye"),
        ]

    def make_tool_entries(self) -> list[Entry]:
        testers = make_action(
            self, self.tr("What testers tried"), self._show_testers, icon="person"
        )
        return [testers, None, *self.recording.entries]

    def put_on_top(self, bar: QWidget) -> None:
        self._notices.insertWidget(0, bar)

    def focus(self, detail: QWidget) -> None:
        self.details.show_view(detail)
        content_of(detail).setFocus()

    def focus_steps(self) -> None:
        self.steps_action.setChecked(True)
        self.steps.setFocus()

    def add_watch(self, watch: Watch) -> None:
        self.details.show_view(self.watches)
        self.watches.content.add(watch)

    def find_last_change(self, watch: Watch) -> None:
        """Go back to the instruction that last changed a value."""
        self._search.start_now(self._find_last_change(watch))

    def _lay_out(self) -> None:
        # From the outside in: each change of parent styles all that a widget holds anew.
        header = QWidget()
        column(self, self._notice_area, self._rows).setStretch(1, 1)
        self._notices = column(self._notice_area, self.notice)
        _fill(self._rows, {self._columns: 100, self.details: 1})
        _fill(self._columns, {self._steps_area: 1, self.play: 100})
        column(self._steps_area, self._steps_side)
        column(self._steps_side, header, self.steps)
        row(header, self.title).setContentsMargins(8, 4, 2, 4)
        self._show_steps(False)
        for detail, title in (
            (self.why, self.tr("Why")),
            (self.changes, self.tr("Changes")),
            (self.recording, self.tr("Recording")),
            (self.watches, self.tr("Watches")),
            (self.breakpoint_list, self.tr("Breakpoints")),
            (self.about, self.tr("Save info")),
        ):
            self.details.addTab(detail, title)
        self.details.tabBar().setAccessibleName(self.tr("About this step"))
        self.setFocusProxy(self.play)

    def _show_steps(self, is_shown: bool) -> None:
        """The tab's layout shows and hides the outer widget, so here it only loses its width."""
        self._steps_side.setVisible(is_shown)
        self._steps_area.setMaximumWidth(NO_SIZE_LIMIT if is_shown else 0)
        self._columns.setSizes(_COLUMN_SIZES)

    def _share_height(self) -> None:
        self._rows.setSizes(_ROW_SIZES)

    def _make_changes(self) -> ChangesView:
        from studio.editors.donjon.debugger.changes_view import ChangesView

        view = ChangesView(self._session)
        view.source_requested.connect(self.source_requested)
        view.watch_requested.connect(self.add_watch)
        view.history_requested.connect(self.find_last_change)
        return view

    def _make_watches(self) -> WatchesView:
        from studio.editors.donjon.debugger.watches_view import WatchesView

        view = WatchesView(self._session, self.watched)
        view.history_requested.connect(self.find_last_change)
        view.breakpoint_requested.connect(self._break_on)
        return view

    def _make_breakpoint_list(self) -> BreakpointsView:
        from studio.editors.donjon.debugger.breakpoints_view import BreakpointsView

        view = BreakpointsView(self._session, self.breakpoints)
        view.rows.addAction(self._clear_action)
        view.line_requested.connect(self.line_requested)
        return view

    def _show_testers(self) -> None:
        """Its tab takes no room until it is asked for."""
        if self.details.indexOf(self.testers) < 0:
            self.details.addTab(self.testers, self.tr("Testers"))
        self.focus(self.testers)

    def _make_testers(self) -> TestersView:
        from studio.editors.donjon.debugger.testers_view import TestersView

        view = TestersView(self._session)
        view.save_requested.connect(self.save_requested)
        view.sentence_requested.connect(self.sentence_requested)
        return view

    def _make_about(self) -> SaveView:
        from studio.editors.donjon.debugger.save_view import SaveView

        view = SaveView(self._session)
        view.source_requested.connect(self.source_requested)
        return view

    def _connect(self) -> None:
        session = self._session
        for view in (self.play, self.why):
            view.source_requested.connect(self.source_requested)
        self.recording.next_action.triggered.connect(self._show_recording)
        self._search.failed.connect(session.playback.faulted)
        session.moved.connect(self._search.cancel)
        session.playback.stopped_at_breakpoint.connect(self._explain_stop)
        for signal in (session.save_changed, session.status_changed):
            signal.connect(self._follow_save)
        session.document_changed.connect(self._follow_branch)
        session.game_changed.connect(self._show_opened_save)
        session.playback.inputs_changed.connect(self._follow_save)
        self.steps_action.toggled.connect(self._show_steps)
        self.details.opened.connect(self._share_height)
        session.builds_changed.connect(self._compare_scenarios)

    def _follow_save(self) -> None:
        session, document = self._session, self._session.document
        title = session.playback.branch.name or self.tr("Steps")
        if session.playback.branch.is_unnamed and (origin := session.origin) is not None:
            title = self.tr("Branch of {name}").format(name=origin.title)
        is_modified = document.is_modified and not session.is_scratch
        self.title.set_text(f"● {title}" if is_modified else title)
        holds_outputs = session.save.layout.holds_outputs
        if not holds_outputs and self.details.currentWidget() is self.recording:
            self.details.setCurrentWidget(self.why)
        self.details.setTabVisible(self.details.indexOf(self.recording), holds_outputs)

    def _show_opened_save(self) -> None:
        self.notice.clear()
        self._is_scenario_compared = False
        self._compare_scenarios()
        if not self._session.is_scratch:
            self.steps_action.setChecked(True)
            self.details.set_open(True)

    def _follow_branch(self) -> None:
        self._follow_save()
        self._show_recording()

    def _compare_scenarios(self) -> None:
        """Say once that a save was played on another version, where it may have gone otherwise."""
        embedded, story = self._session.embedded, self._session.story
        if embedded is not None and story is not None and not self._is_scenario_compared:
            self._is_scenario_compared = True
            if scenario_differences(embedded, story):
                text = self.tr("This save was played on another version of the story.")
                choices = {self.tr("Compare"): partial(self.focus, self.about)}
                self.notice.show_message(text, Tone.INFO, choices)

    def _show_recording(self) -> None:
        if self._session.save.layout.holds_outputs:
            self.details.show_view(self.recording)

    def _break_on(self, watch: Watch) -> None:
        self.breakpoints.add_condition(watch)
        self.details.show_view(self.breakpoint_list)

    def _explain_stop(self) -> None:
        met = next(self.breakpoints.conditions_met(), None)
        step = self._session.playback.cursor.step
        if met is None:
            self.announced.emit(self.tr("Paused at a breakpoint in step {step}.").format(step=step))
        else:
            text = self.tr("Paused at step {step}: {condition}.")
            self.announced.emit(text.format(step=step, condition=met[0].text))
            self._show_cause(met[1].read)
        if self.details.currentWidget() is self.breakpoint_list or not self.details.is_open:
            self.details.show_view(self.why)

    def _show_cause(self, read: ValueReader) -> None:
        current = self._session.current
        if current is not None and current.instruction is None:
            number = changing_instruction(current.replayer, current.turn, read)
            instructions = current.replayer.trace(current.turn).instructions
            if number is not None and instructions[number].span is not None:
                self.source_requested.emit(instructions[number].span)

    def _find_last_change(self, watch: Watch) -> Slices:
        playback, replayer = self._session.playback, self._session.replayer
        if playback.timeline is None or replayer is None:
            return
        self.announced.emit(self.tr("Looking for a change of “{value}”…").format(value=watch.text))
        try:
            found = yield from last_change(playback.timeline, replayer, watch.reader(replayer))
        except ProblemError as error:
            self.announced.emit(translate(error.problem.message))
            return
        if found is None:
            text = self.tr("“{value}” has not changed since the start.")
        else:
            text = self.tr("“{value}” last changed here, in step {step}.")
            playback.seek(found)
        self.announced.emit(text.format(value=watch.text, step=playback.cursor.step))


def _fill(splitter: QSplitter, shares: dict[QWidget, int]) -> None:
    for widget in shares:
        splitter.addWidget(widget)
    splitter.setSizes([100 * share for share in shares.values()])

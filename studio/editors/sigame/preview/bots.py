"""Has bots play the package, and shows their verdict."""

from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from studio.core.problems import Problem
from studio.editors.sigame.preview.plays import PlayerSetup
from studio.engines.sigame import Game, Place
from studio.engines.sigame.official import compare_with_bots
from studio.engines.sigame.play import BotReport, play_through
from studio.shell.actions import make_action, tool_button
from studio.shell.i18n import describe
from studio.shell.icons import severity_icon
from studio.shell.jobs import SlicedJob, Slices
from studio.shell.search import SearchController, SearchQueue, SearchState
from studio.shell.verdict_bar import Summary, VerdictBar
from studio.shell.widgets.layouts import column, row

_UID = Qt.ItemDataRole.UserRole
_VISIBLE_LINES = 4
_PAUSE_MS = 300


class BotRequest(NamedTuple):
    game: Game
    setup: PlayerSetup


class BotsPanel(QWidget):
    """It is hidden until bots are asked for. They then play again after each edit."""

    question_activated = Signal(int)
    watch_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._job = SlicedJob(self)
        self._differences: list[Problem] = []
        self.search: SearchController[BotRequest, BotReport] = SearchController(
            SearchQueue(self._job, self), self._start, self, pause_ms=_PAUSE_MS
        )
        self.bar = VerdictBar(self.search, self._summarize, watch=self.watch_requested.emit)
        self.close_action = make_action(self, self.tr("Close"), self.dismiss, icon="close")
        self.faults = QListWidget()
        self.faults.setWordWrap(True)
        self.faults.setAccessibleName(self.tr("Questions that cannot be played"))
        self.faults.setMaximumHeight(_VISIBLE_LINES * self.fontMetrics().height())
        self.faults.itemClicked.connect(self._activate)
        self.faults.itemActivated.connect(self._activate)
        top = QWidget()
        row(top, self.bar, tool_button(self.close_action)).setStretch(0, 1)
        column(self, top, self.faults)
        self.search.finished.connect(self._list_faults)
        self.dismiss()

    def run(self, request: BotRequest) -> None:
        self.search.ask(request)
        self.show()

    def dismiss(self) -> None:
        self.search.clear()
        self.faults.hide()
        self.hide()

    def _start(self, request: BotRequest, _effort: int) -> None:
        self._job.start(self._play(request))

    def _play(self, request: BotRequest) -> Slices:
        report = yield from play_through(request.game, request.setup.seed)
        self._differences = yield from compare_with_bots(request.game.package, request.setup.seed)
        return report

    def _summarize(self) -> Summary:
        report = self.search.answer
        if self.search.state is SearchState.STOPPED:
            return Summary("idle", self.tr("The bots were stopped."))
        if report is None:
            return Summary("busy", self.tr("The bots are playing…"))
        sums = self.tr("Final sums: {sums}").format(sums=", ".join(map(str, report.sums)))
        if report.problems:
            title = self.tr("%n question(s) cannot be played.", "", len(report.problems))
            return Summary("error", title, sums, has_play=True)
        if self._differences:
            title = self.tr("%n question(s) play otherwise in SIGame.", "", len(self._differences))
            return Summary("warning", title, sums, has_play=True)
        return Summary("success", self.tr("Every question can be played."), sums, has_play=True)

    def _list_faults(self) -> None:
        problems = [*self.search.answer.problems, *self._differences] if self.search.answer else []
        self.faults.clear()
        for problem in problems:
            item = QListWidgetItem(severity_icon(problem.severity), describe(problem), self.faults)
            item.setData(_UID, problem.place.uid if isinstance(problem.place, Place) else 0)
        self.faults.setVisible(bool(problems))

    def _activate(self, item: QListWidgetItem) -> None:
        self.question_activated.emit(item.data(_UID))

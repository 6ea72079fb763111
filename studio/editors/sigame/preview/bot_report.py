"""What the bots found."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QProgressBar, QWidget

from studio.core.problems import Problem
from studio.engines.sigame import Place
from studio.shell.i18n import describe
from studio.shell.icons import severity_icon
from studio.shell.jobs import SlicedJob
from studio.shell.widgets.banner import Banner, Tone
from studio.shell.widgets.layouts import column

_UID = Qt.ItemDataRole.UserRole
_VISIBLE_LINES = 4
_PROGRESS_STEPS = 100


class BotReportView(QWidget):
    """The progress of the bots' game, then the questions that failed them."""

    question_activated = Signal(int)

    def __init__(self, job: SlicedJob) -> None:
        super().__init__()
        self._job = job
        self.banner = Banner(closable=False)
        self.progress = QProgressBar(textVisible=False, maximum=_PROGRESS_STEPS)
        self.progress.setMaximumHeight(4)
        self.faults = QListWidget()
        self.faults.setWordWrap(True)
        self.faults.setAccessibleName(self.tr("Questions that cannot be played"))
        self.faults.setMaximumHeight(_VISIBLE_LINES * self.fontMetrics().height())
        self.faults.itemClicked.connect(self._activate)
        self.faults.itemActivated.connect(self._activate)
        column(self, self.banner, self.progress, self.faults)
        job.progressed.connect(self._show_progress)
        self.hide()

    def show_running(self) -> None:
        self._show(self.tr("The bots are playing…"), Tone.INFO, self.tr("Stop"), ())
        self.progress.reset()
        self.progress.show()

    def show_problems(self, problems: Sequence[Problem]) -> None:
        if problems:
            text = self.tr(
                "The bots found %n question(s) that cannot be played.", "", len(problems)
            )
        else:
            text = self.tr("The bots finished every question.")
        self._show(text, Tone.ERROR if problems else Tone.SUCCESS, self.tr("Close"), problems)

    def dismiss(self) -> None:
        self._job.cancel()
        self.hide()

    def _show(self, text: str, tone: Tone, verb: str, problems: Sequence[Problem]) -> None:
        self.banner.show_message(text, tone, {verb: self.dismiss})
        self.progress.hide()
        self.faults.clear()
        for problem in problems:
            item = QListWidgetItem(severity_icon(problem.severity), describe(problem), self.faults)
            item.setData(_UID, problem.place.uid if isinstance(problem.place, Place) else 0)
        self.faults.setVisible(bool(problems))
        self.show()

    def _show_progress(self, fraction: float) -> None:
        self.progress.setValue(round(fraction * _PROGRESS_STEPS))

    def _activate(self, item: QListWidgetItem) -> None:
        self.question_activated.emit(item.data(_UID))

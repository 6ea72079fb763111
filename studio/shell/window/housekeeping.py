"""Chooses the moment for a full garbage collection."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from studio.shell.collector import collect_everything
from studio.shell.window.tabs import PageTabs

_IDLE_MS = 2000


class Housekeeping(QObject):
    """Collects once a tab has closed or the user has left, when nothing is under way.

    A closed package holds its archive open until then.
    """

    def __init__(self, tabs: PageTabs) -> None:
        super().__init__(tabs)
        self._tabs = tabs
        self._timer = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._timer.timeout.connect(self._collect_if_idle)
        tabs.page_removed.connect(self._schedule)
        application = QApplication.instance()
        if isinstance(application, QApplication):
            application.applicationStateChanged.connect(self._schedule_if_away)

    def _schedule(self) -> None:
        if not self._timer.isActive():  # a run of closes must not put it off for ever
            self._timer.start()

    def _schedule_if_away(self, state: Qt.ApplicationState) -> None:
        if state != Qt.ApplicationState.ApplicationActive:
            self._schedule()

    def _collect_if_idle(self) -> None:
        if QApplication.activeModalWidget() or any(page.is_busy for page in self._tabs.pages):
            self._schedule()
        else:
            collect_everything()

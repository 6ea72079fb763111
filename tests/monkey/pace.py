"""Decides when the studio's timers fire, so that a seed does not depend on the machine's load."""

from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QEvent, QObject, QTimer, QTimerEvent
from PySide6.QtTest import QTest
from shiboken6 import isValid

from studio.shell.jobs import Job, ProcessJob

PATIENCE_MS = 120_000
_ROUNDS = 2
_SHORT_MS = 1000


class LivePace(QObject):
    """Real timers and worker processes, and no wait for either: this finds races."""

    def __init__(self, window, monkeypatch):
        super().__init__()
        self._window = window

    def settle(self, *, is_long_pause=False):
        QTest.qWait(300 if is_long_pause else 10)


class SteadyPace(LivePace):
    """Timers fire only between actions, jobs run to their end, and no worker process starts."""

    def __init__(self, window, monkeypatch):
        super().__init__(window, monkeypatch)
        self._due = None
        monkeypatch.setattr(ProcessJob, "start", lambda *_, **__: None)

    def eventFilter(self, watched, event):
        return event.type() == QEvent.Type.Timer and watched is not self._due

    def settle(self, *, is_long_pause=False):
        timers = self._finish_jobs()
        for _ in range(_ROUNDS):
            due = [
                t for t in timers if t.isActive() and (is_long_pause or t.interval() <= _SHORT_MS)
            ]
            if not due:
                break
            for timer in due:
                if isValid(timer) and timer.isActive():
                    self._due = timer
                    QCoreApplication.sendEvent(timer, QTimerEvent(timer.timerId()))
                    self._due = None
            timers = self._finish_jobs()

    def _finish_jobs(self):
        """Return the timers that are held back."""
        deadline = QDeadlineTimer(PATIENCE_MS)
        self._hold_timers()
        QTest.qWait(0)
        while running := [job for job in self._window.findChildren(Job) if job.is_running]:
            assert not deadline.hasExpired(), f"work that never ends: {running}"
            QTest.qWait(2)
        return self._hold_timers()

    def _hold_timers(self):
        timers = [t for t in self._window.findChildren(QTimer) if not isinstance(t.parent(), Job)]
        for timer in timers:
            timer.installEventFilter(self)
        return timers

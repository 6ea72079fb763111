"""Keeps a recording compared with what the story gives now."""

from __future__ import annotations

from collections import Counter

from PySide6.QtCore import QObject, Signal

from studio.editors.donjon.session import DebugSession
from studio.engines.donjon.replay import (
    Replayer,
    StepComparison,
    StepVerdict,
    Verifier,
    accept,
    each_expectation,
    expecting,
    with_timezone,
)
from studio.engines.donjon.saves import Expected, Save
from studio.shell.jobs import SlicedJob, Slices


class Verification(QObject):
    """A save that holds no outputs has no comparisons."""

    changed = Signal()

    def __init__(self, session: DebugSession) -> None:
        super().__init__(session)
        self.comparisons: dict[int, StepComparison] = {}
        self._session = session
        self._job, self._acceptance = SlicedJob(self), SlicedJob(self)
        for job in (self._job, self._acceptance):
            job.failed.connect(session.playback.faulted)
        self._job.finished.connect(self._publish)
        playback = session.playback
        for signal in (playback.engine_changed, playback.inputs_changed, session.save_changed):
            signal.connect(self._restart)
        session.document_changed.connect(lambda: self._publish({}))

    @property
    def is_running(self) -> bool:
        return self._job.is_running

    @property
    def counts(self) -> Counter[StepVerdict]:
        return Counter(comparison.verdict for comparison in self.comparisons.values())

    def next_mismatch(self, after: int) -> int | None:
        """The next different step, going round; or if there is none, the next unconfirmed one."""
        for verdict in (StepVerdict.DIFFERENT, StepVerdict.UNCONFIRMED):
            steps = [step for step, each in self.comparisons.items() if each.verdict is verdict]
            if steps:
                return next((step for step in steps if step > after), steps[0])
        return None

    def accept_step(self) -> None:
        """Expect of the step at the cursor what it gives now."""
        session = self._session
        if session.current is not None:
            accepted = accept(session.save, [session.current.turn])
            title = self.tr("Accept step {step}").format(step=session.current.turn.step)
            session.document.replace_save(with_timezone(accepted, session.current.replayer), title)

    def accept_all(self) -> None:
        if self._session.replayer is not None:
            self._acceptance.start_now(self._accept(self._session.replayer, self._session.save))

    def _restart(self) -> None:
        session = self._session
        self._acceptance.cancel()
        if session.replayer is not None and session.save.layout.holds_outputs:
            self._job.start(self._verify(session.replayer, session.save))
            if not self.comparisons:
                self.changed.emit()
        else:
            self._job.cancel()
            self._publish({})

    def _verify(self, replayer: Replayer, recording: Save) -> Slices:
        comparisons = {}
        for comparison in Verifier(replayer).verify(recording):
            comparisons[comparison.step] = comparison
            yield comparison.step / (len(recording.entries) + 1)
        return comparisons

    def _accept(self, replayer: Replayer, recording: Save) -> Slices:
        outputs: dict[int, Expected] = {}
        for step, expected in each_expectation(replayer.turns(recording.steps)):
            outputs[step] = expected
            yield step / (len(recording.entries) + 1)
        accepted = with_timezone(expecting(recording, outputs), replayer)
        self._session.document.replace_save(accepted, self.tr("Accept all steps"))

    def _publish(self, comparisons: dict[int, StepComparison]) -> None:
        self.comparisons = comparisons
        self.changed.emit()

"""Gathers what is wrong with a tab's story and with its save."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, Problem, Request
from studio.editors.donjon.live_build import LiveBuild
from studio.editors.donjon.play.live_play import LivePlay
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon.replay import encoding_warnings, in_embedded_scenario, step_problems
from studio.engines.donjon.saves import (
    NO_FIRST_SEED,
    OLD_VERSION,
    OTHER_LAYOUT,
    Layout,
    StepPlace,
    official_engine_warnings,
)

_CONVERT = QT_TRANSLATE_NOOP("donjon", "Convert for the game")
_FIXED_BY_CONVERTING = {kind.code for kind in (OTHER_LAYOUT, OLD_VERSION, NO_FIRST_SEED)}
_MAX_STEP_PROBLEMS = 200


@dataclass(frozen=True, slots=True)
class ConvertSave(Request):
    """Asks that the open save be rewritten in the layout that the game reads."""

    layout: Layout


class ProblemCollector(QObject):
    """The same that `triptych check` reports, for the text and the steps as they are now."""

    changed = Signal()

    def __init__(self, live: LiveBuild, session: DebugSession, play: LivePlay) -> None:
        super().__init__(session)
        self.of_story: list[Problem] = []
        self._of_save: list[Problem] = []
        self._of_steps: list[Problem] = []
        self._live, self._session, self._play = live, session, play
        self._are_steps_checked = False
        for signal in (session.document_changed, session.save_changed, session.builds_changed):
            signal.connect(self._check_save)
        session.status_changed.connect(self._check_save)
        for signal in (session.playback.engine_changed, session.playback.inputs_changed):
            signal.connect(self._expect_replay)
        session.playback.replayed.connect(self._check_steps)
        play.problems_changed.connect(self.changed)

    @property
    def problems(self) -> list[Problem]:
        found = [*self.of_story, *self._of_save, *self._of_steps, *self._play.problems]
        return list(dict.fromkeys(found))

    def check_story(self) -> None:
        self.of_story = list(self._live.problems)
        for document in self._live.documents:
            self.of_story += encoding_warnings(document.text_format, document.path)
        self.changed.emit()

    def _check_save(self) -> None:
        self._of_save = [] if self._session.is_scratch else list(self._save_problems())
        self.changed.emit()

    def _save_problems(self) -> Iterator[Problem]:
        session, path = self._session, self._session.document.suggested_path
        yield from (problem.in_file(path) for problem in session.document.warnings)
        layout = Layout.RECORDING if session.save.layout.holds_outputs else Layout.GAME
        for problem in official_engine_warnings(session.save):
            fixes = [Fix(Message(_CONVERT), ConvertSave(layout))] * (
                problem.code in _FIXED_BY_CONVERTING
            )
            yield replace(problem, path=path, fixes=tuple(fixes))
        if session.uses_embedded and session.embedded is not None:
            errors = (problem for problem in session.embedded.problems if problem.is_error)
            yield from (in_embedded_scenario(problem, path) for problem in errors)

    def _expect_replay(self) -> None:
        self._are_steps_checked = False
        if self._session.playback.timeline is None and self._of_steps:
            self._of_steps = []
            self.changed.emit()

    def _check_steps(self) -> None:
        session, timeline = self._session, self._session.playback.timeline
        if self._are_steps_checked or timeline is None:
            return
        self._are_steps_checked = True
        found = [
            problem
            for step in range(timeline.replayed)
            for problem in step_problems(step, timeline.events(step))
        ]
        path = None if session.is_scratch else session.document.suggested_path
        self._of_steps = [
            problem.in_file(path) if isinstance(problem.place, StepPlace) else problem
            for problem in found[:_MAX_STEP_PROBLEMS]
        ]
        self.changed.emit()

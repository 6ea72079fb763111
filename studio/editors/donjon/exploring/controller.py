"""Asks the explorer about each build, and turns what it finds into branches."""

from __future__ import annotations

import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from studio.editors.donjon.live_build import LiveBuild
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon import Step
from studio.engines.donjon.explorer import NOON, Exploration, Verdict, explore_texts
from studio.engines.donjon.saves import Save
from studio.shell.actions import make_action
from studio.shell.i18n import translate
from studio.shell.jobs import ProcessJob
from studio.shell.search import SearchController, SearchQueue, SearchState
from studio.shell.usual_actions import remembered
from studio.shell.verdict_bar import Summary

_SECONDS = 10
_PAUSE_MS = 400


class ExplorerRequest(NamedTuple):
    """A story's text, and the open save whose point of no return is wanted."""

    root: Path | None
    texts: dict[Path | None, str]
    actions: Path | None
    save: Save | None


class ExplorerProcess(QObject):
    """The one worker that all the stories share."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job = ProcessJob(self)
        self.queue = SearchQueue(self._job, self)

    def start(self, request: ExplorerRequest, effort: int) -> None:
        task = partial(
            explore_texts, actions=request.actions, save=request.save, clock=time.monotonic
        )
        self._job.start(task, request.root, request.texts, _SECONDS * effort, with_progress=True)


class ExplorerController(QObject):
    def __init__(
        self, process: ExplorerProcess, live: LiveBuild, session: DebugSession, owner: QWidget
    ) -> None:
        super().__init__(owner)
        self._live, self._session = live, session
        self._story: ExplorerRequest | None = None
        self.search: SearchController[ExplorerRequest, Exploration] = SearchController(
            process.queue,
            process.start,
            self,
            pause_ms=_PAUSE_MS,
            is_conclusive=lambda found: found.is_complete,
        )
        self.automatic_action = make_action(owner, self.tr("Explore after each edit"))
        remembered(self.automatic_action, "donjon/explore", default=True)
        self.automatic_action.toggled.connect(self.search.set_automatic)
        self.search.set_automatic(self.automatic_action.isChecked())
        live.built.connect(self._take_build)
        for signal in (session.game_changed, session.save_changed):
            signal.connect(self._ask)
        self.search.changed.connect(self._mark_point_of_no_return)
        session.document_changed.connect(self._mark_point_of_no_return)

    @property
    def found(self) -> Exploration:
        return self.search.answer or Exploration()

    def play(self, steps: tuple[Step, ...], name: str, step: int | None = None) -> None:
        """Show a finding as a branch of its own, at a step or else at its end."""
        playback = self._session.playback
        known = next((each for each in playback.tree.branches if each.inputs == steps), None)
        if known is None:
            self._session.new_game(replace(Save.of(steps), opening_clock=(NOON,), timezone="UTC"))
            playback.rename_branch(known := playback.branch, name)
        playback.switch_to(known, step)

    def play_foremost(self) -> None:
        """Show what the verdict speaks of."""
        found = self.found
        if found.errors:
            self.play(found.errors[0].steps, self.tr("Error"))
        elif found.dead_ends:
            self.play(found.dead_ends[0].steps, self.tr("Dead end"))
        elif found.reached_endings:
            self.play(found.reached_endings[0].steps or (), self.tr("Walkthrough"))

    def summary(self) -> Summary:
        found, search = self.found, self.search
        if search.question is None:
            return Summary(
                "idle", self.tr("Not explored"), self.tr("Fix the story's errors first.")
            )
        if found.verdict is Verdict.WINNABLE:
            return self._winnable(found)
        has_details = search.answer is not None
        summary = partial(Summary, has_play=bool(found.errors), has_details=has_details)
        if has_details and not found.endings:
            detail = self.tr("Write “terminer le jeu” where the story should end.")
            return summary("warning" if found.errors else "idle", self.tr("No ending yet"), detail)
        if found.verdict is Verdict.UNWINNABLE:
            reasons = " ".join(translate(each.message) for each in found.blockers)
            return summary("error", self.tr("The story cannot be won"), reasons)
        if search.is_running:
            return summary("busy", self.tr("Exploring…"))
        if search.state is SearchState.FINISHED:
            detail = self.tr("That does not prove that there is none.")
            return summary("warning", self.tr("No way to an ending was found"), detail)
        return summary("idle", self.tr("Not explored"))

    def _winnable(self, found: Exploration) -> Summary:
        summary = partial(Summary, has_play=True, has_details=True)
        reached = self.tr("Endings reached: {reached} of {all}.").format(
            reached=len(found.reached_endings), all=len(found.endings)
        )
        if found.errors:
            title = self.tr("A player can set off %n error(s)", "", len(found.errors))
            return summary("warning", title, translate(found.errors[0].problem.message))
        if found.dead_ends:
            detail = self.tr("No ending is left after “{command}”.")
            detail = detail.format(command=found.dead_ends[0].command)
            return summary("warning", self.tr("A player can get stuck"), f"{detail} {reached}")
        if found.has_no_dead_end:
            safety = self.tr("It is proved to have no dead end.")
        elif self.search.is_running:
            safety = self.tr("Looking for dead ends…")
        else:
            safety = self.tr("No dead end was found.")
        return summary("success", self.tr("The story can be won"), f"{reached} {safety}")

    def _take_build(self) -> None:
        live = self._live
        request = ExplorerRequest(live.root.source_path, dict(live.texts()), live.actions, None)
        self._story = request if live.build.ok else None
        self._ask()

    def _ask(self) -> None:
        origin = self._session.origin
        save = origin.save if origin else None
        self.search.set_question(self._story and self._story._replace(save=save))

    def _mark_point_of_no_return(self) -> None:
        session, question = self._session, self.search.question
        step, save = self.found.point_of_no_return, question.save if question else None
        if save is None or not session.playback.branch.starts_with(tuple(save.steps[:step])):
            step = None
        session.set_point_of_no_return(step)

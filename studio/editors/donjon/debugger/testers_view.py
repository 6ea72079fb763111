"""What testers typed in vain, the commonest first."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from studio.core.file_errors import reading
from studio.core.problems import ProblemError
from studio.editors.donjon.debugger.detail import RowList, make_row
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon import Build
from studio.engines.donjon.replay import (
    Failure,
    FailureKind,
    FailureReport,
    Replayer,
    possible_meanings,
    saves_of,
    synonym_sentence,
)
from studio.engines.donjon.saves import RECORDING_SUFFIXES, SAVE_SUFFIXES, read_save
from studio.shell import dialogs
from studio.shell.actions import make_action, tool_button
from studio.shell.i18n import describe
from studio.shell.jobs import SlicedJob, Slices
from studio.shell.widgets.caption import Caption
from studio.shell.widgets.layouts import column, row


class TestersView(QWidget):
    """It reads the saves beside the story, or those of a folder, again after each edit."""

    __test__ = False  # pytest would take it for a test, by its name

    save_requested = Signal(object, int)
    """A save's path, and a step."""
    sentence_requested = Signal(str)
    """A sentence to add to the story."""

    def __init__(self, session: DebugSession) -> None:
        super().__init__()
        self._session = session
        self._folder: Path | None = None
        self._failures: list[Failure] = []
        self._job = SlicedJob(self)
        self.rows = RowList(self.tr("What testers tried"), 3, self.tr("No command failed."))
        self.summary = Caption(muted=True)
        self.folder_action = make_action(
            self, self.tr("Choose a folder of saves…"), self._choose_folder, icon="folder"
        )
        self.synonym_action = make_action(
            self, self.tr("Add this synonym…"), self._add_synonym, icon="add"
        )
        header = QWidget()
        buttons = tool_button(self.synonym_action, with_text=True), tool_button(self.folder_action)
        layout = row(header, self.summary, *buttons, spacing=2)
        layout.setContentsMargins(8, 2, 4, 2)
        layout.setStretch(0, 1)
        column(self, header, self.rows)
        self.setFocusProxy(self.rows)
        self._job.failed.connect(self._fail)
        session.builds_changed.connect(self._restart)
        self.rows.itemSelectionChanged.connect(self._enable_actions)
        self.rows.itemActivated.connect(self._show_save)
        self._enable_actions()

    def showEvent(self, event: QShowEvent) -> None:
        self._restart()

    @property
    def _current(self) -> Failure | None:
        number = self.rows.current_row
        return None if number is None else self._failures[number]

    def _restart(self) -> None:
        if self.isVisible() and self._session.story is not None:
            self._job.start(self._survey(self._session.story))

    def _paths(self, build: Build) -> list[Path]:
        if self._folder is None:
            root = build.files[0].span.path
            return list(saves_of(root)) if root else []
        with reading(self._folder):
            found = sorted(self._folder.iterdir())
        return [
            each for each in found if each.suffix.lower() in (*SAVE_SUFFIXES, *RECORDING_SUFFIXES)
        ]

    def _survey(self, build: Build) -> Slices:
        report, paths, unread = FailureReport(), self._paths(build), []
        for path in paths:
            try:
                save = read_save(path).save
            except ProblemError as error:
                unread.append(f"{path.name}: {describe(error.problem)}")
            else:
                yield from report.add(path, Replayer(build, save), save.steps)
        read = self.tr("%n save(s) read.", "", len(paths) - len(unread))
        self.summary.set_text(" ".join([read, *unread]))
        self._show(report.ranked)

    def _fail(self, error: Exception) -> None:
        if isinstance(error, ProblemError):
            self.summary.set_text(describe(error.problem))
        else:
            self._session.playback.faulted.emit(error)

    def _show(self, failures: list[Failure]) -> None:
        kinds = {
            FailureKind.VERB: self.tr("unknown verb"),
            FailureKind.NAME: self.tr("unknown name"),
            FailureKind.COMMAND: self.tr("refused command"),
        }
        self.rows.clear()
        self._failures = failures
        for each in failures:
            counts = self.tr("× {count}, in %n save(s)", "", len(each.saves)).format(
                count=each.count
            )
            self.rows.addTopLevelItem(
                make_row([each.words, kinds[each.kind], counts], muted=[1, 2])
            )
        self._enable_actions()

    def _enable_actions(self) -> None:
        failure = self._current
        self.synonym_action.setEnabled(
            failure is not None and failure.kind is not FailureKind.COMMAND
        )

    def _choose_folder(self) -> None:
        folder = dialogs.ask_folder(self, self.tr("Choose a folder of saves"), self._folder)
        if folder is not None:
            self._folder = folder
            self._restart()

    def _show_save(self) -> None:
        if (failure := self._current) is not None:
            self.save_requested.emit(*next(iter(failure.saves.items())))

    def _add_synonym(self) -> None:
        failure, build = self._current, self._session.story
        if failure is None or build is None:
            return
        meaning = dialogs.ask_item(
            self,
            self.tr("Add a synonym"),
            self.tr("“{words}” will mean:").format(words=failure.words),
            possible_meanings(build.story, failure.kind),
            failure.likely_meaning,
        )
        if meaning is not None:
            self.sentence_requested.emit(synonym_sentence(failure.words, meaning))

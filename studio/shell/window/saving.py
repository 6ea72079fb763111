"""Saves documents, and asks the questions that keep work from being lost."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox

from studio.core import files
from studio.core.file_errors import problem_of
from studio.core.files import Fingerprint
from studio.core.progress import CancelledError, Progress
from studio.shell import dialogs
from studio.shell.document import AnyDocument
from studio.shell.i18n import describe
from studio.shell.jobs import ThreadJob, wait_for
from studio.shell.tab import EditorTab
from studio.shell.window.pending_input import commit_pending_input
from studio.shell.workspace import Workspace


class Saver(QObject):
    """Each method returns whether the work is now safe, or was knowingly given up."""

    about_to_save = Signal()
    saved = Signal(Path)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.window)
        self._workspace = workspace
        self._job: ThreadJob | None = None

    @property
    def is_saving(self) -> bool:
        return self._job is not None and self._job.is_running

    def finish_now(self) -> None:
        """Block until the save that is under way has ended."""
        if self._job is not None:
            self._job.finish_now()

    def save_all(self, tabs: Sequence[EditorTab]) -> bool:
        commit_pending_input(self._workspace.window)
        return all(self.save(each) for tab in tabs for each in tab.documents if each.is_modified)

    def save_tab(self, tab: EditorTab) -> bool:
        """Save what is modified. A companion with no file yet waits until it has the focus."""
        commit_pending_input(self._workspace.window)
        main = tab.documents[0]
        return all(
            self.save(document)
            for document in tab.documents
            if (document is main and (main.path is None or main.keeps_original))
            or (document.is_modified and (document.path or document is tab.current_document))
        )

    def save(self, document: AnyDocument, target: Path | None = None) -> bool:
        commit_pending_input(self._workspace.window)
        target = target or document.path
        if target is None or not any(kind.matches(target) for kind in document.save_types):
            return self.save_as(document)
        return self._may_replace(document, target) and self._write(document, target)

    def save_as(self, document: AnyDocument) -> bool:
        commit_pending_input(self._workspace.window)
        target = dialogs.ask_save_path(
            self._workspace.window, self.tr("Save as"), document.save_types, document.suggested_path
        )
        return target is not None and self.save(document, target)

    def confirm_closing(self, documents: Sequence[AnyDocument]) -> bool:
        commit_pending_input(self._workspace.window)
        modified = [document for document in documents if document.is_modified]
        if not modified:
            return True
        if len(modified) == 1:
            question = self.tr("Save the changes to “{name}”?").format(name=modified[0].title)
            detail = self.tr("They will be lost otherwise.")
        else:
            question = self.tr("Save the changes to %n document(s)?", "", len(modified))
            detail = "\n".join(document.title for document in modified)
        answer = dialogs.ask_to_save(self._workspace.window, question, detail)
        if answer == QMessageBox.StandardButton.Save:
            # A timer may have changed a document while it was being saved.
            return all(map(self.save, modified)) and self.confirm_closing(documents)
        return answer == QMessageBox.StandardButton.Discard

    def _may_replace(self, document: AnyDocument, target: Path) -> bool:
        window = self._workspace.window
        if self._workspace.find(target) not in (None, document):
            summary = self.tr("“{name}” is open in another tab.").format(name=target.name)
            dialogs.show_error(window, summary, self.tr("Close it, or choose another name."))
            return False
        if target != document.path or Fingerprint.of(target) in (None, document.fingerprint):
            return True
        return dialogs.confirm(
            window,
            self.tr("“{name}” was changed by another program.").format(name=target.name),
            self.tr("Saving now replaces those changes with your version."),
            self.tr("Replace"),
        )

    def _write(self, document: AnyDocument, target: Path) -> bool:
        self.about_to_save.emit()
        try:
            original = self._write_in_thread(document, target)
        except CancelledError:
            return False
        except Exception as error:
            self._report_failure(target, error)
            return False
        if original is None:
            status = self.tr("Saved {name}.").format(name=target.name)
        else:
            status = self.tr("Saved {name}. The file as it was is kept as {copy}.").format(
                name=target.name, copy=original.name
            )
        self._workspace.show_status(status)
        self.saved.emit(target)
        return True

    def _write_in_thread(self, document: AnyDocument, target: Path) -> Path | None:
        """Return where the original was kept, if it had to be."""
        keeps_original = document.keeps_original and self._workspace.find(target) is document
        write = document.writer(target)

        def work(progress: Progress) -> Path | None:
            original = files.keep_original(target) if keeps_original and target.exists() else None
            write(progress)
            return original

        job = self._job = ThreadJob(self)
        try:
            job.finished.connect(partial(_mark_saved, document, target, document.revision))
            job.start(work)
            title = self.tr("Saving {name}…").format(name=target.name)
            return cast(Path | None, wait_for(job, self._workspace.window, title))
        finally:
            self._job = None
            job.deleteLater()

    def _report_failure(self, target: Path, error: Exception) -> None:
        comfort = self.tr("The file on disk is as it was, and your changes are still here.")
        dialogs.show_error(
            self._workspace.window,
            self.tr("“{name}” was not saved.").format(name=target.name),
            f"{describe(problem_of(error, target))}\n\n{comfort}",
        )


def _mark_saved(document: AnyDocument, target: Path, revision: int, _original: object) -> None:
    has_changed = document.revision != revision  # timers go on firing during a save
    document.mark_saved(target)
    if has_changed:
        document.mark_modified()

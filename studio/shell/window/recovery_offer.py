"""Offers back the work that a studio left unsaved when it died."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.shell import dialogs
from studio.shell.document import AnyDocument
from studio.shell.tab import EditorTab
from studio.shell.widgets.banner import Banner, Tone
from studio.shell.window.document_manager import DocumentManager
from studio.shell.window.records import DocumentRecord, TabRecord
from studio.shell.window.recovery import RecoveryKeeper
from studio.shell.window.recovery_folder import RecoveryFolder
from studio.shell.window.session import reopen_companion

NOT_RECOVERED = ProblemKind(
    Severity.ERROR,
    "not-recovered",
    QT_TRANSLATE_NOOP(
        "RecoveryOffer",
        "The unsaved changes in “{name}” could not be recovered. {cause} "
        "Their copy stays in {folder}.",
    ),
)
_UNKNOWN_KIND = ProblemKind(
    Severity.ERROR, "copy-unknown", QT_TRANSLATE_NOOP("RecoveryOffer", "No editor can read it.")
)


class RecoveryOffer(QObject):
    """Copies are deleted only once they are recovered and copied anew, or knowingly discarded."""

    def __init__(self, manager: DocumentManager, keeper: RecoveryKeeper, banner: Banner) -> None:
        super().__init__(manager)
        self._manager, self._keeper, self._banner = manager, keeper, banner
        self._offered: dict[RecoveryFolder, list[TabRecord]] = {}
        self._recovered: list[RecoveryFolder] = []

    def look_for_copies(self) -> None:
        for folder in RecoveryFolder.abandoned():
            records = folder.records()
            if records:
                self._offered[folder] = records
            elif records is None:
                folder.release()
            else:
                folder.delete()
        if self._offered:
            self._show()

    def close(self) -> None:
        """What got no answer is offered again at the next start."""
        for folder in self._offered:
            folder.release()
        for folder in self._recovered:
            folder.delete()

    def _show(self) -> None:
        text = self.tr("Triptych stopped with unsaved changes in: {names}.")
        choices = {self.tr("Recover"): self._recover, self.tr("Discard…"): self._discard}
        self._banner.show_message(text.format(names=self._names()), Tone.WARNING, choices)

    def _names(self) -> str:
        tabs = (tab for records in self._offered.values() for tab in records)
        return ", ".join(self._name(each) for tab in tabs for each in tab.documents if each.copy)

    def _name(self, record: DocumentRecord) -> str:
        return record.name or self.tr("a document whose name is lost")

    def _discard(self) -> None:
        question = self.tr("Discard the unsaved changes for good?")
        if not dialogs.confirm(self._manager.window, question, self._names(), self.tr("Discard")):
            self._show()
            return
        for folder in self._offered:
            folder.delete()
        self._offered = {}

    def _recover(self) -> None:
        for folder, records in list(self._offered.items()):
            rests = (self._recover_tab(folder, record) for record in records)
            failed = self._offered[folder] = [rest for rest in rests if rest is not None]
            if not self._keeper.write_now():
                continue
            if failed:
                with self._manager.reporting():
                    folder.write_index(failed)
            else:
                folder.forget()
                self._recovered.append(folder)
                del self._offered[folder]
        if any(self._offered.values()):
            self._show()

    def _recover_tab(self, folder: RecoveryFolder, record: TabRecord) -> TabRecord | None:
        """Recover each document that can be, and return a record of the copies that remain."""
        manager, tab, rest = self._manager, None, []
        for number, document in enumerate(record.documents):
            rest.append(document)
            with manager.reporting():
                holder = self._recover_document(folder, document, tab, is_main=number == 0)
                tab = holder if number == 0 else tab
                if holder is not None:
                    rest[-1] = replace(document, copy=None)
        if tab is not None:
            with manager.reporting(record.documents[0].path):
                tab.restore_view(record.view)
            manager.show_page(tab)
        return replace(record, documents=tuple(rest)) if any(each.copy for each in rest) else None

    def _read_copy(self, copy: Path, record: DocumentRecord) -> tuple[type[AnyDocument], object]:
        editors, name = self._manager.editors, self._name(record)

        def read(kind: type[AnyDocument]) -> tuple[type[AnyDocument], object]:
            return kind, self._manager.read(name, partial(kind.read_recovery, copy, record.path))

        try:
            if record.name:
                return read(editors.document_type(Path(record.name)))
            for plugin in editors.plugins:
                for kind in editors.editor(plugin).DOCUMENT_TYPES:
                    with suppress(ProblemError):
                        return read(kind)
            raise ProblemError(_UNKNOWN_KIND.at())
        except ProblemError as error:
            failure = NOT_RECOVERED.at(name=name, cause=error.problem.message, folder=str(copy))
            raise ProblemError(failure) from error

    def _recover_document(
        self,
        folder: RecoveryFolder,
        record: DocumentRecord,
        tab: EditorTab | None,
        *,
        is_main: bool,
    ) -> EditorTab | None:
        manager = self._manager
        if record.copy is None:
            return self._reopen(record, tab) if is_main or tab is not None else None
        kind, content = self._read_copy(folder.path / record.copy, record)
        opened = manager.find(record.path) if record.path else None
        if opened is not None and not opened.is_modified:
            opened.reload(content)
            document = opened
        else:  # newer edits of the same file are kept too: the copy comes back beside them
            document = kind(content, None if opened else record.path)
        if document.path is not None:
            document.fingerprint = record.fingerprint
        document.mark_modified()
        if document is opened:
            return manager.tab_of(document)
        if opened is not None:
            return manager.add_tab(document)
        if tab is None:  # a companion that has lost its record finds its tab as when it is opened
            return manager.add(document)
        tab.attach(document)
        return tab

    def _reopen(self, record: DocumentRecord, tab: EditorTab | None) -> EditorTab | None:
        manager = self._manager
        opened = manager.find(record.path) if record.path else None
        if tab is not None:
            reopen_companion(manager, tab, record)
            return tab
        if opened is not None:
            return manager.tab_of(opened)
        document = manager.load(record.path) if record.path else None
        return None if document is None else manager.add_tab(document)

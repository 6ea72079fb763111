"""Offers back the work that a studio left unsaved when it died."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from studio.shell import dialogs
from studio.shell.document import AnyDocument
from studio.shell.tab import EditorTab
from studio.shell.widgets.banner import Banner, Tone
from studio.shell.window.records import DocumentRecord, TabRecord
from studio.shell.window.recovery import RecoveryKeeper
from studio.shell.window.recovery_folder import RecoveryFolder
from studio.shell.window.session import reopen_companion
from studio.shell.window.workbench import Workbench


class RecoveryOffer(QObject):
    """Copies are deleted only once they are recovered and copied anew, or knowingly discarded."""

    def __init__(self, workbench: Workbench, keeper: RecoveryKeeper, banner: Banner) -> None:
        super().__init__(workbench)
        self._workbench, self._keeper, self._banner = workbench, keeper, banner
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
        return ", ".join(each.name for tab in tabs for each in tab.documents if each.copy)

    def _discard(self) -> None:
        question = self.tr("Discard the unsaved changes for good?")
        if not dialogs.confirm(self._workbench.window, question, self._names(), self.tr("Discard")):
            self._show()
            return
        for folder in self._offered:
            folder.delete()
        self._offered = {}

    def _recover(self) -> None:
        for folder, records in list(self._offered.items()):
            failed = [record for record in records if not self._recover_tab(folder, record)]
            if not self._keeper.write_now():
                continue
            if failed:
                with self._workbench.reporting():
                    folder.write_index(failed)
            else:
                folder.forget()
                self._recovered.append(folder)
                del self._offered[folder]

    def _recover_tab(self, folder: RecoveryFolder, record: TabRecord) -> bool:
        main, *companions = record.documents
        with self._workbench.reporting(main.path):
            tab = self._recover_document(folder, main, None)
            if tab is None:
                return False
            for companion in companions:
                self._recover_document(folder, companion, tab)
            tab.restore_view_state(record.view)
            self._workbench.show_page(tab)
            return True
        return False

    def _recover_document(
        self, folder: RecoveryFolder, record: DocumentRecord, tab: EditorTab | None
    ) -> EditorTab | None:
        workbench = self._workbench
        opened = workbench.find(record.path) if record.path else None
        if record.copy is None:
            return self._reopen(record, opened, tab)
        kind = workbench.editors.document_type(Path(record.name))
        reader = partial(kind.read_recovery, folder.path / record.copy, record.path)
        content = workbench.read(record.name, reader)
        if opened is not None and not opened.is_modified:
            opened.reload(content)
            document = opened
        else:  # newer edits of the same file are kept too: the copy comes back beside them
            document = kind(content, None if opened else record.path)
        if document.path is not None:
            document.fingerprint = record.fingerprint
        document.mark_modified()
        if document is opened:
            return workbench.tab_of(document)
        if tab is None or opened is not None:
            return workbench.add_tab(document)
        tab.attach(document)
        return tab

    def _reopen(
        self, record: DocumentRecord, opened: AnyDocument | None, tab: EditorTab | None
    ) -> EditorTab | None:
        workbench = self._workbench
        if tab is not None:
            reopen_companion(workbench, tab, record)
            return tab
        if opened is not None:
            return workbench.tab_of(opened)
        document = workbench.load(record.path) if record.path else None
        return None if document is None else workbench.add_tab(document)

"""The import and export commands of a package's tab. Each loads what it needs on first use."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from studio.core.files import save
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError
from studio.editors.sigame.media.host import PackageHost
from studio.editors.sigame.scenario.user_scenarios import saved_scenarios
from studio.engines.sigame import Package, Script
from studio.engines.sigame.media import safe_name
from studio.engines.sigame.scripts import named_scenarios
from studio.shell import dialogs
from studio.shell.actions import make_action
from studio.shell.file_types import FileType
from studio.shell.i18n import describe
from studio.shell.jobs import ProcessJob, run_in_thread, wait_for

if TYPE_CHECKING:
    from studio.engines.sigame.exchange import ImportSource

_TEXT = FileType(QT_TRANSLATE_NOOP("Exchange", "Plain text"), (".txt",))
_WORKBOOK = FileType(QT_TRANSLATE_NOOP("Exchange", "Excel workbook"), (".xlsx",))
_CSV = FileType(QT_TRANSLATE_NOOP("Exchange", "Comma-separated table"), (".csv",))
_TSV = FileType(QT_TRANSLATE_NOOP("Exchange", "Tab-separated table"), (".tsv",))
_PDF = FileType(QT_TRANSLATE_NOOP("Exchange", "PDF document"), (".pdf",))
_HTML = FileType(QT_TRANSLATE_NOOP("Exchange", "Web page"), (".html",))
_WORD = FileType(QT_TRANSLATE_NOOP("Exchange", "Word document"), (".docx",))
_YAML = FileType(QT_TRANSLATE_NOOP("Exchange", "SIQuester’s YAML"), (".yaml", ".yml"))
_EDITABLE = (_WORKBOOK, _CSV, _TSV, _TEXT, _WORD, _YAML)
_SHEETS = (_PDF, _HTML)


class ExchangeTools(PackageHost):
    """An import is one undo step; an export changes nothing."""

    def __init__(self, current: Callable[[], Package], parent: QWidget) -> None:
        super().__init__(current, parent)
        self._printing = ProcessJob(self)
        self._actions = [
            make_action(parent, self.tr("Import questions…"), self._ask_import, icon="import"),
            make_action(parent, self.tr("Import from the clipboard…"), self.import_clipboard),
            make_action(
                parent,
                self.tr("Export a host's sheet…"),
                self._ask_sheet,
                icon="export",
            ),
            make_action(parent, self.tr("Export a table or text…"), self._ask_table),
        ]

    def actions(self) -> list[QAction]:
        return self._actions

    def import_file(self, path: Path) -> None:
        from studio.engines.sigame.exchange import load_source

        self._import(self.tr("Import “{name}”").format(name=path.name), partial(load_source, path))

    def import_clipboard(self) -> None:
        """A text, or cells copied from a spreadsheet."""
        from studio.engines.sigame.exchange import ImportSource

        load = partial(ImportSource, QApplication.clipboard().text().replace("\r\n", "\n"))
        self._import(self.tr("Import from the clipboard"), load, rereads=False)

    def export_file(self, path: Path) -> None:
        from studio.engines.sigame.exchange import export_file

        package, title = self.package, self.tr("Exporting “{name}”").format(name=path.name)
        with self.attempt(self.tr("The package could not be exported.")):
            if _PDF.matches(path):
                self._print(package, path, title)
            else:
                left_out = run_in_thread(
                    self.widget, title, partial(export_file, package, path, None)
                )
                self.show_failures(self.tr("Some files are damaged."), [*map(describe, left_out)])
            self.notified.emit(self.tr("Exported “{name}”.").format(name=path.name))

    def _print(self, package: Package, path: Path, title: str) -> None:
        from studio.editors.sigame.exchange.pdf import print_pdf
        from studio.engines.sigame.exchange import language_of, render_host_sheet

        page = run_in_thread(
            self.widget, title, partial(render_host_sheet, package, language_of(package))
        )
        try:
            self._printing.start(print_pdf, page)
            document = cast(bytes, wait_for(self._printing, self.widget, title))
        finally:
            self._printing.close()  # printing cannot be interrupted, only ended
        run_in_thread(self.widget, title, partial(save, path, document))

    def _scenarios(self) -> dict[str, Script]:
        """Those that a row may name: the package's, and the saved ones if they can be read."""
        saved: dict[str, Script] = {}
        with suppress(ProblemError):  # the scenario editor reports it
            saved = {each.name: each.script for each in saved_scenarios()}
        return saved | named_scenarios(self.package)

    def _ask_import(self) -> None:
        if path := dialogs.ask_open_path(self.widget, self.tr("Import questions"), _EDITABLE):
            self.import_file(path)

    def _ask_sheet(self) -> None:
        self._ask_export(_SHEETS)

    def _ask_table(self) -> None:
        self._ask_export(_EDITABLE)

    def _ask_export(self, types: tuple[FileType, ...]) -> None:
        name = safe_name(self.package.name or self.tr("Questions")) + types[0].suffixes[0]
        if path := dialogs.ask_save_path(self.widget, self.tr("Export"), types, Path(name)):
            self.export_file(path)

    def _import(
        self, title: str, load: Callable[[], "ImportSource"], *, rereads: bool = True
    ) -> None:
        from studio.editors.sigame.exchange.import_dialog import ImportDialog
        from studio.engines.sigame.exchange import merged_into

        before = self.package
        dialog = ImportDialog(title, load, self._scenarios(), before, self.widget)
        dialog.reload_button.setVisible(rereads)
        if dialog.reload() and dialog.exec():
            with self.attempt(title):
                self.require_unchanged(before)
                source = dialog.imported.package
                count = sum(1 for _ in source.questions())
                merged = merged_into(before, source, dialog.round_index)
                self.propose(merged, self.tr("Import %n question(s)", "", count))
                self.notified.emit(self.tr("Imported %n question(s).", "", count))
        dialog.deleteLater()

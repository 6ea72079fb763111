"""Makes SIGame tabs: for a file, from a template, or from imported questions."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QLocale, QSettings
from PySide6.QtWidgets import QDialog

from studio.core.problems import ProblemError
from studio.core.progress import CancelledError
from studio.editors.sigame.common import labels
from studio.editors.sigame.dialogs.new_package import NewPackageDialog
from studio.editors.sigame.document import PackageDocument
from studio.editors.sigame.tab import PackageTab
from studio.engines.sigame import Package, Place, read_package
from studio.engines.sigame.editing import templates
from studio.engines.sigame.editing.templates import Layout
from studio.shell.document import AnyDocument
from studio.shell.jobs import run_in_thread
from studio.shell.plugin import Editor

_LAST_AUTHOR = "sigame/author"
_PACKAGE_LANGUAGES = {QLocale.Language.Russian: "ru-RU", QLocale.Language.French: "fr-FR"}


class PackageEditor(Editor):
    DOCUMENT_TYPES = (PackageDocument,)

    def make_tab(self, document: AnyDocument) -> PackageTab:
        assert isinstance(document, PackageDocument)
        return PackageTab(document, self.workspace)

    def new_package(self) -> None:
        dialog = NewPackageDialog(self.workspace.window)
        dialog.author.setText(str(QSettings().value(_LAST_AUTHOR, "")))
        accepted = dialog.exec()
        start, name, author = dialog.start, dialog.name.text().strip(), dialog.author.text().strip()
        dialog.deleteLater()
        if not accepted or (package := self._started_from(start)) is None:
            return
        QSettings().setValue(_LAST_AUTHOR, author)
        info = replace(package.info, authors=(author,)) if author else package.info
        language = package.language or _PACKAGE_LANGUAGES.get(QLocale().language(), "en-US")
        package = replace(package, name=name, info=info, language=language)
        tab = self.workspace.add(PackageDocument.unsaved(package))
        if isinstance(tab, PackageTab):
            tab.begin_writing()

    def search_folder(self) -> None:
        self._folder_search.show()
        self._folder_search.activateWindow()

    def import_file(self, path: Path) -> None:
        """Imports into a new package, which is dropped again if the user cancels."""
        document = PackageDocument.unsaved(templates.as_new(Package()))
        tab = self.workspace.add(document)
        if isinstance(tab, PackageTab):
            tab.exchange.import_file(path)
            if not document.is_modified:
                self.workspace.close_page(tab)

    @cached_property
    def _folder_search(self) -> QDialog:
        from studio.editors.sigame.search.folder_dialog import FolderSearchDialog

        dialog = FolderSearchDialog(self.workspace.window)
        dialog.chosen.connect(self._open_at)
        return dialog

    def _open_at(self, path: Path, place: Place) -> None:
        tab = self.workspace.open(path)
        if isinstance(tab, PackageTab):
            tab.pages.reveal(place)

    def _started_from(self, start: Layout | Path) -> Package | None:
        if isinstance(start, Layout):
            return templates.new_package(start, labels.round_name, labels.final_name())
        try:
            loaded = run_in_thread(self.workspace.window, start.stem, lambda _: read_package(start))
        except ProblemError as error:
            self.workspace.report(error.problem)
        except CancelledError:
            pass
        else:
            return templates.as_new(loaded.package)
        return None

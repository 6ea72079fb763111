"""Commands between this package and others: attach one, split one off, keep one as a template."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from studio.core.file_errors import writing
from studio.editors.sigame import PACKAGE_TYPE
from studio.editors.sigame.dialogs.new_package import template_path
from studio.editors.sigame.document import PackageDocument
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import read_package, write_package
from studio.engines.sigame.editing import fragments, templates
from studio.shell import dialogs
from studio.shell.actions import make_action
from studio.shell.i18n import describe
from studio.shell.jobs import run_in_thread
from studio.shell.workspace import Workspace


class PackageFileCommands(QObject):
    def __init__(self, session: PackageSession, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self._session, self._workspace, self._owner = session, workspace, owner
        self._split = make_action(owner, self.tr("New package from the selection"), self.split_off)
        self.entries = [
            make_action(owner, self.tr("Attach another package…"), self._ask_attach),
            self._split,
            make_action(owner, self.tr("Save as a template…"), self._ask_template),
        ]
        session.selection_changed.connect(self._refresh)
        self._refresh()

    def attach(self, path: Path) -> None:
        """Adds the rounds of another package after ours, with their media."""
        session, text = self._session, self.tr("Attach a package")
        with session.media.attempt(self.tr("The package could not be attached.")):
            loaded = run_in_thread(self._owner, text, lambda _: read_package(path))
            errors = [describe(problem) for problem in loaded.problems if problem.is_error]
            session.media.show_failures(
                self.tr("Only a part of the package could be read."), errors
            )
            if other := loaded.package.rounds:
                fragment = fragments.extract(loaded.package, [(r,) for r in range(len(other))])
                end = (len(session.package.rounds),)
                after, rounds = fragments.paste(session.package, fragment, end, reprice=False)
                session.edit_and_select(after, text, rounds[:1])

    def split_off(self) -> None:
        """Opens a copy of the selection as a package of its own."""
        package = self._session.package
        part = fragments.extract(package, self._session.selected).package
        document = PackageDocument.unsaved(templates.as_new(part))
        document.mark_modified()
        self._workspace.add(document)

    def save_template(self, name: str) -> None:
        path, session = template_path(name), self._session
        question = self.tr("There is a template called “{name}”. Replace it?").format(name=name)
        if path.exists() and not dialogs.confirm(self._owner, question, "", self.tr("Replace")):
            return
        with session.media.attempt(self.tr("The template could not be saved.")):
            with writing(path):
                path.parent.mkdir(parents=True, exist_ok=True)
            run_in_thread(
                self._owner,
                self.tr("Saving the template"),
                partial(write_package, session.package, path),
            )
            session.notified.emit(
                self.tr("New packages can now start from “{name}”.").format(name=name)
            )

    def _ask_attach(self) -> None:
        if path := dialogs.ask_open_path(self._owner, self.tr("Attach a package"), [PACKAGE_TYPE]):
            self.attach(path)

    def _ask_template(self) -> None:
        title = self.tr("Save as a template")
        if name := dialogs.ask_name(self._owner, title, self._session.package.name):
            self.save_template(name)

    def _refresh(self) -> None:
        self._split.setEnabled(bool(self._session.selected))

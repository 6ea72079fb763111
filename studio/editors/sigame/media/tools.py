"""The one object through which a package's tab adds and changes media."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData, QObject, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from studio.editors.sigame.common.units import kind_title
from studio.editors.sigame.media.file_commands import FileCommands
from studio.editors.sigame.media.host import PackageHost
from studio.editors.sigame.media.incoming import FILE_TYPES, Incoming
from studio.editors.sigame.media.package_commands import PackageCommands
from studio.editors.sigame.media.preparer import Preparer
from studio.editors.sigame.media.thumbnails import Thumbnails
from studio.engines.sigame import Item, MediaFile, Package
from studio.engines.sigame.media import KINDS, FileUse, Key, attach, pack
from studio.shell import dialogs
from studio.shell.actions import make_action
from studio.shell.i18n import describe
from studio.shell.jobs import run_in_thread


class MediaTools(PackageHost):
    """A target is the id of a question or a theme, or None for the library alone."""

    def __init__(
        self, current: Callable[[], Package], thumbnails: Thumbnails, parent: QWidget
    ) -> None:
        super().__init__(current, parent)
        self.thumbnails = thumbnails
        preparer = Preparer(self)
        self.on_file = FileCommands(self, preparer)
        self.on_package = PackageCommands(self, preparer)
        self.add_action = make_action(
            parent, self.tr("Add media to the library…"), self.choose, icon="add"
        )

    def package_actions(self) -> list[QAction]:
        return [self.add_action, *self.on_package.tidying_actions, self.on_package.fit_action]

    def actions_for(
        self, key: Key | None, parent: QObject, use: FileUse | None = None
    ) -> list[QAction]:
        """The commands on a packed file; none if it is missing."""
        file = next((file for file in self.package.media if file.key == key), None)
        return self.on_file.actions(file, parent, use) if file else []

    def take(self, mime: QMimeData, uid: int | None, field: str = "question") -> None:
        """Takes a drop or a paste. It returns at once, since the source of a drag waits for it."""
        QTimer.singleShot(0, self, partial(self._attach, Incoming.of(mime), uid, field))

    def choose(self, uid: int | None = None, field: str = "question") -> None:
        """Takes files from a dialog."""
        paths = dialogs.ask_open_paths(self.widget, self.tr("Add media"), [*FILE_TYPES.values()])
        self._attach(Incoming(paths), uid, field)

    def pick(self, then: Callable[[Package, Item], None], kind: str | None = None) -> None:
        """Asks for one file, packed or not, and gives its item and a package that holds it."""
        incoming = self._ask_one(kind)
        for file in self._load(incoming):
            if kind in (None, KINDS[file.folder]):
                package, [item] = pack(self.package, [file])
                then(package, item)
            elif kind is not None:
                text = self.tr("“{name}” is of another kind: {found}, where {wanted} is needed.")
                kinds = {"found": kind_title(KINDS[file.folder]), "wanted": kind_title(kind)}
                dialogs.show_error(self.widget, text.format(name=file.name, **kinds), "")

    def _ask_one(self, kind: str | None) -> Incoming:
        from studio.editors.sigame.media.picker import MediaPicker

        if packed := [file for file in self.package.media if kind in (None, KINDS[file.folder])]:
            picker = MediaPicker(packed, self.thumbnails, self.widget)
            accepted, chosen = picker.exec(), picker.chosen
            picker.deleteLater()
            if not accepted or chosen:
                return Incoming(files=[chosen] if accepted and chosen else [])
        types = [FILE_TYPES[kind]] if kind else [*FILE_TYPES.values()]
        path = dialogs.ask_open_path(self.widget, self.tr("Add media"), types)
        return Incoming([path] if path else [])

    def _attach(self, incoming: Incoming, uid: int | None, field: str) -> None:
        if files := self._load(incoming):
            package = attach(self.package, uid, files, field, named=incoming.image is None)
            if package is self.package:
                self.notified.emit(self.tr("The package already holds these files."))
            self.propose(package, self.tr("Add %n file(s)", "", len(files)))

    def _load(self, incoming: Incoming) -> list[MediaFile]:
        with self.attempt(self.tr("The files could not be added.")):
            files, problems = run_in_thread(self.widget, self.tr("Adding media"), incoming.load)
            summary = self.tr("%n file(s) could not be added.", "", len(problems))
            self.show_failures(summary, [describe(problem) for problem in problems])
            return files
        return []

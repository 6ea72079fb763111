"""The commands on one packed file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from studio.core.files import save
from studio.core.problems import ProblemError
from studio.editors.sigame.common.units import kind_title
from studio.editors.sigame.media.host import PackageHost
from studio.editors.sigame.media.incoming import FILE_TYPES
from studio.editors.sigame.media.preparer import Preparer, Put
from studio.engines.sigame import Blob, MediaFile, Package
from studio.engines.sigame.media import (
    KINDS,
    BlobContents,
    FileUse,
    Masking,
    Recipe,
    Task,
    count_uses,
    load_file,
    rename_media,
    safe_name,
    split_name,
    with_result_at,
    with_result_beside,
    with_results,
)
from studio.shell import dialogs
from studio.shell.file_types import FileType
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.jobs import run_in_thread


class FileCommands(QObject):
    """Each asks what it must, and then proposes one edit."""

    def __init__(self, host: PackageHost, preparer: Preparer) -> None:
        super().__init__(host)
        self._host, self._preparer = host, preparer

    def actions(
        self, file: MediaFile, parent: QObject, use: FileUse | None = None
    ) -> list[QAction]:
        """Those that suit the file's kind, for a context menu. With a `use`, they are an item's."""

        def action(text: str, icon_name: str, slot: Callable[[MediaFile], None]) -> QAction:
            made = QAction(icon(icon_name), text, parent)
            made.triggered.connect(lambda: slot(file))
            return made

        kind, actions, edit = KINDS[file.folder], [], partial(self.edit, use=use)
        if kind == "image":
            actions.append(action(self.tr("Crop and shrink…"), "crop", edit))
        elif kind != "html":
            actions.append(action(self.tr("Trim…"), "cut", edit))
            actions.append(action(self.tr("Level loudness"), "audio", partial(self.level, use=use)))
        if kind != "html" and use is not None and use.field == "question":
            text = (
                self.tr("Hide a part, and show it in the answer…")
                if kind == "image"
                else self.tr("Cut a fragment, with the whole in the answer…")
            )
            actions.append(action(text, "cut", partial(edit, reveals=True)))
        if kind != "html":
            actions.append(
                action(self.tr("Convert for browsers"), "refresh", partial(self.convert, use=use))
            )
        return [
            *actions,
            action(self.tr("Replace file…"), "replace", partial(self.replace, use=use)),
            action(self.tr("Rename file…"), "edit", self.rename),
            action(self.tr("Save a copy…"), "export", self.save_copy),
        ]

    def edit(self, file: MediaFile, use: FileUse | None = None, *, reveals: bool = False) -> None:
        """Crops an image, or trims a clip."""
        from studio.editors.sigame.media.crop_dialog import CropDialog
        from studio.editors.sigame.media.trim_dialog import TrimDialog

        kind = KINDS[file.folder]
        if kind == "html":
            return
        dialog = (CropDialog if kind == "image" else TrimDialog)(file, self._host.widget)
        if reveals and isinstance(dialog, CropDialog):
            dialog.effect.setCurrentIndex(dialog.effect.findData(Masking.BLUR.name))
        recipe = dialog.recipe() if dialog.exec() else None
        dialog.deleteLater()
        if recipe is not None:
            title = self.tr("Crop and shrink image") if kind == "image" else self.tr("Trim clip")
            self._prepare(Task(file, recipe), title, use, reveals=reveals)

    def _prepare(
        self, task: Task, title: str, use: FileUse | None, *, reveals: bool = False
    ) -> None:
        """A frame or a sound never takes the place of its video, which stays in the package."""
        put: Put | None
        if use is not None and (reveals or task.recipe.extract):
            put = partial(_put_at, use, reveals=reveals)
        else:
            put = _put_beside if task.recipe.extract else self._ask_scope(task.file, use)
        if put is not None:
            self._preparer.run([task], title, put=put)

    def _ask_scope(self, file: MediaFile, use: FileUse | None) -> Put | None:
        uses = count_uses(self._host.package, file.key)
        if use is None or uses == 1:
            return with_results
        question = self.tr("“{name}” is used in %n place(s).", "", uses).format(name=file.name)
        answers: dict[str, Put] = {
            self.tr("Change this item"): partial(_put_at, use),
            self.tr("Change every use"): with_results,
        }
        return dialogs.ask(self._host.widget, question, "", answers)

    def level(self, file: MediaFile, use: FileUse | None = None) -> None:
        self._prepare(Task(file, Recipe(level=True)), self.tr("Level loudness"), use)

    def convert(self, file: MediaFile, use: FileUse | None = None) -> None:
        self._prepare(Task(file, Recipe(convert=True)), self.tr("Convert for browsers"), use)

    def replace(self, file: MediaFile, use: FileUse | None = None) -> None:
        host, kind = self._host, KINDS[file.folder]
        title, failure = self.tr("Replace file"), self.tr("The file could not be replaced.")
        before = host.package
        path = dialogs.ask_open_path(host.widget, title, [FILE_TYPES[kind]])
        if path is None or (put := self._ask_scope(file, use)) is None:
            return
        with host.attempt(failure):
            new = run_in_thread(host.widget, title, lambda _progress: load_file(path))
            host.require_unchanged(before)
            if new.folder == file.folder:
                host.propose(put(host.package, [(Task(file, Recipe()), new.blob)]), title)
                return
            text = self.tr("“{name}” is of another kind: {found}, where {wanted} is needed.")
            kinds = {"found": kind_title(KINDS[new.folder]), "wanted": kind_title(kind)}
            host.show_failures(failure, [text.format(name=path.name, **kinds)])

    def rename(self, file: MediaFile) -> None:
        host, title = self._host, self.tr("Rename file")
        name, extension = file.name, split_name(file.name)[1]
        while typed := dialogs.ask_name(host.widget, title, name):
            name = typed
            if extension and not split_name(name)[1]:
                name = f"{name}.{extension}"
            try:
                host.propose(rename_media(host.package, file.key, name), title)
            except ProblemError as error:
                dialogs.show_error(host.widget, translate(error.problem.message), "")
            else:
                return

    def save_copy(self, file: MediaFile) -> None:
        host, title = self._host, self.tr("Save a copy")
        name, usual = Path(safe_name(file.name)), FILE_TYPES[KINDS[file.folder]]
        kind = FileType(usual.name, (name.suffix.lower(),)) if name.suffix else usual
        if path := dialogs.ask_save_path(host.widget, title, [kind], name):
            with host.attempt(self.tr("The copy could not be saved.")):
                run_in_thread(host.widget, title, partial(save, path, BlobContents(file.blob)))
                host.notified.emit(self.tr("Saved “{name}”.").format(name=path.name))


def _put_at(
    use: FileUse, package: Package, results: Sequence[tuple[Task, Blob]], *, reveals: bool = False
) -> Package:
    return with_result_at(package, use, *results[0], reveals=reveals) if results else package


def _put_beside(package: Package, results: Sequence[tuple[Task, Blob]]) -> Package:
    return with_result_beside(package, *results[0])[0] if results else package

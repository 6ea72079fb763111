"""Changes to sets and levels: asks the user, changes the files, and keeps open tabs in step."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFile, QObject, Signal
from PySide6.QtWidgets import QWidget

from studio.core import files
from studio.core.problems import ProblemError
from studio.core.progress import CancelledError
from studio.editors.zwadrax.dialogs.new_level import ask_new_level
from studio.editors.zwadrax.dialogs.prompts import NamePrompt
from studio.editors.zwadrax.documents.file_types import LEVEL_FILES
from studio.editors.zwadrax.sets.copy_prompt import CopyPrompt
from studio.engines.zwadrax import load_level, solutions_of
from studio.engines.zwadrax.sets import DataFolder, LevelSet, prepare_set
from studio.shell import dialogs
from studio.shell.document import AnyDocument
from studio.shell.jobs import run_in_thread
from studio.shell.publishing import publish
from studio.shell.tab import EditorTab
from studio.shell.widgets.banner import Banner
from studio.shell.workspace import Workspace, reporting

_EXAMPLES = 8


class SetOperations(QObject):
    changed = Signal(object)
    """The argument is the set's folder or the level to select, or None."""

    def __init__(self, page: QWidget, workspace: Workspace, data: DataFolder) -> None:
        super().__init__(page)
        self._page, self._workspace, self._data = page, workspace, data

    def add_set(self) -> None:
        if name := self._ask_name(self.tr("New set"), "", self._data.path_for):
            with reporting(self._workspace):
                self.changed.emit(self._data.add_set(name).folder)

    def rename_set(self, old: LevelSet) -> None:
        check = partial(self._data.path_for, instead_of=old.folder)
        if name := self._ask_name(self.tr("Rename set"), old.name, check):
            with reporting(self._workspace):
                new = self._data.rename_set(old, name)
                for _, document, path in self._open_documents(old.folder):
                    document.move_to(new.folder / path.relative_to(old.folder.resolve()))
                self.changed.emit(new.folder)

    def delete_set(self, level_set: LevelSet) -> None:
        question = self.tr("Delete the set “{name}”?").format(name=level_set.name)
        with reporting(self._workspace):
            detail = self.tr(
                "Its folder goes to the bin, with %n level(s).", "", len(level_set.levels())
            )
            if self._confirm_deleting(question, detail, level_set.folder):
                self._data.delete_set(level_set, self._discarder())
                self.changed.emit(None)

    def publish_set(self, banner: Banner, level_set: LevelSet) -> None:
        from studio.engines.zwadrax.web import page_of_path

        folder = level_set.folder
        if self._offer_to_save(level_set):
            publish(
                self._workspace,
                banner,
                partial(page_of_path, folder),
                folder.parent / f"{folder.name}.html",
            )

    def copy_to_reader(self, level_set: LevelSet, unsolvable: Collection[Path]) -> None:
        if not self._offer_to_save(level_set):
            return
        with reporting(self._workspace):
            prepare = partial(prepare_set, level_set)
            levels = run_in_thread(self._page, self.tr("Checking the set…"), prepare)
            prompt = CopyPrompt(self._page, level_set, levels, unsolvable)
            if prompt.ask() and (plan := prompt.plan) is not None:
                run_in_thread(self._page, self.tr("Copying the set…"), plan.carry_out)
                self._workspace.show_status(self.tr("Copied %n file(s).", "", len(plan.writes)))

    def reorder(self, level_set: LevelSet, order: Sequence[Path], chosen: Path) -> None:
        """Ask first if the levels have to be numbered, since that changes their names for good."""
        with reporting(self._workspace):
            names = level_set.names_in_order(order)
            question = self.tr("The game lists levels by name. Number them?")
            examples = [f"{old.stem} → {new}" for old, new in names.items()][:_EXAMPLES]
            is_numbered = all(level.stem[:1].isdigit() for level in names)
            if is_numbered or dialogs.confirm(
                self._page, question, "\n".join(examples), self.tr("Rename")
            ):
                moves = level_set.reorder(order)
                self._follow_moves(moves)
                self.changed.emit(moves.get(chosen, chosen))

    def move_levels(self, level_set: LevelSet, levels: Sequence[Path], other: LevelSet) -> None:
        with reporting(self._workspace):
            for level in levels if other != level_set else ():
                self._follow_moves(level_set.move_level(level, other))
        self.changed.emit(None)

    def add_level(self, level_set: LevelSet) -> None:
        with reporting(self._workspace):
            suggestion = f"{len(level_set.levels()) + 1:02}-" + self.tr("level")
            name = self._ask_name(self.tr("New level"), suggestion, level_set.path_for)
            if name and (answer := ask_new_level(self._page)):
                path = level_set.add_level(name, answer[0])
                self.changed.emit(path)
                self._workspace.open(path)

    def add_files(self, level_set: LevelSet) -> None:
        for source in dialogs.ask_open_paths(self._page, self.tr("Add levels"), [LEVEL_FILES]):
            with reporting(self._workspace):
                load_level(source)  # refuses what is no level
                try:
                    level_set.path_for(source.stem)
                except ProblemError:
                    self.duplicate_level(level_set, source)
                else:
                    self.changed.emit(level_set.add_copy(source, source.stem))

    def duplicate_level(self, level_set: LevelSet, level: Path) -> None:
        with reporting(self._workspace):
            free = level_set.free_name(level.stem)
            if name := self._ask_name(self.tr("Name of the copy"), free, level_set.path_for):
                self.changed.emit(level_set.add_copy(level, name))

    def rename_level(self, level_set: LevelSet, level: Path) -> None:
        check = partial(level_set.path_for, instead_of=level)
        if name := self._ask_name(self.tr("Rename level"), level.stem, check):
            with reporting(self._workspace):
                moves = level_set.rename_level(level, name)
                self._follow_moves(moves)
                self.changed.emit(moves[level])

    def delete_levels(self, level_set: LevelSet, levels: Sequence[Path]) -> None:
        question = self.tr("Delete the level “{name}”?").format(name=levels[0].stem)
        with reporting(self._workspace):
            count = sum(len(solutions_of(level)) for level in levels)
            detail = self.tr("It goes to the bin, with %n solution(s).", "", count)
            if len(levels) > 1:
                question = self.tr("Delete %n level(s)?", "", len(levels))
                detail = self.tr("They go to the bin, with %n solution(s).", "", count)
            if self._confirm_deleting(question, detail, *levels):
                discard = self._discarder()
                for level in levels:
                    level_set.delete_level(level, discard)
                self.changed.emit(None)

    def _follow_moves(self, moves: Mapping[Path, Path]) -> None:
        """All the documents are found first, since two levels may have swapped their names."""
        found = [
            (each, new) for old, new in moves.items() for _, each, _ in self._open_documents(old)
        ]
        for document, new in found:
            document.move_to(new)

    def _ask_name(self, title: str, name: str, path_for: Callable[[str], Path]) -> str | None:
        def check(typed: str) -> str:
            path_for(typed)
            return self.tr("The game lists sets and levels in the order of their names.")

        return NamePrompt(self._page, title, name, check).answer()

    def _open_documents(self, place: Path) -> list[tuple[EditorTab, AnyDocument, Path]]:
        """Return the open documents at or under a path, each with its tab and its real path."""
        tabs = [page for page in self._workspace.pages if isinstance(page, EditorTab)]
        found = [
            (tab, each, each.path.resolve()) for tab in tabs for each in tab.documents if each.path
        ]
        return [entry for entry in found if entry[2].is_relative_to(place.resolve())]

    def _offer_to_save(self, level_set: LevelSet) -> bool:
        documents = [
            each for _, each, _ in self._open_documents(level_set.folder) if each.is_modified
        ]
        if not documents:
            return True
        question = self.tr("The set has unsaved changes. Save them first?")
        answers = {self.tr("Save"): True, self.tr("Go on without them"): False}
        save = dialogs.ask(
            self._page, question, "\n".join(each.title for each in documents), answers
        )
        return save is not None and (not save or all(map(self._workspace.save, documents)))

    def _confirm_deleting(self, question: str, detail: str, *places: Path) -> bool:
        if not dialogs.confirm(self._page, question, detail, self.tr("Delete")):
            return False
        tabs = dict.fromkeys(tab for place in places for tab, _, _ in self._open_documents(place))
        return all(map(self._workspace.close_page, tabs))

    def _discarder(self) -> Callable[[Path], None]:
        """Use the system's bin. Where a disk has none, ask once before deleting permanently."""
        agreed = False

        def discard(path: Path) -> None:
            nonlocal agreed
            if QFile(path).moveToTrash():
                return
            question = self.tr("“{name}” cannot go to the bin. Delete it permanently?")
            agreed = agreed or dialogs.confirm(
                self._page, question.format(name=path.name), "", self.tr("Delete")
            )
            if not agreed:
                raise CancelledError
            _remove_tree(path)

        return discard


def _remove_tree(path: Path) -> None:
    """Delete file by file, so that an earlier version of each is kept."""
    if path.is_dir() and not path.is_symlink():
        for child in list(path.iterdir()):
            _remove_tree(child)
        path.rmdir()
    else:
        files.remove(path)

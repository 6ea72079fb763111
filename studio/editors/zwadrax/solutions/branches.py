"""Shows a level's solutions as branches of its tree of plays."""

from pathlib import Path
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QObject

from studio.core.files import same_path
from studio.core.play_tree import Badge, Branch
from studio.editors.zwadrax.documents.level import LevelDocument
from studio.editors.zwadrax.documents.solution import SolutionDocument
from studio.editors.zwadrax.solutions.store import SolutionStore, StoredSolution
from studio.engines.zwadrax import Event, Key, Play, Status
from studio.shell.playback import Playback

LevelPlayback: TypeAlias = Playback[Play, Key, Event]

# A branch's identifier is stored with the tab. The shell calls it the branch's key.
_PREFIX = "solution:"


class _Mirror(NamedTuple):
    """What a solution's branch should show."""

    name: str
    keys: tuple[Key, ...]
    badge: Badge | None
    path: Path | None


class SolutionBranches(QObject):
    """Each saved or open solution has a branch, which follows it and never changes it.

    When a solution's file goes, its moves stay as an unnamed branch.
    """

    def __init__(
        self, playback: LevelPlayback, level: LevelDocument, store: SolutionStore, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._playback, self._level, self._store = playback, level, store
        self._ids: dict[SolutionDocument, str] = {}
        self._mirrors: dict[str, _Mirror] = {}
        store.changed.connect(self.refresh)
        self.refresh()

    def add_document(self, document: SolutionDocument) -> None:
        self._ids[document] = self._id_of(document)
        document.changed.connect(self.refresh)
        document.status_changed.connect(self.refresh)
        self.refresh()

    def remove_document(self, document: SolutionDocument) -> None:
        del self._ids[document]
        document.changed.disconnect(self.refresh)
        document.status_changed.disconnect(self.refresh)
        self.refresh()

    def branch_of(self, document: SolutionDocument) -> Branch[Key] | None:
        return self._playback.tree.find(self._ids[document])

    def document_of(self, branch: Branch[Key]) -> SolutionDocument | None:
        return next((each for each, known in self._ids.items() if known == branch.key), None)

    def path_of(self, branch: Branch[Key]) -> Path | None:
        mirror = self._mirrors.get(branch.key or "")
        return mirror.path if mirror else None

    def keep(self, keys: tuple[Key, ...]) -> None:
        """Keep moves that a solution has lost as an unnamed branch, unless one has them."""
        if not any(branch.starts_with(keys) for branch in self._playback.tree.branches):
            self._playback.add_branch(keys, "")

    def refresh(self) -> None:
        """Bring the branches into line with the files and the open documents."""
        self._follow_renames()
        stored = self._store.solutions.values()
        mirrors = self._mirrors = {
            self._id_of_file(each.path): _Mirror(each.name, each.keys, self._badge(each), each.path)
            for each in stored
        }
        for document, identifier in self._ids.items():
            saved = mirrors.get(identifier)
            badge = saved.badge if saved else None
            if document.is_modified or document.path is None:
                badge = Badge(self.tr("not saved"), "warning")
            name = self._name_of(document)
            mirrors[identifier] = _Mirror(name, document.keys, badge, document.path)
        self._drop_stale([self._show(identifier, each) for identifier, each in mirrors.items()])

    def _follow_renames(self) -> None:
        for document, old in self._ids.items():
            new = self._ids[document] = self._id_of(document)
            if new != old and (branch := self._playback.tree.find(old)) is not None:
                self._playback.set_key(branch, new, self._name_of(document))

    def _show(self, identifier: str, mirror: _Mirror) -> Branch[Key]:
        playback = self._playback
        branch = playback.tree.find(identifier)
        shown = None if branch is None or not branch.is_file else (branch.name, branch.inputs)
        if branch is None or shown != (mirror.name, mirror.keys):
            is_at_end = branch is playback.branch and playback.cursor.step == len(playback.inputs)
            branch = playback.mirror(identifier, mirror.keys, mirror.name)
            if is_at_end:
                playback.go_to_end()
        playback.set_badge(branch, mirror.badge)
        return branch

    def _drop_stale(self, solutions: list[Branch[Key]]) -> None:
        """Unname the branches whose files are gone, and remove those that a solution repeats."""
        playback = self._playback
        for branch in playback.tree.branches:
            is_stale = (branch.key or "").startswith(_PREFIX) and branch not in solutions
            if is_stale:
                playback.set_badge(branch, None)
                playback.rename_branch(branch, "")
            if branch is playback.branch:
                twin = next((each for each in solutions if each.inputs == branch.inputs), None)
                if is_stale and twin is not None:
                    playback.switch_to(twin, playback.cursor.step)
            elif branch.is_unnamed and any(each.starts_with(branch.inputs) for each in solutions):
                playback.remove_branch(branch)

    def _id_of(self, document: SolutionDocument) -> str:
        if document.path is None:
            return f"{_PREFIX}{id(document)}"
        return self._id_of_file(document.path)

    def _id_of_file(self, path: Path) -> str:
        is_beside = same_path(path.parent, self._level.suggested_path.parent)
        return f"{_PREFIX}{path.name if is_beside else path}"

    def _name_of(self, document: SolutionDocument) -> str:
        if document.path is None:
            return self.tr("New recording")
        return document.path.stem.removeprefix(f"{self._level.suggested_path.stem}.")

    def _badge(self, solution: StoredSolution) -> Badge:
        count = len(solution.keys)
        if solution.broken_at is not None:
            text = self.tr("goes wrong at move {move}").format(move=solution.broken_at)
            return Badge(text, "warning")
        if solution.status is Status.WON:
            return Badge(self.tr("wins, %n move(s)", "", count), "success")
        if solution.status is None:
            return Badge(self.tr("%n move(s)", "", count))
        return Badge(self.tr("does not win, %n move(s)", "", count))

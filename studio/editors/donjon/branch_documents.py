"""Pairs each branch of the tree of plays with a document that holds its steps."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import count

from PySide6.QtCore import QObject, Signal

from studio.core.play_tree import Branch
from studio.editors.donjon.documents.save import SaveDocument
from studio.engines.donjon import State, Step
from studio.engines.donjon.runtime.events import Event
from studio.engines.donjon.saves import LoadedSave, Save
from studio.shell.playback import Playback

_KEY_PREFIX = "file:"


class BranchDocuments(QObject):
    """Every edit of steps is a command on a document, and the document's branch follows it.

    A save that is open in the tab has a keyed branch. Any other branch gets a scratch document,
    which gives it an undo history and which nobody is asked to save. A branch's `data` holds the
    clock and time zone of its opening, and the key of the save that it started from.
    """

    about_to_update = Signal(SaveDocument)
    """A document has changed, and its branch is about to follow."""
    updated = Signal(SaveDocument)
    spliced = Signal(SaveDocument, int, int, int)
    status_changed = Signal(SaveDocument)
    scratch_kept = Signal(SaveDocument)
    """A scratch document has become a save of its own, for the tab to take."""

    def __init__(self, playback: Playback[State, Step, Event]) -> None:
        super().__init__(playback)
        self._playback = playback
        self._branches: dict[SaveDocument, Branch[Step]] = {}
        self._splice_end: int | None = None
        playback.tree_changed.connect(self._drop_deleted)

    @property
    def documents(self) -> list[SaveDocument]:
        return list(self._branches)

    def branch_of(self, document: SaveDocument) -> Branch[Step]:
        return self._branches[document]

    def document_of(self, branch: Branch[Step]) -> SaveDocument:
        """Return a branch's document, making a scratch one if it has none."""
        document = next((each for each, own in self._branches.items() if own is branch), None)
        if document is None:
            document = SaveDocument(LoadedSave(self._save_of(branch), ()))
            document.setParent(self)
            self._follow(document, branch)
        return document

    def origin_of(self, branch: Branch[Step]) -> SaveDocument | None:
        """Return the open save that a branch is, or that it started from."""
        key = _field(branch, "origin")
        files = ((each, own) for each, own in self._branches.items() if own.is_file)
        return next((each for each, own in files if own.key == key), None)

    def add_game(self, save: Save) -> None:
        """Switch to the end of a new branch that belongs to no file."""
        self._playback.start_branch(save.steps, data=_data_of(save, None))

    def add_file(self, document: SaveDocument) -> Branch[Step]:
        """Return the branch of one of the tab's saves, adding it if need be."""
        if document not in self._branches:
            key = self._free_key(document)
            self._follow(
                document, self._playback.mirror(key, document.save.steps, self._name_of(document))
            )
            self._playback.set_data(self._branches[document], _data_of(document.save, key))
        return self._branches[document]

    def keep(self, document: SaveDocument) -> None:
        """Turn a scratch document into a save of the tab."""
        branch = self._branches[document]
        if not branch.is_file:
            self._playback.set_key(branch, self._free_key(document), self._name_of(document))
            self._mirror(document)
            self.scratch_kept.emit(document)
            self.status_changed.emit(document)

    def remove_file(self, document: SaveDocument) -> None:
        """Remove a save's own branch. Those that started from it stay."""
        self._playback.remove_branch(self._branches.pop(document))

    def release_closed_files(self) -> None:
        """Make ordinary branches of the restored ones whose file is not open.

        Such a branch is dropped as a duplicate if its file is opened again.
        """
        for branch in self._playback.tree.branches:
            if (branch.key or "").startswith(_KEY_PREFIX) and not branch.is_file:
                self._playback.set_key(branch, None, "")

    def _follow(self, document: SaveDocument, branch: Branch[Step]) -> None:
        self._branches[document] = branch
        document.spliced.connect(partial(self._note_splice, document))
        document.changed.connect(partial(self._update, document))
        document.status_changed.connect(partial(self._follow_path, document))
        document.saved.connect(partial(self.keep, document))

    def _note_splice(self, document: SaveDocument, start: int, removed: int, added: int) -> None:
        self._splice_end = start + added
        self.spliced.emit(document, start, removed, added)

    def _update(self, document: SaveDocument) -> None:
        """After a splice, the cursor goes to the last step that it added."""
        playback, branch = self._playback, self._branches[document]
        step, self._splice_end = self._splice_end, None
        self.about_to_update.emit(document)
        if branch.is_file:
            self._mirror(document)
            if step is not None and branch is playback.branch:
                playback.seek(step)
        elif branch is playback.branch:
            playback.set_inputs(document.save.steps, step)
        self.updated.emit(document)

    def _mirror(self, document: SaveDocument) -> None:
        branch = self._branches[document]
        assert branch.key is not None, "a save of the tab has a key"
        self._playback.mirror(branch.key, document.save.steps, self._name_of(document))
        self._playback.set_data(branch, _data_of(document.save, branch.key))

    def _follow_path(self, document: SaveDocument) -> None:
        branch = self._branches.get(document)
        if branch and branch.is_file and branch.key != (key := self._free_key(document)):
            forks = [b for b in self._playback.tree.branches if _field(b, "origin") == branch.key]
            self._playback.set_key(branch, key, self._name_of(document))
            for fork in forks:
                self._playback.set_data(fork, _data_of(document.save, key))
        self.status_changed.emit(document)

    def _name_of(self, document: SaveDocument) -> str:
        """The title of a save that has no file is a suggestion, which another file may bear."""
        return document.title if document.path else self.tr("Unsaved game")

    def _free_key(self, document: SaveDocument) -> str:
        """The number tells apart the saves that have no path yet."""
        taken = {branch.key for each, branch in self._branches.items() if each is not document}
        keys = (f"{_KEY_PREFIX}{number}:{document.path or ''}" for number in count())
        return next(key for key in keys if key not in taken)

    def _save_of(self, branch: Branch[Step]) -> Save:
        """The data may come from a damaged file of stored views, so its types are checked."""
        clock, timezone = _field(branch, "clock"), _field(branch, "timezone")
        readings = clock if isinstance(clock, list) else []
        origin = self.origin_of(branch)
        return replace(
            Save.of(branch.inputs),
            opening_clock=tuple(each for each in readings if isinstance(each, int)),
            timezone=timezone if isinstance(timezone, str) else None,
            scenario=origin.save.scenario if origin else None,
            story_version=origin.save.story_version if origin else None,
        )

    def _drop_deleted(self) -> None:
        alive = set(self._playback.tree.branches)
        for document, branch in list(self._branches.items()):
            if branch not in alive and document.parent() is self:
                del self._branches[document]
                document.deleteLater()


def _data_of(save: Save, origin: str | None) -> dict[str, object]:
    return {"clock": list(save.opening_clock), "timezone": save.timezone, "origin": origin}


def _field(branch: Branch[Step], name: str) -> object:
    return branch.data.get(name) if isinstance(branch.data, Mapping) else None

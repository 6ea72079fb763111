"""A save or a recording, and the commands that edit it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from textwrap import indent

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoCommand

from studio.core.problems import ProblemError
from studio.core.text import UTF_8, TextFormat
from studio.editors.donjon.documents.save_writer import ReplayFacts, SaveWriter
from studio.editors.donjon.file_types import RECORDING, SAVE, SAVE_OR_RECORDING
from studio.engines.donjon.replay import readable
from studio.engines.donjon.saves import (
    Layout,
    LoadedSave,
    Save,
    SaveEntry,
    can_hold,
    convert,
    encode_save,
    layout_for,
    read_save,
)
from studio.shell.document import Writer, bytes_writer
from studio.shell.encoded_document import EncodedDocument
from studio.shell.file_types import FileType


class SaveDocument(EncodedDocument[LoadedSave]):
    """Step `n` is `save.entries[n - 1]`. Whatever it was read in, it is written in UTF-8."""

    FILE_TYPE = SAVE_OR_RECORDING

    spliced = Signal(int, int, int)
    """Just before `changed`: from this index, so many entries gave way to so many others."""

    def __init__(self, content: LoadedSave, path: Path | None = None) -> None:
        super().__init__(content, path)
        self.replay_facts = ReplayFacts()
        self.story_path: Path | None = None
        """The story that the author chose for it."""
        self._save, self.warnings = content.save, content.warnings
        self._encoding = content.encoding
        self._writing: SaveWriter | None = None

    @classmethod
    def read_as(cls, path: Path, encoding: str | None) -> LoadedSave:
        return read_save(path, encoding=encoding)

    @classmethod
    def comparable_lines(cls, path: Path) -> list[str]:
        """List each step, followed by its recorded output, and then the embedded scenario."""
        save, lines = read_save(path).save, []
        for number, step in enumerate([None, *save.steps]):
            lines += [str(step)] if step else []
            if (expected := save.expected(number)) is not None:
                lines += indent(readable(expected.output), "    ").splitlines()
        return lines + (save.scenario or "").splitlines()

    @property
    def save(self) -> Save:
        return self._save

    @property
    def text(self) -> str:
        return "\n".join(map(str, self._save.steps))

    @property
    def text_format(self) -> TextFormat:
        return TextFormat(self._encoding)

    @property
    def save_types(self) -> tuple[FileType, ...]:
        return (SAVE, RECORDING)

    @property
    def suggested_path(self) -> Path:
        if self.path is None and self.story_path is not None:
            return self.story_path.with_suffix(SAVE.suffixes[0])
        return super().suggested_path

    @property
    def keeps_original(self) -> bool:
        """The file on disk decides, since recovered or restored content may differ from it."""
        if self.path is None or not self.path.is_file():
            return False
        try:
            on_disk = read_save(self.path).save.layout
        except ProblemError:
            return True
        return not on_disk.is_current and layout_for(self._save, self.path.suffix) is not on_disk

    def splice(self, start: int, removed: int, added: Sequence[SaveEntry], title: str) -> None:
        """Replace some entries, as one command."""
        if self._save.entries[start : start + removed] != tuple(added):
            self.undo_stack.push(_Splice(self, start, removed, added, title))

    def replace_save(self, save: Save, title: str) -> None:
        """Change more than the steps, as one command."""
        if save != self._save:
            self.undo_stack.push(_ReplaceSave(self, save, title))

    def note_replay(self, facts: ReplayFacts) -> None:
        """Take what a replay has shown, for the next write. It is no edit of the content."""
        self.replay_facts = facts

    def reset(self, content: LoadedSave) -> None:
        self.warnings, self._encoding = content.warnings, content.encoding
        self.replay_facts = replace(self.replay_facts, pending_routines=None)
        self.put(content.save)

    def snapshot(self) -> LoadedSave:
        return LoadedSave(self._save, self.warnings, self._encoding)

    def snapshot_in(self, text_format: TextFormat) -> LoadedSave:
        return replace(self.snapshot(), encoding=text_format.encoding)

    def put(self, save: Save, splice: tuple[int, int, int] | None = None) -> None:
        """Take new content. Only commands and `reset` call it."""
        if save.entries != self._save.entries:
            self.replay_facts = replace(self.replay_facts, undos=None)
        self._save = save
        if splice is not None:
            self.spliced.emit(*splice)
        self.changed.emit()

    def writer(self, target: Path) -> Writer:
        self._writing = SaveWriter(self._save, self.replay_facts, target)
        return self._writing

    def recovery_writer(self, folder: Path) -> Writer:
        """A copy is exact: nothing is folded away, and nothing is recorded."""
        save = self._save if can_hold(self._save) else convert(self._save, Layout.GAME, {})
        return bytes_writer(self._recovery_file(folder, self.path), encode_save(save))

    def mark_saved(self, path: Path) -> None:
        writing, self._writing = self._writing, None
        if writing is not None and writing.written is not None:
            self.warnings, self._encoding = (), UTF_8
            if writing.snapshot is self._save:
                self.replace_save(writing.written, self.tr("Prepare for the file"))
        super().mark_saved(path)


class _Splice(QUndoCommand):
    def __init__(
        self,
        document: SaveDocument,
        start: int,
        removed: int,
        added: Sequence[SaveEntry],
        title: str,
    ) -> None:
        super().__init__(title)
        self._document, self._start = document, start
        self._old, self._new = document.save.entries[start : start + removed], tuple(added)

    def redo(self) -> None:
        self._swap(self._old, self._new)

    def undo(self) -> None:
        self._swap(self._new, self._old)

    def _swap(self, old: tuple[SaveEntry, ...], new: tuple[SaveEntry, ...]) -> None:
        save, start = self._document.save, self._start
        entries = save.entries[:start] + new + save.entries[start + len(old) :]
        self._document.put(replace(save, entries=entries), (start, len(old), len(new)))


class _ReplaceSave(QUndoCommand):
    def __init__(self, document: SaveDocument, save: Save, title: str) -> None:
        super().__init__(title)
        self._document, self._old, self._new = document, document.save, save

    def redo(self) -> None:
        self._document.put(self._new)

    def undo(self) -> None:
        self._document.put(self._old)

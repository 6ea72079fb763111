"""What a game tells the shell about itself."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import ClassVar

from PySide6.QtCore import QObject

from studio.core.messages import Text
from studio.shell.document import AnyDocument
from studio.shell.file_types import FileType
from studio.shell.tab import EditorTab
from studio.shell.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Command:
    """A command that needs no open tab. `method` names a method of the game's `Editor`."""

    title: Text
    method: str
    icon: str


@dataclass(frozen=True, slots=True)
class Sample:
    """A file under `samples/<game>`, and the language that it is written in, if any."""

    title: Text
    file: str
    language: str | None = None


@dataclass(frozen=True, slots=True)
class FilePreference:
    """A file that the user may name in the preferences, kept in `QSettings` under `key`."""

    key: str
    label: Text
    hint: Text
    file_type: FileType


@dataclass(frozen=True, slots=True)
class Plugin:
    """Describes a game. Each is `PLUGIN` in `studio.editors.<game>`.

    That module is read at start, so it imports nothing heavy.
    """

    name: str
    """Also names the game's icon and its folder of samples."""
    title: str
    summary: Text
    editor: str
    """The `Editor` subclass as `module:class`, imported when its first tab opens."""
    file_types: tuple[FileType, ...]
    new_documents: tuple[Command, ...]
    samples: tuple[Sample, ...]
    commands: tuple[Command, ...] = ()
    import_types: tuple[FileType, ...] = ()
    preferences: tuple[FilePreference, ...] = ()

    @property
    def first_steps(self) -> str:
        """This page of the manual takes a newcomer through a first task."""
        return f"{self.name}/first-steps.md"

    def opens(self, path: Path) -> bool:
        return any(kind.matches(path) for kind in self.file_types)

    def imports(self, path: Path) -> bool:
        return any(kind.matches(path) for kind in self.import_types)

    def load_editor(self) -> type[Editor]:
        editor: type[Editor] = resolve_name(self.editor)
        return editor


def load_plugins(games: Iterable[str]) -> list[Plugin]:
    return [resolve_name(f"studio.editors.{game}:PLUGIN") for game in games]


class Editor(QObject):
    """Makes one game's tabs. A window has one of each, for as long as it lives."""

    DOCUMENT_TYPES: ClassVar[Sequence[type[AnyDocument]]]

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.window)
        self.workspace = workspace

    def make_tab(self, document: AnyDocument) -> EditorTab | None:
        """Make a tab for a document that no open tab `wants`, or `None` if the user cancels.

        A companion, such as a solution, brings its main document by `workspace.load`.
        """
        raise NotImplementedError

    def reopen_page(self, path: Path) -> None:
        """Show again a page whose `bookmark` had this path."""
        raise NotImplementedError

    def import_file(self, path: Path) -> None:
        """Import a file of the plugin's `import_types`, opened or dropped on the window."""
        raise NotImplementedError

"""Finds the game for a file, and loads its editor when it is first needed."""

from collections.abc import Sequence
from pathlib import Path

from studio.core.file_errors import UNSUPPORTED
from studio.core.problems import ProblemError
from studio.shell.document import AnyDocument
from studio.shell.file_types import FileType
from studio.shell.plugin import Editor, Plugin
from studio.shell.workspace import Workspace


class Editors:
    """Holds a window's plugins, and those of their editors that have been loaded."""

    def __init__(self, plugins: Sequence[Plugin], workspace: Workspace) -> None:
        self.plugins = plugins
        self._workspace = workspace
        self._loaded: dict[Plugin, Editor] = {}

    @property
    def file_types(self) -> list[FileType]:
        return [kind for plugin in self.plugins for kind in plugin.file_types]

    def editor(self, plugin: Plugin) -> Editor:
        if plugin not in self._loaded:
            self._loaded[plugin] = plugin.load_editor()(self._workspace)
        return self._loaded[plugin]

    def plugin_for(self, path: Path) -> Plugin | None:
        return next((each for each in self.plugins if each.opens(path)), None)

    def importer_for(self, path: Path) -> Plugin | None:
        return next((each for each in self.plugins if each.imports(path)), None)

    def plugin_of(self, document: AnyDocument) -> Plugin:
        owners = self._loaded.items()
        return next(plugin for plugin, editor in owners if type(document) in editor.DOCUMENT_TYPES)

    def document_type(self, path: Path) -> type[AnyDocument]:
        plugin = self.plugin_for(path)
        for kind in self.editor(plugin).DOCUMENT_TYPES if plugin else ():
            if kind.FILE_TYPE.matches(path):
                return kind
        suffixes = " ".join(suffix for kind in self.file_types for suffix in kind.suffixes)
        raise ProblemError(UNSUPPORTED.at(path=path, suffixes=suffixes))

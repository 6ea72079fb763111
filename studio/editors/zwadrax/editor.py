"""Makes the level editor's tabs."""

from pathlib import Path

from studio.core.problems import ProblemError
from studio.editors.zwadrax.documents.level import LevelDocument
from studio.editors.zwadrax.documents.solution import SolutionDocument
from studio.editors.zwadrax.solving.solver import Solver
from studio.editors.zwadrax.tab import LevelTab
from studio.engines.zwadrax import level_of
from studio.shell.document import AnyDocument
from studio.shell.plugin import Editor
from studio.shell.workspace import Workspace


class LevelEditor(Editor):
    """Its dialogs and the level sets are imported on first use, so that a level opens sooner."""

    DOCUMENT_TYPES = (LevelDocument, SolutionDocument)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.solver = Solver(self)

    def make_tab(self, document: AnyDocument) -> LevelTab | None:
        level = document if isinstance(document, LevelDocument) else self._level_of(document)
        if not isinstance(level, LevelDocument):
            return None
        tab = LevelTab(level, self.workspace, self.solver)
        if document is not level:
            tab.attach(document)
        return tab

    def new_level(self) -> None:
        from studio.editors.zwadrax.dialogs.new_level import ask_new_level

        if answer := ask_new_level(self.workspace.window):
            level, screen = answer
            tab = self.workspace.add(LevelDocument.of(level))
            if isinstance(tab, LevelTab):
                tab.drawing.options.set_screen(screen)

    def open_level_sets(self) -> None:
        from studio.editors.zwadrax.sets import browse_level_sets

        browse_level_sets(self.workspace, self.solver)

    def reopen_page(self, path: Path) -> None:
        from studio.editors.zwadrax.sets import show_level_sets

        show_level_sets(self.workspace, self.solver, path)

    def _level_of(self, solution: AnyDocument) -> AnyDocument | None:
        try:
            return self.workspace.load(level_of(solution.suggested_path))
        except ProblemError as error:
            self.workspace.report(error.problem)
            return None

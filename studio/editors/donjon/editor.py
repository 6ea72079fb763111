"""Makes the Donjon editor's tabs."""

from __future__ import annotations

from pathlib import Path

from studio.core.files import same_path
from studio.editors.donjon.documents.save import SaveDocument
from studio.editors.donjon.documents.story import StoryDocument
from studio.editors.donjon.exploring.controller import ExplorerProcess
from studio.editors.donjon.file_types import STORY
from studio.editors.donjon.live_build import LiveBuild
from studio.editors.donjon.pairing import story_for
from studio.editors.donjon.tab import StoryTab
from studio.engines.donjon.analysis import root_of, roots_in
from studio.engines.donjon.replay import as_source
from studio.shell import dialogs
from studio.shell.document import AnyDocument
from studio.shell.plugin import Editor
from studio.shell.widgets.plain_text import without_mnemonic
from studio.shell.workspace import Workspace

_STORIES_OFFERED = 3
_FIRST_STORY = """\
Le titre du jeu est "Mon histoire".

Le jardin est un lieu.
Sa description est "Un petit jardin s'étend devant la maison.".

La pomme est un objet mangeable dans le jardin.
Sa description est "Elle est bien mûre.".

La maison est un lieu au nord du jardin.
Sa description est "Il fait frais à l'intérieur.".

règle après manger la pomme:
  dire "Quel délice !".
fin règle
"""


class DonjonEditor(Editor):
    """A tab is a whole story: a chapter or a save opens in the tab of its root."""

    DOCUMENT_TYPES = (StoryDocument, SaveDocument)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._explorer = ExplorerProcess(self)

    def make_tab(self, document: AnyDocument) -> StoryTab | None:
        if isinstance(document, SaveDocument):
            return self._tab_for_save(document)
        root = document.path and root_of(document.path)
        if root is not None and not same_path(root, document.path):
            return self._tab_with(root, document)
        return self._new_tab(document) if isinstance(document, StoryDocument) else None

    def new_story(self) -> None:
        self.workspace.add(StoryDocument.untitled(_FIRST_STORY))

    def _tab_for_save(self, document: SaveDocument) -> StoryTab | None:
        story, scenario = story_for(document), document.save.scenario
        if story is None and scenario is not None:
            root = StoryDocument.untitled(as_source(scenario), origin=document.path)
            return self._new_tab(root, source=document)
        story = story or self._ask_story(document)
        return None if story is None else self._tab_with(root_of(story), document)

    def _tab_with(self, root: Path, companion: AnyDocument) -> StoryTab | None:
        for page in self.workspace.pages:
            if isinstance(page, StoryTab) and same_path(page.live.root.path, root):
                page.attach(companion)
                return page
        story = self.workspace.load(root)
        return self._new_tab(story, companion) if isinstance(story, StoryDocument) else None

    def _new_tab(
        self, root: StoryDocument, *companions: AnyDocument, source: SaveDocument | None = None
    ) -> StoryTab:
        live = LiveBuild(root, self.workspace)
        tab = StoryTab(live, self.workspace, self._explorer, source=source)
        for companion in companions:
            tab.attach(companion)
        tab.start()
        return tab

    def _ask_story(self, document: SaveDocument) -> Path | None:
        folder = document.path and document.path.parent
        browse = self.tr("Choose a story…")
        answer = dialogs.ask(
            self.workspace.window,
            self.tr("Which story was “{name}” played on?").format(name=document.title),
            self.tr("The save holds no scenario, and no story beside it has its name."),
            {**self._likely_stories(folder), browse: True},
        )
        if answer is not True:
            return answer if isinstance(answer, Path) else None
        return dialogs.ask_open_path(self.workspace.window, browse, [STORY], folder)

    def _likely_stories(self, folder: Path | None) -> dict[str, Path]:
        """By name: the open stories, the latest first, then those in the save's folder."""
        tabs = [page for page in reversed(self.workspace.pages) if isinstance(page, StoryTab)]
        stories: dict[str, Path] = {}
        for root in [*(tab.live.root.path for tab in tabs), *(roots_in(folder) if folder else ())]:
            if root is not None and len(stories) < _STORIES_OFFERED:
                stories.setdefault(without_mnemonic(root.name), root)
        return stories

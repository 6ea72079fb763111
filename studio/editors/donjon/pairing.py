"""Decides which story the window plays a save on."""

from pathlib import Path

from studio.core.problems import ProblemError
from studio.editors.donjon.documents.save import SaveDocument
from studio.engines.donjon import compile_story
from studio.engines.donjon.replay import compile_embedded, is_same_story, story_beside


def story_for(document: SaveDocument) -> Path | None:
    """The story that was chosen for it, else the one beside it.

    A save that carries its scenario takes the story beside it only if that is a version of it.
    """
    path, scenario = document.path, document.save.scenario
    if document.story_path is not None or path is None:
        return document.story_path
    try:
        story = story_beside(path)
    except ProblemError:
        return None
    if scenario is None or is_same_story(compile_embedded(scenario, path), compile_story(story)):
        return story
    return None

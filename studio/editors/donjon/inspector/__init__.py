"""The editor pane of a story: its sources, outline, world and map."""

from studio.editors.donjon.inspector.pane import Inspector
from studio.editors.donjon.inspector.story_editor import StoryEditor

__all__ = ["Inspector", "StoryEditor"]

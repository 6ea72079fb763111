"""Shows and edits the steps that a question plays."""

from studio.editors.sigame.scenario.editor import ScenarioEditor

__all__ = ["ScenarioEditor"]

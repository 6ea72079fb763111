"""Level sets on disk: a data folder, its sets, their levels and the game's `.conf` files."""

from studio.engines.zwadrax.names import solutions_in
from studio.engines.zwadrax.sets.device import copy_files, plan_copy
from studio.engines.zwadrax.sets.folders import DataFolder, LevelSet

__all__ = ["DataFolder", "LevelSet", "copy_files", "plan_copy", "solutions_in"]

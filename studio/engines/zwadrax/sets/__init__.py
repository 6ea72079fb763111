"""Level sets on disk: a data folder, its sets, their levels and the game's `.conf` files."""

from studio.engines.zwadrax.names import solutions_in
from studio.engines.zwadrax.sets.device import DataLocation, disk_of, locate_data
from studio.engines.zwadrax.sets.folders import DataFolder, LevelSet
from studio.engines.zwadrax.sets.outgoing import OutgoingLevel, prepare_set
from studio.engines.zwadrax.sets.sync import LevelChange, SyncAction, SyncPlan, plan_sync

__all__ = [
    "DataFolder",
    "DataLocation",
    "LevelChange",
    "LevelSet",
    "OutgoingLevel",
    "SyncAction",
    "SyncPlan",
    "disk_of",
    "locate_data",
    "plan_sync",
    "prepare_set",
    "solutions_in",
]

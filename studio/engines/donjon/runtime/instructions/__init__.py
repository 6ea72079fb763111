"""What each instruction does. Importing a module here registers its instructions."""

from studio.engines.donjon.runtime.instructions import calls, changes, flow, moves, output
from studio.engines.donjon.runtime.instructions.registry import EXECUTORS

__all__ = ["EXECUTORS", "calls", "changes", "flow", "moves", "output"]

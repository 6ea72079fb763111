"""A game for real people: timers, false starts, partial credit, appeals and modes."""

from studio.engines.sigame.hosting.appeals import Appeal
from studio.engines.sigame.hosting.defaults import default_decision
from studio.engines.sigame.hosting.game import HostedGame, HostState, Wait
from studio.engines.sigame.hosting.inputs import HostEvent, HostEventKind, Input, InputKind
from studio.engines.sigame.hosting.settings import Mode, Settings
from studio.engines.sigame.hosting.timing import estimated_seconds

__all__ = [
    "Appeal",
    "HostEvent",
    "HostEventKind",
    "HostState",
    "HostedGame",
    "Input",
    "InputKind",
    "Mode",
    "Settings",
    "Wait",
    "default_decision",
    "estimated_seconds",
]

"""The rules of play: one question, a round or a whole package."""

from studio.engines.sigame.play.bots import BotReport, choose, play_through
from studio.engines.sigame.play.cases import play_case
from studio.engines.sigame.play.debugging import ScenarioBreakpoint, state_at, trace_of
from studio.engines.sigame.play.deletion import final_themes
from studio.engines.sigame.play.game import MOST_PLAYERS, GameStage, GameState
from studio.engines.sigame.runtime.answers import SMALLEST_POINT_DEVIATION, Point
from studio.engines.sigame.runtime.decisions import Amounts, Event, Kind, Offer
from studio.engines.sigame.runtime.state import Play, in_game

__all__ = [
    "MOST_PLAYERS",
    "SMALLEST_POINT_DEVIATION",
    "Amounts",
    "BotReport",
    "Event",
    "GameStage",
    "GameState",
    "Kind",
    "Offer",
    "Play",
    "Point",
    "ScenarioBreakpoint",
    "choose",
    "final_themes",
    "in_game",
    "play_case",
    "play_through",
    "state_at",
    "trace_of",
]

"""zwadrax: levels, solutions, rules and checks. See docs/zwadrax/api.md."""

from studio.engines.zwadrax.checks import check_level
from studio.engines.zwadrax.checks.fixes import fix_level, fix_solution
from studio.engines.zwadrax.checks.grid import check_heroes
from studio.engines.zwadrax.checks.solutions import check_outcome, check_solution
from studio.engines.zwadrax.events import (
    Annihilated,
    Cause,
    Changed,
    Died,
    Event,
    Motion,
    Moved,
    Reached,
    Rebound,
    Refusal,
    Refused,
    Switched,
    Won,
)
from studio.engines.zwadrax.formats.level_reader import load_level, parse_level, read_level
from studio.engines.zwadrax.formats.level_writer import level_text, write_level
from studio.engines.zwadrax.formats.solution import (
    Solution,
    load_solution,
    read_solution,
    write_solution,
)
from studio.engines.zwadrax.level import MAX_SIDE, Level
from studio.engines.zwadrax.names import AUTO_SAVE, level_of, solution_path, solutions_of
from studio.engines.zwadrax.places import CellPlace
from studio.engines.zwadrax.play import Play, Status
from studio.engines.zwadrax.rules import Rules, lay_out, replay, start, step, wins
from studio.engines.zwadrax.solver.actions import Action, actions_of
from studio.engines.zwadrax.solver.alternatives import dead_share, distinct_solutions
from studio.engines.zwadrax.solver.reports import (
    Budget,
    DeadShare,
    Report,
    Solvability,
    SolverStage,
    Stage,
    Survey,
    Unused,
    Verdict,
)
from studio.engines.zwadrax.solver.solving import solve, survey
from studio.engines.zwadrax.tiles import (
    HERO_NAMES,
    HEROES,
    SWITCHES,
    Binding,
    Cell,
    Key,
    Tile,
    tile_art,
)
from studio.engines.zwadrax.walking import routes, walkable, walkable_in_slices
from studio.engines.zwadrax.wording import describe_death

__all__ = [
    "AUTO_SAVE",
    "HEROES",
    "HERO_NAMES",
    "MAX_SIDE",
    "SWITCHES",
    "Action",
    "Annihilated",
    "Binding",
    "Budget",
    "Cause",
    "Cell",
    "CellPlace",
    "Changed",
    "DeadShare",
    "Died",
    "Event",
    "Key",
    "Level",
    "Motion",
    "Moved",
    "Play",
    "Reached",
    "Rebound",
    "Refusal",
    "Refused",
    "Report",
    "Rules",
    "Solution",
    "Solvability",
    "SolverStage",
    "Stage",
    "Status",
    "Survey",
    "Switched",
    "Tile",
    "Unused",
    "Verdict",
    "Won",
    "actions_of",
    "check_heroes",
    "check_level",
    "check_outcome",
    "check_solution",
    "dead_share",
    "describe_death",
    "distinct_solutions",
    "fix_level",
    "fix_solution",
    "lay_out",
    "level_of",
    "level_text",
    "load_level",
    "load_solution",
    "parse_level",
    "read_level",
    "read_solution",
    "replay",
    "routes",
    "solution_path",
    "solutions_of",
    "solve",
    "start",
    "step",
    "survey",
    "tile_art",
    "walkable",
    "walkable_in_slices",
    "wins",
    "write_level",
    "write_solution",
]

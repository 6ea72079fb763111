"""What the official game and its editors make of a package."""

from studio.engines.sigame.official.comparison import compare_with_bots
from studio.engines.sigame.official.editors import CUT_OFF
from studio.engines.sigame.official.fidelity import Fidelity, Verdict, fidelity_of
from studio.engines.sigame.official.game import OfficialGame
from studio.engines.sigame.official.rules import Halted
from studio.engines.sigame.official.stored import from_stored, to_stored, without_scripts

__all__ = [
    "CUT_OFF",
    "Fidelity",
    "Halted",
    "OfficialGame",
    "Verdict",
    "compare_with_bots",
    "fidelity_of",
    "from_stored",
    "to_stored",
    "without_scripts",
]

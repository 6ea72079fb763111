"""What is wrong with a package, found again only where it was edited."""

from studio.engines.sigame.checks.scripts import check_script
from studio.engines.sigame.checks.structure import UNWRITTEN_ROUND, UNWRITTEN_THEME

__all__ = ["UNWRITTEN_ROUND", "UNWRITTEN_THEME", "check_script"]

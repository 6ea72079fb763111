"""A tab's problems: which of them are shown, and how they get fixed."""

from studio.shell.problems.fixer import Fixer
from studio.shell.problems.problem_list import ProblemList

__all__ = ["Fixer", "ProblemList"]

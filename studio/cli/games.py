"""What a game's command-line module offers, and how it is loaded."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast, runtime_checkable

from studio.cli.output import Commands
from studio.core.fixes import AnyFixTarget
from studio.core.problems import Problem


class GameCommands(Protocol):
    """The module `studio.cli.<game>`."""

    SUFFIXES: tuple[str, ...]
    """How the names of the files that `check` takes end, in lower case."""

    def check(self, path: Path) -> Iterable[Problem]:
        """The problems that the window shows for this file. It may raise `ProblemError`."""

    def open_for_fixing(self, path: Path) -> AbstractContextManager[AnyFixTarget | None]:
        """Read a file for `check --fix`, as a target that writes it back, if it can have fixes."""

    def add_commands(self, commands: Commands) -> None:
        """Declare the commands under `triptych <game>`."""


@runtime_checkable
class SolvingCommands(Protocol):
    """What the module also offers if its game has a solver."""

    def check_solvable(self, path: Path) -> Iterable[Problem]:
        """The problems that `check --solve` adds."""


def load_commands(game: str) -> GameCommands:
    return cast(GameCommands, import_module(f"studio.cli.{game}"))

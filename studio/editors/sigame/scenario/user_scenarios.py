"""The scenarios that an author keeps for other packages."""

from collections.abc import Iterable
from pathlib import Path

from studio.core.file_errors import writing
from studio.engines.sigame.scripts import Scenario, read_scenarios, write_scenarios
from studio.shell.storage import user_path


def saved_scenarios() -> list[Scenario]:
    """Raises `ProblemError`, as the others do: a file that cannot be read is never overwritten."""
    return read_scenarios(_path()) if _path().exists() else []


def save(scenarios: Iterable[Scenario]) -> None:
    """Adds scenarios, in place of any of the same names."""
    _write({each.name: each for each in (*saved_scenarios(), *scenarios)}.values())


def delete(name: str) -> None:
    _write([each for each in saved_scenarios() if each.name != name])


def _path() -> Path:
    return user_path("sigame", "scenarios.json")


def _write(scenarios: Iterable[Scenario]) -> None:
    with writing(_path()):
        _path().parent.mkdir(parents=True, exist_ok=True)
    write_scenarios(scenarios, _path())

"""Named scenarios as JSON files, so that they can be kept for other packages."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from studio.core import files, text
from studio.core.file_errors import reading
from studio.core.limits import MEGABYTE
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity, TextPlace
from studio.engines.sigame import json_form
from studio.engines.sigame.json_form import ShapeError
from studio.engines.sigame.model import Script

FORMAT = "triptych-sigame-scenarios"
FORMAT_VERSION = 1
JSON_BYTES = 50 * MEGABYTE

BAD_JSON = ProblemKind(
    Severity.ERROR, "bad-json", QT_TRANSLATE_NOOP("sigame", "This is not valid JSON: {cause}.")
)
NOT_SCENARIOS = ProblemKind(
    Severity.ERROR,
    "not-scenarios",
    QT_TRANSLATE_NOOP("sigame", "This is not a file of scenarios: {cause}."),
)
TOO_NEW = ProblemKind(
    Severity.ERROR,
    "scenarios-too-new",
    QT_TRANSLATE_NOOP("sigame", "These scenarios are in format {version}, of a newer Triptych."),
)


class Scenario(NamedTuple):
    name: str
    script: Script
    aliases: tuple[str, ...] = ()


def read_json(path: Path) -> object:
    """Raises `ProblemError`."""
    with reading(path):
        try:
            return json.loads(text.read_text(path, JSON_BYTES).text)
        except json.JSONDecodeError as error:
            place = TextPlace(error.lineno, error.colno)
            raise ProblemError(BAD_JSON.at(place, cause=error.msg)) from error
        except (RecursionError, ValueError) as error:
            raise ProblemError(BAD_JSON.at(cause=str(error))) from error


def read_scenarios(path: Path) -> list[Scenario]:
    """Raises `ProblemError`."""
    with reading(path):
        try:
            return _scenarios(json_form.expect(read_json(path), dict, path.name))
        except ShapeError as error:
            raise ProblemError(NOT_SCENARIOS.at(cause=str(error))) from error


def write_scenarios(scenarios: Iterable[Scenario], path: Path) -> None:
    listed = [{"name": s.name, "steps": json_form.script_to_json(s.script)} for s in scenarios]
    data = {"format": FORMAT, "version": FORMAT_VERSION, "scenarios": listed}
    files.save(path, f"{json.dumps(data, ensure_ascii=False, indent=2)}\n".encode(errors="replace"))


def _scenarios(data: json_form.Json) -> list[Scenario]:
    if data.get("format") != FORMAT:
        raise ShapeError(f"“format” must be “{FORMAT}”")
    if (version := json_form.member(data, "version", FORMAT_VERSION)) > FORMAT_VERSION:
        raise ProblemError(TOO_NEW.at(version=version))
    scenarios = [
        Scenario(
            json_form.member(each, "name", ""),
            json_form.script_from_json(each, "steps"),
            json_form.elements(each, "aliases", str),
        )
        for each in json_form.elements(data, "scenarios", dict)
    ]
    if not all(scenario.name.strip() and scenario.script for scenario in scenarios):
        raise ShapeError("every scenario must have a “name” and “steps”")
    return scenarios

"""Named scenarios as JSON files, so that they can be kept for other packages."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, get_args

from studio.core import files, text
from studio.core.file_errors import reading
from studio.core.limits import MEGABYTE
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity, TextPlace
from studio.engines.sigame import json_form
from studio.engines.sigame.json_form import Json, ShapeError
from studio.engines.sigame.model import Script
from studio.engines.sigame.steps.declarations import (
    Declaration,
    declarations_of,
    script_with,
    steps_of,
)
from studio.engines.sigame.steps.step_type import ParamKind

FORMAT = "triptych-sigame-scenarios"
SCENARIO_VERSION = 2
"""Version 1 declares no parameters: each reference stands for one, labelled by its name."""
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


def scenario_to_json(script: Script) -> Json:
    parameters = [
        {"name": name, "label": label, "kind": kind}
        | ({} if default is None else {"default": json_form.value_to_json(default)})
        for name, label, kind, default in declarations_of(script)
    ]
    return {"parameters": parameters, "steps": json_form.script_to_json(steps_of(script))}


def scenario_from_json(data: Json) -> Script:
    """Reads either version. Raises `ShapeError`."""
    declared = {
        each.name: each for each in map(_declaration, json_form.elements(data, "parameters", dict))
    }
    return script_with(json_form.script_from_json(data, "steps"), declared.values())


def _declaration(data: Json) -> Declaration:
    kinds = {kind: kind for kind in get_args(ParamKind)}
    name, kind = json_form.member(data, "name", ""), json_form.member(data, "kind", "content")
    if not name:
        raise ShapeError("every parameter must have a “name”")
    if kind not in kinds:
        raise ShapeError(f"the “kind” of “{name}” must be one of {', '.join(kinds)}")
    default = json_form.value_from_json(data.get("default"), "default") or None
    return Declaration(name, json_form.member(data, "label", ""), kinds[kind], default)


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
    listed = [{"name": s.name, **scenario_to_json(s.script)} for s in scenarios]
    data = {"format": FORMAT, "version": SCENARIO_VERSION, "scenarios": listed}
    files.save(path, f"{json.dumps(data, ensure_ascii=False, indent=2)}\n".encode(errors="replace"))


def _scenarios(data: Json) -> list[Scenario]:
    if data.get("format") != FORMAT:
        raise ShapeError(f"“format” must be “{FORMAT}”")
    if (version := json_form.member(data, "version", 1)) > SCENARIO_VERSION:
        raise ProblemError(TOO_NEW.at(version=version))
    scenarios = [
        Scenario(
            json_form.member(each, "name", ""),
            scenario_from_json(each),
            json_form.elements(each, "aliases", str),
        )
        for each in json_form.elements(data, "scenarios", dict)
    ]
    if not all(scenario.name.strip() and steps_of(scenario.script) for scenario in scenarios):
        raise ShapeError("every scenario must have a “name” and “steps”")
    return scenarios

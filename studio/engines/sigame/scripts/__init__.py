"""Question types as data: built in, named in a package, or kept in a file."""

from studio.engines.sigame.scripts.library import (
    builtin_aliases,
    builtin_types,
    example_scenarios,
    script_of,
    type_of,
)
from studio.engines.sigame.scripts.named import (
    first_value,
    named_scenarios,
    renamed_scenario,
    scenario_name,
    wanted_params,
    with_scenario,
    with_script,
)
from studio.engines.sigame.scripts.plans import steps_to_json
from studio.engines.sigame.scripts.scenario_files import (
    Scenario,
    read_json,
    read_scenarios,
    write_scenarios,
)
from studio.engines.sigame.scripts.type_names import type_label
from studio.engines.sigame.steps.prices import price_choices
from studio.engines.sigame.steps.registry import STEP_TYPES, plan_of, specs_of, with_argument
from studio.engines.sigame.steps.step_type import ParamKind, ParamSpec

__all__ = [
    "STEP_TYPES",
    "ParamKind",
    "ParamSpec",
    "Scenario",
    "builtin_aliases",
    "builtin_types",
    "example_scenarios",
    "first_value",
    "named_scenarios",
    "plan_of",
    "price_choices",
    "read_json",
    "read_scenarios",
    "renamed_scenario",
    "scenario_name",
    "script_of",
    "specs_of",
    "steps_to_json",
    "type_label",
    "type_of",
    "wanted_params",
    "with_argument",
    "with_scenario",
    "with_script",
    "write_scenarios",
]

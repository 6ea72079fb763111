"""Question types as data: built in, named in a package, or kept in a file."""

from studio.engines.sigame.runtime.formulas import Values, evaluate, formula_fault
from studio.engines.sigame.runtime.outcomes import Outcome
from studio.engines.sigame.scripts.flow import (
    with_step,
    with_step_added,
    with_step_moved,
    with_transition,
    without_step,
)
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
    with_scenario,
    with_script,
)
from studio.engines.sigame.scripts.parameters import (
    OFFICIAL_PARAMS,
    OWN_PARAMS,
    fresh_name,
    parameter_label,
    parameters_of,
    wanted_params,
    with_declaration,
    with_parameter_renamed,
    without_declaration,
)
from studio.engines.sigame.scripts.plans import steps_to_json
from studio.engines.sigame.scripts.scenario_files import (
    SCENARIO_VERSION,
    Scenario,
    read_json,
    read_scenarios,
    scenario_from_json,
    scenario_to_json,
    write_scenarios,
)
from studio.engines.sigame.scripts.type_names import type_label
from studio.engines.sigame.steps.declarations import (
    Declaration,
    declarations_of,
    script_with,
    steps_of,
    with_defaults,
)
from studio.engines.sigame.steps.prices import price_choices
from studio.engines.sigame.steps.registry import (
    STEP_TYPES,
    outcomes_of,
    plan_of,
    specs_of,
    transitions_of,
    unofficial_parts,
    with_argument,
)
from studio.engines.sigame.steps.step_type import END, ParamKind, ParamSpec, answers_in
from studio.engines.sigame.steps.transitions import Transition

__all__ = [
    "END",
    "OFFICIAL_PARAMS",
    "OWN_PARAMS",
    "SCENARIO_VERSION",
    "STEP_TYPES",
    "Declaration",
    "Outcome",
    "ParamKind",
    "ParamSpec",
    "Scenario",
    "Transition",
    "Values",
    "answers_in",
    "builtin_aliases",
    "builtin_types",
    "declarations_of",
    "evaluate",
    "example_scenarios",
    "first_value",
    "formula_fault",
    "fresh_name",
    "named_scenarios",
    "outcomes_of",
    "parameter_label",
    "parameters_of",
    "plan_of",
    "price_choices",
    "read_json",
    "read_scenarios",
    "renamed_scenario",
    "scenario_from_json",
    "scenario_name",
    "scenario_to_json",
    "script_of",
    "script_with",
    "specs_of",
    "steps_of",
    "steps_to_json",
    "transitions_of",
    "type_label",
    "type_of",
    "unofficial_parts",
    "wanted_params",
    "with_argument",
    "with_declaration",
    "with_defaults",
    "with_parameter_renamed",
    "with_scenario",
    "with_script",
    "with_step",
    "with_step_added",
    "with_step_moved",
    "with_transition",
    "without_declaration",
    "without_step",
    "write_scenarios",
]

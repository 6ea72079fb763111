"""Replays saves on a story: what changed and why, breakpoints, recordings and coverage."""

from studio.engines.donjon.replay.breakpoints import (
    ConditionBreakpoint,
    LineBreakpoints,
    SourceLine,
)
from studio.engines.donjon.replay.checks import ConvertToUtf8, encoding_warnings, story_problems
from studio.engines.donjon.replay.coverage import Coverage
from studio.engines.donjon.replay.export import prepare_for_file, undos_in, with_timezone
from studio.engines.donjon.replay.facts import (
    CARRIED,
    Aspect,
    ChangeCause,
    Subject,
    WorldChange,
    causes,
    changes,
    inflected_state,
    value_of,
)
from studio.engines.donjon.replay.failures import (
    Failure,
    FailureKind,
    FailureReport,
    possible_meanings,
    synonym_sentence,
)
from studio.engines.donjon.replay.live import (
    LiveMove,
    Timer,
    Timers,
    fresh_seed,
    new_game,
    timer_move,
    typed_move,
)
from studio.engines.donjon.replay.outputs import readable
from studio.engines.donjon.replay.recordings import (
    StepComparison,
    StepVerdict,
    Verifier,
    accept,
    each_expectation,
    expectations,
    expecting,
)
from studio.engines.donjon.replay.refusals import why_not
from studio.engines.donjon.replay.replayer import (
    Misread,
    Replayer,
    Turn,
    step_problems,
    timezone_named,
)
from studio.engines.donjon.replay.scenario_diff import (
    Difference,
    is_same_story,
    scenario_differences,
)
from studio.engines.donjon.replay.stories import (
    STORY_SUFFIX,
    as_source,
    compile_embedded,
    in_embedded_scenario,
    saves_of,
    story_beside,
    unused_save_path,
)
from studio.engines.donjon.replay.watches import (
    ValueReader,
    Watch,
    changing_instruction,
    last_change,
)
from studio.engines.donjon.replay.why import Reason, ReasonKind, explain
from studio.engines.donjon.replay.word_diff import DiffKind, DiffRun, marked
from studio.engines.donjon.runtime.interventions import Intervention, InterventionKind

__all__ = [
    "CARRIED",
    "STORY_SUFFIX",
    "Aspect",
    "ChangeCause",
    "ConditionBreakpoint",
    "ConvertToUtf8",
    "Coverage",
    "DiffKind",
    "DiffRun",
    "Difference",
    "Failure",
    "FailureKind",
    "FailureReport",
    "Intervention",
    "InterventionKind",
    "LineBreakpoints",
    "LiveMove",
    "Misread",
    "Reason",
    "ReasonKind",
    "Replayer",
    "SourceLine",
    "StepComparison",
    "StepVerdict",
    "Subject",
    "Timer",
    "Timers",
    "Turn",
    "ValueReader",
    "Verifier",
    "Watch",
    "WorldChange",
    "accept",
    "as_source",
    "causes",
    "changes",
    "changing_instruction",
    "compile_embedded",
    "each_expectation",
    "encoding_warnings",
    "expectations",
    "expecting",
    "explain",
    "fresh_seed",
    "in_embedded_scenario",
    "inflected_state",
    "is_same_story",
    "last_change",
    "marked",
    "new_game",
    "possible_meanings",
    "prepare_for_file",
    "readable",
    "saves_of",
    "scenario_differences",
    "step_problems",
    "story_beside",
    "story_problems",
    "synonym_sentence",
    "timer_move",
    "timezone_named",
    "typed_move",
    "undos_in",
    "unused_save_path",
    "value_of",
    "why_not",
    "with_timezone",
]

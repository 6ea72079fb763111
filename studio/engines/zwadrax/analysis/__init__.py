"""Explains a level, suggests edits and repairs solutions. See docs/zwadrax/analysis.md."""

from studio.engines.zwadrax.analysis.difficulty import Rating, rate
from studio.engines.zwadrax.analysis.edits import TileEdit, edited
from studio.engines.zwadrax.analysis.explanation import Explanation, explain, point_of_no_return
from studio.engines.zwadrax.analysis.needs import Needs, find_needs, without
from studio.engines.zwadrax.analysis.plans import PlanStep, StepKind, plan_length, plan_of
from studio.engines.zwadrax.analysis.remedies import Remedy
from studio.engines.zwadrax.analysis.repair import repair_in_slices, repaired
from studio.engines.zwadrax.analysis.variants import Goal, Suggestions, Variant, suggest

__all__ = [
    "Explanation",
    "Goal",
    "Needs",
    "PlanStep",
    "Rating",
    "Remedy",
    "StepKind",
    "Suggestions",
    "TileEdit",
    "Variant",
    "edited",
    "explain",
    "find_needs",
    "plan_length",
    "plan_of",
    "point_of_no_return",
    "rate",
    "repair_in_slices",
    "repaired",
    "suggest",
    "without",
]

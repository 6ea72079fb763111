"""Saves and recordings: every layout that Donjon FI has used, read and written."""

from studio.engines.donjon.saves.conversion import (
    Undos,
    convert,
    layout_for,
    official_engine_warnings,
)
from studio.engines.donjon.saves.model import (
    RECORDING_SUFFIXES,
    SAVE_SUFFIXES,
    Expected,
    Layout,
    PendingRoutine,
    Save,
    SaveEntry,
    version_name,
)
from studio.engines.donjon.saves.problems import NO_FIRST_SEED, OLD_VERSION, OTHER_LAYOUT, StepPlace
from studio.engines.donjon.saves.reading import LoadedSave, parse_save, read_save
from studio.engines.donjon.saves.steps import Step, StepKind
from studio.engines.donjon.saves.writing import can_hold, encode_save

__all__ = [
    "NO_FIRST_SEED",
    "OLD_VERSION",
    "OTHER_LAYOUT",
    "RECORDING_SUFFIXES",
    "SAVE_SUFFIXES",
    "Expected",
    "Layout",
    "LoadedSave",
    "PendingRoutine",
    "Save",
    "SaveEntry",
    "Step",
    "StepKind",
    "StepPlace",
    "Undos",
    "can_hold",
    "convert",
    "encode_save",
    "layout_for",
    "official_engine_warnings",
    "parse_save",
    "read_save",
    "version_name",
]

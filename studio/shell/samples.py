"""Samples open as the user's own copies, so the installed ones stay as they are."""

from pathlib import Path

from studio.core import files
from studio.core.data import data_path
from studio.core.file_errors import writing
from studio.shell.i18n import current_language
from studio.shell.plugin import Plugin, Sample
from studio.shell.storage import user_path


def preferred_sample(plugin: Plugin) -> Sample:
    spoken = (sample for sample in plugin.samples if sample.language == current_language())
    return next(spoken, plugin.samples[0])


def copy_of_sample(plugin: Plugin, sample: Sample) -> Path:
    """Copy those of a game's samples that the user lacks. One that was edited is kept."""
    originals, copies = data_path("samples", plugin.name), user_path("samples", plugin.name)
    for original in originals.rglob("*"):
        copy = copies / original.relative_to(originals)
        if original.is_file() and not copy.exists():
            with writing(copy):
                copy.parent.mkdir(parents=True, exist_ok=True)
            files.copy_file(original, copy)
    return copies / sample.file

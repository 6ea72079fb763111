"""The Donjon FI inspector and save debugger."""

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.editors.donjon.file_types import ACTIONS_PREFERENCE, SAVE_OR_RECORDING, STORY
from studio.shell.plugin import Command, FilePreference, Plugin, Sample

PLUGIN = Plugin(
    name="donjon",
    title="Donjon FI",
    summary=QT_TRANSLATE_NOOP("donjon", "Write a story, play it, and debug your testers' saves."),
    editor="studio.editors.donjon.editor:DonjonEditor",
    file_types=(STORY, SAVE_OR_RECORDING),
    new_documents=(Command(QT_TRANSLATE_NOOP("donjon", "New Donjon story"), "new_story", "new"),),
    samples=(
        Sample(QT_TRANSLATE_NOOP("donjon", "A short story"), "phare.djn"),
        Sample(QT_TRANSLATE_NOOP("donjon", "A save to debug"), "phare-coffre-bloque.sol"),
        Sample(QT_TRANSLATE_NOOP("donjon", "A recording as a test"), "phare.rec"),
    ),
    preferences=(
        FilePreference(
            ACTIONS_PREFERENCE,
            QT_TRANSLATE_NOOP("donjon", "Standard actions"),
            QT_TRANSLATE_NOOP(
                "donjon", "An actions.djn to use in place of ours, unless one is beside the story."
            ),
            STORY,
        ),
    ),
)

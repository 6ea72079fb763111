"""The zwadrax level editor."""

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.editors.zwadrax.documents.file_types import LEVEL_FILES, SOLUTION_FILES
from studio.shell.plugin import Command, Plugin, Sample

PLUGIN = Plugin(
    name="zwadrax",
    title="zwadrax",
    summary=QT_TRANSLATE_NOOP("zwadrax", "Draw and wire puzzles while a solver checks them."),
    editor="studio.editors.zwadrax.editor:LevelEditor",
    file_types=(LEVEL_FILES, SOLUTION_FILES),
    new_documents=(
        Command(QT_TRANSLATE_NOOP("zwadrax", "New zwadrax level…"), "new_level", "new"),
    ),
    samples=(
        Sample(QT_TRANSLATE_NOOP("zwadrax", "Two shafts: a puzzle"), "11-two-shafts.zwl"),
        Sample(QT_TRANSLATE_NOOP("zwadrax", "Lifts: a first level"), "07-lifts.zwl"),
    ),
    commands=(
        Command(QT_TRANSLATE_NOOP("zwadrax", "Open level sets…"), "open_level_sets", "grid"),
    ),
)

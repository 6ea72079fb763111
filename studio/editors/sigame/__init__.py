"""The SIGame package editor."""

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.shell.file_types import FileType
from studio.shell.plugin import Command, Plugin, Sample

PACKAGE_TYPE = FileType(QT_TRANSLATE_NOOP("SIGame", "SIGame package"), (".siq",))
READABLE_TYPE = FileType(PACKAGE_TYPE.name, (".siq", "content.xml"))
"""The XML of an unzipped package opens too, but is saved as an archive."""

PLUGIN = Plugin(
    name="sigame",
    title="SIGame",
    summary=QT_TRANSLATE_NOOP("SIGame", "Write quiz packages and play their questions."),
    editor="studio.editors.sigame.editor:PackageEditor",
    file_types=(READABLE_TYPE,),
    new_documents=(
        Command(QT_TRANSLATE_NOOP("SIGame", "New SIGame package…"), "new_package", "new"),
    ),
    samples=(
        Sample(QT_TRANSLATE_NOOP("SIGame", "Quiz in English"), "cabinet-of-curiosities.siq", "en"),
        Sample(QT_TRANSLATE_NOOP("SIGame", "Quiz in Russian"), "vsyakaya-vsyachina.siq", "ru"),
    ),
    commands=(
        Command(
            QT_TRANSLATE_NOOP("SIGame", "Find in a folder of packages…"), "search_folder", "find"
        ),
    ),
    import_types=(
        FileType(
            QT_TRANSLATE_NOOP("SIGame", "Questions as text"), (".txt", ".docx", ".yaml", ".yml")
        ),
        FileType(QT_TRANSLATE_NOOP("SIGame", "Table of questions"), (".csv", ".tsv", ".xlsx")),
    ),
)

"""The SIGame package editor."""

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.shell.file_types import FileType
from studio.shell.plugin import Command, Plugin, Sample

PACKAGE_TYPE = FileType(QT_TRANSLATE_NOOP("SIGame", "SIGame package"), (".siq",))

PLUGIN = Plugin(
    name="sigame",
    title="SIGame",
    summary=QT_TRANSLATE_NOOP("SIGame", "Write quiz packages and play their questions."),
    editor="studio.editors.sigame.editor:PackageEditor",
    file_types=(PACKAGE_TYPE,),
    new_documents=(Command(QT_TRANSLATE_NOOP("SIGame", "New package…"), "new_package", "new"),),
    samples=(
        Sample(QT_TRANSLATE_NOOP("SIGame", "Quiz in English"), "cabinet-of-curiosities.siq", "en"),
        Sample(QT_TRANSLATE_NOOP("SIGame", "Quiz in Russian"), "vsyakaya-vsyachina.siq", "ru"),
    ),
    import_types=(
        FileType(QT_TRANSLATE_NOOP("SIGame", "Questions as text"), (".txt",)),
        FileType(QT_TRANSLATE_NOOP("SIGame", "Table of questions"), (".csv", ".tsv", ".xlsx")),
    ),
)

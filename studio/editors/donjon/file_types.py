"""The kinds of file that the Donjon editor opens. Read at start, so it imports no engine."""

from typing import Final

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.shell.file_types import FileType

STORY: Final = FileType(QT_TRANSLATE_NOOP("donjon", "Donjon story"), (".djn",))
SAVE: Final = FileType(QT_TRANSLATE_NOOP("donjon", "Donjon save"), (".sol", ".sav"))
RECORDING: Final = FileType(QT_TRANSLATE_NOOP("donjon", "Donjon recording"), (".rec", ".tst"))
SAVE_OR_RECORDING: Final = FileType(
    QT_TRANSLATE_NOOP("donjon", "Donjon save or recording"), SAVE.suffixes + RECORDING.suffixes
)

ACTIONS_PREFERENCE: Final = "donjon/actions"

"""The files that the level editor opens."""

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.shell.file_types import FileType

LEVEL_FILES = FileType(QT_TRANSLATE_NOOP("zwadrax", "zwadrax level"), (".zwl",))
SOLUTION_FILES = FileType(QT_TRANSLATE_NOOP("zwadrax", "zwadrax solution"), (".zws",))

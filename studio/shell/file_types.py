"""Kinds of file, as the choosers and the Files dock know them."""

from dataclasses import dataclass
from pathlib import Path

from studio.core.messages import Text
from studio.shell.i18n import translate


@dataclass(frozen=True, slots=True)
class FileType:
    """A name, and how the files' names end: in lower case, the usual ending first."""

    name: Text
    suffixes: tuple[str, ...]

    def matches(self, path: Path) -> bool:
        return path.name.lower().endswith(self.suffixes)

    @property
    def patterns(self) -> str:
        return " ".join(f"*{suffix}" for suffix in self.suffixes)

    @property
    def name_filter(self) -> str:
        return f"{translate(self.name)} ({self.patterns})"

"""Where in a package a problem is."""

from collections.abc import Mapping
from dataclasses import dataclass

from studio.core import problems
from studio.core.messages import QT_TRANSLATE_NOOP, Message, listed

_LEVELS = {
    "round": QT_TRANSLATE_NOOP("sigame", "round {number}"),
    "theme": QT_TRANSLATE_NOOP("sigame", "theme {number}"),
    "question": QT_TRANSLATE_NOOP("sigame", "question {number}"),
    "step": QT_TRANSLATE_NOOP("sigame", "step {number}"),
}
_PACKAGE = QT_TRANSLATE_NOOP("sigame", "package")
_FILE = QT_TRANSLATE_NOOP("sigame", "file {name}")


@dataclass(frozen=True, slots=True)
class Place(problems.Place):
    """A round, theme, question, step or packed file. Empty means the package as a whole."""

    address: tuple[int, ...] = ()
    uid: int | None = None
    field: str = ""
    """`name`, `price`, `type`, `right`, `wrong`, `script`, `logo`, or a parameter's name."""
    step: int | None = None
    media: tuple[str, str] | None = None
    """The folder and name of a packed file."""

    def __str__(self) -> str:
        numbers = ".".join(f"{level[0]}{number}" for level, number in self._numbers().items())
        return numbers or "/".join(self.media or ("package",))

    def describe(self) -> Message:
        parts = [Message(_LEVELS[level], number=n) for level, n in self._numbers().items()]
        described = listed(*parts) if parts else None
        if isinstance(described, Message):
            return described
        return Message(_FILE, name="/".join(self.media)) if self.media else Message(_PACKAGE)

    def to_json(self) -> Mapping[str, object]:
        return self._numbers() | ({"media": "/".join(self.media)} if self.media else {})

    def _numbers(self) -> dict[str, int]:
        indexes = self.address if self.step is None else (*self.address, self.step)
        return {level: index + 1 for level, index in zip(_LEVELS, indexes, strict=False)}

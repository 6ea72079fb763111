"""The base class of the tools."""

from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QObject, Qt, Signal

from studio.editors.zwadrax.tools.edit_state import EditState
from studio.engines.zwadrax import Cell, Tile


@dataclass(frozen=True, slots=True)
class Pointer:
    """Where the mouse or the keyboard's cursor is. The cell may lie off the map."""

    cell: Cell
    shift: bool = False
    wire: Cell | None = None
    """The switch of the wire that passes under the mouse."""


class Tool(QObject):
    """A gesture is `press`, any number of `move`s, then `release` or `cancel`."""

    finished = Signal()
    """The tool has finished, so the previous one may become current again."""

    spans: ClassVar[bool] = False
    """Whether a gesture by keyboard has two ends, each given with Enter."""
    shape: ClassVar[Qt.CursorShape] = Qt.CursorShape.CrossCursor

    def __init__(self, state: EditState, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._state = state
        self._anchor: Cell | None = None

    @property
    def busy(self) -> bool:
        """Whether a gesture is under way."""
        return self._anchor is not None

    @property
    def ghost(self) -> Tile | None:
        return None

    def hint(self) -> str:
        """Return one line that says what to do next."""
        raise NotImplementedError

    def press(self, pointer: Pointer) -> None:
        self._anchor = pointer.cell
        self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        """The pointer has moved, during a gesture or not."""

    def release(self, pointer: Pointer) -> None:
        self._anchor = None

    def enter(self, pointer: Pointer) -> None:
        """Act on the Enter key as on the mouse button."""
        if self.busy:
            self.release(pointer)
            return
        self.press(pointer)
        if not self.spans:
            self.release(pointer)

    def cancel(self) -> None:
        self._anchor = None
        self._state.drop_draft()

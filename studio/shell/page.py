"""The base class of whatever fills a tab of the window."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from studio.shell.actions import Entry, Menu
from studio.shell.jobs import Job


class Bookmark(NamedTuple):
    """It names the plugin whose editor can show a page again, and what the page shows."""

    plugin: str
    path: Path


class Page(QWidget):
    """A page's tab shows its `windowTitle` and `windowIcon`."""

    status_changed = Signal()
    """The modified mark or a document's path changed."""

    MANUAL_PAGE: ClassVar[str] = "window.md"
    """F1 opens this page of the manual."""

    def __init__(self) -> None:
        super().__init__()
        self.outline: QWidget | None = None
        """What the Outline dock shows while this page is in front."""
        self._menu_entries: dict[Menu, list[Entry]] = {menu: [] for menu in Menu}

    def add_to_menu(self, menu: Menu, entries: Iterable[Entry]) -> None:
        """Add a group of commands to the menu bar, and so to the command palette."""
        self._menu_entries[menu] += [None, *entries]

    def menu_entries(self, menu: Menu) -> Sequence[Entry]:
        return self._menu_entries[menu]

    @property
    def outline_is_empty(self) -> bool:
        """Whether the outline has nothing to list, so that its dock need not take any room."""
        return False

    @property
    def bookmark(self) -> Bookmark | None:
        """A page without a document that has one comes back at the next start."""
        return None

    @property
    def is_modified(self) -> bool:
        return False

    @property
    def is_busy(self) -> bool:
        """Whether the page has yet to show its content. A screenshot waits for that."""
        return any(job.is_running for job in self.findChildren(Job))

    def shut_down(self) -> None:
        """Stop all work and sound, before the page is deleted."""
        for job in self.findChildren(Job):
            job.close()

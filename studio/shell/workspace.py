"""What a tab may ask of the window."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QWidget

from studio.core.problems import Problem, ProblemError
from studio.core.progress import CancelledError
from studio.shell.document import AnyDocument
from studio.shell.preferences import Preferences

if TYPE_CHECKING:
    from studio.shell.page import Page


class Workspace(Protocol):
    """Each method tells the user of a failure itself, and then returns `None` or `False`."""

    @property
    def window(self) -> QWidget:
        """The parent for dialogs."""

    @property
    def preferences(self) -> Preferences: ...

    @property
    def pages(self) -> Sequence[Page]:
        """Every open tab."""

    def open(self, path: Path) -> Page | None:
        """Show a file, opening it if need be."""

    def load(self, path: Path) -> AnyDocument | None:
        """Read a file as a new document, for the caller to put in a tab."""

    def find(self, path: Path) -> AnyDocument | None:
        """The open document of this file."""

    def add(self, document: AnyDocument) -> Page | None:
        """Show a new document, in a tab that wants it or in its own."""

    def show_page(self, page: Page) -> None:
        """Bring a page to the front, adding it as a tab if it is not one."""

    def close_page(self, page: Page) -> bool:
        """Close a tab, asking first about unsaved work."""

    def save(self, document: AnyDocument, target: Path | None = None) -> bool:
        """Save at `target`, else at the document's path, else where the user says."""

    def save_as(self, document: AnyDocument) -> bool: ...

    def confirm_closing(self, documents: Sequence[AnyDocument]) -> bool:
        """Offer to save those that are modified; `False` if the user would rather keep them."""

    def report(self, problem: Problem) -> None:
        """Tell of a failure, in a banner."""

    def show_status(self, text: str) -> None:
        """Say something in the status bar for a few seconds."""


@contextmanager
def reporting(workspace: Workspace) -> Iterator[None]:
    """End the block quietly if the user cancels, and with a banner if it fails."""
    try:
        yield
    except CancelledError:
        pass
    except ProblemError as error:
        workspace.report(error.problem)

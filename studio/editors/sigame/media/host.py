"""What commands that work on a whole package have in common."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from studio.core.file_errors import problem_of
from studio.core.problems import ProblemError
from studio.core.progress import CancelledError
from studio.core.worker import WorkerError
from studio.engines.sigame import Package
from studio.shell.dialogs import show_error
from studio.shell.document import CHANGED_MEANWHILE
from studio.shell.i18n import describe

_MAX_LINES = 8


class PackageHost(QObject):
    """Reads the current package and proposes new ones. Its owner turns each into an undo step."""

    edited = Signal(object, str)
    """The new package, and the name of the undo step."""
    notified = Signal(str)
    """A short report, for the status bar."""

    def __init__(self, current: Callable[[], Package], parent: QWidget) -> None:
        super().__init__(parent)
        self.widget = parent
        self._current = current

    @property
    def package(self) -> Package:
        return self._current()

    def propose(self, package: Package, text: str) -> None:
        if package is not self.package:
            self.edited.emit(package, text)

    def require_unchanged(self, before: Package) -> None:
        """Raise `ProblemError` unless this is still the package. A reload may come in any wait."""
        if self.package is not before:
            raise ProblemError(CHANGED_MEANWHILE.at())

    @contextmanager
    def attempt(self, failure: str) -> Iterator[None]:
        """Ends the block quietly if the user cancels, and with a dialog if it fails."""
        try:
            yield
        except CancelledError:
            self.notified.emit(self.tr("Cancelled. Nothing was changed."))
        except ProblemError as error:
            self.show_failures(failure, [describe(error.problem)])
        except WorkerError as error:
            self.show_failures(failure, [describe(problem_of(error))])

    def show_failures(self, summary: str, lines: Sequence[str]) -> None:
        shown = list(lines[:_MAX_LINES])
        if len(lines) > _MAX_LINES:
            shown.append(self.tr("…and %n more.", "", len(lines) - _MAX_LINES))
        if shown:
            show_error(self.widget, summary, "\n".join(shown))

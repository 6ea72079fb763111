"""The problems of one tab, less the warnings that the author has dismissed."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QObject, Signal

from studio.core.problems import Problem
from studio.shell.document import AnyDocument
from studio.shell.problems.dismissals import (
    Dismissal,
    load_dismissals,
    store_dismissals,
    subject_of,
)


class ProblemList(QObject):
    """Dismissals belong to the tab's main document, and follow it when it is saved elsewhere."""

    changed = Signal()
    dismissals_changed = Signal()

    def __init__(
        self, document: AnyDocument, anchor: Callable[[Problem], str], parent: QObject
    ) -> None:
        """`anchor` names a problem's place in a way that survives edits elsewhere."""
        super().__init__(parent)
        self.shown: Sequence[Problem] = ()
        self.dismissed: Sequence[Problem] = ()
        self._found: Sequence[Problem] = ()
        self._document, self._anchor, self._path = document, anchor, document.path
        self._dismissals = load_dismissals(self._path) if self._path else frozenset()
        document.status_changed.connect(self._follow_path)

    def set_problems(self, problems: Iterable[Problem]) -> None:
        self._found = tuple(problems)
        self._publish()

    def kept(self, problems: Iterable[Problem]) -> list[Problem]:
        """Leave out the dismissed warnings, for a view that draws marks of its own."""
        return self._split(problems)[0]

    def is_kind_dismissed(self, problem: Problem) -> bool:
        return Dismissal(problem.code) in self._dismissals

    def dismiss(self, problem: Problem) -> None:
        self._set_dismissals(self._dismissals | {self._dismissal_of(problem)})

    def dismiss_kind(self, problem: Problem) -> None:
        self._set_dismissals(self._dismissals | {Dismissal(problem.code)})

    def restore(self, problem: Problem) -> None:
        """Show a warning again, and with it the rest of its kind if that was dismissed."""
        covering = {self._dismissal_of(problem), Dismissal(problem.code)}
        self._set_dismissals(self._dismissals - covering)

    def restore_all(self) -> None:
        self._set_dismissals(frozenset())

    def _dismissal_of(self, problem: Problem) -> Dismissal:
        path = problem.path
        name = path.name if path and path != self._path else ""
        # Numbers are left out, since they may be lines or sizes that change with any edit.
        words = (each for each in problem.message.parameters.values() if isinstance(each, str))
        return Dismissal(problem.code, subject_of([name, self._anchor(problem), *words]))

    def _split(self, problems: Iterable[Problem]) -> tuple[list[Problem], list[Problem]]:
        codes = {each.code for each in self._dismissals}
        shown: list[Problem] = []
        dismissed: list[Problem] = []
        for problem in problems:
            is_dismissed = (
                problem.code in codes
                and not problem.is_error
                and (
                    self.is_kind_dismissed(problem)
                    or self._dismissal_of(problem) in self._dismissals
                )
            )
            (dismissed if is_dismissed else shown).append(problem)
        return shown, dismissed

    def _publish(self) -> None:
        shown, dismissed = map(tuple, self._split(self._found))
        if (shown, dismissed) != (self.shown, self.dismissed):
            self.shown, self.dismissed = shown, dismissed
            self.changed.emit()

    def _set_dismissals(self, dismissals: frozenset[Dismissal]) -> None:
        self._dismissals = dismissals
        if self._path is not None:
            store_dismissals(self._path, dismissals)
        self._publish()
        self.dismissals_changed.emit()

    def _follow_path(self) -> None:
        if (path := self._document.path) is not None and path != self._path:
            self._path = path
            store_dismissals(path, self._dismissals)

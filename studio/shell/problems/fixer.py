"""The one route by which a tab's fixes are offered and applied."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from time import perf_counter
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from studio.core.fixes import AnyFixTarget, Repair, fix_all
from studio.core.problems import Fix, Problem, Request, TextPlace
from studio.shell.actions import fill, make_action
from studio.shell.i18n import translate
from studio.shell.jobs import SlicedJob, Slices
from studio.shell.problems.problem_list import ProblemList
from studio.shell.widgets.plain_text import without_mnemonic

_Request = TypeVar("_Request", bound=Request)

_IDLE_MS = 700
_MAX_IDLE_TRIAL_SECONDS = 0.15


class Fixer(QObject):
    """A tab says what its edits act on, and who carries out its requests."""

    applying = Signal(Problem)
    """An edit for this problem is about to be written, so the tab may bring its place forward."""
    refusals_changed = Signal()
    announced = Signal(str)
    failed = Signal(Exception)

    def __init__(self, problem_list: ProblemList, parent: QObject) -> None:
        super().__init__(parent)
        self.explain: Callable[[Problem], object] | None = None
        """A game that has a reference shows the entry for a problem in a text."""
        self._list = problem_list
        self._targets: list[AnyFixTarget] = []
        self._handlers: dict[type[Request], Callable[[Problem, Any], object]] = {}
        self._fixing, self._trying = SlicedJob(self), SlicedJob(self)
        self._fixing.finished.connect(self.announced.emit)
        self._fixing.failed.connect(self.failed)

    @staticmethod
    def of(view: QWidget) -> Fixer | None:
        """Return the fixer of the tab that a view is in."""
        fixer = view.findChild(Fixer, options=Qt.FindChildOption.FindDirectChildrenOnly)
        parent = view.parentWidget()
        return fixer or (None if parent is None else Fixer.of(parent))

    def add_target(self, target: AnyFixTarget) -> None:
        self._targets.append(target)

    def add_handler(
        self, kind: type[_Request], handler: Callable[[Problem, _Request], object]
    ) -> None:
        self._handlers[kind] = handler

    def offered(self, problem: Problem) -> list[Fix]:
        """Return the fixes that work. A text fix is tried first, which costs a check."""
        return [fix for fix in problem.fixes if self._offers(problem, fix)]

    def may_fix(self, problem: Problem) -> bool:
        """Tell, at no cost, whether a problem has a fix that is not known to fail."""
        requested = any(type(fix.change) in self._handlers for fix in problem.fixes)
        return requested or self.may_fix_unasked(problem)

    def may_fix_unasked(self, problem: Problem) -> bool:
        """Like `may_fix`, for the fixes that `fix_all` takes."""
        targets = ((self._target_of(problem, fix), fix) for fix in problem.fixes)
        return any(target and not target.has_refused(problem, fix) for target, fix in targets)

    def try_when_idle(self, visible: Callable[[], Iterable[Problem]]) -> None:
        """Try the fixes of the `visible` problems soon, unless checks are slow enough to feel."""
        self._trying.start(self._try(visible), delay_ms=_IDLE_MS)

    def cancel_trials(self) -> None:
        """Stop `try_when_idle`, since the author is editing."""
        self._trying.cancel()

    def apply(self, problem: Problem, fix: Fix) -> None:
        """Make one fix, as one step of undo."""
        if not self._offers(problem, fix):
            self.announced.emit(self.tr("This fix no longer applies."))
        elif (target := self._target_of(problem, fix)) is not None:
            fixed = target.apply(target.read(), [Repair(problem, fix)])
            self.applying.emit(problem)
            target.write(fixed, translate(fix.title))
        elif isinstance(fix.change, Request):
            self._handlers[type(fix.change)](problem, fix.change)

    def fix_all(self, among: Sequence[Problem] | None = None) -> None:
        """Fix every problem, or only those `among`, as one step of undo."""
        self.announced.emit(self.tr("Fixing…"))
        self._fixing.start_now(self._fix_all(among))

    def add_to_menu(self, menu: QMenu, problems: Sequence[Problem]) -> None:
        """Offer the fixes of these problems, then what can be done about their kinds."""
        kinds: dict[str, Problem] = {}
        for problem in problems:
            for fix in self.offered(problem):
                title = without_mnemonic(translate(fix.title))
                make_action(menu, title, partial(self.apply, problem, fix), icon="fix")
                if self._target_of(problem, fix) is not None:
                    kinds[problem.code] = problem
        if len(kinds) == 1:
            self._add_fix_all(menu, [each for each in self._list.shown if each.code in kinds])
        if self.explain is not None and problems and isinstance(problems[0].place, TextPlace):
            title = self.tr("Look it up in the reference")
            make_action(menu, title, partial(self.explain, problems[0]), icon="help")
        warning = next((problem for problem in problems if not problem.is_error), None)
        if warning is not None:
            fill(menu, [None])
            self.add_dismissal(menu, warning)

    def add_dismissal(self, menu: QMenu, warning: Problem, *, kind_only: bool = False) -> None:
        """Offer to dismiss a warning, or to show it again."""
        problems, action = self._list, partial(make_action, menu)
        if problems.is_kind_dismissed(warning):
            action(self.tr("Show warnings of this kind again"), partial(problems.restore, warning))
        elif not kind_only and warning in problems.dismissed:
            action(self.tr("Show this warning again"), partial(problems.restore, warning))
        else:
            if not kind_only:
                action(self.tr("Dismiss this warning"), partial(problems.dismiss, warning))
            title = self.tr("Dismiss warnings of this kind in this document")
            action(title, partial(problems.dismiss_kind, warning))

    def _add_fix_all(self, menu: QMenu, problems: Sequence[Problem]) -> None:
        """Offer to fix these problems of one kind at once, if there are several."""
        if (count := sum(map(self.may_fix_unasked, problems))) > 1:
            title = self.tr("Fix all of this kind ({count})").format(count=count)
            make_action(menu, title, partial(self.fix_all, problems), icon="fix")

    def _target_of(self, problem: Problem, fix: Fix) -> AnyFixTarget | None:
        fitting = (each for each in self._targets if each.accepts(fix) and each.owns(problem))
        return next(fitting, None)

    def _offers(self, problem: Problem, fix: Fix) -> bool:
        target = self._target_of(problem, fix)
        return target.offers(problem, fix) if target else type(fix.change) in self._handlers

    def _try(self, visible: Callable[[], Iterable[Problem]]) -> Slices:
        for problem in list(visible()):
            start = perf_counter()
            if len(self.offered(problem)) < len(problem.fixes):
                self.refusals_changed.emit()
            if perf_counter() - start > _MAX_IDLE_TRIAL_SECONDS:
                return
            yield None

    def _fix_all(self, among: Sequence[Problem] | None) -> Slices:
        shown = self._list.shown
        chosen = set(shown if among is None else among)
        spared = [*self._list.dismissed, *(each for each in shown if each not in chosen)]
        codes = {problem.code for problem in chosen}
        owners = {self._target_of(problem, fix) for problem in chosen for fix in problem.fixes}

        def wanted(problem: Problem, _fix: Fix) -> bool:
            is_dismissed = not problem.is_error and self._list.is_kind_dismissed(problem)
            return not is_dismissed and (among is None or problem.code in codes)

        count = 0
        for target in (each for each in self._targets if each in owners):
            result = yield from fix_all(target, wanted, spared)
            if not target.is_current(result.before):
                return self.tr("The document changed meanwhile, so it was not fixed.")
            if result.repairs:
                self.applying.emit(result.repairs[0].problem)
                target.write(result.after, self.tr("Fix %n problem(s)", "", len(result.repairs)))
                count += len(result.repairs)
        if not count:
            return self.tr("None of these problems can be fixed automatically.")
        return self.tr("%n problem(s) fixed.", "", count)

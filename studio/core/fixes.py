"""Applies fixes to a document's content, for the window and the command line alike."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from studio.core.problems import Edit, Fix, Problem

Value = TypeVar("Value")

_MAX_FIXES_PER_PROBLEM = 20  # one fix may uncover another, and two may undo each other


class Repair(NamedTuple):
    """A problem and the fix that was chosen for it."""

    problem: Problem
    fix: Fix


@dataclass(frozen=True, slots=True)
class Checked(Generic[Value]):
    """A version of the content, with its problems."""

    value: Value
    problems: Sequence[Problem]


@dataclass(frozen=True, slots=True)
class FixResult(Generic[Value]):
    """What `fix_all` made of the content. Nothing is written yet."""

    before: Value
    after: Value
    repairs: Sequence[Repair]


class FixTarget(Generic[Value]):
    """Content that edits of one type act on, held as an immutable value.

    `read` returns the value as it is now, and `check` finds the problems of any value. `write`
    stores a value in one step, and takes that step's title. `owns` picks this content's problems
    where a tab has several targets, and `apply` replaces calling the edit on the value.
    """

    def __init__(
        self,
        edit_type: type[Edit[Any]],
        read: Callable[[], Value],
        check: Callable[[Value], Sequence[Problem]],
        write: Callable[[Value, str], object],
        *,
        owns: Callable[[Problem], bool] = lambda _: True,
        apply: Callable[[Value, Fix], Value] | None = None,
    ) -> None:
        self.read, self.write, self.owns = read, write, owns
        self._edit_type, self._check, self._apply = edit_type, check, apply or _call_edit

    def accepts(self, fix: Fix) -> bool:
        return isinstance(fix.change, self._edit_type)

    def offers(self, problem: Problem, fix: Fix) -> bool:
        """Tell whether a fix is fit to be shown. Finding out may cost a check."""
        return True

    def has_refused(self, problem: Problem, fix: Fix) -> bool:
        """Tell, at no cost, whether `offers` is already known to be false."""
        return False

    def is_current(self, value: Value) -> bool:
        return self.read() is value

    def check(self, value: Value) -> Checked[Value]:
        return Checked(value, self._check(value))

    def independent(self, repairs: Sequence[Repair]) -> Sequence[Repair]:
        """Return the first repair, and those that can be applied along with it."""
        if not _edit_of(repairs[0].fix).is_independent:
            return repairs[:1]
        return [each for each in repairs if _edit_of(each.fix).is_independent]

    def apply(self, value: Value, repairs: Sequence[Repair]) -> Value:
        for _, fix in repairs:
            value = self._apply(value, fix)
        return value

    def attempt(self, before: Checked[Value], repairs: Sequence[Repair]) -> Checked[Value] | None:
        """Return the repaired content, or `None` if a problem stays or errors were added."""
        after = self.check(self.apply(before.value, repairs))
        lost = Counter(p.code for p in before.problems) - Counter(p.code for p in after.problems)
        remaining = set(map(_identity, after.problems))
        is_fixed = all(lost[p.code] or _identity(p) not in remaining for p, _ in repairs)
        return after if is_fixed and _errors(after) <= _errors(before) else None

    def follow(
        self,
        problems: Sequence[Problem],
        before: Checked[Value],
        repairs: Sequence[Repair],
        after: Checked[Value],
    ) -> list[Problem]:
        """Find some problems again after repairs. One that has moved is known by its message."""
        same = set(map(_identity, problems))
        remaining = set(map(_identity, after.problems))
        moved = {(p.code, p.message) for p in problems if _identity(p) not in remaining}
        return [p for p in after.problems if _identity(p) in same or (p.code, p.message) in moved]


AnyFixTarget: TypeAlias = FixTarget[Any]


def fix_all(
    target: FixTarget[Value],
    wanted: Callable[[Problem, Fix], bool] = lambda *_: True,
    spared: Iterable[Problem] = (),
) -> Generator[None, None, FixResult[Value]]:
    """Take the first working fix of each wanted problem but the `spared`, pausing at each check.

    Fixes of one kind are tried together, and in smaller batches when that fails. Certain fixes go
    first, since they often remove the cause of problems whose own fixes are only guesses.
    """
    start = state = target.check(target.read())
    identities = set(map(_identity, spared))
    left_alone = [problem for problem in start.problems if _identity(problem) in identities]
    done: list[Repair] = []
    refused: set[Hashable] = set()
    limit = size = _MAX_FIXES_PER_PROBLEM * len(start.problems)
    done_at_retry = 0
    while len(done) < limit:
        yield None
        identities = set(map(_identity, left_alone))
        open_problems = [each for each in state.problems if _identity(each) not in identities]
        candidates = _candidates(target, open_problems, wanted, refused)
        if not candidates:
            if not refused or len(done) == done_at_retry:
                break
            refused, done_at_retry = set(), len(done)  # they may work now that others are made
            continue
        batch = target.independent(candidates)[:size]
        if (after := target.attempt(state, batch)) is not None:
            left_alone = target.follow(left_alone, state, batch, after)
            state, size = after, min(2 * size, limit)
            done += batch
        elif len(batch) > 1:
            size = len(batch) // 2
        else:
            refused.add((_identity(batch[0].problem), batch[0].fix.title))
    return FixResult(start.value, state.value, done)


def _candidates(
    target: AnyFixTarget,
    problems: Sequence[Problem],
    wanted: Callable[[Problem, Fix], bool],
    refused: set[Hashable],
) -> list[Repair]:
    """Return one repair for each problem of the kind that is to be fixed next."""
    repairs = []
    for problem in problems:
        for fix in filter(target.accepts, problem.fixes):
            if wanted(problem, fix) and (_identity(problem), fix.title) not in refused:
                repairs.append(Repair(problem, fix))
                break
    repairs = [each for each in repairs if each.fix.is_certain] or repairs
    return [each for each in repairs if each.problem.code == repairs[0].problem.code]


def _edit_of(fix: Fix) -> Edit[Any]:
    return cast("Edit[Any]", fix.change)


def _call_edit(value: Value, fix: Fix) -> Value:
    return cast(Value, _edit_of(fix)(value))


def _identity(problem: Problem) -> Hashable:
    return problem.code, problem.path, problem.place, problem.message


def _errors(checked: Checked[Any]) -> int:
    return sum(problem.is_error for problem in checked.problems)

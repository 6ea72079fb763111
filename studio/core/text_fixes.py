"""Fixes for texts, each tried on a copy before it is offered or applied."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeAlias, cast

from studio.core.fixes import Checked, FixTarget, Repair
from studio.core.problems import Fix, Problem, TextEdit, TextEdits, TextPlace, apply_edits

Texts: TypeAlias = Mapping[Path | None, str]
"""The files of one work, each under the path that its problems name."""


class TextTarget(FixTarget[Texts]):
    """Offers a fix only if it removes its problem and breaks nothing that was right.

    A line was right if no error was on it. Fixing an error may uncover warnings anywhere, since
    some checks wait until there are no errors. Fixing a warning may add nothing elsewhere.
    """

    def __init__(
        self,
        read: Callable[[], Texts],
        check: Callable[[Texts], Sequence[Problem]],
        write: Callable[[Texts, str], object],
    ) -> None:
        super().__init__(TextEdits, read, check, write)
        self._baseline: Checked[Texts] | None = None
        self._trials: dict[Repair, bool] = {}

    def offers(self, problem: Problem, fix: Fix) -> bool:
        if self._baseline is None or not self.is_current(self._baseline.value):
            self._baseline, self._trials = self.check(self.read()), {}
        before, repair = self._baseline, Repair(problem, fix)
        if repair not in self._trials:
            # A problem that was found in an earlier text has offsets that would garble this one.
            is_current = problem in before.problems
            self._trials[repair] = is_current and self.attempt(before, [repair]) is not None
        return self._trials[repair]

    def has_refused(self, problem: Problem, fix: Fix) -> bool:
        is_refused = self._trials.get(Repair(problem, fix)) is False
        return is_refused and self._baseline is not None and self.is_current(self._baseline.value)

    def is_current(self, value: Texts) -> bool:
        return self.read() == value

    def independent(self, repairs: Sequence[Repair]) -> Sequence[Repair]:
        chosen: list[Repair] = []
        ends: dict[Path | None, int] = {}
        for repair in repairs:
            edits, path = _edits_of(repair), repair.problem.path
            if min(edit.start for edit in edits) > ends.get(path, -1):
                chosen.append(repair)
                ends[path] = max(edit.end for edit in edits)
        return chosen

    def apply(self, value: Texts, repairs: Sequence[Repair]) -> Texts:
        edits = _edits_by_file(repairs)
        return {path: apply_edits(text, edits[path]) for path, text in value.items()}

    def attempt(self, before: Checked[Texts], repairs: Sequence[Repair]) -> Checked[Texts] | None:
        after = self.check(self.apply(before.value, repairs))
        lines = _LineMap(before.value, _edits_by_file(repairs))
        fixed = [repair.problem for repair in repairs]
        old = Counter(lines.key_before(problem) for problem in before.problems)
        new = Counter(lines.key_after(problem) for problem in after.problems)
        if not Counter(map(lines.key_before, fixed)) <= old - new:
            return None
        wrong = lines.spanned_by([*fixed, *(each for each in before.problems if each.is_error)])
        fixes_an_error = any(problem.is_error for problem in fixed)
        for problem in after.problems:
            if new[key := lines.key_after(problem)] <= old[key]:
                continue
            was_wrong = (problem.path, lines.line_after(problem)) in wrong
            if problem.is_error and not (fixes_an_error and was_wrong):
                return None
            if not (fixes_an_error or was_wrong):
                return None
        return after

    def follow(
        self,
        problems: Sequence[Problem],
        before: Checked[Texts],
        repairs: Sequence[Repair],
        after: Checked[Texts],
    ) -> list[Problem]:
        lines = _LineMap(before.value, _edits_by_file(repairs))
        keys = set(map(lines.key_before, problems))
        return [problem for problem in after.problems if lines.key_after(problem) in keys]


class _LineMap:
    """Numbers lines alike before and after edits. All the lines of one edit count as its first."""

    def __init__(self, texts: Texts, edits: Mapping[Path | None, Sequence[TextEdit]]) -> None:
        self._before: dict[Path | None, list[int]] = {}
        self._after: dict[Path | None, list[int]] = {}
        for path, text in texts.items():
            if edits[path]:
                self._before[path], self._after[path] = _number_lines(text, edits[path])

    def key_before(self, problem: Problem) -> Hashable:
        return _key(problem, _look_up(self._before, problem.path, _lines_of(problem)[0]))

    def key_after(self, problem: Problem) -> Hashable:
        return _key(problem, self.line_after(problem))

    def line_after(self, problem: Problem) -> int:
        return _look_up(self._after, problem.path, _lines_of(problem)[0])

    def spanned_by(self, problems: Iterable[Problem]) -> set[tuple[Path | None, int]]:
        """Return the lines that problems of the text before the edits lie on."""
        return {
            (problem.path, _look_up(self._before, problem.path, line))
            for problem in problems
            for line in _lines_of(problem)
        }


def _number_lines(text: str, edits: Iterable[TextEdit]) -> tuple[list[int], list[int]]:
    """Return a number for each line before and after the edits. Item 0 stands for no line."""
    before, after, done = [0, 1], [0, 1], 0
    for edit in [
        *sorted(edits, key=lambda e: (e.start, e.end)),
        TextEdit(len(text), len(text), ""),
    ]:
        kept = range(len(before), len(before) + text.count("\n", done, edit.start))
        before += kept
        after += kept
        before += [before[-1]] * text.count("\n", edit.start, edit.end)
        after += [after[-1]] * edit.text.count("\n")
        done = edit.end
    return before, after


def _look_up(numbers: Mapping[Path | None, Sequence[int]], path: Path | None, line: int) -> int:
    return numbers[path][min(line, len(numbers[path]) - 1)] if path in numbers else line


def _lines_of(problem: Problem) -> range:
    place = problem.place
    if not isinstance(place, TextPlace):
        return range(1)
    return range(place.line, max(place.line, place.end_line or 0) + 1)


def _key(problem: Problem, line: int) -> Hashable:
    # Numbers are left out, since a message may name a line that the edit has moved.
    words = [str(v) for v in problem.message.parameters.values() if not isinstance(v, int)]
    return problem.path, line, problem.code, *words


def _edits_of(repair: Repair) -> TextEdits:
    return cast(TextEdits, repair.fix.change)


def _edits_by_file(repairs: Iterable[Repair]) -> defaultdict[Path | None, list[TextEdit]]:
    edits: defaultdict[Path | None, list[TextEdit]] = defaultdict(list)
    for repair in repairs:
        edits[repair.problem.path] += _edits_of(repair)
    return edits

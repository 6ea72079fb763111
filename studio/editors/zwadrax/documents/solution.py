"""A `.zws` file that is open."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QUndoCommand

from studio.core.problems import Problem
from studio.editors.zwadrax.documents.file_types import SOLUTION_FILES
from studio.engines.zwadrax import (
    Key,
    Solution,
    check_solution,
    load_solution,
    solution_path,
    write_solution,
)
from studio.shell.document import AnyDocument, Document, Writer, bytes_writer


class SolutionDocument(Document[Solution]):
    FILE_TYPE = SOLUTION_FILES

    def __init__(self, content: Solution, path: Path | None = None) -> None:
        super().__init__(content, path)
        self._solution = content
        self._problems: list[Problem] | None = None
        self.level: AnyDocument | None = None

    @classmethod
    def read(cls, path: Path) -> Solution:
        return load_solution(path)

    @classmethod
    def is_damaged(cls, content: Solution) -> bool:
        """A file that was cut has no keys left, or ends with the first letters of one."""
        last = content.origin.text.rpartition("\n")[2]
        ends_inside_key = bool(last) and any(key != last and key.startswith(last) for key in Key)
        return not content.keys or ends_inside_key

    @classmethod
    def comparable_lines(cls, path: Path) -> list[str]:
        return cls.read(path).origin.text.splitlines()

    @property
    def solution(self) -> Solution:
        return self._solution

    @property
    def keys(self) -> tuple[Key, ...]:
        return self._solution.keys

    @property
    def problems(self) -> list[Problem]:
        if self._problems is None:
            self._problems = check_solution(self._solution)
        return [problem.in_file(self.path) for problem in self._problems]

    @property
    def suggested_path(self) -> Path:
        """The game finds a solution by its level's name, so a new one starts with that."""
        if self.path is not None or self.level is None:
            return super().suggested_path
        return solution_path(self.level.suggested_path, "solution")

    def record(self, start: int, keys: Sequence[Key], title: str) -> None:
        """Replace the keys from `start` on, as one undo step."""
        self.undo_stack.push(_RecordKeys(self, start, tuple(keys), title))

    def rewrite(self, solution: Solution, title: str) -> None:
        """Replace the solution with the same keys in another spelling, as one undo step."""
        self.undo_stack.push(_Rewrite(self, solution, title))

    def reset(self, content: Solution) -> None:
        self._solution, self._problems = content, None
        self.changed.emit()

    def snapshot(self) -> Solution:
        return self._solution

    def writer(self, target: Path) -> Writer:
        return bytes_writer(target, write_solution(self._solution))


class _RecordKeys(QUndoCommand):
    def __init__(self, document: SolutionDocument, start: int, keys: tuple[Key, ...], title: str):
        super().__init__(title)
        self._document, self._start = document, start
        self._before, self._after = document.keys[start:], keys

    def redo(self) -> None:
        self._end_with(self._after)

    def undo(self) -> None:
        self._end_with(self._before)

    def _end_with(self, keys: tuple[Key, ...]) -> None:
        solution = self._document.solution
        self._document.reset(replace(solution, keys=solution.keys[: self._start] + keys))


class _Rewrite(QUndoCommand):
    def __init__(self, document: SolutionDocument, solution: Solution, title: str) -> None:
        super().__init__(title)
        self._document, self._before, self._after = document, document.solution, solution

    def redo(self) -> None:
        self._document.reset(self._after)

    def undo(self) -> None:
        self._document.reset(self._before)

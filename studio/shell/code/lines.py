"""Edits to whole lines: indenting and commenting."""

from __future__ import annotations

from collections.abc import Iterator

from studio.core.problems import TextEdit


def indentation(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def indent(text: str, start: int, end: int, unit: str) -> list[TextEdit]:
    return [TextEdit(at, at, unit) for at, line in _selected(text, start, end) if line]


def unindent(text: str, start: int, end: int, unit: str) -> list[TextEdit]:
    return [
        TextEdit(at, at + (1 if line[:1] == "\t" else min(len(indentation(line)), len(unit))), "")
        for at, line in _selected(text, start, end)
    ]


def toggle_comment(text: str, start: int, end: int, prefix: str) -> list[TextEdit]:
    """Comment the lines out, or back in if every one of them is a comment."""
    lines = [(at, line) for at, line in _selected(text, start, end) if line.strip()]
    if not all(line.lstrip(" \t").startswith(prefix) for _, line in lines):
        margin = min(len(indentation(line)) for _, line in lines)
        return [TextEdit(at + margin, at + margin, f"{prefix} ") for at, _ in lines]
    marks = [at + len(indentation(line)) for at, line in lines]
    return [TextEdit(at, at + len(prefix) + text.startswith(f"{prefix} ", at), "") for at in marks]


def _selected(text: str, start: int, end: int) -> Iterator[tuple[int, str]]:
    """Give each line that a selection covers a part of, with its offset."""
    at = text.rfind("\n", 0, start) + 1
    stop = text.find("\n", max(start, end - 1))
    for line in text[at : stop if stop >= 0 else len(text)].split("\n"):
        yield at, line
        at += len(line) + 1

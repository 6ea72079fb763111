"""The edits of a save's steps, each one command. Steps are numbered from 1."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from studio.editors.donjon.documents.save import SaveDocument
from studio.engines.donjon import Step
from studio.engines.donjon.saves import SaveEntry


def insert_steps(document: SaveDocument, after: int, steps: Sequence[Step]) -> None:
    title = QCoreApplication.translate("StepEdits", "Insert %n step(s)", "", len(steps))
    document.splice(after, 0, [SaveEntry(step) for step in steps], title)


def change_step(document: SaveDocument, number: int, step: Step) -> None:
    """What a recording expected of the old step says nothing of a new one, so it is dropped."""
    entry = document.save.entries[number - 1]
    if step != entry.step:
        title = QCoreApplication.translate("StepEdits", "Change step")
        document.splice(number - 1, 1, [replace(entry, step=step, expected=None)], title)


def delete_steps(document: SaveDocument, numbers: Sequence[int]) -> None:
    first, last, doomed = min(numbers), max(numbers), set(numbers)
    entries = document.save.entries
    kept = [entries[number - 1] for number in range(first, last + 1) if number not in doomed]
    title = QCoreApplication.translate("StepEdits", "Delete %n step(s)", "", len(doomed))
    document.splice(first - 1, last - first + 1, kept, title)


def move_steps(document: SaveDocument, numbers: Sequence[int], after: int) -> range:
    """Gather steps after the step numbered `after`, and give their new numbers."""
    first, last, moved = min(*numbers, after + 1), max(*numbers, after), set(numbers)
    others = [number for number in range(first, last + 1) if number not in moved]
    ahead = [number for number in others if number <= after]
    order = [*ahead, *sorted(moved), *others[len(ahead) :]]
    entries = document.save.entries
    title = QCoreApplication.translate("StepEdits", "Move %n step(s)", "", len(moved))
    document.splice(first - 1, len(order), [entries[number - 1] for number in order], title)
    return range(first + len(ahead), first + len(ahead) + len(moved))


def play_on(document: SaveDocument, after: int, steps: Sequence[Step]) -> None:
    """Take another way from a step: these replace all that followed it."""
    title = QCoreApplication.translate("StepEdits", "Play “{text}”").format(text=steps[0].value)
    later = len(document.save.entries) - after
    document.splice(after, later, [SaveEntry(step) for step in steps], title)

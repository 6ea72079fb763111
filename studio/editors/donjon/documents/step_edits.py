"""The edits of a save's steps, each one command. Steps are numbered from 1."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from studio.core.play_tree import common_length
from studio.editors.donjon.documents.save import SaveDocument
from studio.engines.donjon import Step
from studio.engines.donjon.saves import Save, SaveEntry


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


def append_played(document: SaveDocument, steps: Sequence[Step]) -> None:
    title = QCoreApplication.translate("StepEdits", "Play “{text}”").format(text=steps[0].value)
    document.splice(len(document.save.entries), 0, [SaveEntry(step) for step in steps], title)


def take_branch(document: SaveDocument, branch: Save) -> None:
    """Replace the game in a file. It keeps its layout, and the outputs of the steps that stay."""
    old = document.save
    opens_alike = (old.seed, old.opening_clock) == (branch.seed, branch.opening_clock)
    shared = common_length(tuple(old.steps), tuple(branch.steps)) if opens_alike else 0
    new = replace(
        old,
        entries=old.entries[:shared] + tuple(map(SaveEntry, branch.steps[shared:])),
        opening_clock=branch.opening_clock,
        opening=old.opening if opens_alike else None,
        timezone=branch.timezone,
        pending_routines=branch.pending_routines,
    )
    document.replace_save(new, QCoreApplication.translate("StepEdits", "Save a branch"))

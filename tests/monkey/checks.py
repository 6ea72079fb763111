"""What the monkey holds the studio to, whatever it does."""

import logging
import sys
import threading
import traceback
from dataclasses import fields, is_dataclass
from functools import partial

from shiboken6 import isValid

ABOUT_THE_FILE = frozenset({"problems", "warnings", "is_worth_keeping", "data"})
"""Fields of a content that describe the file that was read, and that a save resets."""
GUESSED = frozenset({"format"})
"""A file of plain ASCII, or of one line, cannot tell its encoding or its line ending."""


def difference(expected, found, ignored=frozenset(), place="content"):
    """Say where two contents first differ, or return `None`."""
    if expected is found or expected == found:
        return None
    if callable(getattr(expected, "digest", None)):  # media, compared by content
        return difference(expected.digest(), found.digest(), place=place)
    if type(expected) is type(found) and is_dataclass(expected):
        names = (each.name for each in fields(expected) if each.compare)
        parts = [
            (f".{n}", getattr(expected, n), getattr(found, n)) for n in names if n not in ignored
        ]
    elif isinstance(expected, tuple) and isinstance(found, tuple) and len(expected) == len(found):
        names = getattr(expected, "_fields", range(len(expected)))
        pairs = zip(names, expected, found, strict=True)
        parts = [(f"[{name}]", one, other) for name, one, other in pairs if name not in ignored]
    else:
        if isinstance(expected, str) and isinstance(found, str):
            pairs = enumerate(zip(expected, found, strict=False))
            at = next((at for at, (a, b) in pairs if a != b), min(len(expected), len(found)))
            expected, found = expected[max(at - 20, 0) :], found[max(at - 20, 0) :]
        return f"{place} should be {expected!r:.300}, and is {found!r:.300}"
    inner = (difference(one, other, ignored, place + name) for name, one, other in parts)
    return next(filter(None, inner), None)


class Checks(logging.Handler):
    """Collects `faults`: exceptions, logged errors, and undos and saves that lose something."""

    def __init__(self, monkeypatch):
        super().__init__(logging.ERROR)
        self.faults = []
        self.undos = self.saves = 0
        self._histories = {}
        self._indexes = {}
        log = logging.getLogger("studio")
        monkeypatch.setattr(log, "handlers", [*log.handlers, self])
        monkeypatch.setattr(sys, "excepthook", lambda _kind, error, _trace: self.raised(error))
        monkeypatch.setattr(threading, "excepthook", lambda hook: self.raised(hook.exc_value))

    def raised(self, error):
        self.faults.append("An exception escaped:\n" + "".join(traceback.format_exception(error)))

    def emit(self, record):
        self.faults.append(f"A fault was logged: {self.format(record)}")

    def watch(self, documents):
        """Call it before each action, with all that are open."""
        for document in documents:
            stack = document.undo_stack
            if document not in self._histories:
                stack.indexChanged.connect(partial(self._follow_history, document))
                document.saved.connect(partial(self._read_back, document))
            self._histories.setdefault(document, {}).setdefault(stack.index(), document.snapshot())
            self._indexes[document] = stack.index()

    def compare(self, complaint, document, expected, found, ignored=ABOUT_THE_FILE):
        if told := difference(expected, found, ignored):
            self.faults.append(f"{complaint} {document.title}: {told}")

    def _follow_history(self, document, index):
        history = self._histories[document]
        if not isValid(document) or not isValid(document.undo_stack):
            return
        if not document.undo_stack.count():
            history.clear()
        elif index >= self._indexes[document]:  # a new, merged or redone command
            history[index] = document.snapshot()
        elif index in history:
            self.undos += 1
            self.compare("Undo did not restore", document, history[index], document.snapshot())
        self._indexes[document] = index

    def _read_back(self, document):
        if not document.is_modified:
            self.saves += 1
            contents = document.snapshot(), document.read(document.path)
            complaint = "A save read back differently in"
            self.compare(complaint, document, *contents, ABOUT_THE_FILE | GUESSED)

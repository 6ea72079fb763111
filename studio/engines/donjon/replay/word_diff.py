"""Shows how two texts differ, word by word."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import StrEnum

_TOKEN = re.compile(r"\w+|\n|[^\S\n]+|.")
_SAME_LOOK = str.maketrans({"’": "'", "\u00a0": " ", "\u202f": " "})


class DiffKind(StrEnum):
    """Whether a run of words was kept, removed or added."""

    KEPT = "kept"
    REMOVED = "removed"
    ADDED = "added"


@dataclass(frozen=True, slots=True)
class DiffRun:
    """Consecutive words that were all kept, all removed or all added."""

    edit: DiffKind
    text: str


def word_diff(old: str, new: str, *, exact: bool = True) -> list[DiffRun]:
    """The runs that turn `old` into `new`. Unless `exact`, look-alike characters are equal."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    left, right = ([_key(token, exact) for token in tokens] for tokens in (before, after))
    runs: list[DiffRun] = []
    removed = added = ""
    for tag, start, end, new_start, new_end in SequenceMatcher(None, left, right).get_opcodes():
        text = "".join(after[new_start:new_end])
        # A lone space between two changes would chop a rewritten sentence into confetti.
        if tag != "equal" or (text == " " and (removed or added) and end < len(before)):
            removed, added = removed + "".join(before[start:end]), added + text
        else:
            runs += [
                DiffRun(DiffKind.REMOVED, removed),
                DiffRun(DiffKind.ADDED, added),
                DiffRun(DiffKind.KEPT, text),
            ]
            removed = added = ""
    runs += [DiffRun(DiffKind.REMOVED, removed), DiffRun(DiffKind.ADDED, added)]
    return [run for run in runs if run.text]


def marked(runs: list[DiffRun]) -> str:
    """The diff as `git diff --word-diff` prints it."""
    forms = {DiffKind.KEPT: "{}", DiffKind.REMOVED: "[-{}-]", DiffKind.ADDED: "{{+{}+}}"}
    return "".join(forms[run.edit].format(run.text) for run in runs)


def _key(token: str, exact: bool) -> str:
    return token if exact else token.translate(_SAME_LOOK)

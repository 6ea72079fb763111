"""Shows how two texts differ, word by word."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import StrEnum

_TOKEN = re.compile(r"\w+|\n|[^\S\n]+|.")
_SAME_LOOK = str.maketrans({"’": "'", "\u00a0": " ", "\u202f": " "})


class Edit(StrEnum):
    """What became of a run of words."""

    KEPT = "kept"
    REMOVED = "removed"
    ADDED = "added"


@dataclass(frozen=True, slots=True)
class Words:
    """A run of words with one fate."""

    edit: Edit
    text: str


def word_diff(old: str, new: str, *, exact: bool = True) -> list[Words]:
    """The runs that turn `old` into `new`. Unless `exact`, look-alike characters are equal."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    left, right = ([_key(token, exact) for token in tokens] for tokens in (before, after))
    runs: list[Words] = []
    removed = added = ""
    for tag, start, end, new_start, new_end in SequenceMatcher(None, left, right).get_opcodes():
        text = "".join(after[new_start:new_end])
        # A lone space between two changes would chop a rewritten sentence into confetti.
        if tag != "equal" or (text == " " and (removed or added) and end < len(before)):
            removed, added = removed + "".join(before[start:end]), added + text
        else:
            runs += [Words(Edit.REMOVED, removed), Words(Edit.ADDED, added), Words(Edit.KEPT, text)]
            removed = added = ""
    runs += [Words(Edit.REMOVED, removed), Words(Edit.ADDED, added)]
    return [run for run in runs if run.text]


def marked(runs: list[Words]) -> str:
    """The diff as `git diff --word-diff` prints it."""
    forms = {Edit.KEPT: "{}", Edit.REMOVED: "[-{}-]", Edit.ADDED: "{{+{}+}}"}
    return "".join(forms[run.edit].format(run.text) for run in runs)


def _key(token: str, exact: bool) -> str:
    return token if exact else token.translate(_SAME_LOOK)

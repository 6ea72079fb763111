"""Generates the experiments: each form of the grammar, with each sort of operand.

`forms.txt` has the forms, and says how they are written.
"""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from tools.donjon_oracle.frames import Experiment

FORMS = Path(__file__).with_name("forms.txt")

_HOLE = re.compile(r"\{\{(.*?)\}\}")
_SUBJECT = re.compile(r"(?<= )@(?!\w)")
_CONTRACTIONS = {" de le ": " du ", " de les ": " des ", " ,": ",", " .": ".", "[ ": "["}


def experiments() -> list[Experiment]:
    return list(dict.fromkeys(_read(FORMS.read_text("utf-8"))))


def _read(text: str) -> Iterator[Experiment]:
    operands: dict[str, list[str]] = {}
    sort, contexts = "", [""]
    for line in text.replace("\n  ", " ").splitlines():
        if not line or line.startswith("#"):
            continue
        if found := re.fullmatch(r"([A-Z_]+) = (.*)", line):
            operands[found[1]] = _choices(found[2], operands)
        elif found := re.fullmatch(r"== (\w+)(?: in (.*))?", line):
            sort, contexts = found[1], (found[2] or "").split(", ")
        else:
            for context, code in product(contexts, _expand(line, operands)):
                yield Experiment(sort, context, code)


def _choices(written: str, operands: dict[str, list[str]]) -> list[str]:
    items = (item.strip() for item in written.split(";"))
    return [choice for item in items for choice in operands.get(item, [item])]


def _expand(form: str, operands: dict[str, list[str]]) -> Iterator[str]:
    pieces = _HOLE.split(form)
    options = [_choices(each, operands) if n % 2 else [each] for n, each in enumerate(pieces)]
    for chosen in product(*options):
        code = " ".join("".join(chosen).split())
        code = _SUBJECT.sub(code.partition(" est ")[0], code)
        for loose, contracted in _CONTRACTIONS.items():
            code = code.replace(loose, contracted)
        yield code

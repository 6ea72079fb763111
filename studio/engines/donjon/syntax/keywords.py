"""The one table of the language's keywords and forms.

The parser, the highlighter, completion and the reference all read it. It is written in French,
as the language is.
"""

import csv
from enum import Enum
from typing import NamedTuple

from studio.core.data import data_path
from studio.engines.donjon.french.phrases import plain, split_words
from studio.engines.donjon.french.words import fold


class Role(Enum):
    """Where a keyword stands. The values are those of the table's first column."""

    SECTION = "section"
    BLOCK = "block"
    HEADING = "heading"
    """It opens one part of an action, a routine or someone's reactions."""
    BRANCH = "branch"
    DECLARATION = "declaration"
    SETTING = "setting"
    """It opens a sentence at the top level that declares no element."""
    INSTRUCTION = "instruction"
    CONDITION = "condition"
    PHRASE = "phrase"
    VARIABLE = "variable"
    PASSAGE = "passage"
    TAG = "tag"
    """It is followed by a name, in brackets."""
    INSERTION = "insertion"
    """It opens a tag of any other form."""


class Keyword(NamedTuple):
    """Some words of the language. One that is only a part of another's form has no `form`."""

    role: Role
    text: str
    form: str
    example: str
    summary: str

    @property
    def head(self) -> str:
        """The first word, in lower case."""
        return plain(split_words(self.text)[0].removesuffix(":"))

    @property
    def ending(self) -> str:
        """The words that close the block that this opens, if it opens one."""
        _, found, keyword = self.form.rpartition(" fin ")
        return f"fin {keyword}" if found else ""


def _read() -> tuple[Keyword, ...]:
    lines = data_path("resources", "donjon", "keywords.tsv").read_text("utf-8").splitlines()
    _, *rows = csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    cells = ([*row, "", "", ""][:5] for row in rows)
    return tuple(
        Keyword(Role(role), text, form, example.replace("\\n", "\n"), summary)
        for role, text, form, example, summary in cells
    )


KEYWORDS = _read()


def keywords_in(*roles: Role) -> list[Keyword]:
    return [each for each in KEYWORDS if each.role in roles]


def heads(*roles: Role) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.head for each in keywords_in(*roles)))


def folded_heads(*roles: Role) -> tuple[str, ...]:
    return tuple(map(fold, heads(*roles)))


def endings(*roles: Role) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.ending for each in keywords_in(*roles) if each.ending))


# A person with one reaction may have it in the singular.
OUTER_KEYWORDS = (*folded_heads(Role.BLOCK), "reaction")
"""The folded words that open a block at the top level."""

"""Lists the manual's pages, and searches them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from studio.core.data import data_path

_ENTRY = re.compile(r"^## (?P<part>.+)|^- \[.+?\]\((?P<page>[^)#]+)\)", re.MULTILINE)
_HEADING = re.compile(r"^#{1,4} (.+)\n", re.MULTILINE)
_CODE_BLOCK = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
_LINK_TARGET = re.compile(r"\]\([^)]*\)")


class Section(NamedTuple):
    heading: str
    text: str


@dataclass(frozen=True, slots=True)
class ManualPage:
    part: str
    path: Path
    sections: tuple[Section, ...]

    @property
    def title(self) -> str:
        return self.sections[0].heading


def manual_path(name: str) -> Path:
    return data_path("docs", name).resolve()


def in_language(path: Path, language: str) -> Path:
    """Return `page.ru.md` for `page.md`, if there is such a translation."""
    translated = path.with_suffix(f".{language}.md")
    return translated if translated.is_file() else path


@cache
def manual_pages(language: str) -> tuple[ManualPage, ...]:
    """Return the pages that the table of contents names, in its order."""
    pages, part = [], ""
    for entry in _ENTRY.finditer(manual_path("README.md").read_text("utf-8")):
        part = entry["part"] or part
        if entry["page"]:
            path = in_language(manual_path(entry["page"]), language)
            _, *pieces = _HEADING.split(_prose(path.read_text("utf-8")))
            pages.append(ManualPage(part, path, tuple(map(Section, pieces[::2], pieces[1::2]))))
    return tuple(pages)


def search(language: str, query: str) -> list[tuple[ManualPage, Section]]:
    """Return the sections that hold every word. Those with the most in their heading come first."""
    words = query.casefold().split()

    def found() -> Iterator[tuple[tuple[int, int], ManualPage, Section]]:
        for page in manual_pages(language):
            for section in page.sections:
                heading, text = section.heading.casefold(), section.text.casefold()
                if all(word in heading or word in text for word in words):
                    rank = -sum(word in heading for word in words), -sum(map(text.count, words))
                    yield rank, page, section

    return [(page, section) for _, page, section in sorted(found(), key=lambda each: each[0])]


def anchor_of(heading: str) -> str:
    """Return what follows `#` in a link to a heading."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _prose(markdown: str) -> str:
    return _LINK_TARGET.sub("]", _CODE_BLOCK.sub("", markdown))

"""The reference, in French as the language is: keywords, verbs and recipes."""

from __future__ import annotations

import re
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from studio.core.data import data_path
from studio.engines.donjon.analysis.lexical import SegmentKind, segment_before
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax.keywords import KEYWORDS, Keyword, Role
from studio.engines.donjon.world.story import Story

_IN_BRACKETS = (Role.PASSAGE, Role.TAG, Role.INSERTION)
_OPENERS = (Role.SECTION, Role.BLOCK, Role.HEADING, Role.BRANCH, Role.SETTING, Role.INSTRUCTION)
_WALKTHROUGH = "-- Essayez :"


class Chapter(Enum):
    """A part of the reference."""

    RECIPES = auto()
    DECLARATIONS = auto()
    BLOCKS = auto()
    INSTRUCTIONS = auto()
    CONDITIONS = auto()
    TAGS = auto()
    VERBS = auto()


_CHAPTERS = {
    **dict.fromkeys((Role.SECTION, Role.DECLARATION, Role.SETTING), Chapter.DECLARATIONS),
    **dict.fromkeys((Role.BLOCK, Role.HEADING, Role.BRANCH), Chapter.BLOCKS),
    Role.INSTRUCTION: Chapter.INSTRUCTIONS,
    **dict.fromkeys((Role.CONDITION, Role.PHRASE, Role.VARIABLE), Chapter.CONDITIONS),
    **dict.fromkeys(_IN_BRACKETS, Chapter.TAGS),
}


class Article(NamedTuple):
    """One entry. A recipe's `example` is a whole story, which its `commands` win."""

    chapter: Chapter
    title: str
    summary: str
    form: str = ""
    example: str = ""
    commands: tuple[str, ...] = ()


def articles(story: Story | None) -> list[Article]:
    """The verbs are those of the story, its own included."""
    keywords = (_article(each) for each in KEYWORDS if each.form)
    return [*recipes(), *keywords, *(_verbs(story) if story else ())]


@cache
def recipes() -> tuple[Article, ...]:
    """Each file opens with three comments: a title, a summary, and the commands to try."""
    found = []
    for path in sorted(data_path("resources", "donjon", "recipes").glob("*.djn")):
        title, summary, commands, source = path.read_text("utf-8").split("\n", 3)
        steps = tuple(each.strip() for each in commands.removeprefix(_WALKTHROUGH).split(";"))
        title, summary = title.removeprefix("-- "), summary.removeprefix("-- ")
        found.append(Article(Chapter.RECIPES, title, summary, "", source.lstrip("\n"), steps))
    return tuple(found)


def article_at(text: str, offset: int) -> Article | None:
    """The entry of the keyword under a cursor."""
    piece = segment_before(text, offset)
    if piece.zone in (SegmentKind.TEXT, SegmentKind.COMMENT):
        return None
    start, line = _line_at(text, offset)
    is_tag = piece.zone is SegmentKind.TAG
    found = [
        (each.role in _IN_BRACKETS, len(each.text), each)
        for each in KEYWORDS
        if each.form and (is_tag or each.role not in _IN_BRACKETS)
        for match in _pattern(each).finditer(line)
        if match.start() <= offset - start <= match.end()
    ]
    return _article(max(found, key=lambda each: each[:2])[2]) if found else None


def article_for_mistake(text: str, offset: int) -> Article:
    """The entry of the keyword at a mistake, else of its sentence, else of declarations."""
    if (article := article_at(text, offset)) is not None:
        return article
    start, line = _line_at(text, offset)
    matches = ((each, m) for each in KEYWORDS if each.form for m in _pattern(each).finditer(line))
    ranked = [
        (each.role in _OPENERS and not line[: match.start()].strip(), len(each.text), each)
        for each, match in matches
        if each.role not in _IN_BRACKETS or "[" in line[: offset - start]
    ]
    first = next(each for each in KEYWORDS if each.role is Role.DECLARATION and each.form)
    return _article(max(ranked, key=lambda each: each[:2])[2] if ranked else first)


def block_ending(keyword: str) -> str:
    """The words that close the block that a keyword opens, or nothing."""
    opens = (each for each in KEYWORDS if each.role in (Role.BLOCK, Role.BRANCH, Role.INSTRUCTION))
    return next((each.ending for each in opens if fold(each.text) == fold(keyword)), "")


def _line_at(text: str, offset: int) -> tuple[int, str]:
    start, end = text.rfind("\n", 0, offset) + 1, text.find("\n", offset)
    return start, text[start : None if end < 0 else end]


@cache
def _pattern(keyword: Keyword) -> re.Pattern[str]:
    words = re.sub("['’]", "['’]", re.escape(keyword.text.removesuffix(":")))
    return re.compile(rf"(?<!\w){words}(?!\w)", re.IGNORECASE)


def _article(keyword: Keyword) -> Article:
    title = keyword.text.removesuffix(":")
    return Article(_CHAPTERS[keyword.role], title, keyword.summary, keyword.form, keyword.example)


def _verbs(story: Story) -> list[Article]:
    found = []
    for verb in sorted({action.verb for action in story.actions}, key=fold):
        forms = [" ".join(a.heading.text.split()[1:]) for a in story.actions if a.verb == verb]
        others = (word for word, some in story.verbs.items() if any(a.verb == verb for a in some))
        synonyms = {fold(word): word for word in sorted(others) if fold(word) != fold(verb)}
        summary = f"Synonymes : {', '.join(synonyms.values())}." if synonyms else ""
        shown = "\n".join(each.removesuffix(":") for each in forms)
        found.append(Article(Chapter.VERBS, verb, summary, shown))
    return found

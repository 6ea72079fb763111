"""Offers the words and names that fit where an author is typing."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from studio.engines.donjon.analysis.lexical import SegmentKind, segment_before
from studio.engines.donjon.compiler.settings import SETTING_NAMES
from studio.engines.donjon.french.words import capitalise, feminine, fold
from studio.engines.donjon.syntax.keywords import Role, endings, heads, keywords_in
from studio.engines.donjon.syntax.tags import CLOCK_TAGS
from studio.engines.donjon.world.kinds import BUILT_IN_KINDS
from studio.engines.donjon.world.states import BUILT_IN_STATES
from studio.engines.donjon.world.story import Story

_STRUCTURE = (Role.BLOCK, Role.HEADING, Role.BRANCH)
_OPENING_ROLES = (
    Role.BLOCK,
    Role.SETTING,
    Role.INSTRUCTION,
    Role.BRANCH,
    Role.HEADING,
    Role.SECTION,
)
_OPENERS = (
    *(each.text for role in _OPENING_ROLES for each in keywords_in(role)),
    *endings(*_STRUCTURE),
    *(each.text for each in keywords_in(Role.DECLARATION) if each.text[0].isupper()),
)
_TAGS = (*(each.text for each in keywords_in(Role.PASSAGE, Role.INSERTION, Role.TAG)), *CLOCK_TAGS)
_VARIABLES = heads(Role.VARIABLE)
_PHRASES = [each.text for each in keywords_in(Role.CONDITION, Role.PHRASE) if each.text != "est"]
_WORD_START = re.compile(r"(?<![\w-])\w")
_CLAUSE = re.compile(r"[^.:]*\Z")
_LONGEST_NAME = 6


class SuggestionKind(Enum):
    """The kind of a suggested word."""

    KEYWORD = auto()
    ELEMENT = auto()
    SETTING = auto()
    KIND = auto()
    STATE = auto()
    VERB = auto()
    ROUTINE = auto()


class Suggestion(NamedTuple):
    """`text` would replace everything from `start` up to the cursor. An element has a `kind`."""

    start: int
    text: str
    role: SuggestionKind
    kind: str = ""


# What the folded words before the cursor call for. The first that fits applies.
_EXPECTED = (
    (r"^(des)?activer $", (SuggestionKind.SETTING,)),
    (r"\b(executer|annuler) (la )?routine $", (SuggestionKind.ROUTINE,)),
    (
        r"^(regle (avant|apres|remplacer)|action) $|\bl'action $|^regle .* ou $",
        (SuggestionKind.VERB,),
    ),
    (r"\b(est|sont|pas) (un|une|des) $", (SuggestionKind.KIND,)),
    (r"\b(dans|sur|sous|vers|de|du|le|la|les|avec) $|\b[ld]'$|[@#&]$", (SuggestionKind.ELEMENT,)),
    (
        r"\b(est|sont|pas|plus)\b(?!.*\b(le|la|les|du|l')\b)",
        (SuggestionKind.STATE, SuggestionKind.KEYWORD),
    ),
    (r"", (SuggestionKind.ELEMENT, SuggestionKind.KEYWORD, SuggestionKind.STATE)),
)


def suggestions(story: Story | None, text: str, offset: int) -> list[Suggestion]:
    """What completes the words before `offset`. Nothing is offered in prose or in a comment."""
    piece = segment_before(text, offset)
    if piece.zone in (SegmentKind.TEXT, SegmentKind.COMMENT):
        return []
    clause = _CLAUSE.search(text, piece.start, offset)
    first = clause.start() if clause else piece.start
    starts = [word.start() for word in _WORD_START.finditer(text, first, offset)][-_LONGEST_NAME:]
    if not text[first:offset][-1:].isalnum():
        starts.append(offset)
    found: dict[str, Suggestion] = {}
    for start in starts:  # the more words an offer takes in, the better it is
        typed, before = text[start:offset], fold(text[first:start]).lstrip()
        for word, role, kind in _vocabulary(story, before, piece.zone):
            if fold(word).startswith(fold(typed)):
                written = capitalise(word) if typed[:1].isupper() else word
                found.setdefault(word, Suggestion(start, written, role, kind))
    return [each for each in found.values() if each.text != text[each.start : offset]]


def _vocabulary(
    story: Story | None, before: str, zone: SegmentKind
) -> Iterator[tuple[str, SuggestionKind, str]]:
    opens_sentence = not before or (before.startswith("si ") and before.endswith(", "))
    if opens_sentence:
        yield from (
            (word, SuggestionKind.KEYWORD, "")
            for word in (_TAGS if zone is SegmentKind.TAG else _OPENERS)
        )
        return
    for role in next(roles for pattern, roles in _EXPECTED if re.search(pattern, before)):
        if role is SuggestionKind.ELEMENT and story:
            named = {element.names.label.bare: element.kind.name for element in story.elements}
            yield from ((name, role, named[name]) for name in sorted(named, key=fold))
        yield from ((word, role, "") for word in _words(story, role))


def _words(story: Story | None, role: SuggestionKind) -> Iterable[str]:
    match role:
        case SuggestionKind.KEYWORD:
            return _PHRASES
        case SuggestionKind.SETTING:
            return SETTING_NAMES
        case SuggestionKind.ELEMENT:
            return _VARIABLES
        case SuggestionKind.KIND:
            kinds = story.kinds.values() if story else BUILT_IN_KINDS
            return sorted((kind.name for kind in kinds), key=fold)
        case SuggestionKind.STATE:
            states = [rules.name for rules in story.states] if story else BUILT_IN_STATES
            return [form for name in sorted(states, key=fold) for form in (name, feminine(name))]
        case SuggestionKind.VERB:
            return sorted(story.verbs if story else (), key=fold)
        case SuggestionKind.ROUTINE:
            routines = [forms[-1] for forms in story.routines.values()] if story else []
            return sorted(each.name for each in routines if not each.span.source.stock)

"""Splits a line into code, prose, tags and comments, for highlighting and completion."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

_TAG = r'\[(?:[^\[\]"\n]++|"[^"\[\]\n]*+")*+\]'
_IN_CODE = re.compile(r'"|--')
_IN_TEXT = re.compile(rf'\\[\[\]]|"|{_TAG}')
_UP_TO_OPEN_TEXT = re.compile(rf'(?:[^"-]++|--.*|-|"(?:[^"\[\\]++|\\[\[\]]|{_TAG}|[^"])*+")*+')
_OPEN_TAG = re.compile(r"(?<!\\)\[[^\[\]]*\Z")


class SegmentKind(Enum):
    """The kind of a part of a line. A text includes its quotes, and a tag its brackets."""

    CODE = auto()
    TEXT = auto()
    TAG = auto()
    COMMENT = auto()


class Segment(NamedTuple):
    """Characters of a line, from `start` up to `end`."""

    start: int
    end: int
    zone: SegmentKind


def scan(line: str, in_text: bool) -> list[Segment]:
    """Split a line into segments. The last one, even if empty, is still open at its end."""
    pieces: list[Segment] = []
    start = at = 0
    while found := (_IN_TEXT if in_text else _IN_CODE).search(line, at):
        at = found.end()
        if found[0] == "--":
            comment = Segment(found.start(), len(line), SegmentKind.COMMENT)
            return [*pieces, Segment(start, found.start(), SegmentKind.CODE), comment]
        if found[0] == '"':
            end = at if in_text else found.start()
            pieces.append(Segment(start, end, SegmentKind.TEXT if in_text else SegmentKind.CODE))
            start, in_text = end, not in_text
        elif found[0][0] == "[":
            pieces += [
                Segment(start, found.start(), SegmentKind.TEXT),
                Segment(*found.span(), SegmentKind.TAG),
            ]
            start = at
    return [*pieces, Segment(start, len(line), SegmentKind.TEXT if in_text else SegmentKind.CODE)]


def ends_in_text(line: str, in_text: bool) -> bool:
    return scan(line, in_text)[-1].zone is SegmentKind.TEXT if '"' in line else in_text


def lines(text: str) -> Iterator[tuple[int, str, bool]]:
    """Each line with its number from 1, and whether it carries on a quoted text."""
    in_text = False
    for number, line in enumerate(text.split("\n"), 1):
        yield number, line, in_text
        in_text = ends_in_text(line, in_text)


def segment_before(text: str, offset: int) -> Segment:
    """Return the segment being typed at an offset. A tag's starts after its bracket."""
    margin = text.rfind("\n", 0, offset) + 1
    line, closed = text[margin:offset], _UP_TO_OPEN_TEXT.match(text, 0, margin)
    start, _, zone = scan(line, closed is None or closed.end() < margin)[-1]
    if zone is SegmentKind.TEXT and (tag := _OPEN_TAG.search(line, start)):
        start, zone = tag.start() + 1, SegmentKind.TAG
    return Segment(margin + start, offset, zone)

"""Tells code from prose one line at a time, which is how an editor meets a text."""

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


class Zone(Enum):
    """What a part of a line is. A text takes in its quotes, and a tag its brackets."""

    CODE = auto()
    TEXT = auto()
    TAG = auto()
    COMMENT = auto()


class Piece(NamedTuple):
    """Characters of a line, from `start` up to `end`."""

    start: int
    end: int
    zone: Zone


def scan(line: str, in_text: bool) -> list[Piece]:
    """Cut a line that starts in a text or not. Its last piece, even empty, is what stays open."""
    pieces: list[Piece] = []
    start = at = 0
    while found := (_IN_TEXT if in_text else _IN_CODE).search(line, at):
        at = found.end()
        if found[0] == "--":
            comment = Piece(found.start(), len(line), Zone.COMMENT)
            return [*pieces, Piece(start, found.start(), Zone.CODE), comment]
        if found[0] == '"':
            end = at if in_text else found.start()
            pieces.append(Piece(start, end, Zone.TEXT if in_text else Zone.CODE))
            start, in_text = end, not in_text
        elif found[0][0] == "[":
            pieces += [Piece(start, found.start(), Zone.TEXT), Piece(*found.span(), Zone.TAG)]
            start = at
    return [*pieces, Piece(start, len(line), Zone.TEXT if in_text else Zone.CODE)]


def ends_in_text(line: str, in_text: bool) -> bool:
    return scan(line, in_text)[-1].zone is Zone.TEXT if '"' in line else in_text


def lines(text: str) -> Iterator[tuple[int, str, bool]]:
    """Each line with its number from 1, and whether it carries on a quoted text."""
    in_text = False
    for number, line in enumerate(text.split("\n"), 1):
        yield number, line, in_text
        in_text = ends_in_text(line, in_text)


def piece_before(text: str, offset: int) -> Piece:
    """The piece that is being typed at an offset. That of a tag starts after its bracket."""
    margin = text.rfind("\n", 0, offset) + 1
    line, closed = text[margin:offset], _UP_TO_OPEN_TEXT.match(text, 0, margin)
    start, _, zone = scan(line, closed is None or closed.end() < margin)[-1]
    if zone is Zone.TEXT and (tag := _OPEN_TAG.search(line, start)):
        start, zone = tag.start() + 1, Zone.TAG
    return Piece(margin + start, offset, zone)

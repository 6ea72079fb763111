"""Resolves the `{…}` codes of a step's output into styled runs, spaces and line breaks."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from studio.engines.donjon.runtime.events import (
    Event,
    ImageShown,
    Printed,
    Run,
    ScreenCleared,
    ScreenShown,
    Style,
    Waited,
)

_CODE = re.compile(r"(\{[a-zA-Z<>]\}|\{[-/*_=+@0-7]|[-/*_=+@0-7]\}|\n)")
_APOSTROPHE = re.compile(r"(?<=\w)'(?=\w)")
_STYLES = {
    "*": Style.BOLD,
    "/": Style.ITALIC,
    "_": Style.UNDERLINED,
    "+": Style.IMPORTANT,
    "=": Style.HIGHLIGHTED,
    "-": Style.COMMAND,
    "@": Style.CODE,
}
_SPACES = {"{e}": " ", "{i}": "\u00a0", "{t}": "\u00a0" * 4, "{r}": "\u00a0" * 4}
_NEW_LINES = frozenset({"\n", "{n}", "{N}", "{l}"})
_PUNCTUATION = (".", "?", "!", "…", ":")
_BREAKING = (Waited, ImageShown, ScreenCleared, ScreenShown)


def without_codes(markup: str) -> str:
    return "".join(_cut(markup)[::2]) if "}" in markup or "{" in markup else markup


class _Layout(NamedTuple):
    """What the text so far means for the next. Of its `last` character, only the class is kept."""

    style: int = 0
    last: str = ""
    breaks: int = 0
    break_is_soft: bool = False
    may_need_space: bool = False
    trims: bool = False


def format_output(events: Iterable[Event]) -> tuple[Event, ...]:
    """The same events, with the runs of each `Printed` filled in."""
    layout, formatted = _START, []
    for event in events:
        if type(event) is Printed:
            runs, layout = _format(event.markup, layout)
            event = Printed(event.span, event.markup, event.authored, runs)
        elif isinstance(event, _BREAKING):
            _, layout = _format("{U}", layout)
        formatted.append(event)
    return tuple(formatted)


_START = _Layout()


@lru_cache(maxsize=8192)
def _format(markup: str, layout: _Layout) -> tuple[tuple[Run, ...], _Layout]:
    return _Formatter(layout).format(markup)


@lru_cache(maxsize=4096)
def _cut(markup: str) -> tuple[str, ...]:
    """Prose and codes by turns."""
    return tuple(_CODE.split(_APOSTROPHE.sub("’", markup)))


class _Formatter:
    """Line breaks wait for the text that follows them, so none opens or closes a step."""

    def __init__(self, layout: _Layout) -> None:
        style, self._last, self._breaks, *flags = layout
        self._style = Style(style)
        self._break_is_soft, self._may_need_space, self._trims = flags

    def format(self, markup: str) -> tuple[tuple[Run, ...], _Layout]:
        runs: list[Run] = []
        for index, piece in enumerate(_cut(markup)):
            if index % 2:
                self._code(piece, runs)
            elif piece:
                self._prose(piece, runs)
        last = self._last and ("." if self._last in _PUNCTUATION else "a")
        flags = self._break_is_soft, self._may_need_space, self._trims
        return tuple(runs), _Layout(self._style.value, last, self._breaks, *flags)

    def _prose(self, text: str, runs: list[Run]) -> None:
        if self._breaks or self._trims or not self._last:
            text = text.lstrip(" ")
        if self._may_need_space and not self._breaks:
            text = " " * (self._last in _PUNCTUATION and text[:1].isalnum()) + text
        self._add(text, runs)

    def _add(self, text: str, runs: list[Run]) -> None:
        if not text:
            return
        if self._last:
            text = "\n" * self._breaks + text
        if runs and runs[-1].style is self._style:
            text = runs.pop().text + text
        runs.append(Run(text, self._style))
        self._last, self._breaks = text[-1], 0
        self._break_is_soft = self._may_need_space = self._trims = False

    def _code(self, code: str, runs: list[Run]) -> None:
        if code in _NEW_LINES:
            self._breaks += not self._break_is_soft
            self._break_is_soft = False
        elif code in ("{U}", "{u}") and not self._breaks:
            self._breaks, self._break_is_soft = 1, True
        elif code in ("{P}", "{p}"):
            self._breaks = max(self._breaks, 2)
        elif code in _SPACES:
            self._add(_SPACES[code], runs)
        elif code == "{E}":
            self._may_need_space = True
        elif code == "{>}":
            self._trims = True
        elif code == "{<}" and runs:
            runs[-1] = runs[-1]._replace(text=runs[-1].text.rstrip(" "))
        elif code[0] == "{" and code[1] in _STYLES:
            self._style |= _STYLES[code[1]]
        elif code[0] in _STYLES:
            self._style &= ~_STYLES[code[0]]

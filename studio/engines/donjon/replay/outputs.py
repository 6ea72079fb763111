"""A step's output as recordings hold it: text with its `{…}` codes and `@@…@@` marks."""

import html
import re
from collections.abc import Iterable

from studio.engines.donjon.runtime.events import (
    Asked,
    Event,
    ImageShown,
    Printed,
    ScreenCleared,
)

_CHOICES = re.compile(r"<ul\b[^>]*>(.*?)</ul>", re.DOTALL)
_CHOICE = re.compile(r'<li>\s*(\S+) − "?(.*?)"?</li>', re.DOTALL)
_BREAK = re.compile(r"\{[nNpPuUr]\}|@@(?:attendre touche|effacer écran)@@")
_SPACE = re.compile(r"\{[eit]\}")
_CODE = re.compile(
    r"\{L\}\d+\{L\}|\{[a-zA-Z<>]\}|\{[-/*_=+@0-7]|[-/*_=+@0-7]\}|@@(?:lien|image)[^@]*@@"
)
# The official engine leaves its stand-ins for punctuation in the labels of choices.
_STAND_INS = str.maketrans("ʔʖƻ", ",;:")
_BLANK_LINES = re.compile(r"[^\S\n]*\n\s*")
_SPACES = re.compile(r"[^\S\n]{2,}")


def recorded_output(events: Iterable[Event]) -> str:
    """All that a step shows, formatting included."""
    pieces = []
    for event in events:
        if isinstance(event, Printed):
            pieces.append(event.markup)
        elif isinstance(event, ImageShown):
            pieces.append(f"@@image:{event.file}@@")
        elif isinstance(event, ScreenCleared):
            pieces.append("@@effacer écran@@")
        elif isinstance(event, Asked) and event.options:
            items = "".join(f'<li>{key} − "{label}"</li>' for key, label in event.options)
            pieces.append(f'<ul class="no-bullet">{items}</ul>')
    return "".join(pieces)


def readable(output: str) -> str:
    """A recorded output as plain lines."""
    text = _CHOICES.sub(lambda choices: _CHOICE.sub(r"\n\1 − \2", choices[1]) + "\n", output)
    text = text.translate(_STAND_INS)
    text = _CODE.sub("", _SPACE.sub(" ", _BREAK.sub("\n", text)))
    return _SPACES.sub(" ", _BLANK_LINES.sub("\n", html.unescape(text))).strip()


def without_choices(output: str) -> str:
    return _CHOICES.sub("", output)


def choice_labels(output: str) -> list[str]:
    """The labels of the last listed choice in an output."""
    lists = _CHOICES.findall(output)
    return [label for _, label in _CHOICE.findall(lists[-1])] if lists else []

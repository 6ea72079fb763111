"""Numbers, booleans and durations as the game spells them. What it cannot parse reads as zero."""

import math
import re

INTEGER_RANGE = range(-(2**31), 2**31)

_INTEGER = re.compile(r"\s*[+-]?0*[0-9]{1,10}\s*", re.ASCII)
_FRACTION = re.compile(r"\s*[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]+)?\s*", re.ASCII | re.I)
_DURATION = re.compile(
    r"\s*(?P<minus>-)?(?:(?P<days>[0-9]{1,7})(?:\.(?=[0-9])|(?=\s*$)))?"
    r"(?:(?P<hours>[01]?[0-9]|2[0-3]):(?P<minutes>[0-5]?[0-9])"
    r"(?::(?P<seconds>[0-5]?[0-9](?:\.[0-9]{1,7})?))?)?\s*"
)
_TICKS_PER_SECOND = 10**7


def parse_integer(text: str | None) -> int | None:
    if text is None or len(text) > 100 or not _INTEGER.fullmatch(text):
        return None
    number = int(text)
    return number if number in INTEGER_RANGE else None


def parse_fraction(text: str) -> float | None:
    if len(text) > 100 or not _FRACTION.fullmatch(text):
        return None
    return number if math.isfinite(number := float(text)) else None


def parse_boolean(text: str) -> bool:
    return text.strip().lower() == "true"


def parse_duration(text: str) -> float:
    """Seconds from `[days.]hh:mm[:ss[.fffffff]]`."""
    match = _DURATION.fullmatch(text.strip())
    if match is None:
        return 0
    days, hours, minutes = (int(match[unit] or 0) for unit in ("days", "hours", "minutes"))
    seconds = round(((days * 24 + hours) * 60 + minutes) * 60 + float(match["seconds"] or 0), 7)
    return -seconds if match["minus"] else seconds


def format_duration(seconds: float) -> str:
    whole, ticks = divmod(round(abs(seconds) * _TICKS_PER_SECOND), _TICKS_PER_SECOND)
    days, rest = divmod(whole, 24 * 3600)
    clock = f"{rest // 3600:02}:{rest // 60 % 60:02}:{rest % 60:02}"
    prefix = ("-" if seconds < 0 else "") + (f"{days}." if days else "")
    return prefix + clock + (f".{ticks:07}" if ticks else "")

"""A spreadsheet's numbers and dates, as the text that its author saw."""

import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from math import isfinite

_SYSTEM_DATES = ("General", "mm-dd-yy", "m/d/yy h:mm")  # shown as the author's system prefers
_USUAL_DATE = {"en": "yyyy-mm-dd", "ru": "dd.mm.yyyy", "fr": "dd/mm/yyyy"}
_MONTHS = {
    "en": "January February March April May June July August September October November December",
    "ru": "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
}
_BOOLEANS = {"en": ("FALSE", "TRUE"), "ru": ("ЛОЖЬ", "ИСТИНА"), "fr": ("FAUX", "VRAI")}
_DECORATION = re.compile(r"\[[^\]]*\]|[_*].|;.*")
_DATE_PART = re.compile(r'(?i)"([^"]*)"|\\(.)|(y+|m+|d+)')
_CLOCK = re.compile(r"(?i)\s*(\\?T)?h.*")
_DIGITS = re.compile(r"[#,]*(0+)(?:\.(0+))?(?![#\deE])")
_EXCEL_PRECISION = 15


def cell_text(value: object, number_format: str, language: str) -> str:
    match value:
        case None:
            return ""
        case bool():
            return _BOOLEANS[language][value]
        case int() | float():
            return _number(value, _DECORATION.sub("", number_format))
        case datetime() if value.time() != time():
            return f"{_date(value, number_format, language)} {_clock(value.time())}"
        case date():
            return _date(value, number_format, language)
        case time():
            return _clock(value)
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(value).replace("_x000D_", "")  # how XLSX spells a carriage return


def _number(value: float, number_format: str) -> str:
    if not isfinite(value):
        return str(value)
    if "?/" in number_format and value % 1:
        whole, part = divmod(Fraction(abs(value)).limit_denominator(999), 1)
        return "-" * (value < 0) + f"{whole or ''} {part}".strip()
    number, unit = (
        Decimal(f"{value:.{_EXCEL_PRECISION}g}" if isinstance(value, float) else value),
        "",
    )
    if "%" in number_format:
        number, unit = number * 100, "%"
    whole_digits, _, decimals = f"{number.normalize():f}".partition(".")
    if shown := _DIGITS.match(number_format):  # zeros that were typed, as in 007 or 2.50
        whole_digits = whole_digits.zfill(len(shown[1]))
        decimals = decimals.ljust(len(shown[2] or ""), "0") if decimals else ""
    return whole_digits + "." * bool(decimals) + decimals + unit


def _date(value: date, number_format: str, language: str) -> str:
    def part(found: re.Match[str]) -> str:
        if not found[3]:
            return found[1] or found[2] or ""
        letter, width = found[3][0].lower(), len(found[3])
        if letter == "y":
            return str(value.year)  # in full, or 1961 and 2061 would be one
        if letter == "d":
            return f"{value.day:0{width}}" if width <= 2 else ""
        return (
            f"{value.month:0{width}}" if width <= 2 else _MONTHS[language].split()[value.month - 1]
        )

    layout = _CLOCK.sub("", _DECORATION.sub("", number_format))
    if number_format in _SYSTEM_DATES or not re.search("(?i)[dy]", layout):
        layout = _USUAL_DATE[language]
    return _DATE_PART.sub(part, layout).strip(" ,")


def _clock(value: time) -> str:
    return f"{value.hour}:{value.minute:02}" + (f":{value.second:02}" if value.second else "")

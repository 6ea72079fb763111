"""A spreadsheet's numbers and dates, as the text that its author saw."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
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
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|(_.)|\*.')
_DIGITS = re.compile(r"([#,]*0*[#,0]*)(?:\.(0*)(#*))?([eE][+-]0+)?")
_SEPARATORS = {"en": ",.", "ru": "\u00a0,", "fr": "\u00a0,"}
_PLAIN = "0123456789+-−=()n"
_SHIFTED = {"superscript": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", "subscript": "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ"}
_EXCEL_PRECISION = 15


def cell_text(value: object, number_format: str, language: str) -> str:
    match value:
        case None:
            return ""
        case bool():
            return _BOOLEANS[language][value]
        case int() | float():
            return _number(value, number_format, language)
        case datetime() if value.time() != time():
            return f"{_date(value, number_format, language)} {_clock(value.time())}"
        case date():
            return _date(value, number_format, language)
        case time() if re.fullmatch("(?i)m+:ss", number_format):
            return f"{value.hour * 60 + value.minute:0{number_format.index(':')}}:{value.second:02}"
        case time():
            return _clock(value)
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(value).replace("_x000D_", "")  # how XLSX spells a carriage return


def shifted(text: str, position: str | None) -> str:
    """Write a superscript or a subscript with Unicode's own signs, as far as it has them."""
    signs = _SHIFTED.get(position or "")
    return text.translate(str.maketrans(_PLAIN, signs)) if signs else text


def _number(value: float, number_format: str, language: str) -> str:
    if not isfinite(value):
        return str(value)
    if "?/" in number_format and value % 1:
        whole, part = divmod(Fraction(abs(value)).limit_denominator(999), 1)
        return "-" * (value < 0) + f"{whole or ''} {part}".strip()
    number = Decimal(f"{value:.{_EXCEL_PRECISION}g}" if isinstance(value, float) else value)
    section = number_format.partition(";")[0]
    codes = _LITERAL.sub(lambda found: "\0" * len(found[0]), section)
    shown = next((each for each in _DIGITS.finditer(codes) if set(each[0]) & {"0", "#"}), None)
    if shown is None or "?/" in codes:
        return f"{number.normalize():f}"
    digits = _digits(abs(number) * (100 if "%" in codes else 1), shown)
    if "," in shown[1]:  # a plain number keeps its point, as it is mostly typed with one
        digits = digits.translate(str.maketrans(",.", _SEPARATORS[language]))
    before, after = (
        _LITERAL.sub(_literal, each) for each in (section[: shown.start()], section[shown.end() :])
    )
    return "-" * (number < 0) + f"{before}{digits}{after}".strip()


def _literal(found: re.Match[str]) -> str:
    return found[1] or found[2] or found[3] or ""


def _digits(number: Decimal, shown: re.Match[str]) -> str:
    needed, optional = len(shown[2] or ""), len(shown[3] or "")
    with localcontext(rounding=ROUND_HALF_UP):
        if shown[4]:
            mantissa, _, exponent = f"{number:.{needed}E}".partition("E")
            return f"{mantissa}E{int(exponent) if number else 0:+0{len(shown[4]) - 1}}"
        whole, _, decimals = f"{number:{',' * (',' in shown[1])}.{needed + optional}f}".partition(
            "."
        )
    decimals = decimals.rstrip("0").ljust(needed, "0")
    return whole.zfill(shown[1].count("0")) + "." * bool(decimals) + decimals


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

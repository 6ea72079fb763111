"""What a line of a text says of itself: its label, or its number."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from studio.engines.sigame.exchange.prices import EMPTY_CELL
from studio.engines.sigame.exchange.vocabulary import LABEL, Field, field_named, names_a_final

ESCAPE = "\\"
"""Begins a line that only goes on with the one above, whatever it looks like."""
PRICE = re.compile(rf"(-?\d{{1,3}}(?:\s\d{{3}})+|-?\d+|{EMPTY_CELL})[.)](?![\d.])\s*(.*)")
HEADINGS = (Field.PACKAGE, Field.ROUND, Field.THEME)

_NUMBERED_HEADING = re.compile(r"([^\W\d]+)\s*№?\s*\d{1,3}(?:\s*[.)–—-]\s*(.*))?")
_OTHER_NUMBER = re.compile(
    r"(?i)(?P<before>(?:вопрос|question|q|за|for|pour)\s*(?:за|for|pour|№|#|n°)?\s*|[№#$\[(]\s?|)"
    r"(?P<number>\d{1,6})(?:\s?(?:очк\w+|балл\w*|points?|pts?|[€$₽]))?"
    r"(?P<after>\s?[:.)\]](?!\d)|\s*[-–—](?!\d)|(?=\s|$))\s*(?P<text>.*)"
)
_LOOSE_LABEL = re.compile(r"([^\W\d]+(?: [^\W\d]+)?)(?:\s*[-–—=]\s|\.:?\s|\s(?=[«\"“]))\s*(.+)")
_LOOSELY_LABELLED = (
    Field.ANSWER,
    Field.ACCEPT,
    Field.WRONG,
    Field.COMMENT,
    Field.SOURCE,
    Field.THEME,
)
_INITIALS = {
    **dict.fromkeys(("q", "в"), Field.QUESTION),
    **dict.fromkeys(("a", "r", "о"), Field.ANSWER),
}
_SHORT_ANSWER_LABELS = ("отв", "ans", "rép")
_BULLET = re.compile(r"[-–—•*·]\s+(.*)")
_CLOCK = r"[\d./, :-]*\d:\d\d[\d./, :-]*(?:\s?[AP]M)?"
_CHAT_PREFIX = re.compile(
    rf"(?:\[{_CLOCK}\]|{_CLOCK} -) [^:]{{1,40}}: |[^\[\]]{{1,40}}, \[{_CLOCK}\]$"
)
_DOUBLE_SPACED, _FEW_LINES = 0.9, 20  # where nearly every line has a blank one, they tell nothing
_MARKUP = re.compile(r"^#{1,6} +|\*\*|(?<!_)__(?!_)")


@dataclass(slots=True)
class Line:
    """A line that is not blank. With a `field`, its `text` is that field's value."""

    number: int
    typed: str
    text: str
    after_blank: bool = False
    field: Field | None = None
    figure: str = ""
    """This is the number that begins the line: a price, or a count of anything."""
    is_bullet: bool = False
    is_settled: bool = False
    """Its role was worked out here. Any other line is passed on as it was typed."""

    @property
    def value(self) -> int | None:
        digits = "".join(self.figure.split())
        return int(digits) if digits.isdigit() and len(digits) < 10 else None

    @property
    def is_bare(self) -> bool:
        return self.field is None and not self.figure

    def settle(self, field: Field | None, text: str | None = None) -> None:
        """Without a field, the line goes on with the one above."""
        self.field, self.is_settled = field, True
        self.text = self.text if text is None else text

    def spelled(self) -> Iterator[str]:
        if self.after_blank:
            yield ""
        if not self.is_settled:
            yield self.typed
        elif self.field is None:
            yield ESCAPE + self.typed
        elif self.field is Field.QUESTION and self.figure:
            yield f"{self.figure}."
            yield from [ESCAPE + self.text] * bool(self.text)
        else:
            yield f"{self.field.label('en')}: {self.text}"


def labelled(line: str, *, headings: bool) -> tuple[Field | None, str]:
    """A line's field and value. With `headings`, also `Round 2`, `Theme 1. Birds` and `Final`."""
    if (found := LABEL.fullmatch(line)) and (field := field_named(found[1])):
        unnamed = field in HEADINGS and not found[2] and found[1].rstrip()[-1].isdigit()
        return field, found[1].rstrip() if unnamed and field is Field.ROUND else found[2]
    if headings and names_a_final(line):
        return Field.ROUND, line
    found = _NUMBERED_HEADING.fullmatch(line) if headings else None
    if found and (field := field_named(found[1])) in (Field.ROUND, Field.THEME):
        return field, found[2] or line.rstrip(". ")
    return None, line


def is_labelled_layout(lines: Sequence[str]) -> bool:
    """Whether the text is as an export writes it, so that nothing in it is to be guessed."""
    prices = [found for line in lines if (found := PRICE.fullmatch(line))]
    first = labelled(next(filter(None, lines), ""), headings=False)[0]
    return (
        first is Field.PACKAGE
        and not any(found[2] for found in prices)
        and (bool(prices) or not any(map(_OTHER_NUMBER.fullmatch, lines)))
    )


def parse_lines(typed: Sequence[tuple[int, str]]) -> list[Line]:
    """A way of marking lines counts only if the text has it more than once."""
    is_chat = sum(bool(_CHAT_PREFIX.match(text)) for _, text in typed) > 1
    is_marked_up = sum(text.startswith(("# ", "## ", "### ", "**")) for _, text in typed) > 1
    lines, after_blank = [], False
    for number, whole in typed:
        prefix = _CHAT_PREFIX.match(whole) if is_chat else None
        text = whole[prefix.end() :] if prefix else whole
        if text := _MARKUP.sub("", text).strip() if is_marked_up else text:
            lines.append(_parse(number, text, after_blank))
        after_blank = not text
    if sum(line.after_blank for line in lines) > max(_DOUBLE_SPACED * len(lines), _FEW_LINES):
        for line in lines:
            line.after_blank = False
    _read_initials(lines)
    _read_loose_labels(lines)
    _read_other_numbers(lines)
    return lines


def _parse(number: int, typed: str, after_blank: bool) -> Line:
    if found := PRICE.fullmatch(typed):
        return Line(number, typed, found[2], after_blank, figure=found[1])
    if found := _BULLET.fullmatch(typed):
        return Line(number, typed, found[1], after_blank, is_bullet=True)
    field, text = labelled(typed, headings=True)
    return Line(number, typed, text, after_blank, field)


def _read_initials(lines: Sequence[Line]) -> None:
    """`A:` is an answer only in a text that also has `Q:`, or that has no `B:`."""
    found = [
        (line, label) for line in lines if line.is_bare and (label := LABEL.fullmatch(line.typed))
    ]
    initials = {label[1].strip().lower().rstrip("0123456789") for _, label in found}
    for line, label in found if initials.isdisjoint(("b", "б")) else ():
        word = label[1].strip(" .").lower().rstrip("0123456789")
        if field := Field.ANSWER if word in _SHORT_ANSWER_LABELS else _INITIALS.get(word):
            line.settle(field, label[2])


def _read_loose_labels(lines: Sequence[Line]) -> None:
    """Reads `Answer - x` and `Answer. x`, for a label that the text mostly writes so."""
    strict = Counter(line.field for line in lines)
    loose: dict[Field, list[tuple[Line, str]]] = {}
    for line in lines:
        if line.is_bare and (found := _LOOSE_LABEL.fullmatch(line.typed)):
            is_short = found[1].lower() in _SHORT_ANSWER_LABELS
            field = Field.ANSWER if is_short else field_named(found[1])
            if field is not None and field in _LOOSELY_LABELLED:
                loose.setdefault(field, []).append((line, found[2]))
    for field, members in loose.items():
        # A long text, typed by several people, mixes the spellings.
        if len(members) > strict[field] or (field is Field.ANSWER and strict[field] > 2):
            for line, text in members:
                line.settle(field, text)


def _read_other_numbers(lines: Sequence[Line]) -> None:
    """Reads `100 - …` or `Question 3: …`, if that is how the text mostly numbers its lines."""
    styles: dict[tuple[str, str], list[tuple[Line, re.Match[str]]]] = {}
    for line in lines:
        may_count = line.is_bare or line.field is Field.QUESTION
        if may_count and (found := _OTHER_NUMBER.fullmatch(line.typed)):
            style = (
                found["before"].strip().lower()[:1],
                "-" if found["after"].strip() in ("–", "—") else found["after"].strip(),
            )
            if any(style) or int(found["number"]) % 10 == 0:
                styles.setdefault(style, []).append((line, found))
    usual = sum(bool(line.figure) for line in lines)
    for (before, _), members in styles.items():
        if (len(members) > max(usual / 2, 1) or not usual) or before.isalpha():
            for line, found in members:
                line.field, line.figure, line.text = None, found["number"], found["text"]


def relabelled(line: str, label: str | None) -> str:
    """Give a line another label. Without one, it goes on with the line above."""
    if label is None:
        return ESCAPE + line.strip().removeprefix(ESCAPE)
    field, text = labelled(line.strip().removeprefix(ESCAPE), headings=False)
    is_priced = field is None and PRICE.fullmatch(text) and field_named(label) is Field.QUESTION
    return text if is_priced else f"{label}: {text}"


def field_line(number: int, field: Field | None, text: str) -> Line:
    """Return a line whose role is known already."""
    return Line(number, text, text, field=field, is_settled=True)

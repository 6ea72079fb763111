"""The question database's layout: a label alone on a line, and its value wrapped under it."""

import dataclasses
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from studio.engines.sigame.exchange.layouts.lines import Line, field_line
from studio.engines.sigame.exchange.records import tidy
from studio.engines.sigame.exchange.vocabulary import Field, field_named

_LABEL = re.compile(r"(?i)([а-яё]+|URL)(?: \d+)?:\s*")
_QUESTION = re.compile(r"Вопрос \d+:\s*")
_ITEM = re.compile(r"(\d{1,4}|Резерв)\.(?:\s+(.*))?")
_ACCEPTED = re.compile(r"(?i)\s(?:(не)?зач[её]т|(комментарий)):\s*")
_OWN_LABELS = {"чемпионат": Field.PACKAGE, "инфо": Field.COMMENT}
_NOTES = ("дата", "url", "вид", "тип", "копирайт", "рейтинг", "обработан")
_POINTS_PER_NUMBER = 10


@dataclasses.dataclass(slots=True)
class _Entry:
    """A field with its paragraphs, each as one line."""

    field: Field
    number: int
    paragraphs: list[Line] = dataclasses.field(default_factory=list)


def is_database(lines: Sequence[str]) -> bool:
    """Other layouts leave a label alone too, but only above a list."""
    answers = [each.strip() for each in lines if each.startswith("Ответ:")]
    return any(map(_QUESTION.fullmatch, lines)) and 2 * answers.count("Ответ:") > len(answers)


def from_database(lines: Sequence[str]) -> list[Line]:
    entries, block = _entries(lines), 0

    def block_of(entry: _Entry) -> int:
        nonlocal block
        block += entry.field in (Field.QUESTION, Field.ROUND, Field.PACKAGE)
        return block

    found: list[Line] = []
    needs_theme = True
    for _, group in groupby(entries, block_of):
        members = list(group)
        head = members[0]
        if head.field is Field.QUESTION and _is_theme(members):
            found += _theme(members)
            needs_theme = True
            continue
        if head.field is Field.QUESTION and needs_theme:
            found.append(field_line(head.number, Field.THEME, ""))
        needs_theme = head.field is not Field.QUESTION
        found += (line for entry in members for line in _whole(entry))
    return found


def _entries(lines: Sequence[str]) -> list[_Entry]:
    entries, is_new = [_Entry(Field.COMMENT, 1)], True
    for number, raw in enumerate(lines, 1):
        text, label = tidy(raw), _LABEL.fullmatch(raw)
        word = label[1].lower() if label else ""
        if word in _NOTES:
            entries.append(_Entry(Field.COMMENT, number, [Line(number, text, text)]))
        elif named := _OWN_LABELS.get(word) or field_named(word):
            entries.append(_Entry(named, number))
        elif text and (is_new or raw[0].isspace() or not entries[-1].paragraphs):
            entries[-1].paragraphs.append(Line(number, text, text))
        elif text:
            entries[-1].paragraphs[-1].text += f" {text}"
        is_new = not text
    return entries


def _items(entry: _Entry) -> tuple[list[Line], dict[str, Line]]:
    """Split a value into what comes first and its numbered items."""
    lead: list[Line] = []
    items: dict[str, Line] = {}
    for each in entry.paragraphs:
        if found := _ITEM.fullmatch(each.text):
            key = found[1] if found[1] not in items else f"{found[1]} {len(items)}"
            items[key] = Line(each.number, each.text, found[2] or "")
        elif items:
            next(reversed(items.values())).text += f" {each.text}"
        else:
            lead.append(each)
    return lead, items


def _is_theme(block: Sequence[_Entry]) -> bool:
    """A blitz is numbered too, but begins with a sentence where a theme has its name."""
    lead, questions = _items(block[0])
    answers = next((_items(each)[1] for each in block if each.field is Field.ANSWER), {})
    is_blitz = bool(lead) and re.search(r"(?i)\b(блиц|дуплет)\b", lead[0].text) is not None
    return bool(lead and questions.keys() & answers.keys()) and not is_blitz


def _theme(block: Sequence[_Entry]) -> Iterator[Line]:
    (name, *comments), questions = _items(block[0])
    yield field_line(name.number, Field.THEME, name.text)
    yield from (field_line(each.number, Field.COMMENT, each.text) for each in comments)
    parts = [(entry.field, *_items(entry)) for entry in block[1:]]
    for kind, lead, items in parts:
        # What fits no question stays with the theme, so that nothing is lost.
        spare = [each for key, each in items.items() if key not in questions]
        own = kind if kind in (Field.AUTHOR, Field.SOURCE) else Field.COMMENT
        yield from (field_line(each.number, own, each.text) for each in (*lead, *spare))
    for index, (key, item) in enumerate(questions.items(), 1):
        count = int(key) if key.isdigit() else index
        price = count * _POINTS_PER_NUMBER if count < _POINTS_PER_NUMBER else count
        yield Line(item.number, "", item.text, True, Field.QUESTION, str(price), is_settled=True)
        for kind, _, items in parts:
            if key in items:
                yield from (
                    _answer(items[key])
                    if kind is Field.ANSWER
                    else [field_line(items[key].number, kind, items[key].text)]
                )


def _answer(item: Line) -> Iterator[Line]:
    kind, start = Field.ANSWER, 0
    for found in _ACCEPTED.finditer(item.text):
        yield field_line(item.number, kind, item.text[start : found.start()])
        kind = Field.COMMENT if found[2] else Field.WRONG if found[1] else Field.ACCEPT
        start = found.end()
    yield field_line(item.number, kind, item.text[start:])


def _whole(entry: _Entry) -> Iterator[Line]:
    texts = [each.text for each in entry.paragraphs]
    number = entry.paragraphs[0].number if texts else entry.number
    if entry.field is Field.QUESTION:
        first, *others = texts or [""]
        yield Line(
            number, "", first, True, Field.QUESTION, str(_POINTS_PER_NUMBER), is_settled=True
        )
        yield from (field_line(number, None, text) for text in others)
    elif entry.field in (Field.ANSWER, Field.ROUND, Field.PACKAGE):
        yield field_line(number, entry.field, " ".join(texts))
        if entry.field is Field.ROUND and " ".join(texts).upper().endswith("(ФИНАЛ)"):
            yield field_line(number, Field.ROUND_TYPE, "final")
    else:
        kind = entry.field if entry.field is not Field.THEME else Field.COMMENT
        yield from (field_line(each.number, kind, each.text) for each in entry.paragraphs)

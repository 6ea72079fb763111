"""The text layout: `Theme:`, then for each question `10.`, its text and `Answer:`."""

import re
from collections.abc import Iterable, Iterator

from studio.core.problems import ProblemKind, TextPlace
from studio.engines.sigame.exchange import problems
from studio.engines.sigame.exchange.attachments import names_media
from studio.engines.sigame.exchange.layouts import labelled_lines
from studio.engines.sigame.exchange.layouts.lines import ESCAPE, HEADINGS, PRICE, labelled
from studio.engines.sigame.exchange.prices import EMPTY_CELL
from studio.engines.sigame.exchange.records import Column, Record
from studio.engines.sigame.exchange.scenarios import KnownScenarios, parameter_labelled
from studio.engines.sigame.exchange.vocabulary import (
    INFO_FIELDS,
    LABEL,
    Field,
)
from studio.engines.sigame.scripts.type_names import LANGUAGES

_INLINE_ANSWER = re.compile(
    rf"(?is)(.*\S)\s+(?:{'|'.join(map(Field.ANSWER.label, LANGUAGES))})\s?:\s*([^\n]+)"
)
_ALIASES = {Field.THEME_COMMENT: Field.COMMENT, Field.THEME_AUTHOR: Field.AUTHOR}
_PROSE = (Field.QUESTION, Field.COMMENT, Field.HOST_COMMENT, Field.SECRET_THEME)
_ANSWERS = (Field.ANSWER, Field.ACCEPT)
_ONE_LINE = (*HEADINGS, Field.TYPE, Field.ROUND_TYPE, Field.PRICE, Field.SECRET_PRICE)
_AFTER_ANSWER = (Field.WRONG, *INFO_FIELDS)
_BEFORE_ANSWER = (Field.MEDIA, Field.OPTIONS)
_LAST = (Field.ROUND_TYPE, Field.TYPE, Field.SECRET_THEME, Field.SECRET_PRICE, Field.DETAILS)


def read_records(text: str, scenarios: KnownScenarios) -> tuple[list[Record], dict[int, Field]]:
    """Return the records, and for each line the first field that it went into."""
    reader = _Reader(scenarios)
    for number, line in labelled_lines(text):
        reader.take(number, line)
    return reader.finish(), reader.roles


class _Reader:
    """A line begins a record, begins a field, or goes on with the open field."""

    def __init__(self, scenarios: KnownScenarios) -> None:
        self._scenarios = scenarios
        self._records = [Record(Field.PACKAGE, {}, TextPlace(1))]
        self._field: Column | None = None
        self._place = TextPlace(1)
        self._after_blank = False
        self._next_in_list = 1
        self.roles: dict[int, Field] = {}

    @property
    def _record(self) -> Record:
        return self._records[-1]

    @property
    def _awaits_answer(self) -> bool:
        return self._record.level is Field.QUESTION and Field.ANSWER not in self._record.values

    def take(self, number: int, line: str) -> None:
        self._place = TextPlace(number)
        if line.startswith(ESCAPE) and self._field is not None:
            self._record.values[self._field] += "\n" * bool(self._record[self._field]) + line[1:]
        elif line and not (
            self._take_price(line) or self._take_label(line) or self._take_parameter(line)
        ):
            self._take_words(line)
        self._after_blank = not line
        if line and isinstance(self._field, Field):
            self.roles.setdefault(number, self._field)

    def finish(self) -> list[Record]:
        self._close()
        return self._records

    def _take_price(self, line: str) -> bool:
        found = PRICE.fullmatch(line)
        if found is None or self._continues(*found.groups()):
            return False
        self._open(Field.QUESTION, found[2])
        self._record.values[Field.PRICE] = found[1]
        return True

    def _continues(self, number: str, rest: str) -> bool:
        """Whether a numbered line is part of the question, as in a list or after `in\\n1812.`"""
        if self._record.level is not Field.QUESTION or not rest:
            return False
        if number == str(self._next_in_list) and (self._awaits_answer or not self._after_blank):
            self._next_in_list += 1
            return True
        return self._awaits_answer and not self._after_blank and not number.endswith("0")

    def _take_label(self, line: str) -> bool:
        field, value = labelled(line, headings=not self._awaits_answer)
        if field is None or field in (Field.PRICE, Field.QUESTION):
            return field is Field.QUESTION and self._take_question(value)
        field = _ALIASES.get(field, field)
        if field in HEADINGS:
            self._open(field, value)
            return True
        if self._record.level is not Field.QUESTION and field not in (
            *INFO_FIELDS,
            Field.ROUND_TYPE,
        ):
            self._open(Field.QUESTION, "")
            self._record.values[Field.ANSWER] = ""
            self._note(problems.ORPHAN_LINE, line)
        elif field is Field.ANSWER and Field.ANSWER in self._record.values:
            self._note(problems.SECOND_ANSWER, line)
        self._begin(field, value)
        return True

    def _take_parameter(self, line: str) -> bool:
        """A label means a parameter only below the type or the details that give the scenario."""
        if not (found := LABEL.fullmatch(line)):
            return False
        self._scenarios.assign_to(self._record)
        if parameter_labelled(found[1], self._record.script) is None:
            return False
        self._begin(found[1].strip(), found[2])
        return True

    def _take_question(self, text: str) -> bool:
        """`Question: …`, under its price or with none."""
        if self._awaits_answer and self._record[Field.QUESTION]:
            return False
        if self._awaits_answer:
            self._begin(Field.QUESTION, text)
        else:
            self._open(Field.QUESTION, text)
        return True

    def _take_words(self, line: str) -> None:
        record, field = self._record, self._field
        if field is Field.MEDIA and record[field] and self._awaits_answer and not names_media(line):
            self._begin(Field.QUESTION, line)  # the question goes on under its picture
        elif field is not None and (not record[field] or _is_prose(field)):
            record.add(field, line)
        elif field is not None and field not in _ONE_LINE and not self._after_blank:
            record.add(field, line, " " if field in _ANSWERS else "\n")
        else:
            self._note(problems.STRAY_TEXT, line)
            self._begin(Field.COMMENT, line)

    def _open(self, level: Field, value: str) -> None:
        if level is not Field.PACKAGE or len(self._records) > 1:
            self._close()
            self._records.append(Record(level, {}, self._place))
        self._begin(level, value)

    def _begin(self, field: Column, value: str) -> None:
        self._record.add(field, value)
        self._field = field
        self._next_in_list = 2 if value.startswith(("1. ", "1) ")) else 1

    def _close(self) -> None:
        record = self._record
        self._scenarios.assign_to(record)
        if not self._awaits_answer or record[Field.PRICE] == EMPTY_CELL:
            return
        if found := _INLINE_ANSWER.fullmatch(record[Field.QUESTION]):
            record.values |= {Field.QUESTION: found[1], Field.ANSWER: found[2]}
        else:
            record.problems.append(problems.NO_ANSWER_LINE.at())

    def _note(self, kind: ProblemKind, line: str) -> None:
        self._record.problems.append(kind.at(self._place, text=line))


def _is_prose(field: Column) -> bool:
    return isinstance(field, str) or field in _PROSE


def write_text(records: Iterable[Record], language: str) -> str:
    """The price stands on a line of its own, as the official editor's preset expects."""
    return "\n\n".join("\n".join(_lines(record, language)) for record in records) + "\n"


def _lines(record: Record, language: str) -> Iterator[str]:
    def field_lines(field: Column, value: str) -> Iterator[str]:
        first, *others = value.split("\n")
        label = field if isinstance(field, str) else field.label(language)
        yield f"{label}{' ' * (language == 'fr')}: {first}".rstrip()
        yield from (_guarded(line, has_scenario=bool(record[Field.DETAILS])) for line in others)

    def present(fields: Iterable[Field]) -> Iterator[str]:
        for field in fields:
            for value in [record[field]] if field in _PROSE else record.lines(field):
                yield from field_lines(field, value) if value else ()

    if record.level is Field.QUESTION:
        yield f"{record[Field.PRICE]}."
        yield from map(
            _guarded, record[Field.QUESTION].split("\n") if record[Field.QUESTION] else ()
        )
        yield from present(_BEFORE_ANSWER)
        first, *others = record.lines(Field.ANSWER) or ("",)
        yield ""
        yield from field_lines(Field.ANSWER, first)
        yield from (line for other in others for line in field_lines(Field.ACCEPT, other))
    else:
        yield from field_lines(record.level, record[record.level])
    yield from present((*_AFTER_ANSWER, *_LAST))
    for label, value in record.labelled():
        yield from field_lines(label, value)


def _guarded(line: str, *, has_scenario: bool = False) -> str:
    may_be_parameter = has_scenario and LABEL.fullmatch(line)
    misleads = may_be_parameter or PRICE.fullmatch(line) or labelled(line, headings=True)[0]
    return ESCAPE + line if misleads or not line or line.startswith(ESCAPE) else line

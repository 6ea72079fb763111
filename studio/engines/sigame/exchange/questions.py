"""One question, to and from its record."""

import re
from dataclasses import replace

from studio.core.problems import ProblemError
from studio.engines.sigame.editing import answers
from studio.engines.sigame.exchange.attachments import is_attachable, items_for
from studio.engines.sigame.exchange.details import (
    details_text,
    differences,
    parse_details,
    with_details,
)
from studio.engines.sigame.exchange.prices import parse_range, price_text, range_text
from studio.engines.sigame.exchange.problems import BAD_DETAILS
from studio.engines.sigame.exchange.records import Column, Record, one_line, tidy
from studio.engines.sigame.exchange.scenarios import labelled_values, with_labelled_values
from studio.engines.sigame.exchange.vocabulary import Field, type_named
from studio.engines.sigame.json_form import ShapeError
from studio.engines.sigame.model import Content, Group, Info, Item, NumberSet, Param, Question

_LABELLED = re.compile(r"(\w{1,3})[.)]\s+(.*)")


def question_of(record: Record, price: int) -> Question:
    """Its files are still paths. Raises `ProblemError`."""
    text, named_type = record[Field.QUESTION], record[Field.TYPE]
    media = (item for line in record.lines(Field.MEDIA) for item in items_for(line))
    items = (*([Item(text)] if text else []), *media)
    question = Question(
        price,
        type_named(named_type) or named_type,
        right=record.lines(Field.ANSWER) + record.lines(Field.ACCEPT) or ("",),
        wrong=record.lines(Field.WRONG),
        info=info_of(record),
        script=record.script,
    ).with_items("question", items)
    if theme := record[Field.SECRET_THEME]:
        question = question.with_param("theme", theme)
    if prices := record[Field.SECRET_PRICE]:
        question = question.with_param("price", parse_range(prices))
    if options := record.lines(Field.OPTIONS):
        question = _with_options(question, options)
    question = with_labelled_values(question, record)
    if not record[Field.DETAILS]:
        return question
    try:
        return with_details(question, parse_details(record[Field.DETAILS]))
    except ShapeError as error:
        raise ProblemError(BAD_DETAILS.at(cause=str(error))) from error


def record_of(question: Question, language: str) -> Record:
    """The record that `question_of` turns back into this question."""
    prices, items = question.param("price"), question.items()
    texts = (tidy(item.value) for item in items if item.type == "text")
    values: dict[Column, str] = {
        Field.PRICE: price_text(question.price),
        Field.QUESTION: "\n".join(filter(None, texts)),
        Field.ANSWER: _listed(question.right),
        Field.TYPE: one_line(question.type),
        Field.WRONG: _listed(question.wrong),
        Field.MEDIA: _listed(tuple(item.value for item in items if is_attachable(item))),
        Field.OPTIONS: _listed(_option_lines(question)),
        Field.SECRET_THEME: tidy(question.text_param("theme")),
        Field.SECRET_PRICE: range_text(prices) if isinstance(prices, NumberSet) else "",
    }
    values.update(labelled_values(question, language))
    record = Record(Field.QUESTION, values | info_values(question.info), script=question.script)
    plain = question_of(record, question.price)
    if plain != question or question.script or not type_named(question.type or "simple"):
        record.values[Field.DETAILS] = details_text(differences(plain, question))
    return record


def info_of(record: Record) -> Info:
    authors, sources = record.lines(Field.AUTHOR), record.lines(Field.SOURCE)
    return Info(authors, sources, record[Field.COMMENT], record[Field.HOST_COMMENT])


def info_values(info: Info) -> dict[Field, str]:
    return {
        Field.COMMENT: tidy(info.comments),
        Field.SOURCE: _listed(info.sources),
        Field.AUTHOR: _listed(info.authors),
        Field.HOST_COMMENT: tidy(info.showman_comments),
    }


def _listed(values: tuple[str, ...]) -> str:
    return "\n".join(filter(None, map(one_line, values)))


def _option_lines(question: Question) -> tuple[str, ...]:
    """Only options in words have lines; pictures go into the details."""
    options = [(each.name, answers.option_item(each)) for each in answers.options_of(question)]
    if any(item.type != "text" for _, item in options):
        return ()
    return tuple(f"{label}. {item.value}" for label, item in options)


def _with_options(question: Question, lines: tuple[str, ...]) -> Question:
    """Lines are `A. Paris`, or all bare. The answer is a label, or an option's own words."""
    labelled = [(found[1], found[2]) for line in lines if (found := _LABELLED.fullmatch(line))]
    if len(dict(labelled)) == len(lines):
        group = Group(tuple(Param(label, Content((Item(text),))) for label, text in labelled))
        question = question.with_param(answers.OPTIONS, group)
    else:
        for line in lines:
            question = answers.with_new_option(question, Item(line))
    options = answers.options_of(question)
    labels = {answers.option_item(option).value.casefold(): option.name for option in options}
    labels |= {option.name.casefold(): option.name for option in options}
    right = (labels.get(question.answer.casefold(), question.answer), *question.right[1:])
    return replace(question, right=right).with_param(answers.TYPE, answers.AnswerKind.OPTIONS.value)

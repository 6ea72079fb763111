"""Turns a package into records."""

from collections.abc import Iterator
from dataclasses import replace

from studio.engines.sigame.credits import Credits
from studio.engines.sigame.exchange.questions import info_values, record_of
from studio.engines.sigame.exchange.records import Record, one_line
from studio.engines.sigame.exchange.vocabulary import Field, names_a_final
from studio.engines.sigame.model import DEFAULT_ROUND_TYPE, Info, Package


def records_of(package: Package, language: str) -> Iterator[Record]:
    credits_ = Credits(package)

    def heading(level: Field, name: str, info: Info) -> Record:
        values = info_values(credits_.spelled_out(info)).items()
        return Record(level, dict([(level, one_line(name)), *values]))

    yield heading(Field.PACKAGE, package.name, package.info)
    for round_ in package.rounds:
        record = heading(Field.ROUND, round_.name, round_.info)
        if round_.type != ("final" if names_a_final(round_.name) else DEFAULT_ROUND_TYPE):
            record.values[Field.ROUND_TYPE] = one_line(round_.type)
        yield record
        for theme in round_.themes:
            yield heading(Field.THEME, theme.name, theme.info)
            for question in theme.questions:
                info = credits_.spelled_out(question.info)
                yield record_of(replace(question, info=info), language)

"""Turns a package into records."""

from collections.abc import Iterator
from dataclasses import replace

from studio.engines.sigame.exchange.questions import info_values, record_of
from studio.engines.sigame.exchange.records import Record, one_line
from studio.engines.sigame.exchange.vocabulary import Field, names_a_final
from studio.engines.sigame.model import DEFAULT_ROUND_TYPE, Info, Package


def records_of(package: Package) -> Iterator[Record]:
    credits_ = Credits(package)

    def heading(level: Field, name: str, info: Info) -> Record:
        return Record(level, {level: one_line(name), **info_values(credits_.spelled_out(info))})

    yield heading(Field.PACKAGE, package.name, package.info)
    for round_ in package.rounds:
        record = heading(Field.ROUND, round_.name, round_.info)
        if round_.type != ("final" if names_a_final(round_.name) else DEFAULT_ROUND_TYPE):
            record.values[Field.ROUND_TYPE] = one_line(round_.type)
        yield record
        for theme in round_.themes:
            yield heading(Field.THEME, theme.name, theme.info)
            for question in theme.questions:
                yield record_of(replace(question, info=credits_.spelled_out(question.info)))


class Credits:
    """Outside its package, a link such as `@id` to an author or a source would mean nothing."""

    def __init__(self, package: Package) -> None:
        self._authors = {
            author.id: " ".join(filter(None, (author.name, author.second_name, author.surname)))
            for author in package.authors
        }
        self._sources = {
            source.id: ", ".join(map(str, filter(None, (source.author, source.title, source.year))))
            for source in package.sources
        }

    def spelled_out(self, info: Info) -> Info:
        if not self._authors and not self._sources:
            return info
        return replace(
            info,
            authors=tuple(_followed(text, self._authors) for text in info.authors),
            sources=tuple(_followed(text, self._sources) for text in info.sources),
        )


def _followed(text: str, names: dict[str, str]) -> str:
    key, _, suffix = text[1:].partition("#")
    name = names.get(key) if text.startswith("@") else None
    return ", ".join(filter(None, (name, suffix))) if name else text

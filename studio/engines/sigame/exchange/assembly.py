"""Builds a package from records, noting what is wrong with each."""

from dataclasses import dataclass, field, replace

from studio.core.problems import ProblemError, ProblemKind, has_errors
from studio.engines.sigame.editing import answers
from studio.engines.sigame.exchange import problems
from studio.engines.sigame.exchange.attachments import Finder
from studio.engines.sigame.exchange.prices import is_doubtful, parse_price
from studio.engines.sigame.exchange.questions import info_of, question_of
from studio.engines.sigame.exchange.records import Record, one_line
from studio.engines.sigame.exchange.vocabulary import Field, names_a_final, type_named
from studio.engines.sigame.media.intake import next_price
from studio.engines.sigame.model import DEFAULT_ROUND_TYPE, Package, Question, Round, Theme
from studio.engines.sigame.scripts.library import asks_nothing
from studio.engines.sigame.tree import map_items


@dataclass(slots=True)
class _ThemeDraft:
    head: Theme
    questions: list[Question] = field(default_factory=list)


@dataclass(slots=True)
class _RoundDraft:
    head: Round
    themes: list[_ThemeDraft] = field(default_factory=list)
    by_name: dict[str, _ThemeDraft] = field(default_factory=dict)


class Assembly:
    """Takes records in the order of the file. A question with an error is left out."""

    def __init__(self, name: str, first_round_name: str, finder: Finder) -> None:
        self._head = Package(name)
        self._first_round_name = first_round_name
        self._finder = finder
        self._rounds: list[_RoundDraft] = []
        self._by_name: dict[str, _RoundDraft] = {}
        self._round: _RoundDraft | None = None
        self._theme: _ThemeDraft | None = None

    @property
    def position(self) -> tuple[str, str]:
        """The names of the round and the theme that the last record went into."""
        return (
            self._round.head.name if self._round else "",
            self._theme.head.name if self._theme else "",
        )

    def take(self, record: Record) -> None:
        match record.level:
            case Field.PACKAGE:
                self._head = Package(record[Field.PACKAGE] or self._head.name, info=info_of(record))
            case Field.ROUND:
                self._open_round(record)
            case Field.THEME:
                self._open_theme(record)
            case _:
                self._add_question(record)

    def package(self) -> Package:
        def theme(draft: _ThemeDraft) -> Theme:
            return replace(draft.head, questions=tuple(draft.questions))

        rounds = (replace(r.head, themes=tuple(map(theme, r.themes))) for r in self._rounds)
        return replace(self._head, rounds=tuple(rounds), media=tuple(self._finder.files.values()))

    def _open_round(self, record: Record) -> _RoundDraft:
        name, kind = one_line(record[Field.ROUND]), record[Field.ROUND_TYPE]
        draft = self._by_name.get(name.casefold()) if record.resumes else None
        if draft is None:
            kind = "final" if names_a_final(kind or name) else kind or DEFAULT_ROUND_TYPE
            draft = self._by_name[name.casefold()] = _RoundDraft(
                Round(name, type=kind, info=info_of(record))
            )
            self._rounds.append(draft)
        self._round, self._theme = draft, None
        return draft

    def _open_theme(self, record: Record) -> _ThemeDraft:
        first_round = Record(Field.ROUND, {Field.ROUND: self._first_round_name})
        round_, name = self._round or self._open_round(first_round), one_line(record[Field.THEME])
        draft = round_.by_name.get(name.casefold()) if record.resumes else None
        if draft is None:
            draft = round_.by_name[name.casefold()] = _ThemeDraft(Theme(name, info=info_of(record)))
            round_.themes.append(draft)
        self._theme = draft
        return draft

    def _add_question(self, record: Record) -> None:
        if has_errors(record.problems):
            return
        if self._theme is None:
            record.problems.append(problems.NO_THEME.at())
        theme = self._theme or self._open_theme(Record(Field.THEME, {}))
        try:
            question = question_of(record, self._price(record, theme))
        except ProblemError as error:
            record.problems.append(error.problem)
            return
        question = map_items(question, lambda item: self._finder.resolve(item, record.problems))
        theme.questions.append(question)
        record.problems += [
            kind.at(name=question.type, text=question.answer) for kind in _warnings(question)
        ]

    def _price(self, record: Record, theme: _ThemeDraft) -> int:
        if text := record[Field.PRICE]:
            price = parse_price(text)
            if is_doubtful(text):
                record.problems.append(problems.DOUBTFUL_PRICE.at(text=text, price=price))
            return price
        if self._round is not None and self._round.head.is_final:
            return 0
        price = next_price(theme.questions[-2:])
        record.problems.append(problems.NO_PRICE.at(price=price))
        return price


def _warnings(question: Question) -> list[ProblemKind]:
    if question.is_empty_cell or question.script or asks_nothing(question):
        return []
    labels = [option.name for option in answers.options_of(question)]
    found = {
        problems.UNKNOWN_TYPE: question.type and not type_named(question.type),
        problems.NO_TEXT: not question.items(),
        problems.NO_ANSWER: not question.answer,
        problems.NOT_AN_OPTION: labels and question.answer and question.answer not in labels,
    }
    return [kind for kind, applies in found.items() if applies]

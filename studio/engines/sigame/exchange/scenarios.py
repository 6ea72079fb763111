"""Scenarios in texts and tables: a type names one, and its parameters go by their labels."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from studio.engines.sigame.exchange.details import parse_details
from studio.engines.sigame.exchange.prices import parse_range, range_text
from studio.engines.sigame.exchange.records import Record, tidy
from studio.engines.sigame.exchange.vocabulary import Field, can_be_label, folded, type_named
from studio.engines.sigame.json_form import ShapeError, script_from_json
from studio.engines.sigame.model import Content, Item, NumberSet, Question, Script, Value
from studio.engines.sigame.scripts.library import example_scenarios
from studio.engines.sigame.scripts.parameters import OFFICIAL_PARAMS, parameter_label, parameters_of
from studio.engines.sigame.scripts.scenario_files import Scenario
from studio.engines.sigame.scripts.type_names import LANGUAGES, type_label
from studio.engines.sigame.steps.declarations import Declaration


class KnownScenarios:
    """Those that ship, then those that are given, then those that the file has spelled out."""

    def __init__(self, given: Mapping[str, Script]) -> None:
        shipped = {each.name: each.script for each in example_scenarios()}
        self._by_words: dict[str, Scenario] = {}
        for name, script in (*shipped.items(), *given.items()):
            self._learn(Scenario(name, script))

    def assign_to(self, record: Record) -> None:
        """Give a question the steps in its details, or else those that its type names."""
        name, written = record[Field.TYPE], _script_in(record[Field.DETAILS])
        if written is not None:
            record.script = written
            if written:
                self._learn(Scenario(name, written))
        elif name and not type_named(name) and (found := self._by_words.get(_key(name))):
            record.values[Field.TYPE], record.script = found.name, found.script

    def _learn(self, scenario: Scenario) -> None:
        for language in LANGUAGES:
            self._by_words[_key(type_label(scenario.name, language))] = scenario


def parameter_labelled(label: str, script: Script) -> Declaration | None:
    return _parameters_by_label(script).get(_key(label)) if script else None


def with_labelled_values(question: Question, record: Record) -> Question:
    """Raises `ProblemError`."""
    for label, text in record.labelled():
        if parameter := parameter_labelled(label, record.script):
            question = question.with_param(parameter.name, _value(text, parameter))
    return question


def labelled_values(question: Question, language: str) -> Iterator[tuple[str, str]]:
    """The values that plain words under a label give back exactly. Others are for the details."""
    for parameter in parameters_of(question.script):
        label = parameter_label(parameter.name, question.script).in_language(language)
        value = question.param(parameter.name)
        if (
            parameter.name not in OFFICIAL_PARAMS
            and can_be_label(label)
            and parameter_labelled(label, question.script) == parameter
            and (text := _text(value, parameter))
            and _value(text, parameter) == value
        ):
            yield label, text


def _key(words: str) -> str:
    return folded(words) or words


def _script_in(details: str) -> Script | None:
    with suppress(ShapeError):  # the question reports it
        if "script" in (data := parse_details(details)):
            return script_from_json(data, "script")
    return None


@lru_cache(maxsize=64)
def _parameters_by_label(script: Script) -> Mapping[str, Declaration]:
    """Options have no form in words here. Of two parameters with one label, the first has it."""
    return {
        _key(parameter_label(parameter.name, script).in_language(language)): parameter
        for parameter in reversed(parameters_of(script))
        for language in LANGUAGES
        if parameter.kind != "group"
    }


def _value(text: str, parameter: Declaration) -> Value:
    if parameter.kind == "numberSet":
        return parse_range(text)
    return Content((Item(text),)) if parameter.kind == "content" else text


def _text(value: Value | None, parameter: Declaration) -> str:
    if parameter.kind == "numberSet":
        return range_text(value) if isinstance(value, NumberSet) else ""
    if isinstance(value, Content) and value.items:
        value = value.items[0].value
    return tidy(value) if isinstance(value, str) else ""

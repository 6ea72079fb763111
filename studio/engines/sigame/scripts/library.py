"""The scripts that ship with the studio, and the one that a question plays."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from studio.core.data import data_path
from studio.engines.sigame.model import Question, Ref, Round, Script
from studio.engines.sigame.scripts.scenario_files import Scenario, read_scenarios


@cache
def _shipped(name: str) -> tuple[Scenario, ...]:
    return tuple(read_scenarios(data_path("resources", "sigame", name)))


@cache
def builtin_types() -> Mapping[str, Script]:
    """The official question types, each under its main name."""
    return MappingProxyType({each.name: each.script for each in _shipped("types.json")})


@cache
def builtin_aliases() -> Mapping[str, str]:
    """The main name for every name that the official game knows."""
    types = _shipped("types.json")
    return MappingProxyType({name: t.name for t in types for name in (t.name, *t.aliases)})


def example_scenarios() -> tuple[Scenario, ...]:
    """Scenarios for other kinds of contest."""
    return _shipped("scenarios.json")


def type_of(question: Question, round_: Round) -> str:
    """The question's type, or else the round's default."""
    return question.type or ("stakeAll" if round_.is_final else "simple")


def builtin_script(type_name: str) -> Script:
    """No steps if the type is not an official one."""
    return builtin_types().get(builtin_aliases().get(type_name, ""), ())


def asks_nothing(question: Question) -> bool:
    """Whether the question's built-in type shows no content, so that it has none to write."""
    return not question.script and question.type in _types_without_content()


@cache
def _types_without_content() -> frozenset[str]:
    return frozenset(
        name
        for name in builtin_aliases()
        if all(step.param("content") != Ref("question") for step in builtin_script(name))
    )


def script_of(question: Question, round_: Round) -> Script:
    """The steps that a question plays. Its own script wins over its type."""
    if question.is_empty_cell:
        return ()
    return question.script or builtin_script(type_of(question, round_))

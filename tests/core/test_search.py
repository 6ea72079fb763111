import pytest

from studio.core import search
from studio.core.problems import apply_edits
from studio.core.search import TOO_SLOW, Query, QueryError


def found(query, text):
    return [match[0] for match in query.find(text)]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (Query("clé"), ["Clé", "clé", "clé"]),
        (Query("clé", match_case=True), ["clé", "clé"]),
        (Query("clé", whole_words=True), ["Clé", "clé"]),
        (Query("l'eau !"), ["l’eau\u00a0!"]),
        (Query("c.é"), []),
        (Query(r"c.és", is_regex=True), ["clés"]),
        (Query("x*", is_regex=True), []),
        (Query(""), []),
    ],
)
def test_options(query, expected):
    assert found(query, "Clé, clé, clés et l’eau\u00a0!") == expected


def test_the_dots_of_yo_are_optional():
    assert found(Query("ёж"), "Еж, ёж") == ["Еж", "ёж"]


def test_only_a_regular_expression_expands_its_replacement():
    assert apply_edits("ab", Query("(a)", is_regex=True).edits("ab", r"\1\1")) == "aab"
    assert apply_edits("ab", Query("a").edits("ab", r"\1")) == r"\1b"


@pytest.mark.parametrize(("pattern", "replacement"), [("(", ""), ("a", r"\3"), ("a", r"\g<x>")])
def test_a_malformed_expression_is_reported(pattern, replacement):
    with pytest.raises(QueryError):
        Query(pattern, is_regex=True).edits("a", replacement)


@pytest.fixture
def short_limit(monkeypatch):
    monkeypatch.setattr(search, "TIME_LIMIT_SECONDS", 0.02)


def refusal(work):
    with pytest.raises(QueryError) as raised:
        work()
    return raised.value.problem.code


@pytest.mark.parametrize("pattern", [r"(\w+ ?)+!", "(?:a{9999}){9999}"])
def test_an_expression_that_would_hang_is_stopped_and_stays_stopped(short_limit, pattern):
    query = Query(pattern, is_regex=True)
    assert refusal(lambda: query.edits("Le salon est un lieu " * 500 + ". !", "")) == TOO_SLOW.code
    assert refusal(lambda: query.find("a!")) == TOO_SLOW.code


def test_the_limit_holds_over_many_texts_that_each_keep_within_it(short_limit):
    query = Query("(a|aa)+$", is_regex=True)
    assert refusal(lambda: [query.find("a" * 16 + "b") for _ in range(50_000)]) == TOO_SLOW.code


def test_an_ordinary_expression_searches_any_number_of_texts():
    query = Query(r"\bla (\w+)", is_regex=True)
    assert sum(len(found(query, "Où est la clé ?")) for _ in range(5000)) == 5000

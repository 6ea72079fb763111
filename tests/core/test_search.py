import pytest

from studio.core.problems import apply_edits
from studio.core.search import Query, QueryError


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

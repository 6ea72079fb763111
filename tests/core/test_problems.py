import pickle
from pathlib import Path

from studio.core.messages import Message, Text, listed
from studio.core.problems import ProblemKind, Severity, TextEdit, TextPlace, apply_edits

EXPECTED = ProblemKind(Severity.WARNING, "expected", Text("test", "Expected {what}."))


def test_a_problem_prints_as_a_compiler_does_and_crosses_processes():
    problem = EXPECTED.at(TextPlace(3, 7), path=Path("a.djn"), what="{braces}")
    assert str(pickle.loads(pickle.dumps(problem))) == "a.djn:3:7: warning: Expected {braces}."


def test_nested_texts_are_translated_and_authors_words_are_not():
    words = {"Expected {what}.": "Il faut {what}.", "a name": "un nom"}
    message = Message(EXPECTED.text, what=listed(Text("test", "a name"), "a name"))
    shown = message.render(lambda text: words.get(text.source, text.source))
    assert shown == "Il faut un nom, a name."


def test_edits_are_placed_against_the_original_text():
    assert apply_edits("abcdef", [TextEdit(4, 6, ""), TextEdit(0, 1, "long ")]) == "long bcd"

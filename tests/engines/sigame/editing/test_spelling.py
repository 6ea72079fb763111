import pytest

from studio.engines.sigame.editing import spelling

# spylls leaves the closing of its dictionary files to the garbage collector.
pytestmark = pytest.mark.filterwarnings(
    "ignore::ResourceWarning", "ignore::pytest.PytestUnraisableExceptionWarning"
)


def test_links_numbers_and_abbreviations_are_not_words():
    text = "It’s NASA's 2nd за\u0301мок: https://example.org/x a_b, I think"
    assert [word[0] for word in spelling.words_in(text)] == [
        "It’s",
        "NASA's",
        "за\u0301мок",
        "think",
    ]


def test_each_alphabet_has_its_dictionary():
    words = {"коровами": True, "за\u0301мок": True, "карова": False, "it’s": True, "recieve": False}
    assert spelling.verdicts(words, "ru-RU") == words


def test_a_language_without_a_dictionary_is_left_alone():
    assert spelling.verdicts(["recieve"], "zz-ZZ") == {"recieve": True}
    assert spelling.suggestions("recieve", "zz") == []

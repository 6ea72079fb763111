import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.core.problems import ProblemError, TextPlace
from studio.core.text import (
    DOS_CYRILLIC,
    ENCODINGS,
    KOI8_R,
    WINDOWS_CYRILLIC,
    WINDOWS_WESTERN,
    TextFormat,
    decode,
)

RUSSIAN = "Тема: Реки\n10. Где течёт Nile?\n"
FRENCH = "La clé dorée est à côté.\nŒuf\u00a0: «\u00a0créé\u00a0»"
UNICODE = [(name, bom) for name in ("utf-8", "utf-16-le", "utf-16-be") for bom in (False, True)]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding", "bom"),
    [(text, *form) for text in (RUSSIAN, FRENCH) for form in UNICODE]
    + [(RUSSIAN, page, False) for page in (WINDOWS_CYRILLIC, KOI8_R, DOS_CYRILLIC)]
    + [(FRENCH, WINDOWS_WESTERN, False)],
)
def test_every_usual_format_reads_the_same_and_writes_back(text, encoding, bom, ending):
    data = ("\ufeff" * bom + text.replace("\n", ending)).encode(encoding)
    for legacy in (WINDOWS_CYRILLIC, WINDOWS_WESTERN):
        decoded = decode(data, legacy=legacy)
        assert decoded.text == text
        assert decoded.format.encode(text) == data
        assert decoded.is_guessed == (encoding != "utf-8" and not bom)


def test_a_lone_letter_takes_the_formats_own_code_page():
    assert decode(b"line-00=#\xe0#", legacy=WINDOWS_CYRILLIC).text == "line-00=#а#"
    assert decode(b"1 \xe0 2").text == "1 à 2"


def test_a_stray_byte_in_utf8_is_placed_rather_than_garbling_the_rest():
    with pytest.raises(ProblemError) as raised:
        decode("été\nçà ".encode() + b"\xe9t")
    assert raised.value.problem.place == TextPlace(2, 4)


def test_text_that_a_code_page_cannot_hold_is_written_as_utf8():
    assert TextFormat(WINDOWS_WESTERN).encode("é и") == "é и".encode()


@given(st.binary(max_size=40))
def test_any_bytes_give_a_text_or_a_problem(data):
    try:
        outcome = "\r" not in decode(data).text
    except ProblemError as error:
        outcome = error.problem.place is not None
    assert outcome


@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\r"), max_size=30)
    | st.text("\0\1\ufeffaé«Ёж \n", max_size=30),
    st.builds(
        TextFormat,
        st.sampled_from(ENCODINGS),
        st.booleans(),
        st.sampled_from(["\n", "\r\n", "\r"]),
        st.sampled_from([WINDOWS_CYRILLIC, WINDOWS_WESTERN]),
    ),
)
def test_whatever_is_written_reads_back_the_same(text, text_format):
    assert decode(text_format.encode(text), legacy=text_format.legacy).text == text


@pytest.mark.parametrize("text", ["a\0b", "La clé \0est ici.\n", "♥★☆→ é", "│─┼┤ é\n"])
def test_valid_utf8_is_never_taken_for_something_else(text):
    assert decode(text.encode()).text == text
    assert TextFormat().encode(text) == text.encode()


@pytest.mark.parametrize("data", [bytes(4096), random.Random(1).randbytes(4096)], ids=["0", "?"])
def test_binary_data_is_refused(data):
    with pytest.raises(ProblemError) as raised:
        decode(data)
    assert raised.value.problem.code == "not-text"


def test_a_given_encoding_overrules_the_guess():
    data = "ТЕМА".encode(KOI8_R)
    assert decode(data).text != "ТЕМА"
    decoded = decode(data, encoding=KOI8_R)
    assert (decoded.text, decoded.is_guessed) == ("ТЕМА", False)


@pytest.mark.parametrize("legacy", [WINDOWS_CYRILLIC, WINDOWS_WESTERN])
def test_one_russian_line_is_not_outweighed_by_many_english_ones(legacy):
    english = "Rivers;100;Which river is the longest in the world?;The Nile\n" * 500
    text = f"{english}Реки;200;Какая река впадает в Каспийское море?;Волга\n{english * 3}"
    assert decode(text.encode(WINDOWS_CYRILLIC), legacy=legacy).text == text


@pytest.mark.parametrize("comment", ["Нет", "Лес", "Мост", "Своя игра"])
def test_a_level_with_a_short_russian_comment_is_not_taken_for_western(comment):
    text = f"# {comment}\narea-height=2\narea-width=4\nline-00=ab x\nline-01=####\n"
    assert decode(text.encode(WINDOWS_CYRILLIC), legacy=WINDOWS_CYRILLIC).text == text

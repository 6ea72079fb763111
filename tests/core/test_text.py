import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.core.problems import ProblemError, TextPlace
from studio.core.text import WINDOWS_CYRILLIC, WINDOWS_WESTERN, TextFormat, decode

RUSSIAN = "Тема: Реки\n10. Где течёт Nile?\n"
FRENCH = "La clé dorée est à côté.\nŒuf\u00a0: «\u00a0créé\u00a0»"
UNICODE = [(name, bom) for name in ("utf-8", "utf-16-le", "utf-16-be") for bom in (False, True)]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding", "bom"),
    [(text, *form) for text in (RUSSIAN, FRENCH) for form in UNICODE]
    + [(RUSSIAN, WINDOWS_CYRILLIC, False), (FRENCH, WINDOWS_WESTERN, False)],
)
def test_every_usual_format_reads_the_same_and_writes_back(text, encoding, bom, ending):
    data = ("\ufeff" * bom + text.replace("\n", ending)).encode(encoding)
    for legacy in (WINDOWS_CYRILLIC, WINDOWS_WESTERN):
        decoded = decode(data, legacy=legacy)
        assert decoded.text == text
        assert decoded.format.encode(text) == data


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
        outcome = not {"\r", "\0"} & set(decode(data).text)
    except ProblemError as error:
        outcome = error.problem.place is not None
    assert outcome

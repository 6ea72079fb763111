from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studio.core.problems import ProblemError
from studio.engines.zwadrax import (
    Binding,
    Cell,
    Level,
    Tile,
    check_level,
    fix_level,
    level_text,
    load_level,
    parse_level,
    read_level,
    write_level,
)
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_puzzles import random_level

CLEAN = "area-height=2\narea-width=6\nline-00=a/ =xb\nline-01=######\nswitch-00-01=00-03\n"
LEVEL = drawn("a/ =xb", "######", wires=[((0, 1), (0, 3))])
COMMENTED = "уровень первый\n" + CLEAN
UNTIDY = (
    "by Triptych\r\narea-width=06\narea-height=02\r\ntitle=Gate\r\n\r\nline-00=ignored\r\n"
    "line-01=####\r\nline-00=a/.=xb  note\r\nline-07=#\r\nswitch-09-09=50-50|1-1\r\nswitch-00-01=?"
)

# Each file, and the warnings that it gets because the game would read it otherwise.
VARIANTS = {
    "crlf": (CLEAN.replace("\n", "\r\n").encode(), []),
    "no final newline": (CLEAN.strip().encode(), []),
    "blank lines": (CLEAN.replace("\n", "\n\n").encode(), []),
    "any order": ("\n".join(reversed(CLEAN.split("\n"))).encode(), []),
    "windows-1251": (COMMENTED.encode("cp1251"), []),
    "windows-1252": (("éclair doré\n" + CLEAN).encode("cp1252"), []),
    "other marks are empty": (CLEAN.replace("a/ =", "a/.=").encode(), []),
    "cr": (CLEAN.replace("\n", "\r").encode(), ["bare-carriage-returns"]),
    "bom": (CLEAN.encode("utf-8-sig"), ["byte-order-mark"]),
    "utf-16": (COMMENTED.encode("utf-16"), ["foreign-encoding"]),
    "utf-16 unmarked": (CLEAN.encode("utf-16-be"), ["foreign-encoding"]),
    "capital and unpadded": (CLEAN.replace("line-01", "Line-1").encode(), ["misspelt"]),
    "spaced size": (CLEAN.replace("width=", "width = ").encode(), ["misspelt"]),
    "spaced row": (CLEAN.replace("line-00=", "line-00 = ").encode(), ["misspelt"]),
    "spaced binding": (CLEAN.replace("=00-03", "=00 - 03").encode(), ["misspelt"]),
    "cyrillic key": (CLEAN.replace("area-h", "аrеa–h").encode(), ["misspelt"]),
    "cyrillic hero": (CLEAN.replace("=a/", "=а/").encode(), ["look-alike"]),
    "cyrillic exit in 1251": (CLEAN.replace("xb", "хb").encode("cp1251"), ["look-alike"]),
    "capital hero": (CLEAN.replace("xb", "xB").encode(), ["look-alike"]),
    "no-break space": (CLEAN.replace("a/ =", "a/\xa0=").encode(), ["not-ascii"]),
    "repeated key": (("area-width=9\n" + CLEAN).encode(), ["key-repeated"]),
    "look-alike key after the real one": ((CLEAN + "Line-1=\n").encode(), ["key-repeated"]),
    "long row": (CLEAN.replace("######", "########").encode(), ["tiles-beyond-edge"]),
    "extra row": ((CLEAN + "line-02=#\n").encode(), ["tiles-beyond-edge"]),
    "unreadable binding": ((CLEAN + "switch-01-01=left\n").encode(), ["binding-unreadable"]),
}


@pytest.mark.parametrize(("data", "codes"), VARIANTS.values(), ids=VARIANTS)
def test_a_file_opens_as_meant_saves_unchanged_and_can_be_mended(data, codes):
    level = read_level(data)
    assert level == LEVEL
    assert write_level(level) == data
    problems = check_level(level)
    assert [problem.code for problem in problems] == codes
    for problem in problems:
        fixed = read_level(write_level(fix_level(level, problem.fixes[0])))
        assert (fixed, check_level(fixed)) == (LEVEL, [])


def test_a_look_alike_beside_the_real_tile_is_empty_as_in_the_game():
    level = parse_level(CLEAN.replace("a/ =", "a/а="))
    assert level == LEVEL
    assert [(problem.code, str(problem.place)) for problem in check_level(level)] == [
        ("look-alike", "00-02")
    ]


def test_short_and_absent_rows_are_filled():
    assert parse_level("area-height=2\narea-width=3\nline-01=#").rows == ("   ", "#  ")


def test_a_new_level_is_written_in_the_games_order():
    assert write_level(LEVEL) == CLEAN.encode()


def test_an_edit_changes_only_its_own_lines():
    level = read_level(UNTIDY.encode())
    edited = level.with_tiles({Cell(0, 3): Tile.BRIDGE_OPEN})
    edited = edited.with_bindings({Cell(0, 5): Binding(Cell(0, 3))})
    expected = (
        UNTIDY.replace("06\n", "06\r\n").replace("a/.=xb", 'a/."xb') + "\r\nswitch-00-05=00-03"
    )
    assert write_level(edited) == expected.encode()
    assert (
        write_level(
            edited.with_tiles({Cell(0, 3): Tile.BRIDGE_CLOSED}).with_bindings({Cell(0, 5): None})
        )
        == UNTIDY.encode()
    )


def test_removing_a_binding_does_not_uncover_an_earlier_one():
    level = parse_level("switch-00-01=01-01\n" + CLEAN).with_bindings({Cell(0, 1): None})
    assert "switch" not in level_text(level)


def test_edited_text_keeps_the_files_encoding():
    level = read_level(COMMENTED.replace("\n", "\r\n").encode("cp1251"))
    edited = parse_level(level_text(level) + "конец\n", level.origin)
    assert write_level(edited) == (COMMENTED + "конец\n").replace("\n", "\r\n").encode("cp1251")


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("", "1", "has no size"),
        ("area-height=2\n", "1", "area-width=12"),
        ("area-height=2\narea-width=wide", "2", "not “wide”"),
        ("area-height=0\narea-width=2", "1", "from 1 to 256"),
        ("area-height=2\narea-width=257", "2", "from 1 to 256"),
        ("area-height=2\narea-width=" + "9" * 5000, "2", "from 1 to 256"),
        ("area-height=2\n" + "\0\0\0\1" * 9, "2:1", "binary"),
    ],
)
def test_a_refusal_names_the_file_the_place_and_the_cause(tmp_path, text, place, words):
    path = tmp_path / "bad.zwl"
    path.write_text(text)
    with pytest.raises(ProblemError) as refusal:
        load_level(path)
    assert str(refusal.value).startswith(f"{path}:{place}: error: ")
    assert words in str(refusal.value)


def test_the_largest_level_has_three_digit_keys():
    level = Level.blank(256, 256).with_tiles({Cell(255, 255): Tile.WALL})
    assert "\nline-255=" in level_text(level)
    assert read_level(write_level(level)) == level


FILES = st.sampled_from([b"", UNTIDY.encode(), *(data for data, _ in VARIANTS.values())])


@settings(max_examples=300)
@given(FILES, st.integers(0, 10**6))
def test_any_level_written_over_any_file_reads_back(data, seed):
    level = random_level(seed)
    if data:
        level = replace(level, origin=read_level(data).origin)
    assert read_level(write_level(level)) == level


@settings(max_examples=300)
@given(
    FILES.filter(bool),
    st.dictionaries(st.builds(Cell, st.integers(0, 1), st.integers(0, 5)), st.sampled_from(Tile)),
)
def test_any_stroke_reads_back(data, tiles):
    level = read_level(data).with_tiles(tiles)
    assert read_level(write_level(level)) == level


@settings(max_examples=400)
@given(
    FILES,
    st.lists(st.tuples(st.integers(0, 90), st.integers(0, 4), st.binary(max_size=3)), max_size=3),
)
def test_a_mutated_file_gives_a_level_or_a_problem(data, mutations):
    for at, length, inserted in mutations:
        data = data[:at] + inserted + data[at + length :]
    with suppress(ProblemError):
        level = read_level(data)
        assert write_level(level) == data
        for problem in check_level(level):
            for fix in problem.fixes:
                assert write_level(fix_level(level, fix)) != data

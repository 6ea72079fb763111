import pytest
from PySide6.QtGui import QImage

from studio.engines.zwadrax import write_level
from tests.support.zwadrax_drawing import drawn


@pytest.fixture
def game(tmp_path):
    """`game("axb", keys="right")` writes a level and a solution, and gives both paths."""

    def write(*rows, keys="", name="уровень 1"):
        level, solution = tmp_path / f"{name}.zwl", tmp_path / f"{name}.mine.zws"
        level.write_bytes(write_level(drawn(*rows)))
        solution.write_text(keys.replace(" ", "\n"))
        return level, solution

    return write


def test_replay_prints_a_line_for_the_start_and_each_key(triptych, game):
    _, solution = game("a* xb", keys="right switch")
    lines = triptych("zwadrax", "replay", "--json", solution).json_lines
    assert [line["step"] for line in lines] == [0, 1, 2]
    assert lines[2] == {
        "file": str(solution),
        "step": 2,
        "status": "playing",
        "active": "bob",
        "alice": [0, 1],
        "bob": [0, 4],
        "rows": ["  *x "],
    }


@pytest.mark.parametrize(
    ("row", "keys", "ending"),
    [
        ("axb", "right switch left up", "won in 3 moves"),
        ("axb", "right", "not finished after 1 move"),
        ("a*bx", "right left", "lost at move 1. A stone crushed Bob."),
    ],
)
def test_replay_tells_people_how_the_game_ends(triptych, game, row, keys, ending):
    _, solution = game(row, keys=keys)
    result = triptych("zwadrax", "replay", solution)
    assert (result.status, result.out) == (0, f"{solution}: {ending}\n")


def test_solve_gives_each_level_a_verdict_and_a_bad_file_stops_no_other(triptych, game):
    levels = [game(row, name=row)[0] for row in ("axb", "aaxb", "a#xb")]
    result = triptych("zwadrax", "solve", "--json", "--shortest", *levels)
    solved, refused, unsolvable = result.json_lines
    assert (solved["result"], solved["keys"], solved["shortest"]) == (
        "solved",
        ["right", "switch", "left"],
        True,
    )
    assert refused["error"] == f"{levels[1]}:00-00: error: Alice is on the map more than once."
    assert (unsolvable["result"], unsolvable["keys"], result.status) == ("unsolvable", [], 1)


def test_solve_for_people(triptych, game):
    out = triptych("zwadrax", "solve", "--shortest", game("axb")[0]).out
    assert "solvable in 3 moves, the shortest" in out
    assert out.endswith("  right switch left\n")


@pytest.mark.parametrize("seconds", ["0", "-1", "soon", "nan"])
def test_solve_needs_a_real_time_limit(triptych, game, seconds):
    assert triptych("zwadrax", "solve", "--seconds", seconds, game("axb")[0]).status == 2


def test_files_of_the_other_kind_are_refused(triptych, game):
    level, solution = game("axb", keys="left")
    assert "This is a level" in triptych("zwadrax", "replay", level).err
    level.unlink()
    assert (
        "“уровень 1.zwl”, is not in the same folder" in triptych("zwadrax", "replay", solution).err
    )


def test_check_lists_the_problems_of_levels_and_solutions(triptych, game):
    level, solution = game("a/xb", keys="Left")
    result = triptych("check", level.parent)
    assert result.status == 0
    assert f"{level}:00-01: warning: This switch is not wired to anything." in result.out
    assert f"{solution}:1: warning: The game does not recognise “Left”" in result.out


def test_render_draws_the_level(triptych, game, tmp_path, qapp):
    level, _ = game("axb", "###")
    assert triptych("zwadrax", "render", level, tmp_path / "out.png").status == 0
    image = QImage(tmp_path / "out.png")
    assert (image.width(), image.height()) == (3 * 48, 2 * 48)
    assert image.copy(0, 0, 48, 48) != image.copy(96, 0, 48, 48)
    assert triptych("zwadrax", "render", level, level).status == 2
    assert "Cannot write" in triptych("zwadrax", "render", level, tmp_path / "no/out.png").err


def test_check_fix_makes_the_certain_fixes_and_leaves_the_others(triptych, tmp_path):
    level, solution = tmp_path / "gate.zwl", tmp_path / "gate.mine.zws"
    level.write_bytes("Area-height=1\r\narea-width=4\r\nline-0=аb/x\r\n".encode("utf-8-sig"))
    solution.write_bytes(b"Right \na remark\n")
    triptych("check", "--fix", level, solution)
    assert level.read_bytes() == b"area-height=1\r\narea-width=4\r\nline-00=ab/x\r\n"
    assert solution.read_bytes() == b"right\na remark\n"

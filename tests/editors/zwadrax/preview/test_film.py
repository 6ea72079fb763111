from hypothesis import given
from hypothesis import strategies as st

from studio.editors.zwadrax.preview.film import Film, Shot
from studio.engines.zwadrax import Key, Tile, lay_out, start, step
from tests.support.zwadrax_drawing import drawn, wired_levels


def film_of(level, *keys):
    play, _ = start(level)
    for key in keys:
        before, (play, events) = play, step(play, key)
    return Film(before, events)


def shots(film):
    return [film.shot_at(moment) for moment in range(0, film.milliseconds + 10, 10)]


@given(wired_levels(), st.lists(st.sampled_from(Key), max_size=15))
def test_every_film_ends_on_the_position_that_the_engine_gives(level, keys):
    play, events = start(level)
    assert shots(Film(lay_out(level), events))[-1] == Shot.of(play)
    for key in keys:
        before, (play, events) = play, step(play, key)
        assert shots(Film(before, events))[-1] == Shot.of(play)


def test_a_pushed_stone_slides_and_then_falls():
    film = film_of(drawn("ba* ", "### ", "### "), Key.RIGHT)
    path = [(sprite.row, sprite.column) for shot in shots(film) for sprite in shot.sprites]
    assert path == sorted(path)
    assert any(2 < column < 3 for _, column in path)
    assert any(1 < row < 2 and column == 3 for row, column in path)


def test_a_lift_glides_to_its_destination():
    film = film_of(
        drawn("   ", "b  ", "a/ ", "##$", wires=[((2, 1), (3, 2), (1, 2))]), Key.RIGHT, Key.ACTIVATE
    )
    rows = [s.row for shot in shots(film) for s in shot.sprites if s.tile is Tile.LIFT]
    assert rows == sorted(rows, reverse=True)
    assert (rows[0], round(rows[-1])) == (3, 1)


def test_annihilating_stones_shrink_in_a_burst():
    film = film_of(drawn("ba0 0"), Key.RIGHT)
    bursting = [shot for shot in shots(film) if shot.bursts]
    assert {burst.cell.column for burst in bursting[0].bursts} == {3, 4}
    assert bursting[-1].sprites[0].scale < 0.1


def test_a_teleported_hero_is_never_seen_between_the_two_cells():
    level = drawn("a/b!  ", wires=[((0, 1), (0, 3), (0, 5))])
    film = film_of(level, Key.RIGHT, Key.SWITCH, Key.RIGHT, Key.SWITCH, Key.ACTIVATE)
    assert {shot.heroes[Tile.BOB].column for shot in shots(film)} == {3, 5}

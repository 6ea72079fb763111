from hypothesis import given
from hypothesis import strategies as st

from studio.engines.zwadrax import Key, Tile, lay_out, start, step
from studio.engines.zwadrax.animation import AnimationFrame, StepAnimation
from tests.support.zwadrax_drawing import drawn, wired_levels


def animation_of(level, *keys):
    play, _ = start(level)
    for key in keys:
        before, (play, events) = play, step(play, key)
    return StepAnimation(before, events)


def frames(animation):
    return [animation.frame_at(moment) for moment in range(0, animation.milliseconds + 10, 10)]


@given(wired_levels(), st.lists(st.sampled_from(Key), max_size=15))
def test_every_animation_ends_on_the_position_that_the_engine_gives(level, keys):
    play, events = start(level)
    assert frames(StepAnimation(lay_out(level), events))[-1] == AnimationFrame.of(play)
    for key in keys:
        before, (play, events) = play, step(play, key)
        assert frames(StepAnimation(before, events))[-1] == AnimationFrame.of(play)


def test_a_pushed_stone_slides_and_then_falls():
    animation = animation_of(drawn("ba* ", "### ", "### "), Key.RIGHT)
    path = [(sprite.row, sprite.column) for frame in frames(animation) for sprite in frame.sprites]
    assert path == sorted(path)
    assert any(2 < column < 3 for _, column in path)
    assert any(1 < row < 2 and column == 3 for row, column in path)


def test_a_lift_glides_to_its_destination():
    animation = animation_of(
        drawn("   ", "b  ", "a/ ", "##$", wires=[((2, 1), (3, 2), (1, 2))]), Key.RIGHT, Key.ACTIVATE
    )
    rows = [s.row for frame in frames(animation) for s in frame.sprites if s.tile is Tile.LIFT]
    assert rows == sorted(rows, reverse=True)
    assert (rows[0], round(rows[-1])) == (3, 1)


def test_annihilating_stones_shrink_in_a_burst():
    animation = animation_of(drawn("ba0 0"), Key.RIGHT)
    bursting = [frame for frame in frames(animation) if frame.bursts]
    assert {burst.cell.column for burst in bursting[0].bursts} == {3, 4}
    assert bursting[-1].sprites[0].scale < 0.1


def test_a_teleported_hero_is_never_seen_between_the_two_cells():
    level = drawn("a/b!  ", wires=[((0, 1), (0, 3), (0, 5))])
    animation = animation_of(level, Key.RIGHT, Key.SWITCH, Key.RIGHT, Key.SWITCH, Key.ACTIVATE)
    assert {frame.heroes[Tile.BOB].column for frame in frames(animation)} == {3, 5}

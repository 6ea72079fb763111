import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studio.core.problems import ProblemError
from studio.core.timeline import Timeline
from studio.engines.zwadrax import (
    Annihilated,
    Binding,
    Cause,
    Cell,
    Changed,
    Key,
    Motion,
    Moved,
    Refusal,
    Refused,
    Rules,
    Status,
    Tile,
    Won,
    lay_out,
    start,
    step,
    walkable,
)
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_puzzles import played, random_level

SEEDS = st.integers(0, 10**6)


@pytest.mark.parametrize(
    ("rows", "keys", "alice"),
    [
        pytest.param(["a b"], "rr", (0, 2), id="heroes share a cell"),
        pytest.param(["a b"], "l", (0, 0), id="the edge is solid"),
        pytest.param(["   ", "a#b"], "r", (1, 0), id="a step needs a reach"),
        pytest.param(["   ", "a#b"], "ur", (0, 1), id="reach and climb"),
        pytest.param(["   ", "a#b"], "udr", (1, 0), id="any other key ends the reach"),
        pytest.param(["#  ", "a#b"], "ur", (1, 0), id="no climbing under a ceiling"),
        pytest.param([" # ", "a#b"], "ur", (1, 0), id="two steps are too high"),
        pytest.param(["a> b"], "r", (0, 2), id="through a valve"),
        pytest.param(["a< b"], "r", (0, 0), id="against a valve"),
        pytest.param(["a>#b"], "r", (0, 0), id="a valve with a wall behind"),
        pytest.param([" > ", "a##", "##b"], "ur", (0, 2), id="climb through a valve"),
        pytest.param(["  ", "^#", "ab"], "u", (0, 0), id="up a valve"),
        pytest.param(["ab", "_#", "  "], "d", (2, 0), id="down a valve"),
        pytest.param(["  b", " |#", "a|#"], "ruuu", (0, 1), id="up a ladder"),
        pytest.param(["ab", "|#", "|#"], "dd", (2, 0), id="down a ladder"),
        pytest.param(["a|b", "# #"], "r", (1, 1), id="a ladder holds only from below"),
        pytest.param(["a b", "# #", "# #"], "r", (2, 1), id="a fall of two"),
    ],
)
def test_walking(rows, keys, alice):
    play, _ = played(drawn(*rows), keys)
    assert (play.alice, play.status) == (alice, Status.PLAYING)


@pytest.mark.parametrize(
    ("rows", "keys", "after"),
    [
        pytest.param(["a* b"], "r", ["  * "], id="push"),
        pytest.param(["a** b"], "r", [" **  "], id="two stones are too heavy"),
        pytest.param(["a*> b"], "r", [" *>  "], id="no stone passes a valve"),
        pytest.param(["    ", "a* b"], "ur", ["    ", " *  "], id="reaching climbs the stone"),
        pytest.param([" #  ", "a* b"], "ur", [" #  ", "  * "], id="unless there is no room"),
        pytest.param(["a* b", "##|#"], "r", ["    ", "##*#"], id="stones fall past ladders"),
        pytest.param(["a0 0b"], "r", ["     "], id="annihilation"),
        pytest.param(["a0 *b"], "r", ["  0* "], id="plain stones do not annihilate"),
        pytest.param(["a000b"], "", ["     "], id="all at once, before the first key"),
        pytest.param(["0 ab", " 0##", " ###"], "", ["    ", "  ##", " ###"], id="in mid-air"),
    ],
)
def test_stones(rows, keys, after):
    assert played(drawn(*rows), keys)[0].rows == tuple(after)


@pytest.mark.parametrize(
    ("rows", "wire", "keys", "hero", "cause"),
    [
        (["a b", "# #", "# #", "# #"], None, "r", Tile.ALICE, Cause.FALL),
        (["a*b"], None, "r", Tile.BOB, Cause.STONE),
        (["a* ", "##b"], None, "r", Tile.BOB, Cause.STONE),
        (['a/"b'], [(0, 1), (0, 2)], "slsra", Tile.BOB, Cause.BRIDGE),
        (["  $", "a/b"], [(1, 1), (0, 2), (1, 2)], "ra", Tile.BOB, Cause.LIFT),
        (["  #", "a/b", "##$"], [(1, 1), (2, 2), (1, 2)], "ra", Tile.BOB, Cause.CEILING),
        (["a/b", "##$"], [(0, 1), (1, 2), (0, 2)], "ra", Tile.BOB, Cause.CEILING),
    ],
)
def test_a_death_names_its_cause(rows, wire, keys, hero, cause):
    play, _ = played(drawn(*rows, wires=[wire] if wire else []), keys)
    assert play.status is Status.LOST
    assert [(death.hero, death.cause) for death in play.deaths] == [(hero, cause)]


def test_both_heroes_must_be_in_one_exit():
    assert played(drawn("xabx"), "lsr")[0].status is Status.PLAYING
    play, events = played(drawn("xabx"), "lsll")
    assert (play.status, events[-1]) == (Status.WON, Won(1, Cell(0, 0)))
    assert step(play, Key.RIGHT) == (play, [Refused(0, Refusal.GAME_OVER)])


def test_a_switch_reverses_a_valve_and_its_own_lever():
    assert played(drawn("a/<b", wires=[((0, 1), (0, 2))]), "ra")[0].rows == (" \\> ",)


@pytest.mark.parametrize(
    ("rows", "wires", "keys", "reason"),
    [
        (["a b"], [((0, 0), (0, 1))], "a", Refusal.NO_SWITCH),
        (["a/b"], [], "ra", Refusal.NO_BINDING),
        (["a/b"], [((0, 1), (7, 7))], "ra", Refusal.NO_EFFECT),
        (['a/*" b'], [((0, 1), (0, 3))], "rrla", Refusal.NO_EFFECT),
        (["a/!#b"], [((0, 1), (0, 2), (0, 3))], "ra", Refusal.NO_EFFECT),
    ],
)
def test_a_pull_that_fails_leaves_the_lever(rows, wires, keys, reason):
    level = drawn(*rows, wires=wires)
    play, events = played(level, keys)
    assert events == [Refused(0, reason)]
    assert play == played(level, keys[:-1])[0]


def test_a_teleport_sends_what_is_loose_and_works_even_when_empty():
    level = drawn("a/!b#  ", wires=[((0, 1), (0, 2), (0, 6))])
    assert played(level, "slsra")[0].bob == (0, 6)
    assert played(level, "ra")[0].rows == (" \\! #  ",)


def test_a_lift_carries_its_load_and_the_next_pull_brings_it_back():
    level = drawn("    ", "    ", "a/*b", "##$#", wires=[((2, 1), (3, 2), (1, 2))])
    up, _ = played(level, "ra")
    assert up.rows == ("  * ", "  $ ", " \\  ", "## #")
    assert up.bindings == {(2, 1): Binding(Cell(1, 2), Cell(3, 2))}
    assert played(level, "raa")[0].pieces == start(level)[0].pieces


def test_a_blocked_lift_returns():
    level = drawn("  # ", "    ", "a/$b", wires=[((2, 1), (2, 2), (0, 2))])
    play, events = played(level, "ra")
    assert [event.target.row for event in events if isinstance(event, Moved)] == [1, 2]
    assert play == played(level, "r")[0]


def test_a_rider_rebinds_the_switch_where_he_ends_up():
    level = drawn(" \\ ", "a/b", "#$#", wires=[((1, 1), (2, 1), (1, 1))])
    play, _ = played(level, "ra")
    assert play.alice == (0, 1)
    assert play.bindings == {(1, 1): level.bindings[1, 1], (0, 1): Binding(Cell(1, 1), Cell(2, 1))}


def test_heroes_who_ride_through_the_exit_have_won():
    level = drawn(" # ", " x ", "a/b", "#$#", wires=[((2, 1), (3, 1), (1, 1))])
    assert played(level, "rsla")[0].status is Status.WON


def test_events_come_in_beats():
    _, events = played(drawn("a0  b", "## ##", "## 0#"), "r")
    assert [(event.beat, getattr(event, "motion", type(event))) for event in events] == [
        (0, Motion.PUSH),
        (0, Motion.PUSH),
        (1, Motion.FALL),
        (2, Motion.FALL),
        (3, Annihilated),
    ]


@settings(max_examples=200)
@given(SEEDS, st.lists(st.sampled_from(Key), min_size=20, max_size=40))
def test_events_lead_from_each_position_to_the_next_which_leaves_it_intact(seed, keys):
    level = random_level(seed)
    before, (after, events) = lay_out(level), start(level)
    for key in keys:
        pieces, heroes = dict(before.pieces), before.heroes
        ground = [list(row) for row in before.ground]
        assert [event.beat for event in events] == sorted(event.beat for event in events)
        for event in events:
            if isinstance(event, Moved) and event.tile in heroes:
                heroes[event.tile] = event.target
            elif isinstance(event, Moved):
                pieces[event.target] = pieces.pop(event.source)
            elif isinstance(event, Annihilated):
                pieces = {cell: tile for cell, tile in pieces.items() if cell not in event.cells}
            elif isinstance(event, Changed):
                ground[event.cell.row][event.cell.column] = event.after
        assert (pieces, heroes) == (after.pieces, after.heroes)
        assert tuple(map("".join, ground)) == after.ground
        before, (after, events) = after, step(after, key)


@given(SEEDS)
def test_walkable_is_where_the_arrows_alone_lead(seed):
    level = random_level(seed)
    opening, _ = start(level.with_tiles(dict.fromkeys(level.find(Tile.EXIT), Tile.EMPTY)))
    seen, pending = {(opening.alice, False)}, [opening]
    while pending and opening.status is Status.PLAYING:
        play = pending.pop()
        for key in (Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN):
            after, _ = step(play, key)
            walked = after.status is Status.PLAYING and after.pieces == opening.pieces
            if walked and (after.alice, after.reaching) not in seen:
                seen.add((after.alice, after.reaching))
                pending.append(after)
    if opening.status is Status.PLAYING:
        assert walkable(opening)[Tile.ALICE] == {cell for cell, _ in seen}


def test_a_level_needs_both_heroes():
    with pytest.raises(ProblemError, match="Bob is not on the map"):
        start(drawn("a x"))


def test_a_timeline_finds_the_first_key_that_an_edit_changes():
    timeline = Timeline(Rules(drawn("a   b")), [Key.RIGHT] * 3)
    timeline.state(3)
    timeline.set_engine(Rules(drawn("#####", "a   b")))
    timeline.state(3)
    assert timeline.divergence is None
    timeline.set_engine(Rules(drawn("a # b")))
    timeline.state(3)
    assert timeline.divergence == 2

from dataclasses import dataclass, field
from itertools import accumulate

from hypothesis import given
from hypothesis import strategies as st

from studio.core.play_tree import Branch, PlayTree
from studio.core.timeline import Cursor, StepBreakpoint, Timeline


@dataclass
class Sum:
    cap: int = 10**9
    calls: list = field(default_factory=list)

    def start(self):
        return 0, []

    def step(self, state, given):
        self.calls.append(given)
        return min(state + given, self.cap), [given]

    def outcome(self, state, events):
        return state


class InsideEvenSteps:
    def stops(self, frame):
        return [Cursor(frame.step, n) for n in (0, 3) if frame.input and frame.input % 2 == 0]


numbers = st.integers(1, 9)
operations = st.one_of(
    st.tuples(st.just("play"), numbers),
    st.tuples(st.just("seek"), st.integers(-2, 30)),
    st.tuples(st.just("set_inputs"), st.lists(st.integers(1, 2), max_size=25)),
    st.tuples(st.just("set_engine"), st.builds(Sum, st.integers(5, 60))),
)


@given(st.lists(operations, max_size=30), st.none() | st.builds(PlayTree))
def test_whatever_was_done_the_state_is_that_of_a_fresh_replay(steps, tree):
    timeline = Timeline(Sum(), spacing=3, tree=tree)
    for name, argument in steps:
        getattr(timeline, name)(argument)
        sums = list(accumulate(timeline.inputs, initial=0))
        assert timeline.current.state == min(sums[timeline.cursor.step], timeline.engine.cap)


def test_the_next_input_keeps_the_rest_and_another_drops_it():
    timeline = Timeline(Sum(), [1, 2, 3])
    timeline.play(1)
    assert timeline.inputs == [1, 2, 3]
    timeline.play(7)
    assert timeline.inputs == [1, 7]
    timeline.seek(1)
    timeline.play(2)
    assert timeline.inputs == [1, 2]


def visit(timeline, branch):
    timeline.tree.switch_to(branch)
    timeline.sync()
    return timeline.state(timeline.last_step)


def test_switching_replays_only_the_steps_after_the_fork():
    engine, tree = Sum(), PlayTree([1] * 100)
    timeline = Timeline(engine, tree=tree)
    timeline.state(100)
    engine.calls.clear()
    assert visit(timeline, tree.add(Branch((1,) * 98 + (5, 6)))) == 109
    assert engine.calls == [5, 6]


def test_a_branch_shows_what_an_edit_changed_while_another_was_current():
    tree = PlayTree([1, 5, 5])
    timeline, first = Timeline(Sum(), tree=tree), tree.current
    timeline.state(3)
    visit(timeline, tree.add(Branch((1, 1))))
    timeline.set_engine(Sum(cap=8))
    timeline.state(2)
    assert timeline.divergence is None
    visit(timeline, first)
    assert timeline.divergence == 3


def test_a_branch_with_another_setup_is_not_taken_for_an_edit():
    tree = PlayTree([5, 5])
    timeline = Timeline(Sum(), tree=tree)
    timeline.state(2)
    tree.switch_to(tree.add(Branch((5, 5), data={"cap": 3})))
    timeline.sync()
    timeline.set_engine(Sum(cap=3))
    assert (timeline.state(2), timeline.divergence) == (3, None)


def test_a_replayed_step_is_reached_from_a_near_checkpoint():
    engine = Sum()
    timeline = Timeline(engine, [1] * 1000, spacing=10)
    timeline.state(1000)
    engine.calls.clear()
    assert timeline.state(509) == 509
    assert len(engine.calls) == 9


def test_a_new_build_marks_the_first_step_that_differs_even_after_a_dropped_one():
    timeline = Timeline(Sum(), [1] * 9)
    timeline.state(9)
    timeline.set_engine(Sum())
    timeline.state(2)
    timeline.set_engine(Sum(cap=5))
    timeline.state(9)
    assert timeline.divergence == 6
    timeline.set_inputs([1] * 4)
    assert timeline.divergence is None


def stops_of(timeline, **direction):
    found = []
    while any(timeline.run(**direction)):
        found.append(timeline.cursor)
    return found


def test_a_run_meets_the_same_stops_in_both_directions():
    timeline = Timeline(Sum(), [1, 2, 1, 1])
    timeline.breakpoints = {InsideEvenSteps(), StepBreakpoint(2), StepBreakpoint(3)}
    stops = [Cursor(2, 0), Cursor(2, 3), Cursor(2), Cursor(3)]
    assert (stops_of(timeline), timeline.cursor) == (stops, Cursor(4))
    assert (stops_of(timeline, backward=True), timeline.cursor) == (stops[::-1], Cursor(0))

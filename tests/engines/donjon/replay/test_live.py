from studio.engines.donjon.replay.live import MAX_TIMERS, Timers, timer_move, typed_move
from studio.engines.donjon.runtime.events import (
    RoutineCancelled,
    RoutineScheduled,
    TimersPaused,
    Undone,
)
from studio.engines.donjon.saves.steps import Step
from tests.support.donjon_cellar import MULTIPLYING_TIMERS, WINNING, replay

NOON = 1_700_000_000_000


def move_after(steps, text):
    replayer, timeline = replay(steps)
    return typed_move(replayer, timeline.current.state, text, NOON).steps


def test_a_line_is_saved_as_what_it_is():
    assert move_after(["g:1"], "parier") == (Step.parse("c:parier"),)
    assert move_after(["g:1", "c:parier"], "b") == (Step.parse("r:b"),)
    assert move_after(["g:1"], "consulter")[0].clock == (NOON,)


def test_a_command_after_the_end_is_not_saved_but_an_undo_is_with_a_new_seed():
    assert move_after(WINNING, "regarder") == ()
    assert [step.kind for step in move_after(WINNING, "annuler")] == ["c", "g"]


def test_a_timer_runs_out_as_a_routine_step_with_its_argument():
    replayer, timeline = replay(["g:1", "c:sonner"])
    turn = timeline.current
    timers = Timers().after(turn.input, turn.events, NOON)
    assert timers.next.due == NOON + 30_000
    move = timer_move(replayer, turn.state, timers.next)
    assert [str(step) for step in move.steps] == ['d:écho avec "ding"']
    assert timers.after(move.steps[0], move.events, NOON).running == ()


def test_the_story_can_pause_cancel_and_lose_its_timers():
    timers = Timers().after(None, [RoutineScheduled(None, name, 100) for name in "ab"], 0)
    paused = timers.after(None, [TimersPaused(None, True), RoutineCancelled(None, "a")], 40)
    assert paused.next is None
    resumed = paused.after(None, [TimersPaused(None, False)], 1000)
    assert [(each.scheduled.routine, each.due) for each in resumed.running] == [("b", 1060)]
    assert resumed.after(None, [Undone(None, 1)], 1000).running == ()


def test_timers_that_multiply_are_stopped_at_the_limit_and_named():
    replayer, timeline = replay(["g:1", "c:semer"], MULTIPLYING_TIMERS)
    turn, fired = timeline.current, 0
    timers = Timers().after(turn.input, turn.events, NOON)
    while (timer := timers.next) is not None and fired <= MAX_TIMERS:
        move = timer_move(replayer, turn.state, timer)
        timers, fired = timers.after(move.steps[0], move.events, timer.due), fired + 1
    assert (fired, timers.running) == (MAX_TIMERS, ())
    assert "“germer”" in str(timers.problem)
    assert timers.problem.place.line in (8, 9)


def test_one_step_may_start_as_many_timers_as_the_limit_and_no_more():
    started = [RoutineScheduled(None, "a", 100)] * MAX_TIMERS
    assert Timers().after(None, started, 0).problem is None
    assert Timers().after(None, started * 500, 0).problem.code == "too-many-timers"

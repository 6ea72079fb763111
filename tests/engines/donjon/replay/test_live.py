from studio.engines.donjon.replay.live import Timers, timer_move, typed_move
from studio.engines.donjon.runtime.events import (
    RoutineCancelled,
    RoutineScheduled,
    TimersPaused,
    Undone,
)
from studio.engines.donjon.saves.steps import Step
from tests.support.donjon_cellar import WINNING, replay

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
